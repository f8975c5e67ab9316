// Package contain keeps a bug in one mail, game or letter from stopping all the others.
package contain

import (
	"errors"
	"fmt"
	"runtime/debug"
)

// ErrPanic marks the error that a panic has become.
var ErrPanic = errors.New("panic")

// Run returns work's error, or its panic with the stack.
func Run(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v\n%s", ErrPanic, cause, debug.Stack())
		}
	}()
	return work()
}
