package optimise

import (
	"encoding/binary"
	"slices"

	"dcc/dcplus"
	"dcc/internal/dense"
	"dcc/internal/diag"
)

// terms builds a Total node in which equal expressions, clocks and joins are
// one, and each is as simple as the local rules can make it.
type terms struct {
	*dcplus.Builder
	tree *dcplus.ClockTree

	// An expression is found among the first users of its newest operand, which
	// are still in the processor's caches, or else in the index.
	users dense.Map[dcplus.ExprID, [2]dcplus.ExprID]
	exprs *dense.Index[dcplus.ExprID]

	reads    dense.Map[dcplus.FlowID, dcplus.ExprID]
	booleans [2]dcplus.ExprID
	types    map[*dcplus.Type]*dcplus.Type
	spelt    map[string][]*dcplus.Type
	bounds   []interval // by expression
	carriers dense.Map[dcplus.ExprID, dcplus.FlowID]
	carried  dense.Map[dcplus.FlowID, dcplus.ExprID]
	joins    dense.Map[dcplus.ExprID, *join]
	joinKeys map[string]dcplus.ExprID
	stops    map[dcplus.ExprID][]dcplus.ClockID
	probe    dcplus.Expr // room for asking a type, which would otherwise put every operand list on the heap

	// keepsChoices leaves a choice between Booleans a choice, so that it can share a test with others.
	keepsChoices bool
	// keepsJoins leaves a join with a default a join, even if one test decides it.
	keepsJoins bool
	// apart tells the aggregates that are always handled part by part.
	apart func(*dcplus.Type) bool
}

func newTerms(like *dcplus.Node) *terms {
	node := emptyLike(like)
	// Shadows and carriers make a node longer, and a table that grows is copied.
	node.Reserve(len(like.Exprs)*5/4, len(like.Flows)+8, len(like.Defs)+8)
	return termsOf(node)
}

// afresh starts again in the tables of t, whose node is given up.
func (t *terms) afresh() *terms {
	node := emptyLike(t.Node)
	node.Exprs, node.Flows, node.Defs = t.Node.Exprs[:1], t.Node.Flows[:1], t.Node.Defs[:0]
	return termsOf(node)
}

func emptyLike(like *dcplus.Node) *dcplus.Node {
	node := dcplus.NewNode(like.Name, like.Kind, like.Pos)
	node.Total, node.Pragmas = true, like.Pragmas
	return node
}

func termsOf(node *dcplus.Node) *terms {
	t := &terms{
		Builder: dcplus.NewBuilder(node), tree: dcplus.NewClockTree(node),
		exprs: dense.NewIndex[dcplus.ExprID](cap(node.Exprs) / 8),
		types: map[*dcplus.Type]*dcplus.Type{}, spelt: map[string][]*dcplus.Type{},
		bounds: make([]interval, 1, cap(node.Exprs)), joinKeys: map[string]dcplus.ExprID{}, stops: map[dcplus.ExprID][]dcplus.ClockID{},
		apart: func(*dcplus.Type) bool { return false },
	}
	t.users.Reserve(cap(node.Exprs))
	for _, predefined := range []*dcplus.Type{dcplus.Bool, dcplus.Int32, dcplus.Int64, dcplus.Float64} {
		t.spelt[predefined.String()] = []*dcplus.Type{predefined}
	}
	return t
}

// At is that of the Builder, for chaining.
func (t *terms) At(pos diag.Pos) *terms {
	t.Pos = pos
	return t
}

func (t *terms) expr(id dcplus.ExprID) *dcplus.Expr { return &t.Node.Exprs[id] }

func (t *terms) is(id dcplus.ExprID, op dcplus.Op) bool { return t.Node.Exprs[id].Op == op }

func (t *terms) arg(id dcplus.ExprID, i int) dcplus.ExprID { return t.Node.Exprs[id].Args[i] }

// equals reports whether an expression is a given literal.
func (t *terms) equals(id dcplus.ExprID, value dcplus.Word) bool {
	literal, ok := t.Node.Literal(id)
	return ok && literal == value
}

