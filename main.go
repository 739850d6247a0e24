// Snake is a full-screen Snake for the terminal.
package main

import (
	"os"

	"snake/ui/cli"
)

// main only connects the command line to the process, so that tests can call [cli.Run] with streams of their own.
func main() {
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
