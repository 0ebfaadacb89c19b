package records

import (
	"slices"
	"sync"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games/xiangqi"
)

// The families that have formats of their own.
const (
	xiangqiFamily = "xiangqi"
	junqiFamily   = "junqi"
	chessFamily   = "chess"
)

// jieqi is the ruleset of a xiangqi position with face-down pieces.
const jieqi = "jieqi"

// rules is a game, and what is worked out once for reading its moves.
type rules struct {
	game core.Game
	info *core.Info
	// notations reads a file that numbers the ranks as the game does, and fromOne one that numbers them from 1 instead.
	notations, fromOne []core.Notation
	// points holds each point whose name is a letter and a digit, plus one.
	points [26][10]core.Point
	// starts keeps states at the game's own start, whose lists have grown to the length of a game.
	starts sync.Pool
	// knownStart is knownDeal for the game's own start.
	knownStart func() bool
}

func (r *rules) knownDeal(position string) bool {
	if position == "" {
		return r.knownStart()
	}
	return referee.KnownDeal(r.game, position)
}

func newRules(game core.Game) *rules {
	// A plugin that is linked into this program needs no process for checking files.
	if plugin, ok := game.(interface{ Local() core.Game }); ok && plugin.Local() != nil {
		game = plugin.Local()
	}
	r := &rules{game: game, info: game.Info(), notations: game.Info().Notations}
	r.knownStart = sync.OnceValue(func() bool { return r.info.Hidden && referee.KnownDeal(game, "") })
	if ranks := r.info.Board.Ranks; r.info.Family == xiangqiFamily && len(ranks) > 0 {
		first := 1
		if ranks[0] == "0" {
			first, r.fromOne = 0, []core.Notation{xiangqi.Western(r.info, 1)}
		}
		r.notations = append(slices.Clip(r.notations), xiangqi.Western(r.info, first))
	}
	for point, at := range r.info.Board.Points {
		if name := at.Name; len(name) == 2 && name[0]-'a' < 26 && name[1]-'0' < 10 {
			r.points[name[0]-'a'][name[1]-'0'] = core.Point(point) + 1
		}
	}
	return r
}

// twoPoints reads h2e2 or H2-E2.
func (r *rules) twoPoints(text string) (from, to core.Point, ok bool) {
	if len(text) != 4 && (len(text) != 5 || text[2] != '-') {
		return 0, 0, false
	}
	from, to = r.point(text[0], text[1]), r.point(text[len(text)-2], text[len(text)-1])
	return from, to, from != core.NoPoint && to != core.NoPoint
}

func (r *rules) point(letter, digit byte) core.Point {
	if file, rank := (letter|0x20)-'a', digit-'0'; file < 26 && rank < 10 {
		return r.points[file][rank] - 1
	}
	return core.NoPoint
}

func (r *rules) start(position string) (core.State, error) {
	if position == "" {
		if state, ok := r.starts.Get().(core.State); ok {
			return state, nil
		}
	}
	return r.game.Start(core.Setup{Position: position, Unclaimed: true})
}

// recycle takes back a state that has made so many plies from the game's own start.
func (r *rules) recycle(state core.State, plies int) {
	if quick, ok := state.(prober); ok && plies < 1000 {
		for range plies {
			quick.Unmake()
		}
		r.starts.Put(state)
	}
}

func (r *rules) notation(name string) core.Notation {
	if i := slices.IndexFunc(r.info.Notations, func(n core.Notation) bool { return n.Name() == name }); i >= 0 {
		return r.info.Notations[i]
	}
	return nil
}
