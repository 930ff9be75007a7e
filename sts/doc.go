// Package sts lowers acyclic bDC+ to the two levels below it (Besnard et al.,
// section 2.3). Each is a restriction of DC+ with a checker, and keeps the traces.
//
// In STS, the symbolic transition systems, the tree of clocks is flat: each
// clock is the instants at which a Boolean on Tick is true. There are no loops,
// resets, defaults or dependencies, and a flow has one definition. Memories are
// on Tick, and are written at every instant.
//
//	bDC+:  equ: y x at: k        STS:  equ: y if(k, x, z) at: tick
//	       default: y z                memo: m if(k, y, m) at: tick
//	       memo: m y at: k
//
// In DC every flow is always present, and the interface tells presence by
// Booleans. Only a call of the host keeps an activation condition, with its
// actual flows. The table of clocks stays, since an undefined condition stops a run.
//
// Flows keep their indices from level to level. The packages below this one
// prove properties of DC: start with package verify.
package sts
