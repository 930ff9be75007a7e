package signal_test

import (
	"flag"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dcc/internal/archives"
	"dcc/internal/diag"
)

var (
	mutants = flag.Int("mutants", 3000, "how many damaged programs TestDamagedPrograms translates")
	token   = regexp.MustCompile(`\(\||\|\)|[\w.]+|[-:=^<>#+*|/\\]+|\S`)
	comment = regexp.MustCompile(`%[^%]*%`)
)

// TestDamagedPrograms makes slips in the programs of the other tests. Each
// must then give messages or well-formed nodes, and never a panic.
func TestDamagedPrograms(t *testing.T) {
	var programs [][]string
	for _, archive := range archives.All(t, "testdata/*/*.txtar") {
		for _, file := range archive.Files {
			if strings.HasSuffix(file.Name, ".sig") {
				programs = append(programs, token.FindAllString(comment.ReplaceAllString(string(file.Data), ""), -1))
			}
		}
	}
	random, accepted := rand.New(rand.NewPCG(1, 2)), 0
	for range *mutants {
		source := strings.Join(damaged(programs[random.IntN(len(programs))], random), " ")
		func() {
			defer func() {
				if cause := recover(); cause != nil || t.Failed() {
					t.Log(source)
					panic(cause)
				}
			}()
			if root, _ := translate(t, &diag.File{Name: "p.sig", Text: source}); root != nil {
				accepted++
			}
		}()
	}
	if accepted < *mutants/50 {
		t.Errorf("only %d programs of %d got through to DC+", accepted, *mutants)
	}
}

// damaged replaces a token or two by others of their kind.
func damaged(tokens []string, random *rand.Rand) []string {
	kinds := [][]string{
		strings.Fields("+ * = < == <<= and xor when default cell $ window count from ^+ ^- |+ |* *. ** : .. next"),
		{"integer", "boolean", "event", "real", "short", "string", "", "[2] integer", "struct (integer x)", "bundle (integer x, y)"},
		strings.Fields(":= ::= :=: ^= ^# ^< -->"),
		strings.Fields("process function"),
	}
	values := append(strings.Fields(`0 1 70 true 1.5 ^0 [1,2] (1,2) "s"`), slices.DeleteFunc(slices.Clone(tokens), func(token string) bool {
		return len(token) > 1 || token < "A" || token > "z" || token == "[" || token == "]"
	})...)
	tokens = slices.Clone(tokens)
	for slips := 1 + random.IntN(2); slips > 0; {
		i := random.IntN(len(tokens))
		for _, kind := range append(kinds, values) {
			if slices.Contains(kind, tokens[i]) {
				tokens[i] = kind[random.IntN(len(kind))]
				slips--
				break
			}
		}
	}
	return tokens
}
