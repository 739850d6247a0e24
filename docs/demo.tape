# Records the README's demo. With snake on the PATH, from the top of the repository:
#   vhs docs/demo.tape
Output docs/demo.gif

Require snake
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 14
Set LetterSpacing 0
Set LineHeight 1
Set Width 1010
Set Height 600
Set Padding 12
Set Framerate 25
Set TypingSpeed 0

# A long snake, from a replay of the autopilot.
Hide
Type `cd $(mktemp -d); export SNAKE_DATA=snake.db LANG=C.UTF-8 COLORTERM=truecolor USER=player`
Enter
Type `snake sim --autopilot --speed 9 --seed 1 --record long.replay >/dev/null; clear; snake replay long.replay`
Enter
Wait+Screen /Replay/
Type "5"
Sleep 200ms
Show
Sleep 4s

# The menu, and twists on the New game screen.
Hide
Ctrl+C
Sleep 300ms
Type "clear; snake"
Enter
Wait+Screen /Eat, grow/
Escape
Wait+Screen /High scores/
Show
Sleep 1.8s
Down
Sleep 300ms
Enter
Wait+Screen /Surprise me/
Down@50ms 17
Enter
Sleep 500ms
Down@80ms 3
Enter
Sleep 500ms
Down@80ms 2
Enter
Sleep 1.2s

# Several twists at once.
Hide
Ctrl+C
Sleep 300ms
Type "clear; snake watch --twist keys,mines,balls,powerups --board 20x15 --food 3 --seed 5 --glyphs emoji"
Enter
Wait+Screen /Autopilot/
Sleep 9s
Type "-"
Show
Sleep 3.5s

# The arena.
Hide
Ctrl+C
Sleep 300ms
Type "clear; snake arena --seed 3 --snakes 40"
Enter
Wait+Screen /Top ten/
Show
Sleep 1.2s
Left
Sleep 700ms
Up
Sleep 500ms
Space
Sleep 1s
Right
Sleep 1.2s
Up
Sleep 1s

# Hosting, and a room with five computers.
Hide
Ctrl+C
Sleep 300ms
Type "clear; snake"
Enter
Wait+Screen /High scores/
Down@50ms 5
Enter
Wait+Screen /Who may connect/
Enter
Wait+Screen /Friends type/
Show
Sleep 2s
Hide
Down@50ms 2
Enter
Wait+Screen /Computers/
Down
Right@50ms 5
Type "p"
Wait+Screen /when you are ready/
Show
Sleep 1.2s
Enter
Sleep 5.5s

# The editor.
Hide
Ctrl+C
Sleep 300ms
Type "clear; snake edit Meadow"
Enter
Wait+Screen /Mirror/
Show
Type@150ms "mmm"
Left@30ms 9
Up@30ms 6
Enter
Right@70ms 6
Enter
Left@30ms 6
Enter
Down@70ms 4
Enter
Sleep 1.2s
