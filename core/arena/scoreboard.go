package arena

import (
	"cmp"
	"maps"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena/stats"
)

// A scoreboard adds up results, which arrive in any order.
type scoreboard struct {
	game    core.Game
	plan    schedule
	totals  Standings
	players []tally
	pairs   [][]tally
	// With a test, results wait until all before them are in, so that where it stops depends on no timing.
	test    *stats.SPRT
	verdict stats.Verdict
	waiting map[int]Result
}

func newScoreboard(t *Tournament) *scoreboard {
	s := &scoreboard{game: t.Game, plan: t.plan, test: t.SPRT, waiting: map[int]Result{}}
	s.totals = Standings{Ruleset: t.Game.Info().Name, Seed: t.Seed, Planned: t.plan.games, Endings: map[string]int{}}
	for _, entrant := range t.Entrants {
		var against []tally
		for _, opponent := range t.Entrants {
			against = append(against, tally{Score: Score{Name: entrant.Name, Opponent: opponent.Name}})
		}
		s.players, s.pairs = append(s.players, tally{Score: Score{Name: entrant.Name}}), append(s.pairs, against)
	}
	if s.test != nil {
		s.verdict = s.test.Judge(&s.players[0].sample)
	}
	return s
}

func (s *scoreboard) decided() bool { return s.verdict.Accepted != "" }

func (s *scoreboard) add(result Result) {
	if s.test == nil {
		s.count(result)
		return
	}
	s.waiting[result.Game] = result
	for next, ok := s.waiting[s.totals.Games+1]; ok && !s.decided(); next, ok = s.waiting[s.totals.Games+1] {
		delete(s.waiting, next.Game)
		if s.count(next); s.totals.Games%s.plan.turn == 0 {
			s.verdict = s.test.Judge(&s.players[0].sample)
		}
	}
}

func (s *scoreboard) count(result Result) {
	s.totals.Games++
	s.totals.Plies += result.Plies
	s.totals.Endings[result.Reason]++
	s.totals.NamedEndings = countEnding(s.totals.NamedEndings, s.game, result.Reason, result.Outcome.Rule)
	s.totals.Forfeits = append(s.totals.Forfeits, result.Forfeits...)
	deal := s.plan.deal(result.Game - 1)
	entrants := slices.Compact(slices.Sorted(slices.Values(s.plan.lineup(result.Game - 1))))
	for _, a := range entrants {
		for _, b := range entrants {
			if a != b {
				comparison := cmp.Compare(result.place(s.players[a].Name), result.place(s.players[b].Name))
				s.players[a].add(deal, comparison)
				s.pairs[a][b].add(deal, comparison)
			}
		}
	}
}

func (s *scoreboard) standings() *Standings {
	now := s.totals
	now.Interrupted = now.Games < now.Planned && !s.decided()
	now.Endings, now.Pairs = maps.Clone(now.Endings), []Score{}
	now.NamedEndings = append([]Ending{}, now.NamedEndings...)
	sortEndings(now.NamedEndings)
	now.Forfeits = append([]Forfeit{}, now.Forfeits...)
	slices.SortStableFunc(now.Forfeits, func(a, b Forfeit) int { return a.Game - b.Game })
	for a := range s.players {
		now.Players = append(now.Players, s.players[a].score())
		for b := a + 1; b < len(s.players); b++ {
			if pair := &s.pairs[a][b]; pair.Wins+pair.Draws+pair.Losses > 0 {
				now.Pairs = append(now.Pairs, pair.score())
			}
		}
	}
	if s.test != nil {
		now.SPRT = new(s.verdict)
	}
	return &now
}
