package fast

import (
	"math"
	"slices"

	"dcc/dcplus"
)

// value gives the slot at which the value of an expression starts.
func (f *frame) value(id dcplus.ExprID) slot { return f.fixed(f.operand(id), f.node.Exprs[id].Type) }

// operand gives a place that holds the value of an expression, and computes it only if it must.
func (f *frame) operand(id dcplus.ExprID) place {
	expr := &f.node.Exprs[id]
	switch expr.Op {
	case dcplus.OpLiteral:
		return place{base: f.literal(expr.Imm)}
	case dcplus.OpString:
		return place{base: f.text(expr.Text[:min(len(expr.Text), expr.Type.Len-1)])}
	case dcplus.OpUndefined:
		f.hasTexts = f.hasTexts || expr.Type.Holds(dcplus.KindString)
		return place{base: f.allocate(expr.Type.Leaves())}
	case dcplus.OpRead:
		return f.variable(expr.Flow())
	case dcplus.OpField:
		whole := f.operand(expr.Args[0])
		for _, before := range f.node.Exprs[expr.Args[0]].Type.Fields[:expr.Imm] {
			whole = whole.plus(before.Type.Leaves())
		}
		return whole
	case dcplus.OpIndex:
		array, length := f.operand(expr.Args[0]), f.node.Exprs[expr.Args[0]].Type.Len
		if index, known := f.node.Literal(expr.Args[1]); known && index < dcplus.Word(length) {
			return array.plus(int(index) * expr.Type.Leaves())
		}
		return f.indexed(array, length, expr)
	}
	result := f.room(expr.Type)
	if f.constant[id] && expr.Type.Aggregate() && !f.settingUp {
		f.switchCode()
		f.compute(result.base, expr)
		f.switchCode()
	} else {
		f.compute(result.base, expr)
	}
	return result
}

// indexed gives the place of an element whose index is no literal.
func (f *frame) indexed(array place, length int, expr *dcplus.Expr) place {
	id, fetchable := expr.Args[1], expr.Type.Scalar() && array.offset == 0
	is32 := func(id dcplus.ExprID) bool {
		t := f.node.Exprs[id].Type
		return t.Kind == dcplus.KindInt && t.Bits == 32
	}
	if index := &f.node.Exprs[id]; index.Op == dcplus.OpConvert && is32(id) && is32(index.Args[0]) {
		id = index.Args[0] // a negative int32 is as far out of range as its uint32
	}
	result := f.temporary()
	if index := &f.node.Exprs[id]; fetchable && index.Op == dcplus.OpAdd && is32(id) {
		if offset, known := f.node.Literal(index.Args[1]); known {
			f.emit(opFetchNear, result, f.value(index.Args[0]), f.literal(offset<<32|dcplus.Word(length)), int(array.base))
			return place{base: result}
		}
	}
	index := f.value(id)
	if number, known := f.indices[index]; known && number < length {
		return array.plus(number * expr.Type.Leaves())
	}
	if fetchable {
		f.emit(opFetch, result, index, f.literal(dcplus.Word(length)), int(array.base))
		return place{base: result}
	}
	f.emit(opWithin, result, index, 0, length)
	return f.element(array, result, expr.Type.Leaves())
}

// store puts the value of an expression at a slot. A scalar is written last, so it may read the same slot.
func (f *frame) store(to slot, id dcplus.ExprID) {
	switch expr := &f.node.Exprs[id]; {
	case expr.Op <= dcplus.OpRead, expr.Op == dcplus.OpField, expr.Op == dcplus.OpIndex, f.constant[id] && expr.Type.Aggregate() && !f.settingUp:
		start := len(f.code)
		from := f.operand(id)
		if last := len(f.code) - 1; last >= max(start, f.entered) && expr.Op == dcplus.OpIndex && (f.code[last].op == opFetch || f.code[last].op == opFetchNear) && from == (place{base: f.code[last].to}) {
			f.code[last].to = to
		} else {
			f.copy(place{base: to}, from, expr.Type)
		}
	default:
		f.compute(to, expr)
	}
}

// eagerLimit is how many instructions are worth running in vain to avoid a jump, which the processor may guess wrong.
const eagerLimit = 8

