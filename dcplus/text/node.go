package text

import (
	"maps"
	"slices"

	"dcc/dcplus"
	"dcc/grammar/dc"
)

// The words of the format, by the value that they stand for.
var (
	nodeKeywords      = []string{dcplus.NodeReactive: "node:", dcplus.NodeFunction: "function:", dcplus.NodeProcedure: "procedure:", dcplus.NodeConstant: "constant:"}
	defKeywords       = []string{dcplus.DefEqu: "equ:", dcplus.DefDefault: "default:", dcplus.DefMemo: "memo:", dcplus.DefCall: "call:", dcplus.DefStop: "stop:"}
	assertionKeywords = []string{dcplus.Assume: "assume:", dcplus.Require: "require:", dcplus.Prove: "prove:"}
	roleNames         = []string{dcplus.RolePlain: "plain", dcplus.RoleEvent: "event", dcplus.RolePure: "pure",
		dcplus.RolePresence: "presence", dcplus.RoleUndefined: "undefined", dcplus.RoleRead: "read"}
)

// An object is what a name means in a node: one of the three, or none when its declaration was wrong.
type object struct {
	flow  dcplus.FlowID
	clock dcplus.ClockID
	expr  dcplus.ExprID
}

// A nodeReader builds one node.
type nodeReader struct {
	*packageReader
	*dcplus.Builder
	syntax   *form
	numbered bool // it is DC: a number is an index
	clocked  bool // what has no at: is at tick
	scope    map[string]object
	declared []dcplus.FlowID // by index, none where the declaration was wrong
	places   places          // of the entry being read
	dc       numberedState
}

func (p *packageReader) declareNode(f *form) {
	own := p.placesOf(f, nil)
	node := dcplus.NewNode(p.nameOf(f.name()), dcplus.NodeReactive, p.next(&own, f.name()))
	n := &nodeReader{packageReader: p, Builder: dcplus.NewBuilder(node), syntax: f, numbered: f.rule == dc.DCParserRULE_numberedNode}
	has := func(keyword uint8) bool { return f.attribute(keyword) != nil }
	p.allow(f, dc.DCLexerCLOCKED, dc.DCLexerTOTAL, dc.DCLexerPRIVATE, dc.DCLexerEXTERNAL, dc.DCLexerPURE, dc.DCLexerFROM)
	if !n.numbered {
		node.Kind = dcplus.NodeKind(slices.Index(nodeKeywords, f.text))
	} else {
		node.Name, n.dc.entries = p.numberedName(f), map[dcplus.FlowID]*form{}
	}
	node.External, node.Pure, node.Total, node.Pragmas = has(dc.DCLexerEXTERNAL), has(dc.DCLexerPURE), has(dc.DCLexerTOTAL), p.pragmas(f)
	n.clocked = n.numbered || has(dc.DCLexerCLOCKED)
	if from := f.operand(dc.DCLexerFROM); from != nil && from.bare(dc.DCLexerNAME) {
		node.From = p.nameOf(from)
	} else if from != nil {
		p.errorf(from, "from: takes the name of a package")
	}
	declare(p.reader, p.own, f.name(), node)
	if !has(dc.DCLexerPRIVATE) {
		p.Nodes = append(p.Nodes, node)
	}
	p.nodes = append(p.nodes, n)
}

// each reads the entries of the node's tables of the given kinds, in the order of the text.
func (n *nodeReader) each(read func(table, entry *form), keywords ...uint8) {
	for table := range n.syntax.all(dc.DCParserRULE_table) {
		if slices.Contains(keywords, table.token) {
			for entry := range table.entries() {
				read(table, entry)
			}
		}
	}
}

// begin starts on the positions of an entry, and takes the first for the entry itself.
func (n *nodeReader) begin(entry *form) {
	n.places = n.placesOf(entry, n.Node.Pos.File)
	n.Pos = n.next(&n.places, entry)
}

func isFlowTable(table *form) bool {
	return table.token == dc.DCLexerINFLOWS || table.token == dc.DCLexerOUTFLOWS || table.token == dc.DCLexerLOCFLOWS
}

