// Snake is a full-screen Snake for the terminal.
package main

import (
	"os"

	"snake/ui/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
