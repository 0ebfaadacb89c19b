package referee

import "github.com/qipan-go/qipan/core"

// A log is everything that has happened. It grows by pages, so that nothing is ever copied.
type log struct {
	pages []*[pageLength]logEntry
	len   int
	// setup counts the entries up to the last placement of the set-up.
	setup int
}

const pageLength = 32

func (l *log) at(i int) *logEntry { return &l.pages[i/pageLength][i%pageLength] }

// add returns room for one more entry, which may hold one of an earlier match.
func (l *log) add() *logEntry {
	at := uint(l.len)
	if at/pageLength == uint(len(l.pages)) {
		l.pages = append(l.pages, new([pageLength]logEntry))
	}
	l.len++
	return &l.pages[at/pageLength][at%pageLength]
}

// ms returns the time of the last entry, or 0.
func (l *log) ms() int64 {
	if l.len == 0 {
		return 0
	}
	return l.at(l.len - 1).ms
}

// A logEntry is one entry of the record and one event for every viewer.
type logEntry struct {
	// kind is empty for an action.
	kind   string
	seat   core.Seat
	ms     int64
	ply    int32
	action core.Action
	report core.Report
	rare   *entryExtras
}

// entryExtras holds what most entries lack, which keeps the log small.
type entryExtras struct {
	told, note string
	written    map[string]string
	out        []core.Seat
	offer      *core.Offer
	outcome    *core.Outcome
}

func (h *logEntry) more() *entryExtras {
	if h.rare == nil {
		h.rare = &entryExtras{}
	}
	return h.rare
}
