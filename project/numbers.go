package project

import (
	"fmt"
	"slices"
	"strings"

	"dcc/dcplus"
)

// Numbers are the options that change the meaning, as the user spells them. An empty one is unset.
type Numbers struct{ Int, Real, Div string }

// Set changes the option of the given name: int, real or div.
func (n *Numbers) Set(name, value string) error {
	option, choices := &n.Int, []string{"32", "64", "wrap", "wrap64"}
	switch name {
	case "real":
		option, choices = &n.Real, []string{"32", "64"}
	case "div":
		option, choices = &n.Div, []string{"trunc", "euclid"}
	}
	if !slices.Contains(choices, value) {
		return fmt.Errorf("%s must be one of %s, not %q", name, strings.Join(choices, ", "), value)
	}
	*option = value
	return nil
}

// over gives options with the changes that n makes.
func (n Numbers) over(options dcplus.Options) dcplus.Options {
	if n.Int != "" {
		options.Int64, options.Wrap = strings.HasSuffix(n.Int, "64"), strings.HasPrefix(n.Int, "wrap")
	}
	if n.Real != "" {
		options.Real32 = n.Real == "32"
	}
	if n.Div != "" {
		options.Euclid = n.Div == "euclid"
	}
	return options
}
