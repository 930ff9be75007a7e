package dcplus

import (
	"maps"
	"slices"
	"strings"
)

// Switches gives each option by its word in the text of DC+.
func (o *Options) Switches() map[string]*bool {
	return map[string]*bool{"int64": &o.Int64, "wrap": &o.Wrap, "real32": &o.Real32, "euclid": &o.Euclid}
}

// Words lists the options that are on.
func (o Options) Words() string {
	switches := o.Switches()
	maps.DeleteFunc(switches, func(_ string, on *bool) bool { return !*on })
	return strings.Join(slices.Sorted(maps.Keys(switches)), " ")
}
