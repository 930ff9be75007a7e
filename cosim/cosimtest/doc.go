// Package cosimtest runs engines on traces held in strings, for tests.
package cosimtest
