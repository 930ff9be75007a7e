package dcplus

import "cmp"

// cForms are the C99 spellings of an operator on scalars. See Op.CForm.
type cForms struct {
	signed   string // also for Booleans and enums
	unsigned string // "" for the same as signed
	real     string
}

// CForm is the C99 that computes what Eval does on operands of type t, with no
// undefined behaviour. OpConvert, which depends on two types, has none.
//
// A form that holds "return" is the body of a function of a and b, where a
// shift's b is a uint64_t. Any other is an expression that may stand as the
// operand of any binary operator, and holds each of $a and $b at most once.
// In both, $T is the C type of t, $U an unsigned type at least as wide as $T and
// as int, $MIN, $MAX and $BITS describe $T, and $f is "f" for a float.
func (op Op) CForm(t *Type) string {
	switch forms := operators[op].c; {
	case t.Kind == KindReal:
		return forms.real
	case t.Unsigned:
		return cmp.Or(forms.unsigned, forms.signed)
	default:
		return forms.signed
	}
}

func everywhere(form string) cForms { return cForms{signed: form, real: form} }

// arithmetic goes through unsigned integers, which wrap around in C.
func arithmetic(symbol string) cForms {
	return cForms{signed: "return ($T)(($U)a " + symbol + " ($U)b);", real: "($a " + symbol + " $b)"}
}

// inDouble calls the maths library in double precision even for floats, as Eval does.
func inDouble(function, operands string) string { return "($T)" + function + "(" + operands + ")" }

// builtinOr prefers the overflow test that GCC and Clang turn into a test of the processor's flag.
func builtinOr(name, portable string) string {
	return "#if (__GNUC__ >= 5 || defined __clang__) && !defined DCC_NO_BUILTINS\n$T r;\nreturn __builtin_" + name + "_overflow(a, b, &r);\n" +
		"#else\nreturn " + portable + ";\n#endif"
}

const (
	cNegated      = "return ($T)(0 - ($U)a);"
	cAddOverflows = "b > 0 ? a > $MAX - b : a < $MIN - b"
	cSubOverflows = "b > 0 ? a < $MIN + b : a > $MAX + b"
	cMulOverflows = "a > 0 ? (b > 0 ? a > $MAX / b : b < $MIN / a) : b > 0 ? a < $MIN / b : a != 0 && b < $MAX / a"
	cPowOverflows = "$T count = b;\nif (a >= -1 && a <= 1) return 0;\n" +
		"for (b = 1; count > 0; count--, b = ($T)(a * b))\n  if (" + cMulOverflows + ") return 1;\nreturn 0;"

	// C leaves the least integer divided by -1 undefined, and its remainder too.
	cQuotientEdges  = "if (b == 0) return 0;\nif (b == -1) " + cNegated + "\n"
	cRemainderEdges = "if (b == 0 || b == -1) return 0;\n"
	cUnsignedDiv    = "return b == 0 ? 0 : ($T)(a / b);"
	cUnsignedMod    = "return b == 0 ? 0 : ($T)(a % b);"

	cSquaring = "$U r = 1, square = ($U)a;\nfor (; b > 0; b /= 2, square *= square)\n  if (b & 1) r *= square;\n"
)

var (
	cDiv       = cForms{cQuotientEdges + "return ($T)(a / b);", cUnsignedDiv, "($a / $b)"}
	cMod       = cForms{cRemainderEdges + "return ($T)(a % b);", cUnsignedMod, inDouble("fmod", "(double)$a, (double)$b")}
	cDivEuclid = cForms{signed: cQuotientEdges + "return ($T)(a / b - (a % b >= 0 ? 0 : b > 0 ? 1 : -1));", unsigned: cUnsignedDiv}
	cModEuclid = cForms{signed: cRemainderEdges + "return ($T)(a % b >= 0 ? a % b : b > 0 ? a % b + b : a % b - b);", unsigned: cUnsignedMod}
	cPow       = cForms{cSquaring + "return b < 0 ? 0 : ($T)r;", cSquaring + "return ($T)r;", inDouble("pow", "(double)$a, (double)$b")}

	cShiftLeft  = cForms{signed: "return b < $BITS ? ($T)(($U)a << b) : 0;"}
	cShiftRight = cForms{signed: "return ($T)(a >> (b < $BITS ? b : $BITS - 1));", unsigned: "return b < $BITS ? ($T)(a >> b) : 0;"}
)
