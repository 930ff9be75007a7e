package words

import "fmt"

// Count spells a number of things: "1 input", "2 inputs".
func Count[Number int | int64](number Number, noun string) string {
	if number == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", number, noun)
}

// A Numbering tells apart the things of one name, as x, x#2, x#3 and so on.
type Numbering map[string]int

// Next gives a name that it has not given before, also among names that have a # of their own.
func (uses Numbering) Next(base string) string {
	name := base
	for uses[name] > 0 {
		uses[base]++
		name = fmt.Sprintf("%s#%d", base, uses[base])
	}
	uses[name]++
	return name
}
