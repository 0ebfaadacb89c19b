package arena

import "github.com/qipan-go/qipan/core/arena/stats"

// Standings are the results of a tournament so far.
type Standings struct {
	Ruleset string `json:"ruleset"`
	Seed    uint64 `json:"seed"`
	// Games have been counted, of the Planned.
	Games   int `json:"games"`
	Planned int `json:"planned"`
	Plies   int `json:"plies"`
	// Interrupted reports that the tournament has neither been played out nor decided by its test.
	Interrupted bool `json:"interrupted,omitempty"`
	// Players holds each entrant's results against all the others, in the order of entry.
	Players []Score `json:"players"`
	// Pairs holds the results of each entrant against each later one.
	Pairs []Score `json:"pairs"`
	// Endings counts the games by the reason for their end.
	Endings  map[string]int `json:"endings"`
	Forfeits []Forfeit      `json:"forfeits"`
	SPRT     *stats.Verdict `json:"sprt,omitempty"`
	// NamedEndings counts the games by rule too, the commonest first.
	NamedEndings []Ending `json:"namedEndings"`
}

// A Score sums up one entrant's results. A game of more than two counts once against each opponent:
// as a win against those who did worse, and as a draw against those who did neither better nor worse.
type Score struct {
	Name     string `json:"name"`
	Opponent string `json:"opponent,omitempty"`
	Wins     int    `json:"wins"`
	Draws    int    `json:"draws"`
	Losses   int    `json:"losses"`
	// Score is the share of the points, and Elo the difference in rating that would bring it.
	Score stats.Interval `json:"score"`
	Elo   stats.Rating   `json:"elo"`
	// Superiority is the likelihood that the entrant is the stronger.
	Superiority float64 `json:"superiority"`
}

// A tally is a score that is still being counted.
type tally struct {
	Score
	sample stats.Sample
}

// add takes a comparison: positive for a win.
func (t *tally) add(deal, comparison int) {
	switch {
	case comparison > 0:
		t.Wins++
		t.sample.Add(deal, 1)
	case comparison < 0:
		t.Losses++
		t.sample.Add(deal, 0)
	default:
		t.Draws++
		t.sample.Add(deal, 0.5)
	}
}

func (t *tally) score() Score {
	s := t.Score
	s.Score, s.Superiority = t.sample.Score(), t.sample.Superiority()
	s.Elo = s.Score.Rating()
	return s
}