// cheap reports whether expressions are best computed whether or not they are needed.
func (f *frame) cheap(ids ...dcplus.ExprID) bool { return f.spend(eagerLimit, ids) >= 0 }

// spend takes the instructions of expressions from a budget, and stops once that is negative.
func (f *frame) spend(budget int, ids []dcplus.ExprID) int {
	for _, id := range ids {
		switch expr := &f.node.Exprs[id]; {
		case budget < 0, expr.Op.Maths(), expr.Op != dcplus.OpRead && !expr.Type.Scalar():
			return -1
		case expr.Op > dcplus.OpRead:
			budget = f.spend(budget-1, expr.Args)
		}
	}
	return budget
}

// either writes a conditional.
func (f *frame) either(condition dcplus.ExprID, then, otherwise func()) {
	var other, end label
	f.branch(condition, false, &other)
	then()
	f.jump(&end, opJump, 0, 0, 0)
	f.land(other)
	start := len(f.code)
	if otherwise(); len(f.code) == start { // nothing to jump over
		f.code, end = f.code[:start-1], other
	}
	f.land(end)
}

func (f *frame) compute(to slot, expr *dcplus.Expr) {
	args := expr.Args
	switch {
	case expr.Op == dcplus.OpIf && expr.Type.Scalar() && f.cheap(args[1:]...):
		f.emit(opSelect, to, f.value(args[0]), f.value(args[1]), int(f.value(args[2])))
	case expr.Op == dcplus.OpIf:
		f.either(args[0], func() { f.store(to, args[1]) }, func() { f.store(to, args[2]) })
	case expr.Op == dcplus.OpAnd && !f.cheap(args[1]):
		f.either(args[0], func() { f.store(to, args[1]) }, func() { f.moveWord(to, 0) })
	case expr.Op == dcplus.OpOr && !f.cheap(args[1]):
		f.either(args[0], func() { f.moveWord(to, f.literal(1)) }, func() { f.store(to, args[1]) })
	case !expr.Type.Scalar():
		f.build(to, expr)
	case expr.Op == dcplus.OpLargest:
		f.emit(opLargest, to, f.value(args[0]), 0, f.node.Exprs[args[0]].Type.Leaves())
	case !f.node.Exprs[args[0]].Type.Scalar():
		f.types = append(f.types, f.node.Exprs[args[0]].Type)
		index := len(f.types) - 1
		if f.emit(opEqual, to, f.value(args[0]), f.value(args[1]), index); expr.Op == dcplus.OpNe {
			f.emit(opEq, to, to, 0, 0)
		}
	case expr.Op == dcplus.OpConvert && widens(f.node.Exprs[args[0]].Type, expr.Type):
		f.store(to, args[0])
	case expr.Op == dcplus.OpConvert && f.node.Exprs[args[0]].Type.Kind == dcplus.KindInt && expr.Type.Kind == dcplus.KindInt && expr.Type.Bits == 32:
		if expr.Type.Unsigned {
			f.emit(opAnd, to, f.value(args[0]), f.literal(math.MaxUint32), 0)
		} else {
			f.emit(opAdd32, to, f.value(args[0]), 0, 0)
		}
	case expr.Type.Kind == dcplus.KindReal && saturations[[2]dcplus.Op{expr.Op, f.node.Exprs[args[len(args)-1]].Op}] != 0:
		inner := &f.node.Exprs[args[1]]
		f.emit(saturations[[2]dcplus.Op{expr.Op, inner.Op}], to, f.value(args[0]), f.value(inner.Args[0]), int(f.value(inner.Args[1])))
	case f.addsProduct(expr):
		f.sumOfProducts(to, expr)
	default:
		op, a, b := f.operation(expr)
		extra := 0
		if op == opEval {
			extra, f.operators = len(f.operators), append(f.operators, operator{expr.Op, f.node.Exprs[args[0]].Type, expr.Type})
		}
		f.emit(op, to, a, b, extra)
	}
}

func (f *frame) addsProduct(expr *dcplus.Expr) bool {
	return expr.Op == dcplus.OpAdd && opcodeFor(expr.Op, expr.Type) == opRealAdd && f.node.Exprs[expr.Args[1]].Op == dcplus.OpMul
}

