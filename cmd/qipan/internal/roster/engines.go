package roster

import (
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/games/xiangqi/uci"
)

// seatWords are what the server and its lobby call the seats of people.
var seatWords = []string{"human", "me"}

// An Engine is a player of the file, as a server offers it to strangers.
type Engine struct {
	arena.Entrant
	// Games holds patterns for the names of the rulesets that it plays.
	Games []string
	// OwnStartOnly marks a protocol that cannot be given a position.
	OwnStartOnly bool
	openOnly     bool
}

// Plays reports whether the operator offers the engine for a game, and its protocol allows that.
func (e Engine) Plays(info *core.Info) bool {
	if e.openOnly && (info.Hidden || info.Seats() != 2) {
		return false
	}
	return slices.ContainsFunc(e.Games, func(pattern string) bool {
		matches, _ := path.Match(pattern, info.Name) // The pattern was checked when it was read.
		return matches
	})
}

// Engines returns every player of the file. One that could think for as long as a clock allows gets a move time.
func (r *Roster) Engines() (engines []Engine, err error) {
	for _, key := range r.Names() {
		e := r.known[key]
		if e.speaksUCI() && e.limits == (arena.Limits{}) {
			e.limits.MoveTime = uci.DefaultMoveTime
		}
		entrant, err := e.entrant()
		if err != nil {
			return nil, fmt.Errorf("[%s]: %w", key, err)
		}
		taken := slices.ContainsFunc(engines, func(other Engine) bool { return other.Name == entrant.Name })
		if taken || slices.Contains(slices.Concat(seatWords, bot.Names()), entrant.Name) {
			return nil, phrases.Errorf("[%s]: the name %q is taken: give it another", key, entrant.Name)
		}
		if len(e.games) == 0 {
			e.games = usualGames[e.protocol]
		}
		engines = append(engines, Engine{entrant, e.games, e.protocol == protocolMGTP || e.protocol == protocolJunqi, e.speaksUCI()})
	}
	return engines, nil
}

// usualGames is by protocol. A bot has none, and plays anything.
var usualGames = map[string][]string{
	"":               {"*"},
	string(uci.UCI):  {"xiangqi", "xiangqi-*"},
	string(uci.UCCI): {"xiangqi", "xiangqi-*"},
	protocolMGTP:     {"banqi", "banqi-tournament"},
	protocolAgent:    {"*"},
	protocolJunqi:    {"junqi-hidden"},
}

// Names lists the players of the file.
func (r *Roster) Names() []string { return slices.Sorted(maps.Keys(r.known)) }
