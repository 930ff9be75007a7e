package kernel

import (
	"math"
	"slices"
)

// A Code tells how a statement completes an instant. Of the codes of parallel
// branches, the greatest wins.
type Code int32

// The codes below those of the exits.
const (
	Ended Code = iota
	Paused
)

// ExitCode is the code of a trap that has depth others around it.
func ExitCode(depth int) Code { return Code(math.MaxInt32 - depth) }

// Codes is a set, in increasing order.
type Codes []Code

// Has reports whether c holds code.
func (c Codes) Has(code Code) bool {
	_, found := slices.BinarySearch(c, code)
	return found
}

// Exits is the part of c that leaves a trap.
func (c Codes) Exits() Codes { return c.from(Paused + 1) }

func (c Codes) from(least Code) Codes {
	i, _ := slices.BinarySearch(c, least)
	return c[i:]
}

// set orders c and removes repeats, in place.
func (c Codes) set() Codes {
	slices.Sort(c)
	return slices.Compact(c)
}

// greatest gives the codes that the greatest of one code from each set can be.
func greatest(sets []Codes) Codes {
	least := Ended
	for _, codes := range sets {
		if len(codes) == 0 {
			return nil
		}
		least = max(least, codes[0])
	}
	return slices.Concat(sets...).set().from(least)
}
