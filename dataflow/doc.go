// Package dataflow holds graphs of actors that exchange tokens through queues,
// and what every analysis of them needs: the repetition vector, the strongly
// connected components, and the untimed token game with its deadlocks.
//
// The packages below it each do one job. docs/dataflow.md is the user's view.
//
//	sdf3, lang   read SDF3 XML and the .flow language into a Graph
//	tokenflow    consistency over the proportions of true tokens
//	throughput   the exact period, and the front of buffer size against period
//	sequence     sequential schedules of a static graph, and their checker
//	rounds       a schedule in bounded buffers, as an automaton on the Booleans
//	lower        that automaton as a DC+ node
//	mapping      a graph on several processors, with the least makespan
//	report       the answers of dcc flow, as text, JSON and plots
//
// A graph is static when no rate depends on a Boolean. A firing is one phase of
// an actor, a cycle is all its phases once, and an iteration is the least number
// of cycles of each actor that gives every channel its tokens back.
package dataflow