// canonical gives one pointer for identical types.
func (t *terms) canonical(typ *dcplus.Type) *dcplus.Type {
	if typ == dcplus.Bool || typ == dcplus.Int32 || typ == dcplus.Int64 || typ == dcplus.Float64 {
		return typ
	}
	if known := t.types[typ]; known != nil {
		return known
	}
	spelling := typ.String()
	for _, other := range t.spelt[spelling] {
		if dcplus.Identical(typ, other) {
			t.types[typ] = other
			return other
		}
	}
	t.spelt[spelling], t.types[typ] = append(t.spelt[spelling], typ), typ
	return typ
}

func spell[ID ~int32](key []byte, ids ...ID) []byte {
	for _, id := range ids {
		key = binary.LittleEndian.AppendUint32(key, uint32(id))
	}
	return key
}

// newest gives the last made of some operands, or none.
func newest(args []dcplus.ExprID) (last dcplus.ExprID) {
	for _, arg := range args {
		last = max(last, arg)
	}
	return last
}

func hashOf(e *dcplus.Expr, args []dcplus.ExprID) dense.Hash {
	hash := dense.Hash(e.Op).With(uint64(e.Imm)).With(uint64(e.Type.Kind) + uint64(e.Type.Len)<<8)
	for _, arg := range args {
		hash = hash.With(uint64(arg))
	}
	for i := range len(e.Text) {
		hash = hash.With(uint64(e.Text[i]))
	}
	return hash
}

// find gives the expression that equals e on the given operands, if there is one.
func (t *terms) find(e *dcplus.Expr, args []dcplus.ExprID) dcplus.ExprID {
	matches := func(id dcplus.ExprID) bool {
		other := t.expr(id)
		return other.Op == e.Op && other.Type == e.Type && other.Imm == e.Imm && other.Text == e.Text && slices.Equal(other.Args, args)
	}
	if len(args) > 0 {
		for _, user := range t.users.Get(newest(args)) {
			if user == 0 || matches(user) {
				return user
			}
		}
	}
	return t.exprs.Find(hashOf(e, args), matches)
}

// remember lets find give a new expression.
func (t *terms) remember(id dcplus.ExprID) {
	e := t.expr(id)
	users := t.users.Get(newest(e.Args))
	if free := slices.Index(users[:], 0); free >= 0 && len(e.Args) > 0 {
		users[free] = id
		t.users.Set(newest(e.Args), users)
	} else {
		t.exprs.Add(hashOf(e, e.Args), id)
	}
}

// intern adds an expression as it stands, unless an equal one exists or it has only one value.
func (t *terms) intern(e dcplus.Expr) dcplus.ExprID { return t.internOn(&e, e.Args) }

func (t *terms) internOn(e *dcplus.Expr, args []dcplus.ExprID) dcplus.ExprID {
	e.Type, e.Pos = t.canonical(e.Type), t.Pos
	if e.Op != dcplus.OpRead { // those are in reads
		if known := t.find(e, args); known != 0 {
			return known
		}
	}
	values := transfer(t.Node, &dcplus.Expr{Op: e.Op, Type: e.Type, Imm: e.Imm, Args: args}, func(arg dcplus.ExprID) interval { return t.bounds[arg] })
	if values.single() && e.Op != dcplus.OpLiteral && e.Type.Scalar() {
		return t.literal(e.Type, dcplus.Word(values.low))
	}
	id := t.AddOn(*e, args...)
	if t.bounds = dense.Append(t.bounds, values); e.Op != dcplus.OpRead {
		t.remember(id)
	}
	return id
}

func (t *terms) plain(op dcplus.Op, typ *dcplus.Type, args ...dcplus.ExprID) dcplus.ExprID {
	return t.internOn(&dcplus.Expr{Op: op, Type: typ}, args)
}

