package devnet

import (
	"fmt"
	"slices"
	"strings"
)

// A Conflict says that a firing of one of Causes may disable one of Victims, at the same time.
type Conflict struct {
	Kind    string // "takes" a token from, "fills" or "changes" the subject
	Subject string // a place or a datum
	// Causes and Victims are upsides, of which at least two differ.
	Causes, Victims []int
}

// An interest lists the upsides that touch a place or a datum.
type interest struct{ lower, raise, need, fear []int }

// Conflicts finds, from the unmarked net, all that may conflict. Its size is linear in that of the net.
func (n *Net) Conflicts() []Conflict {
	places, data := make([]interest, len(n.Places)), make([]interest, len(n.Data))
	add := func(list *[]int, upside int) {
		if len(*list) == 0 || (*list)[len(*list)-1] != upside {
			*list = append(*list, upside)
		}
	}
	for i := range n.Upsides {
		u := &n.Upsides[i]
		for _, bound := range u.Bounds {
			if bound.Takes > 0 {
				add(&places[bound.Place].lower, i)
			}
			if bound.Least > 0 {
				add(&places[bound.Place].need, i)
			}
			if bound.Most < Unlimited {
				add(&places[bound.Place].fear, i)
			}
		}
		watchedPlaces, watchedData := n.Watched(u)
		for _, place := range watchedPlaces {
			add(&places[place].need, i)
			add(&places[place].fear, i)
		}
		for _, datum := range watchedData {
			add(&data[datum].fear, i)
		}
		for _, action := range u.Actions {
			add(&data[action.Datum].raise, i)
		}
		for _, side := range u.Downsides {
			for _, put := range side.Puts {
				add(&places[put.Place].raise, i)
			}
		}
	}
	var conflicts []Conflict
	report := func(kind, subject string, causes, victims []int) {
		if len(causes) > 0 && len(victims) > 0 && (len(causes) > 1 || !slices.Equal(causes, victims)) {
			conflicts = append(conflicts, Conflict{kind, subject, causes, victims})
		}
	}
	for i, p := range places {
		report("takes", n.Places[i].Name, p.lower, p.need)
		report("fills", n.Places[i].Name, p.raise, p.fear)
	}
	for i, d := range data {
		report("changes", n.Data[i].Name, d.raise, d.fear)
	}
	return conflicts
}

// Watched lists what the conditions of an upside read that can change while its tokens wait.
func (n *Net) Watched(u *Upside) (places, data []int) {
	for _, condition := range []*Expr{u.Gate, u.Match} {
		if condition != nil {
			places, data = union(places, condition.Places), union(data, condition.Data)
		}
	}
	return places, slices.DeleteFunc(data, func(datum int) bool {
		class := n.Data[datum].Class
		return class != None && !n.Classes[class].Forked
	})
}

// TransitionNames names the transitions of some upsides, which are in order.
func (n *Net) TransitionNames(upsides []int) []string {
	var names []string
	for _, upside := range upsides {
		names = append(names, n.Transitions[n.Upsides[upside].Transition].Name)
	}
	return slices.Compact(names)
}

// A ConflictReport is the conflicts of a net, by name.
type ConflictReport []NamedConflict

// A NamedConflict is a Conflict between transitions.
type NamedConflict struct {
	Kind    string   `json:"kind"`
	Subject string   `json:"subject"`
	Causes  []string `json:"causes"`
	Victims []string `json:"victims"`
}

// ConflictReport is Conflicts for a reader.
func (n *Net) ConflictReport() ConflictReport {
	report := ConflictReport{}
	for _, c := range n.Conflicts() {
		report = append(report, NamedConflict{c.Kind, c.Subject, n.TransitionNames(c.Causes), n.TransitionNames(c.Victims)})
	}
	return report
}

func (r ConflictReport) String() string {
	if len(r) == 0 {
		return "no transitions may conflict\n"
	}
	var text strings.Builder
	for _, c := range r {
		causes, victims := strings.Join(c.Causes, ", "), strings.Join(c.Victims, ", ")
		if c.Kind == "takes" && causes == victims {
			fmt.Fprintf(&text, "%s: wanted by %s\n", c.Subject, causes)
		} else {
			done := map[string]string{"takes": "emptied", "fills": "filled", "changes": "changed"}[c.Kind]
			fmt.Fprintf(&text, "%s: %s by %s, which may disable %s\n", c.Subject, done, causes, victims)
		}
	}
	return text.String()
}
