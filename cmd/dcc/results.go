package main

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"dcc/internal/diag"
	"dcc/project"
)

// readNamedFile reads the one file that a command on nets or graphs takes.
func readNamedFile(path string) (*diag.File, error) {
	opened, err := project.OpenFile(path) // for its message
	if err != nil {
		return nil, err
	}
	opened.Close()
	return diag.ReadFile(path)
}

// printResult prints the answer of such a command, as text or as JSON.
func printResult(cmd *cobra.Command, result fmt.Stringer, asJSON bool) error {
	if !asJSON {
		_, err := fmt.Fprint(cmd.OutOrStdout(), result)
		return err
	}
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(result)
}
