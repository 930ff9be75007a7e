package causality

import (
	"fmt"
	"slices"
	"strings"

	"dcc/clockcalc"
	"dcc/dcplus"
	"dcc/internal/bdd"
	"dcc/internal/diag"
)

// maxStretches is the most lines of an input sequence that a message shows.
const maxStretches = 40

// maxReduced is the most literals of a condition that is made shorter, since that is quadratic.
const maxReduced = 500

// explain notes when a cycle closes and, if that takes some state, how a run gets there.
func (m *model) explain(d *diag.Diagnostic, run witness, stuck bdd.Ref) {
	names := clockcalc.NewNames(m.node)
	cause := m.essential(run[len(run)-1], stuck)
	when := ""
	if conditions := m.spell(names, cause, false); conditions != nil {
		when = " when " + sentence(conditions)
	}
	switch {
	case len(cause) == 0:
		d.Notef(diag.Pos{}, "the cycle closes at every instant")
	case !slices.ContainsFunc(cause, func(literal bdd.Literal) bool { return m.literalKind(literal) != onInput }) && when != "":
		d.Notef(diag.Pos{}, "the cycle closes%s", when)
	case len(run) == 1:
		d.Notef(diag.Pos{}, "the cycle closes at the first instant%s", when)
	default:
		d.Notef(diag.Pos{}, "the cycle closes at instant %d%s, after these inputs (the others absent or false):", len(run)-1, when)
		d.Notes = append(d.Notes, m.sequence(names, run[:len(run)-1])...)
	}
}

type literalKind uint8

const (
	onLoop literalKind = iota
	onState
	onInput // or on a test of data
	literalKinds
)

func (m *model) literalKind(literal bdd.Literal) literalKind {
	switch {
	case isLoop(literal.Var):
		return onLoop
	case m.gates[m.owner(literal.Var)].kind == gateHeld:
		return onState
	}
	return onInput
}

// testsOf lists the tests on data whose outcome a run chooses.
func (m *model) testsOf(run witness) (tests []dcplus.ExprID) {
	for _, literal := range slices.Concat(run...) {
		if g := &m.gates[m.owner(literal.Var)]; g.kind == gateApply {
			_, index := m.Entry(g.vertex)
			tests = append(tests, dcplus.ExprID(index))
		}
	}
	return tests
}

// essential drops the literals that a condition can do without, those that mean least to a user first.
func (m *model) essential(literals []bdd.Literal, condition bdd.Ref) []bdd.Literal {
	support := m.Support(condition)
	literals = slices.DeleteFunc(slices.Clone(literals), func(literal bdd.Literal) bool {
		_, matters := slices.BinarySearch(support, literal.Var)
		return !matters
	})
	if len(literals) > maxReduced {
		return literals
	}
	for kind := range literalKinds {
		for i := len(literals) - 1; i >= 0; i-- {
			if m.literalKind(literals[i]) != kind {
				continue
			}
			// The others are enough if the condition still holds with this one turned round.
			literals[i].Value = !literals[i].Value
			needless := m.Implies(m.All(literals), condition)
			if literals[i].Value = !literals[i].Value; needless {
				literals = slices.Delete(literals, i, i+1)
			}
		}
	}
	return literals
}

// sequence tells the inputs of a run, with one line for each stretch of instants that are alike.
func (m *model) sequence(names *clockcalc.Names, run witness) (notes []diag.Note) {
	lines := make([]string, len(run))
	for i, literals := range run {
		if lines[i] = sentence(m.spell(names, literals, true)); lines[i] == "" {
			lines[i] = "none"
		}
	}
	for from := 0; from < len(lines); {
		if len(notes) == maxStretches {
			return append(notes, diag.Note{Message: fmt.Sprintf("  and %d more instants", len(lines)-from)})
		}
		to := from
		for to+1 < len(lines) && lines[to+1] == lines[from] {
			to++
		}
		instants := fmt.Sprintf("instant %d", from)
		if to > from {
			instants = fmt.Sprintf("instants %d to %d", from, to)
		}
		notes = append(notes, diag.Note{Message: "  " + instants + ": " + lines[from]})
		from = to + 1
	}
	return notes
}

// spell puts into the user's words what some literals say of inputs and of tests on data.
func (m *model) spell(names *clockcalc.Names, literals []bdd.Literal, skipFalse bool) (phrases []string) {
	values := map[gateID]dcplus.Word{}
	var owners []gateID
	for _, literal := range literals {
		if id := m.owner(literal.Var); m.literalKind(literal) == onInput {
			values[id] |= dcplus.BoolWord(literal.Value) << bitOf(literal.Var)
			owners = append(owners, id)
		}
	}
	slices.SortFunc(owners, func(a, b gateID) int { return int(m.gates[a].vertex - m.gates[b].vertex) })
	for _, id := range slices.Compact(owners) {
		g, value := &m.gates[id], values[id]
		var subject string
		switch kind, index := m.Entry(g.vertex); {
		case kind == KindClock:
			clock := &m.node.Clocks[index]
			subject = fmt.Sprintf("%s = %d", names.Flow(clock.Flow), clock.Value.Int())
		case kind == KindExpr:
			subject = names.Expr(dcplus.ExprID(index))
			value ^= dcplus.BoolWord(m.twins[index].opposite)
		case skipFalse && m.input[index] && value == 0 && m.node.Flows[index].Type.Kind == dcplus.KindBool:
			continue
		default:
			subject = names.Flow(dcplus.FlowID(index))
		}
		phrases = append(phrases, subject+" is "+m.spellValue(g.vertex, value))
	}
	return phrases
}

func (f *facts) spellValue(v Vertex, value dcplus.Word) string {
	switch t := f.typeOf(v); {
	case t != nil && t.Kind == dcplus.KindEnum && value < dcplus.Word(t.Cardinal()):
		return t.Labels[value]
	case t != nil && t.Kind == dcplus.KindEnum:
		return t.Labels[0] // as in model.fresh
	case f.kind(v) == KindFlow && (f.node.Flows[v].Role == dcplus.RolePure || f.node.Flows[v].Role == dcplus.RolePresence):
		return []string{"absent", "present"}[value]
	}
	return fmt.Sprint(value != 0)
}

func sentence(parts []string) string {
	const shown = 12
	if len(parts) > shown {
		parts = append(parts[:shown:shown], fmt.Sprintf("%d more conditions", len(parts)-shown))
	}
	return strings.Join(parts, " and ")
}