func (n *nodeReader) body() {
	n.scope = map[string]object{"tick": {clock: dcplus.Tick}, "never": {clock: dcplus.Never}, "true": {}, "false": {}}
	flowTables := []uint8{dc.DCLexerINFLOWS, dc.DCLexerOUTFLOWS, dc.DCLexerLOCFLOWS}
	flows := 0
	for table := range n.syntax.all(dc.DCParserRULE_table) {
		if isFlowTable(table) {
			flows = n.checkNumbering(table, flows)
		} else {
			n.checkNumbering(table, 0)
		}
	}
	n.Node.Flows = slices.Grow(n.Node.Flows, flows)
	n.Node.Exprs = slices.Grow(n.Node.Exprs, n.syntax.count(dc.DCParserRULE_expr))
	n.Node.Defs = slices.Grow(n.Node.Defs, n.syntax.count(dc.DCParserRULE_definition))
	if n.numbered {
		n.readConstants()
	}
	n.each(n.declareFlow, flowTables...)
	if n.numbered {
		n.prepareNumbered()
	}
	n.each(n.sharedExpr, dc.DCLexerEXPRESSIONS)
	n.each(n.namedClock, dc.DCLexerCLOCKS)
	index := 0
	n.each(func(_, entry *form) { n.completeFlow(n.declared[index], entry); index++ }, flowTables...)
	n.each(n.definition, dc.DCLexerDEFINITIONS, dc.DCLexerASSERTED)
	n.each(n.constraint, dc.DCLexerCONSTRAINTS)
	n.each(n.dependence, dc.DCLexerDEPENDENCES)
	n.each(n.assertion, dc.DCLexerASSERTIONS)
	if n.numbered && !n.errors.Failed() {
		n.Node.Inputs, n.Node.Outputs = n.joinPorts(n.Node.Inputs, true), n.joinPorts(n.Node.Outputs, false)
	}
}

func (n *nodeReader) declareFlow(table, entry *form) {
	var id dcplus.FlowID
	if t := n.typeOf(entry.part(dc.DCParserRULE_typeName)); t != nil {
		id = n.AddFlow(dcplus.Flow{Name: n.nameOf(entry.name()), Type: t, Pragmas: n.pragmas(entry)})
	}
	if id != 0 && n.clocked && entry.attribute(dc.DCLexerAT) == nil {
		n.Flow(id).Clock = dcplus.Tick
	}
	switch table.token {
	case dc.DCLexerINFLOWS:
		n.Node.Inputs = append(n.Node.Inputs, id)
	case dc.DCLexerOUTFLOWS:
		n.Node.Outputs = append(n.Node.Outputs, id)
	}
	n.declared = append(n.declared, id)
	switch {
	case !n.numbered:
		declare(n.reader, n.scope, entry.name(), object{flow: id})
	case table.token != dc.DCLexerLOCFLOWS:
		n.dc.entries[id] = entry
	case nameless(entry.name().text):
		n.Flow(id).Name = ""
	}
}

// completeFlow reads the attributes of a flow, which may name what is declared after it.
func (n *nodeReader) completeFlow(id dcplus.FlowID, entry *form) {
	if id == 0 {
		return
	}
	n.allow(entry, dc.DCLexerAT, dc.DCLexerVALUE, dc.DCLexerRESET, dc.DCLexerROLE)
	n.begin(entry)
	flow := *n.Flow(id)
	flow.Pos = n.Pos
	if value := entry.operand(dc.DCLexerVALUE); value != nil {
		flow.Init = n.expr(value, nil)
	}
	if at := entry.operand(dc.DCLexerAT); at != nil {
		flow.Clock = n.clock(at)
	}
	flow.Reset = n.clock(entry.operand(dc.DCLexerRESET))
	if role := entry.operand(dc.DCLexerROLE); role != nil {
		flow.Role = n.role(role)
	}
	if *n.Flow(id) = flow; n.numbered {
		n.extendFlow(id, entry)
	}
}

func (n *nodeReader) role(f *form) dcplus.Role {
	index := slices.Index(roleNames, f.text)
	if index < 0 || !f.bare(dc.DCLexerNAME) {
		n.unknown(f, "role", slices.Values(roleNames))
	}
	return dcplus.Role(index)
}

