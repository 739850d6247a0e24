# Records the README's demo. With snake on the PATH, from the top of the repository:
#   vhs docs/demo.tape
Output docs/demo.gif

Require snake
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 14
Set LetterSpacing 0
Set Width 740
Set Height 450
Set Padding 12
Set Framerate 20
Set TypingSpeed 0

Hide
Type `export SNAKE_DATA=$(mktemp -d)/snake.db LANG=C.UTF-8 USER=player; clear; snake`
Enter
Wait+Screen /How to play/
Escape
Wait+Screen /High scores/
Show
Sleep 2s

# Watch the autopilot, faster and faster.
Down@120ms 6
Sleep 300ms
Enter
Sleep 2.5s
Type@700ms "+++"
Sleep 1s
Escape
Sleep 400ms

# The campaign's levels.
Up@120ms 3
Enter
Sleep 500ms
Down@450ms 7
Escape
Sleep 400ms

# Themes and glyphs.
Down@80ms 6
Enter
Down@80ms 5
Right@800ms 3
Down
Right@800ms 2
Sleep 500ms
