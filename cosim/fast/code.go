package fast

import (
	"math"
	"slices"

	"dcc/dcplus"
)

// A slot is the index of a word of memory. Slot 0 always holds zero.
type slot = uint32

// An instruction works on the words at its slots to, a and b. What c is depends on the opcode.
type instruction struct {
	op          opcode
	to, a, b, c uint32
}

type opcode uint8

// Only the operators that programs spend their time on have an opcode of their own; opEval does all others.
const (
	opEval   opcode = iota // to = operators[c](a, b)
	opMove                 // to = a
	opSelect               // to = a ? b : c
	opAnd
	opOr
	opXor
	opEq
	opNe
	opLt
	opLe
	opAdd32
	opSub32
	opMul32
	opAdd64
	opSub64
	opMul64
	opAddOverflows32
	opSubOverflows32
	opMulOverflows32
	opRealLt
	opRealLe
	opRealAdd
	opRealSub
	opRealMul
	opRealDiv
	opRealNeg

	// A jump goes to the instruction numbered to.
	opJump
	opJumpEq
	opJumpNe
	opJumpLt
	opJumpLe
	opJumpRealLt // when the comparison, as 0 or 1, is c
	opJumpRealLe
	opJumpTable // to tables[c][a - b], if there is such an entry
	opNextTurn  // a++, and jump while a < c
	opStop      // with the site a, unless it is zero

	opWithin // to = a < c ? a : 0
	opScale  // to = b + a * c
	opLoad   // to = the word b places after slot a
	opStore  // the word b places after slot to = a
	opGather // as opLoad and opStore, for c words and their texts
	opScatter
	opClear   // c words and their texts from slot to
	opEqual   // to = the values of types[c] at a and b are equal
	opLargest // to = the greatest of c words from slot a

	opCallHost  // calls[c], whose instance number is in a
	opResetHost // the same; it numbers an instance that has no number yet
)

// An operator is what opEval passes to dcplus.Eval.
type operator struct {
	op              dcplus.Op
	operand, result *dcplus.Type
}

// A machine is the memory, and the tables to which instructions refer.
type machine struct {
	words     []dcplus.Word
	texts     []string // beside the words; nil unless the program has strings or host values
	operators []operator
	tables    [][]uint32
	types     []*dcplus.Type
	calls     []*hostCall
}

func realWord(value float64) dcplus.Word   { return dcplus.Word(math.Float64bits(value)) }
func wrap32(value dcplus.Word) dcplus.Word { return dcplus.Word(int32(value)) }

// run runs code to its end, or to the site at which it stops.
func (m *machine) run(code []instruction) (site dcplus.Word, err error) {
	for next := 0; next < len(code); next++ {
		if next = m.runScalars(code, next); next == len(code) {
			break
		}
		in := &code[next]
		if in.op == opStop {
			return m.words[in.a], nil
		}
		if err := m.runCall(in); err != nil {
			return 0, err
		}
	}
	return 0, nil
}

