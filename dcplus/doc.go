// Package dcplus is the common format DC+ in memory: the one intermediate
// form into which every language is translated and on which every pass works.
// It follows section 2 of Besnard et al., "Design of a multi-formalism
// application and distribution in a data-flow context" (ISLIP 1999).
//
// A Program holds Packages of Nodes. A Node is a set of tables:
//
//	Flows         typed sequences; at an instant, each is absent or has a value
//	Clocks        sets of instants, most of them a split of another on a flow's value
//	Exprs         operators applied to flows and to earlier expressions
//	Defs          equations, memorisations and calls, each with an activation clock
//	AssertedDefs  equations that state a relation and do not define
//	Constraints   equalities of clocks
//	Dependencies  orderings that the definitions do not induce
//	Assertions    Booleans that are assumed, required or to be proved
//
// The tables refer to each other by dense indices. Index 0 means "none" in
// every table, so a zero field is an absent one.
//
// There are two ways to say when things happen, and one node may mix them. A
// clocked definition names its activation clock, reads its operands at those
// instants and relates no clocks. A polychronous definition names none: its
// operators induce clock equations, as in SIGNAL, which package clockcalc
// solves. bDC+ is the subset with clocked definitions only, on one tree of
// clocks under Tick (see CheckBoolean).
//
// The meaning is constructive: at each instant, facts about presence and
// values are derived from known facts only. Package reference is that meaning
// as a program. Make nodes with a Builder, and test them with Check.
package dcplus
