package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"dcc/dcplus/text"
)

// release is set by the linker in a release archive.
var release string

// version is that of the release, or else the one that Go derives from the commit.
func version() string {
	built := "(devel)"
	if info, known := debug.ReadBuildInfo(); known {
		built = cmp.Or(info.Main.Version, built)
	}
	return cmp.Or(release, built)
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print the version of dcc and of the format that it writes",
		Example: "  dcc version",
		Args:    cobra.NoArgs,
		Run: func(cmd *cobra.Command, _ []string) {
			fmt.Fprintf(cmd.OutOrStdout(), "dcc %s for %s/%s, DC+ format %d\n", version(), runtime.GOOS, runtime.GOARCH, text.Version)
		},
	}
}
