// Package causality finds the order in which a bDC+ node computes an instant,
// and deals with the cycles that stand in its way.
package causality
