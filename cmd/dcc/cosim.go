package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dcc/cosim/engines"
	"dcc/cosim/regress"
	"dcc/internal/output"
	"dcc/project"
)

func cosimCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "cosim DIR...",
		Short: "Run every scenario on every engine, against the stored traces",
		Long: `Run every scenario of each project on every engine, and compare the output
traces with each other and with the stored one. A difference is told by its
first instant and flow, and gives status 3.

A project is a folder with a dcc.toml. A scenario is an input trace NAME.in.csv,
and NAME.out.csv is its stored trace. Any other folder stands for all the
projects under it.`,
		Example: `  dcc cosim examples/climatic-chamber
  dcc cosim . --engines sim,c
  dcc cosim . --update
  dcc cosim projects --shard 2/4 --junit results.xml`,
		Args: someFiles,
	}
	r := &regression{flags: addDesignFlags(cmd)}
	names := cmd.Flags().StringSlice("engines", nil, "the `NAMES` of the engines, among "+engineNames()+" (default: all that this machine can run, but threads and mpi)")
	cmd.Flags().BoolVar(&r.update, "update", false, "store the traces on which the engines agree")
	cmd.Flags().IntVarP(&r.jobs, "jobs", "j", runtime.GOMAXPROCS(0), "play up to `N` scenarios at once")
	cmd.Flag("jobs").DefValue = "one for each core"
	shard := cmd.Flags().String("shard", "1/1", "play the I-th of every N scenarios, given as `I/N`")
	junit := cmd.Flags().String("junit", "", "also write the results to this `FILE`, as JUnit XML")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		_, err := fmt.Sscanf(*shard+"\n", "%d/%d\n", &r.shard, &r.shards)
		switch {
		case err != nil || r.shard < 1 || r.shard > r.shards:
			return usagef("--shard takes I/N with I from 1 to N, such as 2/4, not %q", *shard)
		case r.jobs < 1:
			return usagef("--jobs must be at least 1")
		case *junit != "" && !strings.EqualFold(filepath.Ext(*junit), ".xml"):
			return usagef("the name of the --junit file must end in .xml")
		}
		if err := r.chooseEngines(*names); err != nil {
			return err
		}
		err = r.runAll(args)
		if *junit != "" {
			if unwritten := r.writeReport(*junit); unwritten != nil {
				return unwritten
			}
		}
		return err
	}
	return cmd
}

type regression struct {
	flags             *designFlags
	update            bool
	jobs              int
	shard, shards     int
	kinds             []engines.Kind
	names             []string
	seen, ran, failed int
	report            regress.Report
}

func (r *regression) runAll(args []string) error {
	for _, arg := range args {
		folders, err := project.Under(arg)
		if err != nil {
			return err
		}
		for _, folder := range folders {
			if folder != arg {
				fmt.Fprintf(r.flags.cmd.OutOrStdout(), "== %s\n", folder)
			}
			if err := r.runProject(folder); err != nil {
				r.report.AddError(folder)
				return err
			}
		}
	}
	return r.conclude()
}

func (r *regression) writeReport(path string) error {
	document, err := r.report.XML()
	if err != nil {
		return err
	}
	return output.WriteFile(path, document)
}

// share deals the scenarios out to the shards, going on from one project to the next.
func (r *regression) share(scenarios []string) []string {
	var own []string
	for _, scenario := range scenarios {
		if r.seen%r.shards == r.shard-1 {
			own = append(own, scenario)
		}
		r.seen++
	}
	return own
}

func (r *regression) chooseEngines(named []string) error {
	for _, name := range named {
		if _, err := engineNamed(name); err != nil {
			return err
		}
	}
	kinds := engines.Kinds()
	if len(named) > 0 {
		kinds = engines.All()
	}
	for _, kind := range kinds {
		if len(named) > 0 && !slices.Contains(named, kind.Name) {
			continue
		}
		if err := kind.Lacks(); err != nil {
			r.flags.cmd.PrintErrf("%v, so the engine %s is left out\n", err, kind.Name)
			continue
		}
		r.kinds, r.names = append(r.kinds, kind), append(r.names, kind.Name)
	}
	return nil
}

func (r *regression) runProject(folder string) (err error) {
	cmd := r.flags.cmd
	design, err := r.flags.load([]string{folder})
	if err != nil {
		return err
	}
	scenarios := r.share(design.Scenarios)
	if len(scenarios) == 0 && len(design.Scenarios) > 0 {
		return nil
	}
	suite, messages := regress.Prepare(design, r.flags.config(design), r.kinds, cmd.ErrOrStderr())
	if suite != nil {
		defer func() { err = errors.Join(err, suite.Close()) }()
	}
	if err := r.flags.report(messages); err != nil {
		return err
	}
	progress := newMeter(cmd.ErrOrStderr(), len(scenarios))
	defer progress.close()
	progress.show(folder)
	for result, err := range suite.RunAll(scenarios, r.update, r.jobs) {
		if err != nil {
			return err
		}
		if r.ran++; len(result.Failures) > 0 {
			r.failed++
		}
		r.report.Add(folder, result)
		progress.step(func() {
			fmt.Fprint(cmd.OutOrStdout(), result)
			cmd.PrintErr(result.Details.Render())
		})
	}
	return nil
}

func (r *regression) conclude() error {
	fmt.Fprintf(r.flags.cmd.OutOrStdout(), "%d of %d scenarios pass on %s\n", r.ran-r.failed, r.ran, strings.Join(r.names, ", "))
	if r.failed > 0 {
		return statusNo
	}
	return nil
}
