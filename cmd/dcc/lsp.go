package main

import (
	"github.com/spf13/cobra"

	"dcc/lsp"
)

func lspCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "lsp",
		Short:   "Serve an editor, by the Language Server Protocol on standard input and output",
		Example: "  dcc lsp",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return lsp.Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout(), version())
		},
	}
	cmd.Flags().Bool("stdio", true, "the only transport; some editors always pass it")
	return cmd
}
