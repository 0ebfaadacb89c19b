package bot

import (
	"context"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/eval"
	"github.com/qipan-go/qipan/core/bot/internal/learn"
	"github.com/qipan-go/qipan/core/bot/internal/network"
	"github.com/qipan-go/qipan/core/bot/internal/search"
	"github.com/qipan-go/qipan/core/referee"
)

const (
	// A game of self-play opens with up to randomPlies at random, and is cut off after longestPractice.
	randomPlies, longestPractice = 10, 400
	// practiceNodes is a search's budget there, and practiceDeals its number of deals.
	practiceNodes, practiceDeals = 800, 20
	// A game is given up once a team's chance has been this sure for so many searches.
	sureChance, sureSearches = 0.995, 6
	// hindsight is how much of a position's target comes from the next one's, and not from its own search.
	hindsight = 0.8
)

// A practice is a game of self-play.
type practice struct {
	// searches holds what each search has found, and samples the positions that are worth learning from.
	searches []found
	samples  []sampled
	winners  core.Seats
	over     bool
}

// found is a search's chance of winning, for a team of seats.
type found struct {
	team   core.Seats
	chance float32
}

type sampled struct {
	learn.Sample
	inputs []network.Input
	// search is the one that gives its target, and against tells that it has the other team to move.
	search  int
	against bool
}

// practise has bots play a game. The nth seat's is players[n%len(players)], from 0.
func practise(ctx context.Context, game core.Game, seed core.Seed, players ...*player) (*practice, error) {
	match, err := referee.New(game, referee.WithSeed(seed))
	if err != nil {
		return nil, err
	}
	p, rng := &practice{}, seed.Derive("opening", 0).Rand()
	for _, player := range players {
		player.seed, player.onSearch = seed, p.onSearch
	}
	opening, plies := 1+rng.IntN(randomPlies), 0
	for seat := match.Turn().First(); seat != core.Spectator && plies < longestPractice && !p.over; seat = match.Turn().First() {
		view, err := match.View(seat)
		if err != nil {
			return nil, err
		}
		thought := Thought{}
		if view.Phase != core.PhaseSetup {
			plies++
		}
		if view.Phase != core.PhaseSetup && plies <= opening && len(view.Legal) > 0 {
			thought.Action = view.Legal[rng.IntN(len(view.Legal))]
		} else if thought, err = players[int(seat-1)%len(players)].Think(ctx, view, Limits{Nodes: practiceNodes}); err != nil {
			return nil, err
		}
		if _, err := match.Play(seat, thought.Action); err != nil || ctx.Err() != nil {
			return nil, err
		}
	}
	if match.Turn() == 0 {
		p.over, p.winners = true, core.SeatsOf(match.Outcome().Winners...)
	}
	return p, nil
}

// onSearch notes a search, and its position if the score that it is to learn needs no search of captures.
func (p *practice) onSearch(root search.Root, result search.Result) {
	now := found{team: root.Evaluator.Team(), chance: 0.5}
	scale := scaleOf(root.Evaluator.MeanPiece)
	if root.Evaluator.Learns() {
		scale = root.Evaluator.Odds()
	}
	if result.Score != eval.Draw {
		now.chance = learn.Chance(float32(result.Score) / float32(scale))
	}
	p.searches = append(p.searches, now)
	p.adjudicate()

	position, action := root.Evaluator.NewPosition(), root.Deals.Action(0, result.Choice)
	position.Use(root.Deals.States[0])
	var chosen eval.Option
	if position.Weigh(&chosen, action); !position.Learns() || chosen.Gain > 0 || position.State.InCheck() || result.Mate() != 0 {
		return
	}
	p.sample(position, false)
	// Where the sides know different things, a search also meets positions that look like none with the bot to move.
	if g := position.Direct().Game; (g.Concealed || g.Fog) && chosen.Nature == eval.Calm {
		if position.Make(action); position.State.Turn() != 0 {
			p.sample(position, !position.Ours(position.State.Turn().First()))
		}
		position.Unmake()
	}
}

func (p *practice) sample(position *eval.Position, against bool) {
	inputs, plain := position.Inputs(nil)
	own, rival := position.Sides()
	s := learn.Sample{Plain: float32(plain) / float32(scaleOf(position.MeanPiece)), Mover: uint8(own - 1), Other: uint8(rival - 1)}
	if against {
		s.Plain, s.Mover, s.Other = -s.Plain, s.Other, s.Mover
	}
	p.samples = append(p.samples, sampled{s, inputs, len(p.searches) - 1, against})
}

// scaleOf is the score that stands for odds of e to 1, until a training has found better.
func scaleOf(meanPiece int) int { return meanPiece * 3 / 4 }

func (f found) chanceFor(team core.Seats) float32 {
	if f.team == team {
		return f.chance
	}
	return 1 - f.chance
}

func (p *practice) adjudicate() {
	if len(p.searches) < sureSearches {
		return
	}
	last := p.searches[len(p.searches)-1]
	for _, earlier := range p.searches[len(p.searches)-sureSearches:] {
		if earlier.chanceFor(last.team) < sureChance {
			return
		}
	}
	p.over, p.winners = true, last.team
}

// points is what a team has won: 1, a half or 0.
func (p *practice) points(team core.Seats) float32 {
	switch {
	case p.winners == 0:
		return 0.5
	case p.winners&team != 0:
		return 1
	}
	return 0
}

// addTo gives each sample its target, which blends its own search with those that followed, and at last with the result.
// With more than two teams only a team's own searches say how it stands.
func (p *practice) addTo(samples *learn.Samples, twoTeams bool) {
	targets, later := make([]float32, len(p.searches)), map[core.Seats]found{}
	for i := len(p.searches) - 1; i >= 0; i-- {
		now, line := p.searches[i], p.searches[i].team
		if twoTeams {
			line = 0
		}
		next, known := later[line]
		if !known && p.over {
			next = found{now.team, p.points(now.team)}
		} else if !known {
			next = now
		}
		targets[i] = (1-hindsight)*now.chance + hindsight*next.chanceFor(now.team)
		later[line] = found{now.team, targets[i]}
	}
	for _, s := range p.samples {
		if s.Target = min(max(targets[s.search], 0), 1); s.against {
			s.Target = 1 - s.Target
		}
		samples.Add(s.Sample, s.inputs)
	}
}
