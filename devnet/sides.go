package devnet

import (
	"slices"

	"dcc/devnet/syntax"
)

// MaxWeight is the most tokens that one arc may move.
const MaxWeight = 10_000

// upside compiles a transition as seen from one upside, whose entities give the names.
func (c *compiler) upside(index int, t syntax.Transition, side syntax.Upside) {
	s, u := c.scope(), Upside{Transition: index}
	for _, arc := range side.From {
		s.take(&u, arc)
	}
	s.guard(&u, slices.Concat(s.messages(&u, side.While, true), s.messages(&u, side.Unless, false), side.When))
	s.delay(&u, t, side)
	for _, creation := range t.Creations {
		class, known := c.classes.find(creation.Class)
		if !known {
			s.broken = true
			continue
		}
		s.hold(creation.Name, class)
		u.Actions = append(u.Actions, s.settings(creation.Settings, len(s.slots)-1)...)
	}
	for _, assignment := range slices.Concat(side.Actions, t.Actions) {
		u.Actions = append(u.Actions, s.action(s.expr(assignment.Target), assignment))
	}
	if t.Subject != nil {
		u.Subject = s.expr(t.Subject)
		s.subject = u.Subject
	}
	for _, held := range s.slots {
		u.Slots = append(u.Slots, held.class)
	}
	u.Downsides = s.downsides(t)
	c.Upsides = append(c.Upsides, u)
}

func (u *Upside) bound(place int) *Bound {
	index := slices.IndexFunc(u.Bounds, func(b Bound) bool { return b.Place == place })
	if index < 0 {
		index, u.Bounds = len(u.Bounds), append(u.Bounds, Bound{Place: place, Most: Unlimited})
	}
	return &u.Bounds[index]
}

// arc resolves an arc that moves tokens. Its weight is 0 after an error.
func (s *scope) arc(arc syntax.Arc) (place, weight int) {
	place, known := s.places.find(arc.Place)
	switch weight = s.integer(arc.Weight, "a weight", 1, 1, MaxWeight); {
	case !known, slices.Contains(s.Places[place].Classes, None): // reported already
	case len(arc.Entities) > 0 && len(arc.Entities) != len(s.Places[place].Classes):
		s.problems.Errorf(arc.Place.Pos, "a token of %s has %d entities, not %d", arc.Place.Text, len(s.Places[place].Classes), len(arc.Entities))
	case len(arc.Entities) > 0 && weight > 1:
		s.problems.Errorf(arc.Place.Pos, "an arc with a weight cannot name its entities").Hintf("write an arc for each token")
	default:
		return place, weight
	}
	s.broken = true
	return 0, 0
}

func (s *scope) take(u *Upside, arc syntax.Arc) {
	place, weight := s.arc(arc)
	for range weight {
		bound := u.bound(place)
		bound.Takes++
		bound.Least, u.Takes = bound.Takes, append(u.Takes, place)
		for i, class := range s.Places[place].Classes {
			var name syntax.Name
			if len(arc.Entities) > 0 {
				name = arc.Entities[i]
			}
			s.hold(name, class)
		}
	}
}

// messages adds the places that enable or inhibit, and returns the Booleans that do as conditions.
func (s *scope) messages(u *Upside, arcs []syntax.Arc, enable bool) (conditions []*syntax.Expr) {
	for _, arc := range arcs {
		_, isPlace := s.places.entries[arc.Place.Text]
		if _, isValue := s.values.entries[arc.Place.Text]; isValue && !isPlace && arc.Weight == nil && len(arc.Entities) == 0 {
			condition := &syntax.Expr{Name: arc.Place, Form: syntax.Reference}
			if !enable {
				condition = syntax.Make(arc.Place.Pos, syntax.Operator, "not", condition)
			}
			conditions = append(conditions, condition)
			continue
		}
		if len(arc.Entities) > 0 {
			s.problems.Errorf(arc.Place.Pos, "a message counts the tokens of %s, and cannot name them", arc.Place.Text)
		}
		if place, known := s.places.find(arc.Place); known {
			bound, weight := u.bound(place), s.integer(arc.Weight, "a weight", 1, 1, MaxTokens)
			if bound.Message = true; enable {
				bound.Least = max(bound.Least, weight)
			} else {
				bound.Most = min(bound.Most, weight-1)
			}
		}
	}
	return conditions
}

// guard sorts the conjuncts of the conditions into those on the net and those on the tokens.
func (s *scope) guard(u *Upside, conditions []*syntax.Expr) {
	for _, condition := range conditions {
		if condition.Form == syntax.Operator && condition.Text == "and" {
			s.guard(u, condition.Args)
			continue
		}
		part, side := s.typed(condition, Bool), &u.Gate
		if part.Volatile != "" {
			s.problems.Errorf(condition.Pos, "a condition that enables cannot use %s", part.Volatile).
				Hintf("wait with after, choose with a downside, or keep the value in an attribute")
		}
		if len(part.Slots) > 0 {
			side = &u.Match
		}
		if *side != nil {
			part = logical("and", *side, part)
		}
		*side = part
	}
}

