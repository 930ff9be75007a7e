package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"dcc/cosim/regress"
	"dcc/project"
	"dcc/sts/prove"
	"dcc/sts/smt"
	"dcc/sts/verify"
)

// maxRandom is the most random scenarios of one run.
const maxRandom = 1_000_000

// exploration holds the flags of cosim that go beyond the stored scenarios.
type exploration struct {
	random          int
	campaign        regress.Campaign
	coverage, reach bool
	lcov            string
	timeout         time.Duration
	records         strings.Builder // for the LCOV file
}

func (e *exploration) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.IntVar(&e.random, "random", 0, "also play `N` random scenarios that keep the assumptions; shrink and save those that fail")
	flags.Uint64Var(&e.campaign.Seed, "seed", 1, "the `NUMBER` from which random scenarios are drawn")
	flags.IntVar(&e.campaign.Length, "length", 0, fmt.Sprintf("the `INSTANTS` of a random scenario (default: random-length in dcc.toml, or %d)", regress.DefaultLength))
	flags.BoolVar(&e.coverage, "coverage", false, "tell which clocks, branches and states the scenarios do not reach")
	flags.StringVar(&e.lcov, "lcov", "", "write the coverage to this `FILE`, as LCOV")
	flags.BoolVar(&e.reach, "reach", false, "ask the prover for scenarios that reach what is not covered, and save them")
	flags.DurationVar(&e.timeout, "timeout", time.Minute, "the `TIME` that --reach gives the prover for each project")
}

func (e *exploration) check(cmd *cobra.Command, shards int) error {
	given := cmd.Flags().Changed
	switch {
	case given("random") && (e.random < 1 || e.random > maxRandom):
		return usagef("--random takes a number of scenarios from 1 to %d", maxRandom)
	case e.random == 0 && (given("seed") || given("length")):
		return usagef("--seed and --length need --random")
	case given("length") && (e.campaign.Length < 1 || e.campaign.Length > project.MaxRandomLength):
		return usagef("--length takes a number of instants from 1 to %d", project.MaxRandomLength)
	case given("lcov") && !hasExtension(e.lcov, ".info", ".lcov"):
		return usagef("the name of the --lcov file must end in .info or .lcov")
	case given("timeout") && (!e.reach || e.timeout <= 0):
		return usagef("--timeout needs --reach and a positive time, such as 10s")
	case e.reach && shards > 1:
		return usagef("--reach needs the coverage of all scenarios, so it cannot go with --shard")
	}
	e.coverage = e.coverage || e.reach
	return nil
}

func (r *regression) explore(p *projectRun, numbers []int) error {
	if len(numbers) == 0 {
		return nil
	}
	campaign := r.campaign
	campaign.Numbers, campaign.Jobs, campaign.Played = numbers, r.jobs, p.progress.count
	found, err := p.suite.Explore(campaign)
	if err != nil {
		return err
	}
	p.progress.close()
	if err := r.flags.report(found.Warnings); err != nil {
		return err
	}
	r.ran, r.failed = r.ran+len(numbers), r.failed+found.Failed
	if found.Failed < len(numbers) {
		r.show(p, found.Passing)
	}
	for _, result := range found.Failing {
		r.show(p, result)
	}
	return nil
}

func (r *regression) cover(p *projectRun) (err error) {
	var assumes verify.Premises
	if r.reach {
		if assumes, err = r.reachRest(p); err != nil {
			return err
		}
	}
	if r.lcov != "" {
		r.records.WriteString(p.suite.Coverage().LCOV())
	}
	if r.coverage {
		fmt.Fprint(r.flags.cmd.OutOrStdout(), p.suite.Coverage().Summary())
	}
	fmt.Fprint(r.flags.cmd.OutOrStdout(), assumes)
	return nil
}

func (r *regression) reachRest(p *projectRun) (assumes verify.Premises, err error) {
	ctx, done := searching(r.flags.cmd, r.timeout)
	defer done()
	solver, _ := smt.Find("") // a verdict says so if it needed one
	progress := newMeter(r.flags.cmd.ErrOrStderr(), 1)
	results, assumes, err := p.suite.Reach(ctx, prove.Config{Solver: solver, Progress: progress.show})
	progress.close()
	for _, result := range results {
		r.count(result)
		r.show(p, result)
	}
	return assumes, err
}