// sumOfProducts computes all the factors of x + a*b + c*d + … first, so that the sum is one instruction.
func (f *frame) sumOfProducts(to slot, expr *dcplus.Expr) {
	var products []instruction
	var rest dcplus.ExprID
	for ; f.addsProduct(expr); expr = &f.node.Exprs[rest] {
		_, a, b := f.operation(&f.node.Exprs[expr.Args[1]])
		products, rest = append(products, instruction{op: opProduct, to: to, a: a, b: b}), expr.Args[0]
	}
	slices.Reverse(products)
	products[0].op, products[0].c = opRealMulAdd, f.value(rest)
	f.code = append(f.code, products...)
}

// saturations gives one opcode for an operator on reals and that of its second operand.
var saturations = map[[2]dcplus.Op]opcode{{dcplus.OpMin, dcplus.OpMax}: opRealMinMax, {dcplus.OpMax, dcplus.OpMin}: opRealMaxMin}

// widens reports whether a conversion leaves every word as it is.
func widens(from, to *dcplus.Type) bool {
	least, greatest := from.Bounds()
	lower, upper := to.Bounds()
	return from.Discrete() && to.Discrete() && from.Bits < 64 && lower <= least && greatest <= upper
}

// operation computes the operands of an operator on scalars, and chooses its opcode.
func (f *frame) operation(expr *dcplus.Expr) (op opcode, a, b slot) {
	if a = f.value(expr.Args[0]); len(expr.Args) > 1 {
		b = f.value(expr.Args[1])
	}
	if op = opcodeFor(expr.Op, f.node.Exprs[expr.Args[0]].Type); op != opEval && (expr.Op == dcplus.OpGt || expr.Op == dcplus.OpGe) {
		return op, b, a
	}
	return op, a, b
}

// opcodes lists, by operator, its opcode on any discrete type but uint64, on int32, on int64, on any real and on doubles.
var opcodes = [...]struct{ discrete, int32, int64, real, double opcode }{
	dcplus.OpNot: {discrete: opEq}, // with slot 0
	dcplus.OpAnd: {discrete: opAnd},
	dcplus.OpOr:  {discrete: opOr},
	dcplus.OpEq:  {discrete: opEq, real: opRealEq},
	dcplus.OpNe:  {discrete: opNe},
	dcplus.OpLt:  {discrete: opLt, real: opRealLt},
	dcplus.OpLe:  {discrete: opLe, real: opRealLe},
	dcplus.OpGt:  {discrete: opLt, real: opRealLt}, // with the operands swapped
	dcplus.OpGe:  {discrete: opLe, real: opRealLe},
	dcplus.OpNeg: {real: opRealNeg},
	dcplus.OpAdd: {int32: opAdd32, int64: opAdd64, double: opRealAdd},
	dcplus.OpSub: {int32: opSub32, int64: opSub64, double: opRealSub},
	dcplus.OpMul: {int32: opMul32, int64: opMul64, double: opRealMul},
	dcplus.OpDiv: {int32: opDiv32, double: opRealDiv},
	dcplus.OpMod: {int32: opMod32},
	dcplus.OpAbs: {real: opRealAbs},
	dcplus.OpMin: {discrete: opMin, real: opRealMin},
	dcplus.OpMax: {discrete: opMax, real: opRealMax},

	dcplus.OpBitAnd:       {discrete: opAnd},
	dcplus.OpBitOr:        {discrete: opOr},
	dcplus.OpBitXor:       {discrete: opXor},
	dcplus.OpAddOverflows: {int32: opAddOverflows32},
	dcplus.OpSubOverflows: {int32: opSubOverflows32},
	dcplus.OpMulOverflows: {int32: opMulOverflows32},
}

func opcodeFor(op dcplus.Op, t *dcplus.Type) opcode {
	if int(op) >= len(opcodes) || t.Unsigned && t.Bits == 64 {
		return opEval
	}
	switch row := opcodes[op]; {
	case t.Kind == dcplus.KindReal && t.Bits == 64:
		return max(row.real, row.double)
	case t.Kind == dcplus.KindReal:
		return row.real
	case t.Bits == 64:
		return max(row.discrete, row.int64)
	case t.Bits == 32 && !t.Unsigned:
		return max(row.discrete, row.int32)
	default:
		return row.discrete
	}
}

