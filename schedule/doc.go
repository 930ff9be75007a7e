// Package schedule turns an acyclic, total bDC+ node into the sequential step
// program that the C generator and the fast simulator consume.
package schedule
