package term

// Walk visits the terms under root that are not done, operands first. A visit must make its term done.
func (s *Store) Walk(root Term, done func(Term) bool, visit func(Term)) {
	if done(root) {
		return
	}
	for path := append(make([]Term, 0, 32), root); len(path) > 0; {
		t := path[len(path)-1]
		switch node := s.nodes[t]; {
		case node.A != 0 && !done(node.A):
			path = append(path, node.A)
		case node.B != 0 && !done(node.B):
			path = append(path, node.B)
		case node.C != 0 && !done(node.C):
			path = append(path, node.C)
		default:
			visit(t)
			path = path[:len(path)-1]
		}
	}
}

// A Cone is a growing set of terms that holds the operands of each.
type Cone struct {
	Terms []Term // operands first
	store *Store
	has   map[Term]bool
}

// Cone gives all that some terms are made of.
func (s *Store) Cone(roots ...Term) *Cone {
	c := &Cone{store: s, has: map[Term]bool{}}
	c.Add(roots...)
	return c
}

// Add makes the cone larger.
func (c *Cone) Add(roots ...Term) {
	for _, root := range roots {
		c.store.Walk(root, c.Has, func(t Term) { c.has[t], c.Terms = true, append(c.Terms, t) })
	}
}

// Has reports whether the cone holds a term.
func (c *Cone) Has(t Term) bool { return c.has[t] }

// A Substitution replaces terms by others, and remembers what it made of each term.
type Substitution struct {
	// Free, if set, gives the image of a variable that has none. Otherwise that stays.
	Free func(variable Term) Term
	// Keeps, if set, tells the terms that are not looked into, and so stay.
	Keeps func(Term) bool
	store *Store
	image map[Term]Term
}

// Substitution makes one that replaces each term of from by that of to.
func (s *Store) Substitution(from, to []Term) *Substitution {
	sub := &Substitution{store: s, image: make(map[Term]Term, len(from))}
	for i, t := range from {
		sub.image[t] = to[i]
	}
	return sub
}

// Image is what a term was replaced by, or none if it has not been met.
func (sub *Substitution) Image(t Term) Term { return sub.image[t] }

// Apply gives a term with the replacements made.
func (sub *Substitution) Apply(root Term) Term {
	s, image := sub.store, sub.image
	done := func(t Term) bool {
		if sub.Keeps != nil && image[t] == 0 && sub.Keeps(t) {
			image[t] = t
		}
		return image[t] != 0
	}
	s.Walk(root, done, func(t Term) {
		old := s.nodes[t]
		switch made := (Node{old.Op, old.Sort, image[old.A], image[old.B], image[old.C]}); {
		case made != old:
			image[t] = s.Make(made)
		case old.Op == OpVar && sub.Free != nil:
			image[t] = sub.Free(t)
		default:
			image[t] = t
		}
	})
	return image[root]
}

// Each is Apply on every term of a list.
func (sub *Substitution) Each(roots []Term) []Term {
	images := make([]Term, len(roots))
	for i, root := range roots {
		images[i] = sub.Apply(root)
	}
	return images
}

// Conjuncts lists, each once, the terms whose conjunction root is.
func (s *Store) Conjuncts(root Term) []Term {
	var parts []Term
	seen := map[Term]bool{True: true}
	for pending := []Term{root}; len(pending) > 0; {
		t := pending[len(pending)-1]
		switch pending = pending[:len(pending)-1]; {
		case seen[t]:
		case s.nodes[t].Op == OpAnd:
			pending = append(pending, s.nodes[t].B, s.nodes[t].A)
		default:
			parts = append(parts, t)
		}
		seen[t] = true
	}
	return parts
}
