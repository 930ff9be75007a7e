package project_test

import (
	"flag"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/compile"
	"dcc/cosim"
	"dcc/cosim/cosimtest"
	"dcc/cosim/engines"
	"dcc/dcplus"
	"dcc/dcplus/text"
	"dcc/dcplus/text/texttest"
	"dcc/internal/differential"
	"dcc/internal/randomnode"
	"dcc/project"
)

var seeds = flag.Uint64("nodes", 100, "how many random nodes to take through the levels")

func simulateFast(t *testing.T, node *dcplus.Node, config compile.Config, input string) string {
	t.Helper()
	simulator, messages := engines.Fast().Prepare(engines.Target{Root: node, Config: config})
	if messages.Failed() {
		t.Fatal(messages)
	}
	var output strings.Builder
	err := simulator.Simulate(cosim.Stimulus{Trace: strings.NewReader(input)}, &output)
	return differential.Outcome(output.String(), err)
}

// plainDC is the grammar of numbered DC, one line of dcc's layout at a time, once the pragmas are gone.
var plainDC = func() *regexp.Regexp {
	spell := strings.NewReplacer("NAME", `[A-Za-z_]\w*`, "TYPES", `\((\$?\d+(, \$?\d+)*)?\)`, "TYPE", `\$?\d+`,
		"EXPR", `(@?\$?\d+|#-?\d+(\.\d+f?)?|[(), ])+`)
	return regexp.MustCompile(spell.Replace(`^(|package: NAME|endpackage:|end:|0: NAME|` +
		`(types|constants|functions|nodes|flows|inflows|outflows|locflows|definitions): \d+|` +
		`\d+: (NAME|NAME TYPE( value: EXPR)?|NAMETYPES: TYPE safe:|(equ|memo): \d+ EXPR at: @\$1);)$`))
}()

var pragma = regexp.MustCompile(`%[^%]*%`)

func TestLevelsKeepTheTracesThroughTheirText(t *testing.T) {
	for seed := range *seeds {
		source := randomnode.Node(seed)
		input := randomnode.Trace(source, seed, 10)
		config := compile.Config{Options: dcplus.Options{Wrap: seed%4 == 1, Int64: seed%5 == 0, Real32: seed%7 == 0}}
		want := differential.Outcome(cosimtest.Simulate(source, config.Options, input))
		for level := project.LevelBoolean; level <= project.LevelDC; level++ {
			node, messages := project.Lower(source, level, config)
			if messages.Failed() {
				t.Fatalf("seed %d: %v", seed, messages)
			}
			var written strings.Builder
			if err := project.WriteLevel(&written, node, level, config.Options); err != nil {
				t.Fatal(err)
			}
			read, err := texttest.ParseNode(written.String())
			if err != nil {
				t.Fatalf("seed %d: %v\n%s", seed, err, &written)
			}
			for _, got := range []string{differential.Outcome(cosimtest.Simulate(read, config.Options, input)), simulateFast(t, read, config, input)} {
				if diff := cmp.Diff(want, got); diff != "" {
					t.Fatalf("seed %d at %s (-want +got):\n%s\n%s\n%s", seed, project.LevelNames()[level], diff, text.String(source), &written)
				}
			}
			for line := range strings.Lines(pragma.ReplaceAllString(written.String(), "")) {
				if level == project.LevelDC && !plainDC.MatchString(strings.TrimSpace(line)) {
					t.Fatalf("seed %d: this is not numbered DC: %s", seed, line)
				}
			}
		}
	}
}
