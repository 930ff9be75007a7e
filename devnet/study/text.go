package study

import (
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"dcc/devnet"
	"dcc/devnet/primate"
)

// String shows the margin to two digits, and the mean to the same place.
func (e *Estimate) String() string {
	const exact = 1e-9 // a smaller share of the mean is only rounding
	switch {
	case e == nil:
		return "-"
	case e.Margin == nil || *e.Margin <= exact*e.Mean:
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(e.Mean, 'g', 5, 64), 64)
		return plain(rounded)
	}
	decimals := max(1-int(math.Floor(math.Log10(*e.Margin))), 0)
	return fmt.Sprintf("%.*f ± %.*f", decimals, e.Mean, decimals, *e.Margin)
}

func plain(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }

// Summary tells in one line what was run.
func (r *Report) Summary() string {
	if r.Replications == 1 {
		return fmt.Sprintf("one run, time %s to %s, seed %d", plain(r.WarmUp), plain(r.Until), r.Seed)
	}
	return fmt.Sprintf("%d replications, time %s to %s, seed %d, 95%% intervals", r.Replications, plain(r.WarmUp), plain(r.Until), r.Seed)
}

// madeUp reports whether a name is that of a statement with no label, other than an arrival.
func madeUp(name string) bool {
	return strings.Contains(name, ".") && !strings.Contains(name, ".arrive")
}

// String is the report as tables. It leaves out the statements that have no label and take no time.
func (r *Report) String() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, r.Summary())
	if r.Halted > 0 {
		fmt.Fprintf(table, "nothing could move any more at the end of %d of %d\n", r.Halted, r.Replications)
	}
	fmt.Fprintln(table, "\ntransition\tthroughput")
	for _, t := range r.Transitions {
		if !madeUp(t.Name) {
			fmt.Fprintf(table, "%s\t%s\n", t.Name, t.Throughput)
		}
	}
	fmt.Fprintln(table, "\nplace\toccupancy\twait\tpeak")
	for _, p := range r.Places {
		if !madeUp(p.Name) || p.Occupancy.Mean > 0 {
			fmt.Fprintf(table, "%s\t%s\t%s\t%d\n", p.Name, p.Occupancy, p.Wait, p.Peak)
		}
	}
	for i, c := range slices.DeleteFunc(slices.Clone(r.Classes), func(c Class) bool { return c.Lifetime == nil }) {
		if i == 0 {
			fmt.Fprintln(table, "\nclass\tthroughput\tlifetime")
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", c.Name, c.Throughput, c.Lifetime)
	}
	_ = table.Flush() // a strings.Builder takes all
	return text.String()
}

// A Log writes a row of CSV for each firing.
type Log struct {
	net    *devnet.Net
	writer *csv.Writer
}

// NewLog writes the header.
func NewLog(net *devnet.Net, target io.Writer) *Log {
	l := &Log{net, csv.NewWriter(target)}
	l.row("time", "transition", "from", "to")
	return l
}

func (l *Log) row(cells ...string) {
	_ = l.writer.Write(cells) // Flush reports the error
}

// Observe is for primate.Run.
func (l *Log) Observe(f *primate.Firing) {
	taken, put := f.Moves()
	l.row(f.Time().String(), l.net.Transitions[f.Transition()].Name, l.spell(taken), l.spell(put))
}

func (l *Log) spell(moves []primate.Move) string {
	var words []string
	for _, move := range moves {
		word := l.net.Places[move.Place].Name
		if move.Entities != "" {
			word += "(" + move.Entities + ")"
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// Flush ends the log.
func (l *Log) Flush() error {
	l.writer.Flush()
	return l.writer.Error()
}
