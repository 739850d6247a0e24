// Package replay stores a game as its config plus its inputs. The same text is used to
// continue a game, show it again, race against it and check a score. docs/replays.md
// describes the file.
//
// A [Recording] is a live game that notes its inputs. [Start] begins one,
// [Recording.Encode] writes it as a file, and [Read] plays a file out into a recording
// again. A [Player] shows a recording move by move, and can seek.
//
// # Reading the code
//
// A file has three sections: the setup, which is the config as text (setup.go); the
// inputs, in runs of equal ones (input.go); and the closing lines, with the result, a
// checksum and who played (encode.go and credit.go).
//
// People paste replays into chats and mails, which quote, wrap and respace them. So
// scan.go finds the sections in folded text, which is in lower case and has no spaces or
// line ends, and repair.go guesses what the setup was. The checksum decides whether a
// guess is right. limits.go bounds the time and the memory that any file can take.
package replay
