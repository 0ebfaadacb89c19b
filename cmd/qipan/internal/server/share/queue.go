package share

import (
	"maps"
	"math"
	"slices"
	"time"
)

// This file decides who runs next. All of it needs the scheduler's lock.

const (
	// memory is how long a client counts as being there after it was last seen, and halfLife how fast its use is forgotten.
	memory, halfLife = 10 * time.Second, time.Second
	// longestHold is how long a prompt job waits for one of its own client's that does not give way.
	longestHold = 100 * time.Millisecond
)

type client struct {
	name string
	// fresh holds the jobs that wait to begin, and paused those that wait to go on.
	fresh, paused [classes][]*Job
	// jobs counts them all, begun those under way, and running those that have a processor.
	jobs           int
	begun, running [classes]int
	// use is the seconds of processor that it had, as they weighed when it was last seen.
	use  float64
	seen time.Time
}

func (c *client) useAt(now time.Time) float64 {
	return c.use * math.Exp2(-float64(now.Sub(c.seen))/float64(halfLife))
}

func (c *client) holding() int { return c.running[Prompt] + c.running[Long] + c.running[Background] }

// see adds to a client's use.
func (s *Scheduler) see(c *client, now time.Time, used time.Duration) {
	c.use, c.seen = c.useAt(now)+used.Seconds(), now
	if s.latest != nil && s.latest != c {
		s.otherSeen = s.latest.seen
	}
	s.latest = c
}

func (s *Scheduler) arrive(name string) *client {
	now := time.Now()
	if now.Sub(s.swept) > memory {
		s.swept = now
		maps.DeleteFunc(s.clients, func(_ string, c *client) bool { return c.jobs == 0 && now.Sub(c.seen) > memory })
	}
	c := s.clients[name]
	if c == nil {
		c = &client{name: name, seen: now}
		s.clients[name] = c
	}
	if c.jobs++; c.jobs == 1 {
		s.busy = append(s.busy, c)
	}
	s.see(c, now, 0)
	return c
}

func (s *Scheduler) leave(c *client) {
	if c.jobs--; c.jobs == 0 {
		s.busy = slices.DeleteFunc(s.busy, func(other *client) bool { return other == c })
	}
}

func (j *Job) queue() *[]*Job {
	if j.begun {
		return &j.client.paused[j.class]
	}
	return &j.client.fresh[j.class]
}

func (j *Job) enqueue() chan struct{} {
	granted := make(chan struct{})
	j.granted, *j.queue() = granted, append(*j.queue(), j)
	j.scheduler.dispatch()
	return granted
}

func (j *Job) dequeue() {
	if queue := j.queue(); (*queue)[0] == j {
		(*queue)[0], *queue = nil, (*queue)[1:]
	} else {
		*queue = slices.DeleteFunc(*queue, func(other *Job) bool { return other == j })
	}
	close(j.granted)
	j.granted = nil
}

func (j *Job) take() {
	if !j.begun {
		j.begun = true
		j.client.begun[j.class]++
	}
	j.running, j.since = true, time.Now()
	j.client.running[j.class]++
	j.scheduler.running++
}

func (j *Job) release() {
	now := time.Now()
	j.running, j.used = false, j.used+now.Sub(j.since)
	j.client.running[j.class]--
	j.scheduler.running--
	j.scheduler.see(j.client, now, now.Sub(j.since))
}

// dispatch hands out processors for as long as some job may have one.
func (s *Scheduler) dispatch() {
	for now := time.Now(); ; {
		var next *Job
		least, most := math.Inf(1), 0.0
		for _, c := range s.busy {
			if c.holding() > 0 {
				most = max(most, c.useAt(now)+slice.Seconds())
			}
		}
		for _, c := range s.busy {
			if j := s.nextOf(c); j != nil {
				if use := c.useAt(now); use < least && s.admits(j, now, use < most) {
					next, least = j, use
				}
			}
		}
		if next == nil {
			return
		}
		next.dequeue()
		next.take()
	}
}

// nextOf returns the job that a client would run next. Long jobs hold memory, so only a few are under way at once.
func (s *Scheduler) nextOf(c *client) *Job {
	room := [classes]int{Prompt: math.MaxInt, Long: s.processors + 1, Background: 1}
	for class := range classes {
		switch {
		case len(c.fresh[class]) > 0 && c.begun[class] < room[class]:
			return c.fresh[class][0]
		case len(c.paused[class]) > 0:
			return c.paused[class][0]
		}
	}
	return nil
}

// admits reports whether a job may run now. A new one need not wait for others to give way, if its client is
// lighter than one of theirs and has nothing running: then the processors are overbooked for a moment.
func (s *Scheduler) admits(j *Job, now time.Time, lighter bool) bool {
	c, share := j.client, max(s.processors/2, 1)
	if s.latest == c && len(s.busy) == 1 && now.Sub(s.otherSeen) > memory {
		share = s.processors
	}
	switch {
	case s.running < s.processors && c.holding() < share:
		return true
	case j.begun || s.running >= 2*s.processors:
		return false
	}
	return c.holding() == 0 && lighter || j.class == Prompt && j.overdue && c.running[Prompt] == 0
}