// runScalars runs up to the first instruction that needs a call, and gives its
// number. With no call in it, this loop keeps all its variables in registers.
func (m *machine) runScalars(code []instruction, next int) int {
	w := m.words
	for uint(next) < uint(len(code)) {
		in := &code[next]
		next++
		a, b := w[in.a], w[in.b]
		switch in.op {
		case opMove:
			w[in.to] = a
		case opSelect:
			if other := w[in.c]; a == 0 {
				b = other
			}
			w[in.to] = b
		case opAnd:
			w[in.to] = a & b
		case opOr:
			w[in.to] = a | b
		case opXor:
			w[in.to] = a ^ b
		case opEq:
			w[in.to] = dcplus.BoolWord(a == b)
		case opNe:
			w[in.to] = dcplus.BoolWord(a != b)
		case opLt:
			w[in.to] = dcplus.BoolWord(a.Int() < b.Int())
		case opLe:
			w[in.to] = dcplus.BoolWord(a.Int() <= b.Int())
		case opAdd32:
			w[in.to] = wrap32(a + b)
		case opSub32:
			w[in.to] = wrap32(a - b)
		case opMul32:
			w[in.to] = wrap32(a * b)
		case opAdd64:
			w[in.to] = a + b
		case opSub64:
			w[in.to] = a - b
		case opMul64:
			w[in.to] = a * b
		case opAddOverflows32:
			w[in.to] = dcplus.BoolWord(wrap32(a+b) != a+b)
		case opSubOverflows32:
			w[in.to] = dcplus.BoolWord(wrap32(a-b) != a-b)
		case opMulOverflows32:
			w[in.to] = dcplus.BoolWord(wrap32(a*b) != a*b)
		case opRealLt:
			w[in.to] = dcplus.BoolWord(a.Real() < b.Real())
		case opRealLe:
			w[in.to] = dcplus.BoolWord(a.Real() <= b.Real())
		case opRealAdd:
			w[in.to] = realWord(a.Real() + b.Real())
		case opRealSub:
			w[in.to] = realWord(a.Real() - b.Real())
		case opRealMul:
			w[in.to] = realWord(a.Real() * b.Real())
		case opRealDiv:
			w[in.to] = realWord(a.Real() / b.Real())
		case opRealNeg:
			w[in.to] = realWord(-a.Real())
		case opJump:
			next = int(in.to)
		case opJumpEq:
			if a == b {
				next = int(in.to)
			}
		case opJumpNe:
			if a != b {
				next = int(in.to)
			}
		case opJumpLt:
			if a.Int() < b.Int() {
				next = int(in.to)
			}
		case opJumpLe:
			if a.Int() <= b.Int() {
				next = int(in.to)
			}
		case opJumpRealLt:
			if (a.Real() < b.Real()) == (in.c != 0) {
				next = int(in.to)
			}
		case opJumpRealLe:
			if (a.Real() <= b.Real()) == (in.c != 0) {
				next = int(in.to)
			}
		case opJumpTable:
			next = int(in.to)
			if table := m.tables[in.c]; a-b < dcplus.Word(len(table)) {
				next = int(table[a-b])
			}
		case opNextTurn:
			if w[in.a] = a + 1; a+1 < dcplus.Word(in.c) {
				next = int(in.to)
			}
		case opStop:
			if a != 0 {
				return next - 1
			}
		case opWithin:
			if a >= dcplus.Word(in.c) {
				a = 0
			}
			w[in.to] = a
		case opScale:
			w[in.to] = b + a*dcplus.Word(in.c)
		case opLoad:
			w[in.to] = w[in.a+slot(b)]
		case opStore:
			w[in.to+slot(b)] = a
		default:
			return next - 1
		}
	}
	return next
}

// runCall runs one of the instructions that runScalars leaves.
func (m *machine) runCall(in *instruction) error {
	switch w := m.words; in.op {
	case opEval:
		o := &m.operators[in.c]
		w[in.to] = dcplus.Eval(o.op, o.operand, o.result, w[in.a], w[in.b])
	case opGather:
		m.move(in.to, in.a+slot(w[in.b]), in.c)
	case opScatter:
		m.move(in.to+slot(w[in.b]), in.a, in.c)
	case opClear:
		if clear(w[in.to:][:in.c]); m.texts != nil {
			clear(m.texts[in.to:][:in.c])
		}
	case opEqual:
		_, equal := m.equal(m.types[in.c], in.a, in.b)
		w[in.to] = dcplus.BoolWord(equal)
	case opLargest:
		w[in.to] = slices.MaxFunc(w[in.a:][:in.c], func(a, b dcplus.Word) int { return int(a.Int() - b.Int()) })
	case opCallHost:
		return m.calls[in.c].call(m, w[in.a])
	case opResetHost:
		return m.calls[in.c].reset(&w[in.a])
	}
	return nil
}

func (m *machine) move(to, from slot, count uint32) {
	if copy(m.words[to:], m.words[from:][:count]); m.texts != nil {
		copy(m.texts[to:], m.texts[from:][:count])
	}
}

// equal compares two values. When they are equal, it also gives their number of words.
func (m *machine) equal(t *dcplus.Type, a, b slot) (size uint32, equal bool) {
	switch t.Kind {
	case dcplus.KindString:
		return 1, m.texts[a] == m.texts[b]
	case dcplus.KindArray, dcplus.KindStruct:
		for i := range max(t.Len, len(t.Fields)) {
			part := t.Elem
			if part == nil {
				part = t.Fields[i].Type
			}
			words, same := m.equal(part, a+size, b+size)
			if size += words; !same {
				return 0, false
			}
		}
		return size, true
	}
	return 1, dcplus.Eval(dcplus.OpEq, t, dcplus.Bool, m.words[a], m.words[b]) != 0
}
