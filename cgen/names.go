package cgen

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// identifier makes a C name out of any text. It has no leading, trailing or
// doubled underscore, which C and C++ keep for themselves, and may be empty.
func identifier(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(char rune) bool {
		return char == '_' || !isNamePart(char)
	}), "_")
}

func isNamePart(char rune) bool {
	return char == '_' || 'a' <= char && char <= 'z' || 'A' <= char && char <= 'Z' || '0' <= char && char <= '9'
}

// leading makes an identifier that can start a name.
func leading(text string) string {
	name := identifier(text)
	if name == "" || name[0] <= '9' {
		return "n" + name
	}
	return name
}

const keywords = ` alignas alignof and and_eq asm auto bitand bitor bool break case catch char char16_t char32_t char8_t
 class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype default
 delete do double dynamic_cast else enum explicit export extern false float for friend goto if inline int long mutable
 namespace new noexcept not not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires
 restrict return short signed sizeof static static_assert static_cast struct switch template this thread_local throw true
 try typedef typeid typename typeof typeof_unqual union unsigned using virtual void volatile wchar_t while xor xor_eq `

// libraryMacros are the macros of the usual headers and compilers that libraryFamilies does not cover.
const libraryMacros = ` NULL NAN INFINITY EOF BUFSIZ MAXFLOAT HUGE NDEBUG STRLEN NSIG NZERO L_tmpnam L_ctermid L_cuserid
 P_tmpdir CHAR_BIT CLOCKS_PER_SEC BYTE_ORDER BIG_ENDIAN LITTLE_ENDIAN PDP_ENDIAN FD_SETSIZE NFDBITS WNOHANG WUNTRACED
 WSTOPPED WEXITED WCONTINUED WNOWAIT E2BIG EACCES EAGAIN EBADF EBUSY ECHILD EDOM EEXIST EFAULT EILSEQ EINTR EINVAL EIO
 ENOENT ENOMEM ENOSPC EPERM EPIPE ERANGE ETIME SIGABRT SIGALRM SIGFPE SIGHUP SIGILL SIGINT SIGKILL SIGSEGV SIGSTOP SIGTERM
 errno stdin stdout stderr math_errhandling complex imaginary noreturn linux unix i386 sun mips sparc `

var libraryFamilies = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(DCC_.*|(U?INT|U?L?LONG|U?SHRT|[USW]?CHAR|S?SIZE|PTRDIFF|SIG_ATOMIC|WINT|RAND|TMP|FILENAME|FOPEN|MB).*_(MIN|MAX|WIDTH)` +
		`|(FP|HUGE|MATH|FLT|L?DBL|SEEK|EXIT|CLOCK)_[A-Z0-9_]+|SNAN(F.*|L)?|M_(E|LOG2E|LOG10E|LN2|LN10|PI|PI_[24]|[12]_PI|2_SQRTPI|SQRT2|SQRT1_2)(l|f.*)?` +
		`|u?int[0-9]+_t)$`)
})

func listed(list, name string) bool {
	return strings.Contains(list, " "+name+" ") || strings.Contains(list, " "+name+"\n")
}

// reserved reports whether C, C++ or their usual headers give name a meaning.
func reserved(name string) bool {
	return listed(keywords, name) || listed(libraryMacros, name) ||
		(strings.Contains(name, "_") || name[0] == 'S') && libraryFamilies().MatchString(name)
}

// ofLibrary reports whether the usual headers may declare a name at file scope. POSIX keeps all that end in _t.
func ofLibrary(name string) bool {
	return strings.HasSuffix(name, "_t") || listed(libraryNames, name)
}

// A namespace hands out names that differ from each other and from those that it must avoid.
type namespace struct {
	taken map[string]int // how many times each name was asked for
	avoid func(name string) bool
}

func newNamespace(avoid func(name string) bool) *namespace {
	return &namespace{taken: map[string]int{}, avoid: avoid}
}

// claim gives the free name nearest to text: an underscore follows one that is
// reserved, and a number one that is taken.
func (n *namespace) claim(text string) string {
	stem := leading(text)
	name := stem
	if reserved(name) || n.avoid(name) {
		name += "_"
	}
	for n.taken[name] > 0 || n.avoid(name) {
		n.taken[stem]++
		name = stem + "_" + strconv.Itoa(max(n.taken[stem], 2))
	}
	n.taken[name]++
	return name
}

// otherWords can name no function and no macro either.
const otherWords = ` main defined _Alignas _Alignof _Atomic _Bool _Complex _Generic _Imaginary _Noreturn _Pragma _Static_assert _Thread_local `

// hostName is the name by which the user's C knows an external or a host type:
// its own, if C allows that.
func hostName(text string) string {
	name := text
	if name == "" || name[0] <= '9' || strings.ContainsFunc(name, func(char rune) bool { return !isNamePart(char) }) {
		name = leading(text)
	}
	if listed(keywords, name) || listed(otherWords, name) {
		name += "_"
	}
	return name
}
