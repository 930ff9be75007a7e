package text

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// A label is how the text refers to an object: the object's name, quoted if it
// is no plain word, then a suffix such as ~2 if that is needed to tell it from
// others. An object with no name has a suffix alone.

// labels hands out the labels of one scope.
type labels map[string]int

func newLabels(reserved ...string) labels {
	scope := labels{}
	for _, word := range reserved {
		scope[word] = 1
	}
	return scope
}

func (l labels) fresh(name string) string {
	l[name]++
	if name != "" && l[name] == 1 {
		return spell(name)
	}
	return spell(name) + "~" + strconv.Itoa(l[name])
}

func plain(name string) bool {
	for i := range len(name) {
		c := name[i]
		letter := c == '_' || 'a' <= c|0x20 && c|0x20 <= 'z'
		if !letter && (i == 0 || c != '.' && (c < '0' || c > '9')) {
			return false
		}
	}
	return true
}

func spell(name string) string {
	if plain(name) {
		return name
	}
	quoted := strconv.Quote(name)
	return "'" + strings.NewReplacer(`\\`, `\\`, `\"`, `"`, `'`, `\'`).Replace(quoted[1:len(quoted)-1]) + "'"
}

// split gives the name and the suffix of a label. It fails on a bad escape.
func split(label string) (name, suffix string, ok bool) {
	if !strings.HasPrefix(label, "'") {
		name, _, _ = strings.Cut(label, "~")
		return name, label[len(name):], true
	}
	var bytes []byte
	for rest := label[1:]; ; {
		if rest[0] == '\'' {
			return string(bytes), rest[1:], true
		}
		char, wide, tail, err := strconv.UnquoteChar(rest, '\'')
		switch {
		case err != nil:
			return "", "", false
		case wide:
			bytes = utf8.AppendRune(bytes, char)
		default:
			bytes = append(bytes, byte(char))
		}
		rest = tail
	}
}

// canonical gives the one spelling of a label, which may follow an @.
func canonical(token string) string {
	if !strings.Contains(token, "'") {
		return token
	}
	label := strings.TrimPrefix(token, "@")
	if name, suffix, ok := split(label); ok && name+suffix != "" {
		return token[:len(token)-len(label)] + spell(name) + suffix
	}
	return token
}
