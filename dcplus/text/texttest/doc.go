// Package texttest reads nodes that tests write as DC+ text.
package texttest
