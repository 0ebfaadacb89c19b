package server

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/share"
)

// Every route runs through this file. A handler need only pass its context on: the games that the rule cache and the
// match manager give it stop with that, and give way to other clients as they go.

const (
	// longestWork is how long a request may take once it has begun, unless its route says otherwise.
	longestWork = 10 * time.Second
	// longestQueue is how long a long request waits to begin, and mostQueued how many of one client's may.
	longestQueue = 3 * time.Second
	mostQueued   = 64
)

// errTooLong ends the context of a request that has had its time.
var errTooLong = errors.New("the request took too long")

// order says how a client's request is to wait for a processor.
func (r route) order(client string) share.Order {
	if r.long || r.large || r.file || r.cost > cheap {
		return share.Order{Client: client, Class: share.Long, Patience: longestQueue}
	}
	return share.Order{Client: client, Class: share.Prompt, Patience: longestWork}
}

func (r route) time() time.Duration {
	if r.file {
		return 2 * longestWork
	}
	return cmp.Or(r.longest, longestWork)
}

func (r route) bodyLimits() (bytes int, arrival time.Duration) {
	switch {
	case r.file:
		return fileBody, time.Minute
	case r.large:
		return largeBody, 15 * time.Second
	}
	return smallBody, 15 * time.Second
}

// admitting refuses what is too soon, too large or too much at once. It reads the body of any other request, and
// then runs it as a job of its client's, from decoding the body to encoding the answer.
func (s *Server) admitting(at route) func(huma.Context, func(huma.Context)) {
	limit, arrival := at.bodyLimits()
	return func(ctx huma.Context, next func(huma.Context)) {
		r, w := humago.Unwrap(ctx)
		// A body is JSON whatever it is called: curl calls it a form.
		r.Header.Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", "no-store")
		if at.cost == 0 {
			next(ctx)
			return
		}
		address, size := s.client(r), int(r.ContentLength)
		if size < 0 {
			size = limit
		}
		switch order := at.order(nameOf(address)); {
		case !s.limiter.allows(address, at.cost, s.config.Now()):
			fail(http.StatusTooManyRequests, "too-fast", "too-fast", "rate", s.config.Rate).write(w)
		case r.ContentLength > int64(limit):
			tooLarge(int64(limit)).write(w)
		case order.Class == share.Long && s.processors.Waiting(order.Client, share.Long) >= mostQueued, !s.held.admit(order.Client, size):
			fail(http.StatusTooManyRequests, "too-fast", "too-many").write(w)
		default:
			defer s.held.add(order.Client, -size)
			failure := readBody(w, r, limit, arrival)
			if failure == nil {
				failure = s.work(ctx, order, at.time(), next)
			}
			if failure != nil {
				failure.write(w)
			}
		}
	}
}

// readBody takes in the whole body, so that no processor waits for a slow sender.
func readBody(w http.ResponseWriter, r *http.Request, limit int, arrival time.Duration) *Failure {
	if r.ContentLength == 0 {
		return nil
	}
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(arrival)) // Only a test's recorder has no deadlines.
	body := bytes.NewBuffer(make([]byte, 0, max(r.ContentLength, 0)+bytes.MinRead))
	switch n, err := body.ReadFrom(io.LimitReader(r.Body, int64(limit)+1)); {
	case err != nil:
		return fail(http.StatusRequestTimeout, "bad-request", "slow-body", "seconds", arrival.Seconds())
	case n > int64(limit):
		return tooLarge(int64(limit))
	}
	r.Body = io.NopCloser(body)
	return nil
}

func (s *Server) work(request huma.Context, order share.Order, longest time.Duration, next func(huma.Context)) *Failure {
	ctx, stop := context.WithCancelCause(request.Context())
	defer stop(nil)
	defer context.AfterFunc(s.closing, func() { stop(nil) })()
	ctx, job, err := s.processors.Begin(ctx, order)
	if err != nil {
		return s.failure(ctx, err)
	}
	defer job.End()
	deadline := time.AfterFunc(longest, func() { stop(errTooLong) })
	defer deadline.Stop()
	_, w := humago.Unwrap(request)
	if recorder, ok := w.(*statusRecorder); ok {
		recorder.writing = func(bytes int) (done func()) { // The work is over, and a slow reader holds only memory.
			job.End()
			deadline.Stop()
			s.held.add(order.Client, bytes)
			return func() { s.held.add(order.Client, -bytes) }
		}
	}
	next(huma.WithContext(request, ctx))
	return nil
}
