// Command ghostloop sends simulated users through a prototype, and shows where they get stuck.
package main

import (
	"os"

	"github.com/ghostloop/ghostloop/internal/cli"
)

func main() { os.Exit(cli.Main()) }
