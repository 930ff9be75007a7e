package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"dcc/internal/output"
	"dcc/project"
	"dcc/translate"
)

func addOutputFlag(cmd *cobra.Command) *string {
	return cmd.Flags().StringP("output", "o", "", "write to `FILE`, not to standard output")
}

// printResult prints the answer of a command, as text or as JSON.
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

// writeResult writes what was made from some inputs to the file that a flag names, or else to standard output.
func writeResult(cmd *cobra.Command, path string, content []byte, inputs ...string) error {
	if path == "" || path == "-" {
		_, err := cmd.OutOrStdout().Write(content)
		return err
	}
	if err := spare(path, inputs...); err != nil {
		return err
	}
	return output.WriteFile(path, content)
}

// spare refuses to write over one of a command's inputs, or over anything else that the user wrote, such as an included file.
func spare(path string, inputs ...string) error {
	target, err := os.Stat(path)
	same := func(input string) bool {
		info, err := os.Stat(input)
		return err == nil && os.SameFile(info, target)
	}
	switch {
	case err != nil || !target.Mode().IsRegular():
	case slices.ContainsFunc(inputs, same):
		return usagef("the output %s is also an input", path)
	case project.IsHandwritten(path):
		return usagef("%s is a source, and dcc replaces none: remove it, or choose another name", path)
	}
	return nil
}

func hasExtension(path string, extensions ...string) bool {
	return slices.Contains(extensions, translate.Extension(path))
}
