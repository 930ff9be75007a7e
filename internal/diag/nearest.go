package diag

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the candidate that name most likely misspells. The answer
// does not depend on the order of the candidates.
func Nearest(name string, candidates []string) (nearest string, found bool) {
	best := (len(name) + 2) / 3
	for _, candidate := range candidates {
		if candidate == name || max(len(candidate)-len(name), len(name)-len(candidate)) > best {
			continue
		}
		distance := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(candidate))
		if distance >= len(name) {
			continue
		}
		if distance < best || distance == best && (!found || candidate < nearest) {
			nearest, best, found = candidate, distance, true
		}
	}
	return nearest, found
}
