// Package share divides the processors among clients.
//
// Work runs as a job, which holds a processor for a slice of time and then gives way, at its next [pace.Check].
// The client that has had least of late goes first. One that is alone may use every processor, and otherwise half.
//
// It may import internal/pace.
package share

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/qipan-go/qipan/internal/pace"
)

// A Class says which of a client's jobs go first.
type Class int

// The classes, most urgent first.
const (
	// Prompt is for work that is over in a moment. A job that outlasts its slice goes on as Long.
	Prompt Class = iota
	Long
	// Background is for work that nobody waits for. A client has one such job under way at a time.
	Background
	classes
)

// slice is how long a job keeps its processor.
const slice = 4 * time.Millisecond

// ErrBusy is the error for a job that did not begin in time.
var ErrBusy = errors.New("no processor came free")

// An Order says whose a job is, and how it is to wait.
type Order struct {
	Client string
	Class  Class
	// Patience is how long it may wait to begin; zero for as long as its context lasts.
	Patience time.Duration
}

// A Scheduler is safe for concurrent use.
type Scheduler struct {
	processors int

	mu sync.Mutex
	// clients holds those that were seen of late, and busy those of them that have jobs.
	clients map[string]*client
	busy    []*client
	running int
	// latest is the client that was seen last, and otherSeen when any other was.
	latest           *client
	otherSeen, swept time.Time
}

// New returns a scheduler of so many processors.
func New(processors int) *Scheduler {
	return &Scheduler{processors: processors, clients: map[string]*client{}}
}

// A Job is one piece of work.
type Job struct {
	scheduler *Scheduler
	client    *client
	ctx       context.Context

	// The scheduler's lock guards the rest.
	class Class
	// granted is set while it waits, and is closed when it has a processor.
	granted                        chan struct{}
	begun, running, overdue, ended bool
	// since is when it last got a processor, and used how long it had one before.
	since time.Time
	used  time.Duration
}

type jobKey struct{}

// Begin waits for a processor. The work must run with the context that is returned, and then end the job.
func (s *Scheduler) Begin(ctx context.Context, order Order) (context.Context, *Job, error) {
	s.mu.Lock()
	j := &Job{scheduler: s, client: s.arrive(order.Client), ctx: ctx, class: order.Class}
	granted := j.enqueue()
	s.mu.Unlock()
	if err := j.await(granted, order.Patience); err != nil {
		j.End()
		return ctx, nil, err
	}
	return pace.With(context.WithValue(ctx, jobKey{}, j), j.giveWay), j, nil
}

// Run does work as a job.
func (s *Scheduler) Run(ctx context.Context, order Order, work func(context.Context) error) error {
	ctx, job, err := s.Begin(ctx, order)
	if err != nil {
		return err
	}
	defer job.End()
	return work(ctx)
}

// Waiting counts the jobs of a client and a class that wait for a processor.
func (s *Scheduler) Waiting(name string, class Class) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	if c := s.clients[name]; c != nil {
		return len(c.fresh[class]) + len(c.paused[class])
	}
	return 0
}

// Jobs counts all the jobs that wait or run.
func (s *Scheduler) Jobs() (jobs int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, c := range s.busy {
		jobs += c.jobs
	}
	return jobs
}

func (j *Job) await(granted <-chan struct{}, patience time.Duration) error {
	select {
	case <-granted:
		return nil
	default:
	}
	var tired <-chan time.Time
	if patience > 0 {
		tired = time.After(patience)
	}
	for overdue := time.After(longestHold); ; {
		select {
		case <-granted:
			return nil
		case <-overdue:
			j.scheduler.mu.Lock()
			j.overdue = true
			j.scheduler.dispatch()
			j.scheduler.mu.Unlock()
		case <-tired:
			return ErrBusy
		case <-j.ctx.Done():
			return j.ctx.Err()
		}
	}
}

// giveWay lets the others have the processor once the job's slice is over.
func (j *Job) giveWay() {
	s := j.scheduler
	s.mu.Lock()
	granted := j.granted
	if j.running && time.Since(j.since) >= slice {
		j.release()
		if j.class == Prompt {
			j.class = Long
			j.client.begun[Prompt]--
			j.client.begun[Long]++
		}
		granted = j.enqueue()
	}
	s.mu.Unlock()
	if granted != nil {
		select {
		case <-granted:
		case <-j.ctx.Done(): // It has only to wind up.
		}
	}
}

// End gives up the job's processor or its place in the queue. It may be called again.
func (j *Job) End() {
	s := j.scheduler
	s.mu.Lock()
	defer s.mu.Unlock()
	if j.ended {
		return
	}
	if j.ended = true; j.running {
		j.release()
	} else if j.granted != nil {
		j.dequeue()
	}
	if j.begun {
		j.client.begun[j.class]--
	}
	s.leave(j.client)
	s.dispatch()
}

// Idle lends out the processor of the context's job, if it has one, while it waits for something else.
// The job then takes it back without queueing, so it may hold a lock meanwhile.
func Idle(ctx context.Context, wait func()) {
	if j, ok := ctx.Value(jobKey{}).(*Job); ok && j.lend() {
		defer j.reclaim()
	}
	wait()
}

func (j *Job) lend() bool {
	j.scheduler.mu.Lock()
	defer j.scheduler.mu.Unlock()
	if !j.running {
		return false
	}
	j.release()
	j.scheduler.dispatch()
	return true
}

func (j *Job) reclaim() {
	j.scheduler.mu.Lock()
	defer j.scheduler.mu.Unlock()
	if !j.ended {
		j.take()
	}
}

// Client names the client of the context's job. It is empty outside one.
func Client(ctx context.Context) string {
	if j, ok := ctx.Value(jobKey{}).(*Job); ok {
		return j.client.name
	}
	return ""
}

// Used returns how long the context's job has had a processor.
func Used(ctx context.Context) time.Duration {
	j, ok := ctx.Value(jobKey{}).(*Job)
	if !ok {
		return 0
	}
	j.scheduler.mu.Lock()
	defer j.scheduler.mu.Unlock()
	if j.running {
		return j.used + time.Since(j.since)
	}
	return j.used
}
