// Package analysis judges the moves of a match: the best one, the score, and what the one played gave away.
//
// Its analyst is given the mover's view and nothing else, so a game with secrets is judged by what the mover could
// know. It may import core and the packages under it.
package analysis

import (
	"cmp"
	"context"
	"iter"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/internal/phase"
)

// Options say who analyses, and which plies.
type Options struct {
	// Bot is one of [bot.Names], and "hard" by default. Limits replace its own budget for each search.
	Bot    string
	Limits arena.Limits
	// Weights and Threads are the bot's, as in [bot.Options].
	Weights *bot.Weights
	Threads int
	// Engine takes the bot's place, if it is set.
	Engine *arena.Entrant
	// From is the first ply that is wanted.
	From int
	// Final adds the position after the last move, unless the game is over there.
	Final bool
}

// A Ply is the judgement of one action, or of a position in which none has been played.
type Ply struct {
	// Ply counts from 1, without any set-up.
	Ply  int       `json:"ply"`
	Seat core.Seat `json:"seat"`
	// Side is empty until a flip has settled it.
	Side string `json:"side,omitempty"`
	// Played is empty for the position after the last move. Best is empty if an engine names no action.
	Played string `json:"played"`
	Best   string `json:"best"`
	// Written and BestWritten hold the two in each of the game's notations.
	Written     map[string]string `json:"written,omitempty"`
	BestWritten map[string]string `json:"bestWritten,omitempty"`

	// Score is what the best action is worth to the mover, as in [arena.Choice], and PlayedScore what the played
	// one is. An engine may give neither.
	Score       *int `json:"score"`
	PlayedScore *int `json:"playedScore,omitempty"`
	// Mate counts the mover's moves to a forced win after the best action, or negated to a loss.
	Mate  int `json:"mate,omitempty"`
	Depth int `json:"depth,omitempty"`
	// Mistake is [Inaccuracy], [Mistake], [Blunder] or empty.
	Mistake string `json:"mistake,omitempty"`
	// Balance is how the game stands after the ply, for a chart: 1 if the first seat's team has won, and -1 if it has lost.
	Balance *float64 `json:"balance,omitempty"`
}

// Plies judges, one by one, the actions of a record that were not taken back. It ends at the first error.
func Plies(ctx context.Context, game core.Game, r *record.Record, o Options) iter.Seq2[Ply, error] {
	return func(yield func(Ply, error) bool) {
		if err := analyse(ctx, game, r, o, func(p Ply) bool { return yield(p, nil) }); err != nil {
			yield(Ply{}, err)
		}
	}
}

// An analyst scores actions for the seat that is to act.
type analyst interface {
	// best searches the match as it stands, of which view is the mover's.
	best(ctx context.Context, match *referee.Match, view core.View) (arena.Choice, error)
	// played scores another action in that view, which the match has now played. It may also correct best.
	played(ctx context.Context, match *referee.Match, view core.View, action string, best *arena.Choice) (*int, error)
	close()
}

type analysis struct {
	analyst analyst
	match   *referee.Match
	scale   scale
}

func analyse(ctx context.Context, game core.Game, r *record.Record, o Options, yield func(Ply) bool) error {
	stands, err := standing(game, r)
	if err != nil {
		return err
	}
	a := analysis{scale: scale(bot.MeanPiece(game))}
	if a.match, err = startOf(game, r); err != nil {
		return err
	}
	if o.Engine != nil {
		a.analyst, err = newEngineAnalyst(*o.Engine)
	} else {
		a.analyst, err = newBotAnalyst(game, o)
	}
	if err != nil {
		return err
	}
	defer a.analyst.close()
	number := 0
	for i, entry := range r.Entries {
		counts := stands[i] && !phase.SettingUp(a.match.State())
		if counts {
			number++
		}
		if !counts || number < o.From {
			if err := a.match.Replay(entry); err != nil {
				return err
			}
		} else if ply, err := a.judge(ctx, number, &entry); err != nil || !yield(ply) {
			return err
		}
	}
	if !o.Final || a.match.Turn() == 0 || phase.SettingUp(a.match.State()) || number+1 < o.From {
		return nil
	}
	ply, err := a.judge(ctx, number+1, nil)
	if err == nil {
		yield(ply)
	}
	return err
}

// judge searches the present position, and then plays and scores the entry if there is one.
func (a *analysis) judge(ctx context.Context, number int, entry *record.Entry) (Ply, error) {
	seat := a.match.Turn().First()
	view, err := a.match.View(seat)
	if err != nil {
		return Ply{}, err
	}
	view.Clocks = nil // The analyst has its own time.
	before := a.match.State()
	best, err := a.analyst.best(ctx, a.match, view)
	if err != nil {
		return Ply{}, err
	}
	ply := Ply{Ply: number, Seat: seat, Side: view.Sides[seat-1]}
	if entry != nil {
		if err := a.match.Replay(*entry); err != nil {
			return Ply{}, err
		}
		ply.Played = a.match.Events(seat, view.Events)[0].Action
		if ply.PlayedScore, err = a.scorePlayed(ctx, view, ply.Played, &best); err != nil {
			return Ply{}, err
		}
	}
	info := a.match.Game().Info()
	ply.Best, ply.Score, ply.Mate, ply.Depth = best.Action, best.Score, MateIn(best.Score), best.Depth
	ply.Written, ply.BestWritten = written(info, before, seat, ply.Played), written(info, before, seat, ply.Best)
	if ply.Played != ply.Best {
		ply.Mistake = a.scale.mistake(ply.Score, ply.PlayedScore)
	}
	ply.Balance = a.scale.balance(cmp.Or(ply.PlayedScore, ply.Score), allied(info, view, 1, seat))
	return ply, ctx.Err() // A search that was cut short says nothing.
}

func (a *analysis) scorePlayed(ctx context.Context, view core.View, action string, best *arena.Choice) (*int, error) {
	// Where there are secrets, how the game ended may be luck.
	if outcome := a.match.Outcome(); outcome.Over() && !a.match.Game().Info().Hidden {
		score := finalScore(outcome, view.Seat)
		if action == best.Action || score > 0 {
			best.Action, best.Score = action, &score
		}
		return &score, nil
	}
	if action == best.Action {
		return best.Score, nil
	}
	return a.analyst.played(ctx, a.match, view, action, best)
}

// written returns an action in each of the game's notations.
func written(info *core.Info, state core.State, seat core.Seat, text string) map[string]string {
	action, err := state.Parse(seat, text)
	if err != nil || len(info.Notations) == 0 {
		return nil
	}
	forms := map[string]string{}
	for _, notation := range info.Notations {
		forms[notation.Name()] = notation.Format(state, action)
	}
	return forms
}

func allied(info *core.Info, view core.View, a, b core.Seat) bool {
	first, second := info.SideNamed(view.Sides[a-1]), info.SideNamed(view.Sides[b-1])
	return a == b || first != core.NoSide && second != core.NoSide && info.Side(first).Team == info.Side(second).Team
}
