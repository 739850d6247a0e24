package main

import (
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"snake/ui/cli"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"bot":   main,
		"snake": func() { os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) },
	})
}

func TestBot(t *testing.T) { testscript.Run(t, testscript.Params{Dir: "testdata"}) }
