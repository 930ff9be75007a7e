package fast

import (
	"math"
	"slices"

	"dcc/dcplus"
)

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

func realMin(a, b dcplus.Word) dcplus.Word {
	if a.Real() < b.Real() {
		return a
	}
	return b
}

func realMax(a, b dcplus.Word) dcplus.Word {
	if a.Real() > b.Real() {
		return a
	}
	return b
}

// run runs code to its end, or to the site at which it stops.
func (m *machine) run(r routine) (site dcplus.Word, err error) {
	for next, code := 0, r.code; next < len(code); next++ {
		if next = m.runScalars(r.linked, next); next == len(code) {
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
func (m *machine) runScalars(code []linked, next int) int {
	for uint(next) < uint(len(code)) {
		in := &code[next]
		next++
		a, b := *in.a, *in.b
		switch in.op {
		case opMove:
			*in.to = a
		case opSelect:
			if other := *in.c; a == 0 {
				b = other
			}
			*in.to = b
		case opMoveTwo:
			*in.to = a
			*in.b = *in.c
		case opRealMulAdd:
			sum := in.c.Real() + float64(a.Real()*b.Real()) // the conversion forbids fusing
			for ; uint(next) < uint(len(code)) && code[next].op == opProduct; next++ {
				sum += float64(code[next].a.Real() * code[next].b.Real())
			}
			*in.to = realWord(sum)
		case opAnd:
			*in.to = a & b
		case opOr:
			*in.to = a | b
		case opXor:
			*in.to = a ^ b
		case opEq:
			*in.to = dcplus.BoolWord(a == b)
		case opNe:
			*in.to = dcplus.BoolWord(a != b)
		case opLt:
			*in.to = dcplus.BoolWord(a.Int() < b.Int())
		case opLe:
			*in.to = dcplus.BoolWord(a.Int() <= b.Int())
		case opMin:
			*in.to = dcplus.Word(min(a.Int(), b.Int()))
		case opMax:
			*in.to = dcplus.Word(max(a.Int(), b.Int()))
		case opAdd32:
			*in.to = wrap32(a + b)
		case opSub32:
			*in.to = wrap32(a - b)
		case opMul32:
			*in.to = wrap32(a * b)
		case opDiv32:
			if *in.to = 0; b != 0 {
				*in.to = dcplus.Word(int32(a) / int32(b))
			}
		case opMod32:
			if *in.to = 0; b != 0 {
				*in.to = dcplus.Word(int32(a) % int32(b))
			}
		case opAdd64:
			*in.to = a + b
		case opSub64:
			*in.to = a - b
		case opMul64:
			*in.to = a * b
		case opAddOverflows32:
			*in.to = dcplus.BoolWord(wrap32(a+b) != a+b)
		case opSubOverflows32:
			*in.to = dcplus.BoolWord(wrap32(a-b) != a-b)
		case opMulOverflows32:
			*in.to = dcplus.BoolWord(wrap32(a*b) != a*b)
		case opRealEq:
			*in.to = dcplus.BoolWord(a.Real() == b.Real())
		case opRealLt:
			*in.to = dcplus.BoolWord(a.Real() < b.Real())
		case opRealLe:
			*in.to = dcplus.BoolWord(a.Real() <= b.Real())
		case opRealAdd:
			*in.to = realWord(a.Real() + b.Real())
		case opRealSub:
			*in.to = realWord(a.Real() - b.Real())
		case opRealMul:
			*in.to = realWord(a.Real() * b.Real())
		case opRealDiv:
			*in.to = realWord(a.Real() / b.Real())
		case opRealNeg:
			*in.to = realWord(-a.Real())
		case opRealAbs:
			*in.to = a << 1 >> 1
		case opRealMin:
			*in.to = realMin(a, b)
		case opRealMax:
			*in.to = realMax(a, b)
		case opRealMinMax:
			*in.to = realMin(a, realMax(b, *in.c))
		case opRealMaxMin:
			*in.to = realMax(a, realMin(b, *in.c))
		case opJump:
			next = int(in.target)
		case opJumpEq:
			if a == b {
				next = int(in.target)
			}
		case opJumpNe:
			if a != b {
				next = int(in.target)
			}
		case opJumpLt:
			if a.Int() < b.Int() {
				next = int(in.target)
			}
		case opJumpLe:
			if a.Int() <= b.Int() {
				next = int(in.target)
			}
		case opJumpRealLt:
			if (a.Real() < b.Real()) == (*in.c != 0) {
				next = int(in.target)
			}
		case opJumpRealLe:
			if (a.Real() <= b.Real()) == (*in.c != 0) {
				next = int(in.target)
			}
		case opJumpTable:
			next = int(in.target)
			if table := m.tables[*in.c]; a-b < dcplus.Word(len(table)) {
				next = int(table[a-b])
			}
		case opNextTurn:
			if *in.a = a + 1; a+1 < *in.c {
				next = int(in.target)
			}
		case opStop:
			if a != 0 {
				return next - 1
			}
		case opWithin:
			if a >= *in.c {
				a = 0
			}
			*in.to = a
		case opScale:
			*in.to = b + a**in.c
		case opLoad:
			*in.to = m.words[*in.c+b]
		case opFetchNear:
			a, b = dcplus.Word(uint32(a+b>>32)), dcplus.Word(uint32(b))
			fallthrough
		case opFetch:
			if a >= b {
				a = 0
			}
			*in.to = m.words[*in.c+a]
		case opStore:
			m.words[in.target+slot(b)] = a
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
		for i := range t.Parts() {
			words, same := m.equal(t.Part(i), a+size, b+size)
			if size += words; !same {
				return 0, false
			}
		}
		return size, true
	}
	return 1, dcplus.Eval(dcplus.OpEq, t, dcplus.Bool, m.words[a], m.words[b]) != 0
}
