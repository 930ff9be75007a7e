package term

// Not is the negation.
func (s *Store) Not(a Term) Term {
	switch {
	case a <= True:
		return Truth(a == False)
	case s.nodes[a].Op == OpNot:
		return s.nodes[a].A
	}
	return s.intern(Node{Op: OpNot, A: a})
}

// opposite reports whether b, which is the later term, is the negation of a.
func (s *Store) opposite(a, b Term) bool { return s.nodes[b].Op == OpNot && s.nodes[b].A == a }

// And is the conjunction of two terms.
func (s *Store) And(a, b Term) Term {
	a, b = min(a, b), max(a, b)
	switch later := s.nodes[b]; {
	case a == False || s.opposite(a, b):
		return False
	case a == True || a == b || later.Op == OpAnd && (later.A == a || later.B == a):
		return b
	}
	return s.intern(Node{Op: OpAnd, A: a, B: b})
}

// Or is the disjunction of two terms.
func (s *Store) Or(a, b Term) Term {
	if a == False || b == False {
		return max(a, b)
	}
	return s.Not(s.And(s.Not(a), s.Not(b)))
}

// Implies is the implication.
func (s *Store) Implies(a, b Term) Term { return s.Not(s.And(a, s.Not(b))) }

// All is the conjunction of any number of terms.
func (s *Store) All(terms ...Term) Term {
	switch len(terms) {
	case 0:
		return True
	case 1:
		return terms[0]
	}
	return s.And(s.All(terms[:len(terms)/2]...), s.All(terms[len(terms)/2:]...))
}

// Ite is "if condition then yes else no", on any sort.
func (s *Store) Ite(condition, yes, no Term) Term {
	if node := s.nodes[condition]; node.Op == OpNot {
		condition, yes, no = node.A, no, yes
	}
	if node := s.nodes[yes]; node.Op == OpIte && node.A == condition {
		yes = node.B
	}
	if node := s.nodes[no]; node.Op == OpIte && node.A == condition {
		no = node.C
	}
	switch {
	case condition == True || yes == no:
		return yes
	case condition == False:
		return no
	case yes == True || yes == condition:
		return s.Or(condition, no)
	case yes == False:
		return s.And(s.Not(condition), no)
	case no == True:
		return s.Implies(condition, yes)
	case no == False || no == condition:
		return s.And(condition, yes)
	}
	return s.intern(Node{Op: OpIte, Sort: s.Sort(yes), A: condition, B: yes, C: no})
}

// Eq is the equality, on any sort.
func (s *Store) Eq(a, b Term) Term {
	a, b = min(a, b), max(a, b)
	switch {
	case a == b:
		return True
	case a == True:
		return b
	case a == False:
		return s.Not(b)
	case s.nodes[a].Op == OpNot:
		return s.Not(s.Eq(s.nodes[a].A, b))
	case s.nodes[b].Op == OpNot:
		return s.Not(s.Eq(a, s.nodes[b].A))
	}
	return s.compare(OpEq, a, b)
}

// Le is "at most", on numbers.
func (s *Store) Le(a, b Term) Term {
	if a == b {
		return True
	}
	return s.compare(OpLe, a, b)
}

// Lt is "less than", on numbers.
func (s *Store) Lt(a, b Term) Term { return s.Not(s.Le(b, a)) }

// compare turns the test of a choice among constants into pure logic: generated code is full of those.
func (s *Store) compare(op Op, a, b Term) Term {
	left, right := s.Value(a), s.Value(b)
	node := Node{Op: op, A: a, B: b}
	switch {
	case left != nil && right != nil:
		return Truth(op == OpLe && left.Cmp(right) <= 0 || a == b)
	case s.made[node] != 0 || !s.listed[a] || !s.listed[b] || left == nil && right == nil:
	case left == nil:
		choice := s.nodes[a]
		s.made[node] = s.Ite(choice.A, s.compare(op, choice.B, b), s.compare(op, choice.C, b))
	default:
		choice := s.nodes[b]
		s.made[node] = s.Ite(choice.A, s.compare(op, a, choice.B), s.compare(op, a, choice.C))
	}
	return s.intern(node)
}
