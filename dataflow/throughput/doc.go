// Package throughput finds the exact period of a static graph, and the front of
// buffer size against period.
//
// Firings start as soon as they can, in the order of their phases. The period is
// then the greatest ratio of time to iterations over the cycles of dependencies
// between firings. There can be hundreds of millions of firings, so the search
// folds them: actor a repeats its start times every K(a) cycles (Bodin, Munier
// Kordon and Dupont de Dinechin, 2016). The worst cycle of the folded graph
// (events.go, ratio.go) bounds the period from above. It is a true cycle, and so
// also a bound from below, when the K of its actors are large enough. If not,
// they grow (period.go). Once that has cost as much as unfolding every firing
// would, the search does that instead. All arithmetic is on integers.
package throughput
