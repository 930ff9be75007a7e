// Package archives reads the txtar archives that hold the cases of tests.
package archives
