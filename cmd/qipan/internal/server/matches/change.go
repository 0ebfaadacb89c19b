package matches

import (
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"time"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
)

// format is the version of a stored head and of the changes that follow it.
const format = 1

// A head is what is stored when a match is made.
type head struct {
	Format int `json:"format"`
	// Record has no entries, and its rules are stored apart.
	Record record.Record `json:"record"`
	Places []place       `json:"places"`
	House  bool          `json:"house,omitempty"`
	// Cancel is the creator's key to cancel it.
	Cancel digest `json:"cancel,omitempty"`
	// Parent names the ruleset that the rule sheet tells these rules from.
	Parent string `json:"parent,omitempty"`
}

// A place is a seat as the match's creator gave it: to a bot, or to whoever brings the invitation.
type place struct {
	Bot    string `json:"bot,omitempty"`
	Invite digest `json:"invite,omitempty"`
}

// A change is one revision of a match, which is stored whole or not at all.
type change struct {
	Join *arrival `json:"join,omitempty"`
	// Started is set by the change that fills the last seat.
	Started time.Time      `json:"started,omitzero"`
	Entries []record.Entry `json:"entries,omitempty"`
	Receipt *receipt       `json:"receipt,omitempty"`
	Pause   *pause         `json:"pause,omitempty"`
	// deletes removes the match, instead of adding to it.
	deletes bool
	// rests is stored although it changes nothing, since the match is no longer due.
	rests bool
}

func (c change) empty() bool {
	return c.Join == nil && c.Started.IsZero() && len(c.Entries) == 0 && !c.rests
}

// An arrival seats a player, or gives one who is seated a new token.
type arrival struct {
	Seat  core.Seat `json:"seat"`
	Name  string    `json:"name,omitempty"`
	Token digest    `json:"token"`
	Retry digest    `json:"retry,omitempty"`
}

// A receipt remembers a request that was carried out, so that it is known if it comes again.
type receipt struct {
	Seat core.Seat `json:"seat"`
	// Request is a hash of what was asked, and Events how many the match had before it.
	Request uint32 `json:"request"`
	Events  int    `json:"events"`
}

// A digest is all that is kept of a secret. The secrets are random, so a plain hash is enough.
type digest string

func digestOf(secret string) digest {
	if secret == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(secret))
	return digest(hex.EncodeToString(sum[:]))
}

func (d digest) matches(other digest) bool {
	return d != "" && subtle.ConstantTimeCompare([]byte(d), []byte(other)) == 1
}