// branch jumps to a label when a Boolean has the given value, and otherwise falls through.
func (f *frame) branch(id dcplus.ExprID, when bool, l *label) {
	expr := &f.node.Exprs[id]
	switch {
	case expr.Op == dcplus.OpNot:
		f.branch(expr.Args[0], !when, l)
	case (expr.Op == dcplus.OpAnd || expr.Op == dcplus.OpOr) && f.cheap(expr.Args[1]):
		f.compareAndJump(opNe, f.value(id), 0, when, l)
	case expr.Op == dcplus.OpAnd && !when, expr.Op == dcplus.OpOr && when:
		f.branch(expr.Args[0], when, l)
		f.branch(expr.Args[1], when, l)
	case expr.Op == dcplus.OpAnd, expr.Op == dcplus.OpOr:
		var settled label
		f.branch(expr.Args[0], !when, &settled)
		f.branch(expr.Args[1], when, l)
		f.land(settled)
	case dcplus.OpEq <= expr.Op && expr.Op <= dcplus.OpGe && f.hasJump(expr):
		op, a, b := f.operation(expr)
		f.compareAndJump(op, a, b, when, l)
	default:
		f.compareAndJump(opNe, f.value(id), 0, when, l)
	}
}

func (f *frame) hasJump(comparison *dcplus.Expr) bool {
	t := f.node.Exprs[comparison.Args[0]].Type
	op := opcodeFor(comparison.Op, t)
	return t.Scalar() && op != opEval && op != opRealEq
}

func (f *frame) compareAndJump(op opcode, a, b slot, when bool, l *label) {
	switch {
	case op == opRealLt || op == opRealLe:
		f.jump(l, opJumpRealLt+op-opRealLt, a, b, int(dcplus.BoolWord(when)))
	case when:
		f.jump(l, opJumpEq+op-opEq, a, b, 0)
	default:
		opposite := [...]opcode{opEq: opJumpNe, opNe: opJumpEq, opLt: opJumpLe, opLe: opJumpLt}
		f.jump(l, opposite[op], b, a, 0)
	}
}

// build puts an aggregate together.
func (f *frame) build(to slot, expr *dcplus.Expr) {
	whole, t := place{base: to}, expr.Type
	switch expr.Op {
	case dcplus.OpRepeat:
		element := place{base: f.value(expr.Args[0])}
		f.loop(t.Len, func(turn slot) { f.copy(f.element(whole, turn, t.Elem.Leaves()), element, t.Elem) })
	case dcplus.OpIndices:
		f.loop(t.Len, func(turn slot) { f.emit(opStore, to, f.numberOfTurn(turn, t), turn, 0) })
	case dcplus.OpSlice:
		size := t.Elem.Leaves()
		first, stride := f.node.Exprs[expr.Args[1]].Imm.Int(), f.node.Exprs[expr.Args[2]].Imm.Int()
		source := f.operand(expr.Args[0]).plus(int(first) * size)
		if stride == 1 {
			f.copy(whole, source, t)
			return
		}
		f.loop(t.Len, func(turn slot) {
			index := f.temporary()
			f.emit(opMul64, index, turn, f.literal(dcplus.Word(stride)), 0)
			element := place{base: f.fixed(f.element(source, index, size), t.Elem)}
			f.copy(f.element(whole, turn, size), element, t.Elem)
		})
	case dcplus.OpUpdate:
		var outside label
		f.store(to, expr.Args[0])
		index, element := f.value(expr.Args[1]), place{base: f.value(expr.Args[2])}
		f.jump(&outside, opJumpLt, index, 0, 0)
		f.jump(&outside, opJumpLe, f.literal(dcplus.Word(t.Len)), index, 0)
		f.copy(f.element(whole, index, t.Elem.Leaves()), element, t.Elem)
		f.land(outside)
	default: // OpArray, OpStruct and OpConcat lay their operands end to end
		for _, arg := range expr.Args {
			f.store(to, arg)
			to += slot(f.node.Exprs[arg].Type.Leaves())
		}
	}
}
