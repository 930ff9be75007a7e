// Package prove decides the properties of a transition system.
//
// The engines run in stages, the cheap ones first, and each stage hands its lemmas to the next:
//
//	model       slices the system, and sets the first instant apart from the others
//	simulate    random runs find many counterexamples, and give sample states
//	bounded     bounded model checking finds the shortest ones
//	induction   k-induction (Sheeran, Singh and Stålmarck, 2000)
//	candidates  invariants are guessed from the samples, linear equalities among them
//	houdini     those that are not inductive are dropped (Flanagan and Leino, 2001)
//	ic3         IC3 on Booleans (Bradley, 2011); z3's Horn engine does the same for arithmetic
//	finite      bounded integers become bits, so that no solver need be installed
//	abstract    data or products are set free, where the proof does not need them
//
// stages.go and race.go say which runs when. No engine is trusted. A counterexample is evaluated exactly, and a proof is
// an invariant that is checked again from nothing (see certify.go).
package prove
