package main

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"dcc/dcplus"
	"dcc/sts/prove"
	"dcc/sts/smt"
	"dcc/sts/verify"
)

type verifyFlags struct {
	*claimFlags
	equivalent, json bool
	solver, traces   string
	timeout          time.Duration
}

func verifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify FILE...",
		Short: "Prove the properties of a design, or give counterexamples",
		Long: `Prove the properties of a design, or give counterexamples.

The properties are those of the sources and those of the flags. A counterexample
is saved as a trace for "dcc sim". Finite-state designs need nothing installed;
arithmetic needs z3 or cvc5 on PATH.

With --equivalent, the first two arguments are two designs (a file or a folder,
or FILE:NODE), or two nodes of the files that follow them.

Exit status: 0 all are proved, 3 one is falsified, 4 one is unknown.`,
		Example: `  dcc verify counter.lus
  dcc verify lift.strl --never CRASH --property "not (UP and DOWN)"
  dcc verify main.sig control.lus safety.lus --observer safe --faults
  dcc verify --equivalent abro.strl abro.lus`,
		Args: someFiles,
	}
	f, flags := &verifyFlags{claimFlags: addClaimFlags(addDesignFlags(cmd))}, cmd.Flags()
	flags.BoolVar(&f.request.Faults, "faults", false, "prove that no run stops on a fault, such as an overflow")
	flags.BoolVar(&f.request.Clocks, "clocks", false, "prove the clock constraints that are left to run time")
	flags.BoolVar(&f.equivalent, "equivalent", false, "prove that two nodes give the same outputs for all inputs")
	flags.DurationVar(&f.timeout, "timeout", time.Minute, "give up after this `TIME`")
	flags.StringVar(&f.solver, "solver", "", "the `PROGRAM` for arithmetic: z3, cvc5, a path to either, or none")
	flags.StringVar(&f.traces, "traces", ".", "the `FOLDER` for counterexamples")
	flags.BoolVar(&f.json, "json", false, "print the results as JSON, at the end")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		switch {
		case f.timeout <= 0:
			return usagef("--timeout must be positive, such as 10s")
		case f.equivalent && (len(args) < 2 || f.main != "" || len(f.observers) > 0):
			return usagef("--equivalent takes two designs or two nodes, and neither --main nor --observer")
		}
		return f.verify(args)
	}
	return cmd
}

func (f *verifyFlags) verify(args []string) error {
	ctx, cancel := context.WithTimeout(f.cmd.Context(), f.timeout)
	defer cancel()
	var config prove.Config
	var err error
	if f.solver != "none" {
		if config.Solver, err = smt.Find(f.solver); err != nil && f.solver != "" {
			return err
		}
	}
	var root *dcplus.Node
	if f.equivalent {
		root, err = f.loadMiter(args)
	} else {
		root, err = f.loadVerified(args)
	}
	if err != nil {
		return err
	}
	problem, messages := verify.Prepare(root, f.request)
	if err := f.report(messages); err != nil {
		return err
	}
	ctx, stop := interruptible(ctx)
	defer stop()
	report, progress := verify.NewReport(problem, root.Name, f.traces), newMeter(f.cmd.ErrOrStderr(), len(problem.Properties()))
	config.Progress = progress.show
	problem.Run(ctx, config, func(result verify.Result) {
		entry := report.Add(result)
		progress.step(func() {
			if !f.json {
				fmt.Fprint(f.cmd.OutOrStdout(), entry)
			}
		})
	})
	progress.close()
	return cmp.Or(printResult(f.cmd, report, f.json), map[prove.Verdict]error{prove.Falsified: statusNo, prove.Unknown: statusUnknown}[report.Verdict])
}
