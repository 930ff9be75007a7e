// Package distribute cuts a design into one endochronous bDC+ program for each
// place of an architecture (Besnard et al., section 4).
//
// The places never share a clock. Each computes the presence of what it receives
// from what it already has, so that FIFOs with any delay keep the synchronous
// meaning. Make takes these steps, each in the file of its name:
//
//	mapping  gives each flow and call the places that may compute it
//	slices   finds what each place needs, the flows of its clocks among it, and from where
//	rounds   cuts an instant into rounds, with at most one message from a place to another in each
//	parts    writes each place's slice as a node, whose ports are what it receives and sends
//
// In each round a place first sends and then receives. So the place that is least
// advanced can always go on, and no run deadlocks. The first message of an instant
// comes from the environment's side and the last goes back, which keeps the places
// at one instant: a FIFO never holds more than the messages of one, and a fault
// stops all before the next begins.
//
// From the Plan, network.go makes one node that joins the parts by models of the
// links, and lower.go makes step programs that send and receive. Package ccode
// writes those as C, and package report tells and draws the plan and its cost.
package distribute
