package main

import (
	"context"
	"errors"
	"fmt"

	"dcc/compile"
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/schedule"
	"dcc/sts/prove"
	"dcc/sts/smt"
	"dcc/validate"
)

// validated delivers a program, unless it is found to differ from its root, and tells what was proved.
func (f *buildFlags) validated(root *dcplus.Node, program *schedule.Program, config compile.Config, deliver func() error) error {
	proving, stop := interruptible(f.cmd.Context())
	ctx, cancel := context.WithTimeout(proving, f.timeout)
	solver, _ := smt.Find("") // Boolean designs need none, and the prover names it where it does
	doubt := validate.Program(ctx, root, program, config, prove.Config{Solver: solver})
	interrupted := proving.Err() != nil
	cancel()
	stop()
	if differs, found := errors.AsType[*validate.Difference](doubt); found {
		fmt.Fprint(f.cmd.ErrOrStderr(), diag.Errorf(differs.Pos, "%v", differs).Hintf("this is a fault in dcc; --skip leaves out the pass that has it").Render())
		return statusNo
	}
	if interrupted {
		return statusUnknown
	}
	if err := deliver(); err != nil {
		return err
	}
	if doubt == nil {
		_, err := fmt.Fprintf(f.cmd.OutOrStdout(), "proved     the optimised %s equals the unoptimised one\n", root.Name)
		return err
	}
	fmt.Fprintf(f.cmd.OutOrStdout(), "unknown    whether the optimised %s equals the unoptimised one: %s\n", root.Name, prove.Explain(doubt))
	return statusUnknown
}
