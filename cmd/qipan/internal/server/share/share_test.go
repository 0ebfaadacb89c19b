package share_test

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/share"
	"github.com/qipan-go/qipan/internal/pace"
)

// These tests run on a bubble's clock, in which sleeping stands for work.

// A bench notes how much work each client got done.
type bench struct {
	*share.Scheduler
	sync.WaitGroup
	mu   sync.Mutex
	done map[string]int
}

func newBench(processors int) *bench {
	return &bench{Scheduler: share.New(processors), done: map[string]int{}}
}

// toil starts jobs that work a millisecond at a time until the context ends.
func (b *bench) toil(ctx context.Context, client string, class share.Class, jobs int) {
	for range jobs {
		b.Go(func() {
			_ = b.Run(ctx, share.Order{Client: client, Class: class}, func(ctx context.Context) error {
				for pace.Check(ctx) == nil {
					time.Sleep(time.Millisecond)
					b.mu.Lock()
					b.done[client]++
					b.mu.Unlock()
				}
				return nil
			})
		})
	}
}

func (b *bench) wait(t *testing.T, order share.Order) time.Duration {
	began := time.Now()
	require.NoError(t, b.Run(t.Context(), order, func(context.Context) error { return nil }))
	return time.Since(began)
}

func second(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), time.Second)
	t.Cleanup(cancel)
	return ctx
}

func TestClientsGetEqualTimeHoweverManyJobsTheyHave(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench(2)
		for client, jobs := range map[string]int{"a": 50, "b": 3, "c": 1, "d": 1} {
			b.toil(second(t), client, share.Long, jobs)
		}
		b.Wait()
		for client, done := range b.done {
			assert.InDelta(t, 500, done, 40, client)
		}
		assert.Zero(t, b.Jobs())
	})
}

func TestAClientHasEveryProcessorOnlyWhileItIsAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench(4)
		b.toil(second(t), "a", share.Long, 20)
		time.Sleep(500*time.Millisecond + time.Microsecond)
		assert.Zero(t, b.wait(t, share.Order{Client: "b"}), "a newcomer waits for nobody")
		b.Wait()
		assert.InDelta(t, 4*500+2*500, b.done["a"], 40)
	})
}

func TestAClientsPromptJobsPassItsLongOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench(1)
		b.toil(second(t), "a", share.Long, 20)
		b.toil(second(t), "a", share.Background, 20)
		time.Sleep(100 * time.Millisecond)
		assert.LessOrEqual(t, b.wait(t, share.Order{Client: "a"}), 5*time.Millisecond)
		assert.ErrorIs(t, b.Run(t.Context(), share.Order{Client: "a", Class: share.Long, Patience: time.Second / 2}, nil), share.ErrBusy)
		b.Wait()

		_, stubborn, err := b.Begin(t.Context(), share.Order{Client: "a", Class: share.Long})
		require.NoError(t, err)
		assert.Equal(t, 100*time.Millisecond, b.wait(t, share.Order{Client: "a"}))
		stubborn.End()
		assert.Zero(t, b.Jobs())
	})
}

func TestAJobThatWaitsLendsItsProcessorAndIsNotCharged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench(1)
		ctx, job, err := b.Begin(t.Context(), share.Order{Client: "a"})
		require.NoError(t, err)
		defer job.End()
		time.Sleep(time.Millisecond)
		share.Idle(ctx, func() {
			assert.Zero(t, b.wait(t, share.Order{Client: "a", Class: share.Long}))
			time.Sleep(time.Second)
		})
		assert.Equal(t, time.Millisecond, share.Used(ctx))
	})
}
