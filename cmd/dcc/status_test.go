package main

import (
	"testing"

	"dcc/internal/diag"
)

func TestOnlyACertainErrorIsBadInput(t *testing.T) {
	gaveUp, warning, wrong := &diag.Diagnostic{Undecided: true}, &diag.Diagnostic{Warning: true}, &diag.Diagnostic{}
	for want, messages := range map[status]diag.List{statusUnknown: {warning, gaveUp}, statusBadInput: {gaveUp, wrong}} {
		if got := failure(messages); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}
