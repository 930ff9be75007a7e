package dcplus_test

import (
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dcc/dcplus"
)

func TestExactValues(t *testing.T) {
	types := map[string]*dcplus.Type{
		"int": dcplus.Int32, "real": dcplus.Float64, "bool": dcplus.Bool, "uint8": dcplus.MachineInt(8, true),
		"enum": {Kind: dcplus.KindEnum, Labels: []string{"a", "b"}},
	}
	for line := range strings.Lines(`mul int int 4294967296 4294967296 = 18446744073709551616
		div int int -7 2 = -3
		ediv int int -7 -2 = 4
		emod int int -7 -2 = 1
		div real real 1 3 = 1/3
		mod real real -7/2 1 = -1/2
		div real real 1 0 = division by zero
		pow real real 2/3 -2 = 9/4
		pow real real 0 -1 = division by zero
		pow real real 2 1/2 = pow has no exact value here
		pow int int 2 -1 = negative exponent of an integer
		pow int int -1 1000000000001 = -1
		pow int int 3 60000 = the exact value has more than the limit of 65536 bits
		sqrt real real 9/4 0 = 3/2
		sqrt real real -4 0 = sqrt has no exact value here
		sin real real 1 0 = sin has no exact value here
		floor real real -1/2 0 = -1
		ceil real real -3/2 0 = -1
		round real real -5/2 0 = -3
		copysign real real 2 -1 = -2
		lt real bool 1/3 1/3 = 0
		convert real int -7/2 0 = -3
		convert int uint8 -1 0 = 255
		convert real uint8 256 0 = integer overflow
		convert int enum 2 0 = no enum label has this number
		bitand int int 4294967296 1 = integer overflow`) {
		question, want, _ := strings.Cut(strings.TrimSpace(line), " = ")
		words := strings.Fields(question)
		op, _ := dcplus.OpNamed(words[0])
		a, _ := new(big.Rat).SetString(words[3])
		b, _ := new(big.Rat).SetString(words[4])
		number, err := dcplus.Options{}.EvalExact(op, types[words[1]], types[words[2]], a, b)
		if err != nil && err.Error() != want || err == nil && number.RatString() != want {
			t.Errorf("%s gives %v and %v, want %s", question, number, err, want)
		}
	}
}

func TestRealsStandForTheirDecimals(t *testing.T) {
	for _, real := range []*dcplus.Type{dcplus.Float32, dcplus.Float64} {
		if got := dcplus.Exact(real, dcplus.RealWord(real, 0.1)); got.Cmp(big.NewRat(1, 10)) != 0 {
			t.Errorf("0.1 in %s is %s", real, got)
		}
	}
}

// Where no integer overflows, the two arithmetics are one.
func TestExactIntegersExtendMachineOnes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := dcplus.Word(rapid.Int32().Draw(t, "a")), dcplus.Word(rapid.Int32().Draw(t, "b"))
		for op := dcplus.OpEq; op <= dcplus.OpShiftRight; op++ {
			var options dcplus.Options
			result := dcplus.Int32
			if op <= dcplus.OpGe {
				result = dcplus.Bool
			}
			number, err := options.EvalExact(op, dcplus.Int32, result, dcplus.Exact(dcplus.Int32, a), dcplus.Exact(dcplus.Int32, b))
			switch fault := options.FaultOf(op, dcplus.Int32, result, a, b); fault {
			case dcplus.FaultOverflow:
			case dcplus.NoFault:
				if want := dcplus.Exact(result, dcplus.Eval(op, dcplus.Int32, result, a, b)); err != nil || number.Cmp(want) != 0 {
					t.Fatalf("%s gives %v and %v, want %s", op, number, err, want)
				}
			default:
				if err == nil || err.Error() != fault.String() {
					t.Fatalf("%s gives %v and %v, want %s", op, number, err, fault)
				}
			}
		}
	})
}
