// Package refused tells a refusal by the rules from any other error. It may import core, and no other part of qipan.
package refused

import (
	"errors"

	"github.com/qipan-go/qipan/core"
)

// Any reports an error that is, or wraps, a [*core.Refusal].
func Any(err error) bool {
	_, ok := errors.AsType[*core.Refusal](err)
	return ok
}

// For reports a refusal with this code.
func For(err error, code string) bool {
	refusal, ok := errors.AsType[*core.Refusal](err)
	return ok && refusal.Code == code
}
