package petri

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// MarshalJSON has null for what the search left open.
func (r Result) MarshalJSON() ([]byte, error) {
	var shown struct {
		States   *int64   `json:"states"`
		Edges    *int64   `json:"edges"`
		Deadlock *bool    `json:"deadlock"`
		Path     []string `json:"path,omitzero"`
		Bounds   []Bound  `json:"bounds,omitzero"`
		Unknown  string   `json:"unknown,omitzero"`
		Seen     int64    `json:"seen,omitzero"`
	}
	if shown.Unknown = r.Unknown; r.Unknown == "" {
		shown.States, shown.Edges, shown.Deadlock, shown.Bounds = &r.States, &r.Edges, &r.Deadlock, r.Bounds
	} else {
		shown.Seen = r.States
	}
	if r.Deadlock {
		shown.Deadlock, shown.Path = &r.Deadlock, append([]string{}, r.Path...)
	}
	return json.Marshal(shown)
}

func (r Result) String() string {
	var text strings.Builder
	if r.Unknown != "" {
		fmt.Fprintf(&text, "unknown: %s\n", r.Unknown)
	} else {
		fmt.Fprintf(&text, "states: %d\nedges: %d\n", r.States, r.Edges)
	}
	switch {
	case r.Deadlock && len(r.Path) == 0:
		text.WriteString("deadlock: at the start\n")
	case r.Deadlock:
		fmt.Fprintf(&text, "deadlock: after %s\n", strings.Join(r.Path, ", "))
	case r.Unknown == "":
		text.WriteString("deadlock: none\n")
	}
	if r.Unknown != "" {
		return text.String()
	}
	places := map[int][]string{}
	for _, bound := range r.Bounds {
		places[bound.Tokens] = append(places[bound.Tokens], bound.Place)
	}
	for _, tokens := range slices.Backward(slices.Sorted(maps.Keys(places))) {
		fmt.Fprintf(&text, "bound %d: %s\n", tokens, strings.Join(places[tokens], ", "))
	}
	return text.String()
}
