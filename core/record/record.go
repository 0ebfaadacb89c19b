// Package record is the native, replayable record of a match: plain data and its JSON form.
// It may import core and internal/textfile.
package record

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"time"

	"github.com/qipan-go/qipan/core"
)

// A Record holds all that is needed to replay a match. It holds the deal, so until the game ends it is the referee's own.
type Record struct {
	// Ruleset is the game's name, and Source what opens that game again after its file has changed or gone.
	Ruleset string      `json:"ruleset"`
	Source  core.Source `json:"source,omitzero"`
	// Players names who sat in each seat, and Tags holds anything else, such as an event or a date.
	Players []string          `json:"players,omitempty"`
	Tags    map[string]string `json:"tags,omitempty"`

	// Position is the position that the match was given, if any. Deal is the one that it began with.
	Position  string    `json:"position,omitempty"`
	Deal      string    `json:"deal,omitempty"`
	Seed      core.Seed `json:"seed,omitzero"`
	Told      bool      `json:"told,omitempty"`
	Unclaimed bool      `json:"unclaimed,omitempty"`
	// Rulings is the edition of the referee's rulings that the match is played under. Without it they are [core.FirstRulings].
	Rulings int `json:"rulings,omitempty"`
	// Commitment is published at the start, and Salt opens it; see [Record.Commit].
	Commitment string    `json:"commitment,omitempty"`
	Salt       core.Seed `json:"salt,omitzero"`

	// Clock is the time control, Started the moment from which entries count their time,
	// and ElapsedMs that time when the record was made.
	Clock     TimeControl `json:"clock,omitzero"`
	Started   time.Time   `json:"started,omitzero"`
	ElapsedMs int64       `json:"elapsedMs,omitempty"`

	// SeenBy marks an export that holds only what one seat saw. It cannot be replayed.
	SeenBy  *core.Seat   `json:"seenBy,omitempty"`
	Outcome core.Outcome `json:"outcome"`
	Entries []Entry      `json:"entries"`
}

// An Entry is one thing that a seat or the referee did. Entries are only ever added: a take-back is one more.
type Entry struct {
	// Type is empty for an action, and otherwise one of the referee's event types, such as [core.EventResign].
	Type string    `json:"type,omitempty"`
	Seat core.Seat `json:"seat,omitempty"`
	// Action is the action's text, followed by what was told about it, as in "a1+K".
	Action string `json:"action,omitempty"`
	// Ms is the time since the start, in a match with clocks.
	Ms int64 `json:"ms,omitempty"`
	// Note is a comment, or the grounds for a forfeit or an adjudication. Every seat may read it.
	Note string `json:"note,omitempty"`
}

// Date writes a day for the tag "Date", as PGN does.
func Date(day time.Time) string { return day.Format("2006.01.02") }

// Commit returns the hash that binds the referee to its deal: SHA-256 of the salt, the seed and the deal's text.
func (r *Record) Commit() string {
	sum := sha256.Sum256(slices.Concat(r.Salt[:], r.Seed[:], []byte(r.Deal)))
	return hex.EncodeToString(sum[:])
}
