package process

import (
	"sync"
	"sync/atomic"

	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/internal/message"
)

// The most that an engine may write between one command and the next, on both of its outputs together.
const (
	maxLineSize = 1 << 20
	maxBytes    = 32 << 20
	maxLines    = 250_000
)

// A meter tells a talkative engine from one that floods.
type meter struct {
	bytes, lines atomic.Int64
	once         sync.Once
	flooded      chan struct{}
}

func (m *meter) reset() {
	m.bytes.Store(0)
	m.lines.Store(0)
}

func (m *meter) admit(size int) bool {
	if m.bytes.Add(int64(size)) > maxBytes || m.lines.Add(1) > maxLines {
		m.overflow()
		return false
	}
	return true
}

func (m *meter) overflow() { m.once.Do(func() { close(m.flooded) }) }

func (m *meter) overflowed() bool {
	select {
	case <-m.flooded:
		return true
	default:
		return false
	}
}

func (m *meter) fault(awaited message.Phrase) error {
	return arena.Faultf(arena.Flood, "%s", phrases.Sprintf("more than %d lines, %d MiB, or %d MiB in a line, before %s",
		maxLines, maxBytes>>20, maxLineSize>>20, awaited))
}
