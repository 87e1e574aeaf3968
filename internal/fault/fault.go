// Package fault gives an error a kind, which decides the exit status, and a way out for the user.
package fault

import (
	"errors"
	"fmt"
)

// Kind says whose problem an error is.
type Kind int

const (
	// BadInput is something that the user can mend in what they gave us.
	BadInput Kind = iota + 1
	// NotFound is an id that names nothing.
	NotFound
	// Conflict is a request that the present state of an experiment does not allow.
	Conflict
	// Unavailable means that the machine or a service could not do the work.
	Unavailable
	// Halted stops a whole run at once and keeps what was finished: a budget, a spend cap, a held-back write.
	Halted
)

// Error names a cause and, in Hint, the way out.
type Error struct {
	Kind Kind
	Err  error
	Hint string
}

// New formats like fmt.Errorf, so %w works.
func New(kind Kind, format string, args ...any) *Error {
	return &Error{Kind: kind, Err: fmt.Errorf(format, args...)}
}

// Try adds the way out, as one or two full sentences.
func (e *Error) Try(format string, args ...any) *Error {
	e.Hint = fmt.Sprintf(format, args...)
	return e
}

func (e *Error) Error() string { return e.Err.Error() }
func (e *Error) Unwrap() error { return e.Err }

// KindOf returns the kind of the first Error in err's chain, or 0.
func KindOf(err error) Kind {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Kind
	}
	return 0
}

// HintOf returns the way out of the first Error in err's chain, or "".
func HintOf(err error) string {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Hint
	}
	return ""
}
