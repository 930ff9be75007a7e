package devnet

import "slices"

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
