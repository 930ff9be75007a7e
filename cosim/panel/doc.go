// Package panel is the simulation panel: a page that drives a design and shows its flows.
//
// A Session holds three things. The design (design.go) is compiled with every
// flow and property as an output; signals.go names its columns, and picks.go
// spares it the largest flows. The tape
// (tape.go) has the inputs that the user gave. The run (run.go) is what the
// design made of the tape. To go back or to take up an edit (files.go) is to
// play the tape again, which works for any engine and for the user's C.
//
// The page, in the folder page, keeps the cursor and the time. The session does
// nothing between its requests (api.go), and only a slice of work in each.
package panel
