// Package pace lets whoever shares out the processors interrupt long work through its context.
// It imports nothing of the project.
package pace

import "context"

type key struct{}

// With returns a context in which [Check] calls pause, which may block. With nil it calls nothing.
func With(ctx context.Context, pause func()) context.Context {
	return context.WithValue(ctx, key{}, pause)
}

// Check gives way to other work if that is due, and returns the context's error. Long work calls it every few
// milliseconds, on the goroutine that was given the context, and never while it holds a lock that others want.
func Check(ctx context.Context) error {
	if pause, _ := ctx.Value(key{}).(func()); pause != nil {
		pause()
	}
	return ctx.Err()
}
