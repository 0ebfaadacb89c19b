package arena

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena/stats"
)

// A Balance is what a [Simulation] found out about one game.
type Balance struct {
	Ruleset string   `json:"ruleset"`
	Players []string `json:"players"`
	Games   int      `json:"games"`
	Plies   int      `json:"plies"`
	Draws   int      `json:"draws"`
	// Wins counts by seat. A team's win counts for each of its seats.
	Wins    []int   `json:"wins"`
	Seconds float64 `json:"seconds"`
	// Capped counts the draws that were stopped at MaxPlies.
	Capped   int `json:"capped"`
	MaxPlies int `json:"maxPlies"`
	// Interrupted reports that fewer games were played than were asked for.
	Interrupted bool             `json:"interrupted,omitempty"`
	WinRates    []stats.Interval `json:"winRates"`
	DrawRate    stats.Interval   `json:"drawRate"`
	Length      Length           `json:"length"`
	// Endings counts the games by the reason for their end.
	Endings map[string]int `json:"endings"`
	// Lengths counts the games by their plies.
	Lengths map[int]int `json:"-"`
	// NamedEndings counts them by rule too, the commonest first.
	NamedEndings []Ending `json:"namedEndings"`
	// Teams is empty unless some sides are allies.
	Teams []Team `json:"teams,omitempty"`
	// Warning says why the figures may mislead, if a player is random.
	Warning core.Text `json:"warning,omitempty"`

	game core.Game
	busy time.Duration
}

// Length describes how many plies the games took. P10 and P90 are percentiles.
type Length struct {
	Mean   float64 `json:"mean"`
	Min    int     `json:"min"`
	P10    int     `json:"p10"`
	Median int     `json:"median"`
	P90    int     `json:"p90"`
	Max    int     `json:"max"`
}

func newBalance(game core.Game, players []seatedBot, maxPlies int) *Balance {
	info := game.Info()
	b := &Balance{
		Ruleset: info.Name, MaxPlies: maxPlies,
		Wins: make([]int, info.Seats()), Endings: map[string]int{}, Lengths: map[int]int{},
		NamedEndings: []Ending{}, Teams: alliesOf(info), game: game,
	}
	for _, player := range players {
		if b.Players = append(b.Players, cmp.Or(player.Name, player.level)); player.level == randomBot {
			b.Warning = messages.Text("random")
		}
	}
	return b
}

func (b *Balance) add(outcome core.Outcome, plies int, took time.Duration) {
	b.Games++
	b.Plies += plies
	b.busy += took
	b.Endings[outcome.Reason]++
	b.NamedEndings = countEnding(b.NamedEndings, b.game, outcome.Reason, outcome.Rule)
	b.Lengths[plies]++
	if len(outcome.Winners) == 0 {
		b.Draws++
	}
	for _, seat := range outcome.Winners {
		b.Wins[seat-1]++
	}
	for i := range b.Teams {
		if b.Teams[i].won(outcome) {
			b.Teams[i].Wins++
		}
	}
}

// summarise derives the rest from the counts. The games share the elapsed time as they shared the work.
func summarise(balances []*Balance, wanted int, elapsed time.Duration) {
	var busy time.Duration
	for _, b := range balances {
		busy += b.busy
	}
	for _, b := range balances {
		b.Seconds = elapsed.Seconds() * float64(cmp.Or(b.busy, 1)) / float64(cmp.Or(busy, 1))
		b.Capped, b.Interrupted = b.Endings[PlyCap], b.Games < wanted
		b.DrawRate = stats.Proportion(b.Draws, b.Games)
		for _, wins := range b.Wins {
			b.WinRates = append(b.WinRates, stats.Proportion(wins, b.Games))
		}
		for i, team := range b.Teams {
			b.Teams[i].WinRate = stats.Proportion(team.Wins, b.Games)
		}
		sortEndings(b.NamedEndings)
		b.Length = Length{
			Mean: float64(b.Plies) / float64(max(b.Games, 1)),
			Min:  b.Percentile(0), P10: b.Percentile(10), Median: b.Percentile(50), P90: b.Percentile(90), Max: b.Percentile(100),
		}
	}
}

// Percentile returns the least length within which that percentage of the games ended.
func (b *Balance) Percentile(percent float64) int {
	left := int(math.Ceil(percent * float64(b.Games) / 100))
	for _, plies := range slices.Sorted(maps.Keys(b.Lengths)) {
		if left -= b.Lengths[plies]; left <= 0 {
			return plies
		}
	}
	return 0
}