func (n *nodeReader) sharedExpr(_, entry *form) {
	n.places = n.placesOf(entry, n.Node.Pos.File)
	declare(n.reader, n.scope, entry.name(), object{expr: n.expr(&entry.parts[1], nil)})
}

func (n *nodeReader) namedClock(_, entry *form) {
	n.begin(entry)
	declare(n.reader, n.scope, entry.name(), object{clock: n.clock(&entry.parts[1])})
}

// flow resolves the name or index of a flow. It gives none after an error.
func (n *nodeReader) flow(f *form) dcplus.FlowID {
	if n.numbered && f.bare(dc.DCLexerINTEGER) {
		id, _ := indexed(n.reader, n.declared, f, "flow")
		return id
	}
	switch meaning, known := n.scope[f.text]; {
	case !known:
		n.unknown(f, "flow", maps.Keys(n.scope))
	case meaning.clock != 0 || meaning.expr != 0 || isTruth(f) || !f.bare(dc.DCLexerNAME):
		n.errorf(f, "%s is not a flow", f.text)
	default:
		return meaning.flow
	}
	return 0
}

func isTruth(f *form) bool { return f.text == "true" || f.text == "false" }

// isClock tells a clock from a Boolean condition.
func (n *nodeReader) isClock(f *form) bool {
	return f.token == dc.DCLexerCARET || f.text == "on" && f.applied || f.bare(dc.DCLexerNAME) && n.scope[f.text].clock != 0
}

// clock resolves a clock, or a Boolean that stands for the instants where it
// is true. It gives none for a nil form, and after an error.
func (n *nodeReader) clock(f *form) dcplus.ClockID {
	switch {
	case f == nil:
		return 0
	case !n.isClock(f):
		return n.whereTrue(n.condition(f), dcplus.Tick)
	case f.token == dc.DCLexerCARET:
		return n.AddClock(dcplus.Clock{Kind: dcplus.ClockOf, Flow: n.flow(&f.parts[0])})
	case !f.applied:
		return n.scope[f.text].clock
	case len(f.parts) != 3 || f.parts[0].rule != dc.DCParserRULE_expr:
		n.errorf(f, "on takes a clock, a flow and a value").Hintf("write on(tick, c, true)")
		return 0
	}
	parent, flow := n.clock(&f.parts[0]), n.flow(&f.parts[1])
	if parent == 0 || flow == 0 {
		return 0
	}
	t, value := n.Flow(flow).Type, &f.parts[2]
	if !t.Discrete() {
		n.errorf(&f.parts[1], "a clock cannot split on a value of type %s", t)
		return 0
	}
	if annotated, ok := n.annotation(value); value.applied || annotated != nil && !dcplus.Identical(annotated, t) {
		n.errorf(value, "a clock splits on a literal of the type %s of its flow", t)
	} else if ok {
		_, word := n.scalar(value, t)
		return n.On(parent, flow, word)
	}
	return 0
}

// condition reads the Boolean that stands where a clock may.
func (n *nodeReader) condition(f *form) dcplus.ExprID {
	saved := n.places
	n.places.rest, n.places.last = "", n.Pos
	id := n.expr(f, &activation{clock: n.base()})
	n.places = saved
	if id != 0 && n.Type(id).Kind != dcplus.KindBool {
		n.errorf(f, "a clock or a Boolean is needed here, not a value of type %s", n.Type(id))
		return 0
	}
	return id
}

// base is the clock of what has no at:.
func (n *nodeReader) base() dcplus.ClockID {
	if n.clocked {
		return dcplus.Tick
	}
	return 0
}

// whereTrue is the clock of a condition. A clocked node computes the condition at the instants of within.
func (n *nodeReader) whereTrue(condition dcplus.ExprID, within dcplus.ClockID) dcplus.ClockID {
	switch value, literal := n.Node.Literal(condition); {
	case condition == 0:
		return 0
	case literal && value == 0:
		return dcplus.Never
	case literal:
		return within
	case n.clocked && n.Node.Exprs[condition].Op != dcplus.OpRead:
		return n.On(within, n.Named(condition, within), 1)
	}
	flow := n.Named(condition, 0)
	return n.On(n.Of(flow), flow, 1)
}
