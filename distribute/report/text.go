package report

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"dcc/dcplus"
	"dcc/distribute"
)

// Plan tells what each processor runs, and the messages of an instant.
func Plan(plan *distribute.Plan) string {
	var out strings.Builder
	for place, processor := range plan.Places {
		if plan.IsProcessor(distribute.Place(place)) {
			fmt.Fprintf(&out, "%s runs %s\n", processor.Text, strings.Join(contents(plan, distribute.Place(place)), ", "))
		}
	}
	if len(plan.Messages) == 0 {
		return out.String()
	}
	rows := [][]string{{"round", "from", "to", "bytes", "carries"}}
	for _, m := range plan.Messages {
		rows = append(rows, []string{strconv.Itoa(m.Round), plan.Places[m.From].Text, plan.Places[m.To].Text, strconv.Itoa(m.Bytes()), strings.Join(cargo(plan, m), ", ")})
	}
	return out.String() + "\n" + table(rows)
}

func contents(plan *distribute.Plan, place distribute.Place) []string {
	var names []string
	if place == distribute.Home {
		names = append(names, "the inputs and outputs")
	}
	for _, name := range plan.Places[place].Runs {
		names = append(names, name.Text)
	}
	if place == plan.First && plan.Remainder {
		names = append(names, "the rest of "+plan.Whole.Name)
	}
	if len(names) == 0 {
		return []string{"nothing"}
	}
	return names
}

func cargo(plan *distribute.Plan, m *distribute.Message) []string {
	var names []string
	for _, load := range m.Loads {
		name := load.Name + when(plan, load.Clock)
		if load.ForClock {
			name += " (clock)"
		}
		names = append(names, name)
	}
	switch {
	case len(names) > 0:
		return names
	case m.Starts:
		return []string{"(start)"}
	}
	return []string{"(end)"}
}

// when spells the last test of a clock.
func when(plan *distribute.Plan, id dcplus.ClockID) string {
	clock := plan.Whole.Clocks[id]
	flow := &plan.Whole.Flows[clock.Flow]
	name := plan.NameOf(clock.Flow)
	switch {
	case id == dcplus.Tick:
		return ""
	case id == dcplus.Never:
		return " never"
	case name == "":
		return " sometimes"
	case flow.Type.Kind == dcplus.KindBool:
		return " when " + strings.Repeat("not ", 1-int(clock.Value)) + name
	case flow.Type.Kind == dcplus.KindEnum:
		return " when " + name + " = " + flow.Type.Labels[clock.Value]
	}
	return fmt.Sprintf(" when %s = %d", name, clock.Value.Int())
}

// Costs is a table with a row for the worst case and one for each scenario. The period may be 0.
func Costs(plan *distribute.Plan, worst Cost, profiles []Profile, period time.Duration) string {
	links := slices.Sorted(maps.Keys(worst.Bytes))
	var processors []distribute.Place
	heading := []string{"an instant", "longest", "mean"}
	for place, processor := range plan.Places {
		if plan.IsProcessor(distribute.Place(place)) {
			processors, heading = append(processors, distribute.Place(place)), append(heading, processor.Text)
		}
	}
	row := func(cost Cost, cells ...string) []string {
		for _, place := range processors {
			cells = append(cells, Time(cost.Busy[place]))
		}
		for _, link := range links {
			cells = append(cells, figure(cost.Bytes[link])+" B")
		}
		return cells
	}
	rows := [][]string{append(heading, links...), row(worst, "worst case", Time(worst.Reaction), "")}
	for _, profile := range profiles {
		rows = append(rows, row(profile.Mean, profile.Name, Time(profile.Longest), Time(profile.Mean.Reaction)))
	}
	if period > 0 {
		share := func(time float64) string { return figure(100*time/float64(period)) + "%" }
		shares := []string{"worst load", share(worst.Reaction), ""}
		for _, place := range processors {
			shares = append(shares, share(worst.Busy[place]))
		}
		for _, name := range links {
			link := plan.Routes[slices.IndexFunc(plan.Routes, func(r *distribute.Route) bool { return r.Link.Text == name })].Link
			shares = append(shares, share(link.Transfer(int(worst.Bytes[name]))))
		}
		rows = append(rows, shares)
	}
	return table(rows)
}

// Time spells some nanoseconds.
func Time(nanoseconds float64) string {
	units := []string{"ns", "us", "ms", "s"}
	for nanoseconds >= 999.5 && len(units) > 1 {
		nanoseconds, units = nanoseconds/1000, units[1:]
	}
	return figure(nanoseconds) + units[0]
}

// figure spells a number with three digits, or with all those before the point.
func figure(number float64) string {
	if number >= 100 {
		return strconv.FormatFloat(number, 'f', 0, 64)
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(number, 'g', 3, 64), 64)
	if 0 < rounded && rounded < 0.01 {
		return "<0.01"
	}
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

func table(rows [][]string) string {
	var out strings.Builder
	columns := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(columns, strings.Join(row, "\t"))
	}
	_ = columns.Flush() // a Builder takes all
	return out.String()
}
