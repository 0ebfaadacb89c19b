package record

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// latestMs is the latest time that a record can hold: a century, well short of any overflow.
const latestMs = 100 * longestMs

// IsEntryType reports whether a word is the [Entry.Type] of something other than an action.
func IsEntryType(word string) bool {
	return slices.Contains([]string{
		core.EventResign, core.EventTimeout, core.EventSkip, core.EventForfeit, core.EventAdjudicate,
		core.EventOfferDraw, core.EventOfferTakeback, core.EventAccept, core.EventDecline, core.EventUndo,
	}, word)
}

// Check reports what is wrong with a record whatever its game. It does not check the moves; restoring the match does.
func (r *Record) Check() error {
	if err := r.Clock.Check(); err != nil {
		return phrases.Errorf("damaged record: %w", err)
	}
	if r.ElapsedMs < 0 || r.ElapsedMs > latestMs {
		return phrases.Errorf(`damaged record: "elapsedMs" must lie between zero and a century`)
	}
	for i, entry := range r.Entries {
		if entry.Ms < 0 || entry.Ms > latestMs {
			return phrases.Errorf("damaged record: entry %d: its time must lie between zero and a century", i+1)
		}
		if entry.Type != "" && entry.Action != "" {
			return phrases.Errorf("damaged record: entry %d has both a type and an action", i+1)
		}
	}
	return nil
}
