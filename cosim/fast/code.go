package fast

import "dcc/dcplus"

// A slot is the index of a word of memory. Slot 0 always holds zero.
type slot = uint32

// An instruction works on the words at its slots to, a and b. What c is depends on the opcode.
type instruction struct {
	op          opcode
	to, a, b, c uint32
}

type opcode uint16

// spacing keeps opcodes so far apart that Go compiles a switch on them to tests, and not to a table.
// A processor guesses those tests better than the one indirect jump of a table, in a long step.
const spacing = 5

// Only the operators that programs spend their time on have an opcode of their own; opEval does all others.
const (
	opEval       opcode = spacing * iota // to = operators[c](a, b)
	opMove                               // to = a
	opMoveTwo                            // to = a, and then b = the word at c
	opSelect                             // to = a ? b : the word at c
	opRealMulAdd                         // to = the word at c + a * b, rounded twice
	opProduct                            // one more a * b, for the opRealMulAdd before it
	opRealMinMax                         // to = min(a, max(b, the word at c))
	opRealMaxMin
	opAnd
	opOr
	opXor
	opEq
	opNe
	opLt
	opLe
	opMin
	opMax
	opAdd32
	opSub32
	opMul32
	opDiv32
	opMod32
	opAdd64
	opSub64
	opMul64
	opAddOverflows32
	opSubOverflows32
	opMulOverflows32
	opRealEq
	opRealLt
	opRealLe
	opRealAdd
	opRealSub
	opRealMul
	opRealDiv
	opRealNeg
	opRealAbs
	opRealMin
	opRealMax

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

	opWithin    // to = a < c ? a : 0
	opScale     // to = b + a * c
	opLoad      // to = the word b places after slot a
	opFetch     // to = element a of the b words from slot c, or else the first
	opFetchNear // the same for an index of 32 bits, to which it adds the high half of b
	opStore     // the word b places after slot to = a
	opGather    // as opLoad and opStore, for c words and their texts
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

// A linked instruction has the addresses of its words, so that running it tests no index.
type linked struct {
	op          opcode
	target      uint32 // instruction.to
	to, a, b, c *dcplus.Word
}

// A routine is code that is ready to run, in both forms.
type routine struct {
	code   []instruction
	linked []linked
}

// link makes a routine of code, once the memory is there.
func (m *machine) link(code []instruction) routine {
	r := routine{code, make([]linked, len(code))}
	numbers := make([]dcplus.Word, len(code))
	for i, in := range code {
		numbers[i] = dcplus.Word(in.c)
		l := linked{op: in.op, target: in.to, a: &m.words[in.a], b: &m.words[in.b], c: &numbers[i]}
		switch in.op {
		case opMoveTwo, opSelect, opRealMulAdd, opRealMinMax, opRealMaxMin:
			l.c = &m.words[in.c]
		case opLoad:
			numbers[i] = dcplus.Word(in.a)
		}
		if in.op < opJump || in.op > opNextTurn {
			l.to = &m.words[in.to]
		}
		// A jump to a jump goes straight on. Only opNextTurn goes back, so this ends.
		for l.to == nil && int(l.target) < len(code) && code[l.target].op == opJump {
			l.target = code[l.target].to
		}
		r.linked[i] = l
	}
	return r
}