func (t *terms) literal(typ *dcplus.Type, value dcplus.Word) dcplus.ExprID {
	return t.internOn(&dcplus.Expr{Op: dcplus.OpLiteral, Type: typ, Imm: value}, nil)
}

func (t *terms) boolean(value bool) dcplus.ExprID {
	word := dcplus.BoolWord(value)
	if t.booleans[word] == 0 {
		t.booleans[word] = t.literal(dcplus.Bool, word)
	}
	return t.booleans[word]
}

func (t *terms) integer(typ *dcplus.Type, value int64) dcplus.ExprID {
	return t.literal(typ, dcplus.IntWord(typ, value))
}

// filled is the value of a type whose every scalar is made by leaf.
func (t *terms) filled(typ *dcplus.Type, leaf func(*dcplus.Type) dcplus.ExprID) dcplus.ExprID {
	switch typ.Kind {
	case dcplus.KindArray:
		return t.plain(dcplus.OpRepeat, typ, t.filled(typ.Elem, leaf))
	case dcplus.KindStruct:
		fields := make([]dcplus.ExprID, len(typ.Fields))
		for i, field := range typ.Fields {
			fields[i] = t.filled(field.Type, leaf)
		}
		return t.plain(dcplus.OpStruct, typ, fields...)
	}
	return leaf(typ)
}

func (t *terms) zero(typ *dcplus.Type) dcplus.ExprID {
	return t.filled(typ, func(leaf *dcplus.Type) dcplus.ExprID {
		switch leaf.Kind {
		case dcplus.KindString:
			return t.plain(dcplus.OpString, leaf)
		case dcplus.KindHost:
			return t.plain(dcplus.OpUndefined, leaf)
		}
		return t.literal(leaf, 0)
	})
}

// read gives the value of a flow that is known to stay within some values.
func (t *terms) read(flow dcplus.FlowID, values interval) dcplus.ExprID {
	id := t.reads.Get(flow)
	if id == 0 {
		id = t.intern(dcplus.Expr{Op: dcplus.OpRead, Type: t.Flow(flow).Type, Imm: dcplus.Word(flow)})
		t.reads.Set(flow, id)
	}
	if t.bounds[id] = t.bounds[id].meet(values); isShadow(*t.Flow(flow)) {
		t.bounds[id].low = max(t.bounds[id].low, 0)
	}
	return id
}

// carrier gives a flow that has the value of an expression.
func (t *terms) carrier(value dcplus.ExprID) dcplus.FlowID {
	flow := t.carriers.Get(value)
	if flow == 0 {
		flow = t.Named(value, dcplus.Tick)
		t.carriers.Set(value, flow)
		t.carried.Set(flow, value)
	}
	return flow
}

// build makes the operator of like on new operands.
func (t *terms) build(like *dcplus.Expr, args []dcplus.ExprID) dcplus.ExprID {
	switch like.Op {
	case dcplus.OpLiteral, dcplus.OpString, dcplus.OpIndices:
		return t.intern(*like)
	case dcplus.OpUndefined:
		return t.zero(like.Type)
	case dcplus.OpIf:
		return t.choose(args[0], args[1], args[2])
	case dcplus.OpConvert:
		return t.convert(like.Type, args[0])
	case dcplus.OpArray, dcplus.OpStruct:
		return t.compose(like.Type, args)
	case dcplus.OpRepeat:
		return t.plain(like.Op, like.Type, args...)
	case dcplus.OpField:
		return t.part(args[0], int(like.Imm))
	case dcplus.OpIndex:
		return t.index(args[0], args[1])
	case dcplus.OpUpdate:
		return t.update(args[0], args[1], args[2])
	case dcplus.OpSlice:
		return t.slice(args[0], int(t.expr(args[1]).Imm.Int()), int(t.expr(args[2]).Imm.Int()), like.Type.Len)
	case dcplus.OpConcat:
		return t.concat(args[0], args[1])
	case dcplus.OpLargest:
		return t.largest(args[0])
	}
	return t.apply(like.Op, args...)
}
