package cc

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
)

// A unit is one file of C to compile.
type unit struct {
	source, level, object string
	macros                []string // flags that define them
}

// compile makes the object of a unit, or takes it from the cache. Objects are kept and not
// programs, so that libraries are always linked afresh, and one run-time serves all designs.
func (c compiler) compile(u unit) (printed string, err error) {
	store, keeps := userCache()
	var before key
	if keeps {
		before, keeps = c.key(u)
	}
	if keeps {
		if object, found := store.get(before); found {
			return "", os.WriteFile(u.object, object, 0o600)
		}
	}
	// Without -x, a name that ends in .C would mean C++.
	printed, err = c.run(u.level, append([]string{"-c", "-o", u.object, "-x", "c", u.source}, u.macros...)...)
	if !keeps || err != nil || printed != "" { // a warning must be given each time
		return printed, err
	}
	object, err := os.ReadFile(u.object)
	if after, _ := c.key(u); err == nil && after == before { // or else a file was edited meanwhile
		store.put(before, object)
	}
	return "", err
}

// key sums all that an object depends on, if that can be known. The preprocessor's output
// stands for the source and every header, wherever it is found. With -v the compiler adds
// its version, the programs that it runs, and their flags as it has worked them out.
func (c compiler) key(u unit) (k key, known bool) {
	if slices.ContainsFunc(c.command()[1:], hasHiddenFiles) {
		return k, false
	}
	told, err := c.run(u.level, append([]string{"-v", "-E", "-o", u.object + ".i", "-x", "c", u.source}, u.macros...)...)
	expanded, unread := os.ReadFile(u.object + ".i")
	text := string(expanded)
	if err != nil || unread != nil || strings.Contains(text, ".incbin") || strings.Contains(text, ".include") { // the assembler would read other files
		return k, false
	}
	sum := sha256.New()
	// The scratch folder differs each time, and a unit's place among the others does not matter.
	placeless := regexp.MustCompile(regexp.QuoteMeta(c.folder) + `|dcc-unit-\d+`)
	fmt.Fprintf(sum, "%q %q %q %q\n", c.command(), u.level, placeless.ReplaceAllString(told, ""), strings.ReplaceAll(text, c.folder, ""))
	programs := slices.Clone(c.command())
	for _, match := range regexp.MustCompile(`(?m)^ (?:"([^"]+)"|(\S+)) `).FindAllStringSubmatch(told, -1) {
		programs = append(programs, match[1]+match[2])
	}
	for _, program := range programs {
		path, _ := exec.LookPath(program)
		if info, err := os.Stat(path); err == nil {
			fmt.Fprintf(sum, "%q %d %d\n", path, info.Size(), info.ModTime().UnixNano())
		}
	}
	return key(sum.Sum(nil)), true
}

// hasHiddenFiles reports whether a word of the command may make the compiler read or write files that the preprocessor does not show.
func hasHiddenFiles(word string) bool {
	plain := regexp.MustCompile(`^[^-@]|^-(?:[DUILlO].*|W[^,]*|Wl,.*|w|g\d?|m[\w.+=-]+|std=.*|ansi|pedantic.*|pthread|pipe|shared|dynamiclib|static|` +
		`i(?:nclude|quote|system)|f[\w-]+|f(?:no-)?(?:sanitize|sanitize-recover|visibility|fp-contract|excess-precision)=.*)$`)
	return !plain.MatchString(word) || strings.HasPrefix(word, "-f") && regexp.MustCompile(`profil|coverage|probabilities|modules|pch|dump|usage|record|info|trace`).MatchString(word)
}