func (s *scope) delay(u *Upside, t syntax.Transition, side syntax.Upside) {
	if len(side.After) == 0 {
		return
	}
	u.Delay = s.typed(side.After[0], Real)
	switch pos := side.After[0].Pos; {
	case len(side.After) > 1:
		s.problems.Errorf(side.After[1].Pos, "an upside has only one delay")
	case len(u.Takes) > 1:
		s.problems.Errorf(pos, "a delay counts down for one token, but %s takes %d", t.Name.Text, len(u.Takes)).
			Hintf("fuse them in a place first, and delay the transition that leaves it")
	case u.Delay.Type != nil && u.Delay.constant() && u.Delay.Eval(nil) < 0:
		s.problems.Errorf(pos, "the delay is negative")
	}
}

// checkDelays makes sure that what a delay asks of its token need only be tested when the token comes.
func (c *compiler) checkDelays() {
	for _, u := range c.Upsides {
		if places, data := c.Watched(&Upside{Match: u.Match}); u.Delay != nil && len(places)+len(data) > 0 {
			c.problems.Errorf(u.Match.Pos, "a condition on a delay cannot read both its entity and what may change during the delay").
				Hintf("join a condition on the entity and one on the net with and")
		}
	}
}

func (s *scope) downsides(t syntax.Transition) []Downside {
	const slack = 1e-9
	if len(t.Downsides) == 0 {
		t.Downsides = []syntax.Downside{{}}
	}
	var sides []Downside
	var unstated []int
	left := 1.0
	for i, side := range t.Downsides {
		made := s.route(side, t.Forks)
		made.If = s.typed(side.If, Bool)
		switch chance := s.typed(side.Chance, Real); {
		case side.If == nil && chance == nil:
			unstated = append(unstated, i)
		case chance == nil || chance.Type == nil:
		case !chance.constant() || chance.Eval(nil) < 0:
			s.problems.Errorf(chance.Pos, "a chance is a constant between 0 and 1").Hintf("for one that varies, write if bernoulli(p)")
		default:
			made.Chance = chance.Eval(nil)
			left -= made.Chance
		}
		sides = append(sides, made)
	}
	switch last := t.Downsides[len(sides)-1].Pos; {
	case left < -slack:
		s.problems.Errorf(last, "the chances of %s add up to more than 1", t.Name.Text)
	case left > slack && unstated == nil:
		s.problems.Errorf(last, "%s may find no downside to take", t.Name.Text).Hintf("add one with no condition and no chance, such as: or to nothing")
	}
	for _, i := range unstated {
		sides[i].Chance = max(left, 0) / float64(len(unstated))
	}
	return sides
}

// route gives each arc the entities that it names, or else the first of each class that no arc has.
func (s *scope) route(side syntax.Downside, forks bool) Downside {
	var made Downside
	sent := make([]bool, len(s.slots))
	var arcs []syntax.Arc // by put
	for _, arc := range side.To {
		place, weight := s.arc(arc)
		for range weight {
			put := Put{Place: place}
			for i, name := range arc.Entities {
				switch slot, class := s.entity(name), s.Places[place].Classes[i]; {
				case slot < 0:
				case s.slots[slot].class != class:
					s.problems.Errorf(name.Pos, "%s is of class %s, but %s holds %s", name.Text, s.Classes[s.slots[slot].class].Name, arc.Place.Text, s.Classes[class].Name)
				case !sent[slot]:
					sent[slot], put.Slots = true, append(put.Slots, slot)
				case forks:
					s.Classes[class].Forked, put.Slots = true, append(put.Slots, len(s.slots)+len(made.Copies))
					made.Copies = append(made.Copies, slot)
				default:
					s.problems.Errorf(name.Pos, "%s is sent to two places", name.Text)
				}
			}
			made.Puts, arcs = append(made.Puts, put), append(arcs, arc)
		}
	}
	free := map[int][]int{} // by class
	for slot, held := range s.slots {
		if !sent[slot] {
			free[held.class] = append(free[held.class], slot)
		}
	}
	for i, arc := range arcs {
		put := &made.Puts[i]
		for _, class := range s.Places[put.Place].Classes[len(arc.Entities):] {
			switch slots := free[class]; {
			case len(slots) > 0:
				sent[slots[0]], put.Slots, free[class] = true, append(put.Slots, slots[0]), slots[1:]
			case !s.broken:
				s.problems.Errorf(arc.Place.Pos, "no %s is left to send to %s", s.Classes[class].Name, arc.Place.Text).
					Hintf("take one from a place, or create one: new %s", s.Classes[class].Name)
			}
		}
	}
	for slot := range s.slots {
		if !sent[slot] {
			made.Drops = append(made.Drops, slot)
		}
	}
	return made
}
