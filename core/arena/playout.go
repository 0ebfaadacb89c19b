package arena

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"strconv"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/internal/pasted"
)

// A playout is one thread's means of playing simulated games of one ruleset.
type playout struct {
	*Simulation
	rng *rand.Rand
	// match is the latest game.
	match *referee.Match
	// bots is nil for a random player, which needs neither a view nor text.
	bots      [core.MaxSeats + 1]bot.Player
	allRandom bool
	source    rand.PCG
	_         [64]byte // Another thread's playout may lie next in memory, and must not share a cache line with source.
}

func newPlayout(s *Simulation) *playout {
	p := &playout{Simulation: s}
	p.rng = rand.New(&p.source)
	return p
}

// pliesBetweenChecks keeps the look at the context out of the profile.
const pliesBetweenChecks = 256

func (p *playout) play(ctx context.Context, game core.Game, players []seatedBot, number int) (outcome core.Outcome, plies int, err error) {
	setup, choices := core.Setup{Position: p.Position, Seed: dealSeed(p.Seed, number)}, p.Seed.Derive("random", uint64(number))
	if p.Position != "" {
		start, err := pasted.Reached(game, setup)
		if err != nil {
			return core.Outcome{}, 0, err
		}
		setup.Position = start.Position
	}
	if err := p.seatPlayers(game, players, number); err != nil {
		return core.Outcome{}, 0, err
	}
	if remote, ok := game.(remotePlayer); ok && p.allRandom && p.Record == nil {
		if outcome, plies, err = remote.Playout(setup, choices, p.MaxPlies); !outcome.Over() {
			outcome = capped()
		}
		if !errors.Is(err, errors.ErrUnsupported) {
			return outcome, plies, err
		}
	}
	p.source.Seed(binary.LittleEndian.Uint64(choices[:]), binary.LittleEndian.Uint64(choices[8:]))
	return p.referee(ctx, game, setup)
}

// A remotePlayer is a plugin that can referee a whole random game in one round trip. It draws as [referee.Match.PlayOut] does.
type remotePlayer interface {
	Playout(setup core.Setup, choices core.Seed, maxPlies int) (outcome core.Outcome, plies int, err error)
}

func capped() core.Outcome { return core.Outcome{Result: core.Draw, Reason: PlyCap} }

func (p *playout) referee(ctx context.Context, game core.Game, setup core.Setup) (outcome core.Outcome, plies int, err error) {
	options := []referee.Option{referee.WithSeed(setup.Seed), referee.WithPosition(setup.Position)}
	if p.match != nil {
		err = p.match.Restart(options...)
	} else {
		p.match, err = referee.New(game, options...)
	}
	for match := p.match; err == nil; plies = match.Ply() {
		switch seat := match.Turn().First(); {
		case seat == core.Spectator:
			return match.Outcome(), plies, nil
		case plies >= p.MaxPlies:
			return capped(), plies, nil
		case p.bots[seat] != nil:
			err = playBot(ctx, match, seat, p.bots[seat])
		case !p.allRandom:
			_, err = match.PlayOut(p.rng, 1)
		default:
			if outcome, err = match.PlayOut(p.rng, min(p.MaxPlies-plies, pliesBetweenChecks)); outcome.Over() {
				return outcome, match.Ply(), nil
			}
			err = cmp.Or(err, ctx.Err())
		}
	}
	return core.Outcome{}, plies, err
}

// record hands over the latest game. One that was stopped ends as the draw that it counts as.
func (p *playout) record(ruleset, number int, players []string) error {
	if p.match.Turn() != 0 {
		if err := p.match.Adjudicate(core.Spectator, capGrounds(p.MaxPlies, p.Language)); err != nil {
			return err
		}
	}
	r := p.match.Record()
	r.Players, r.Tags = players, map[string]string{"Round": strconv.Itoa(number + 1)}
	return p.Record(ruleset, number, r)
}

func capGrounds(plies int, language string) string {
	return PlyCap + ": " + phrases.Sprintf("stopped after %d plies", plies).In(language)
}

func (p *playout) seatPlayers(game core.Game, players []seatedBot, number int) (err error) {
	p.allRandom = true
	for i, player := range players {
		seat := core.Seat(i + 1)
		if p.bots[seat] = nil; player.level != randomBot && err == nil {
			p.allRandom = false
			p.bots[seat], err = player.start(game, playerSeed(p.Seed, number, seat))
		}
	}
	return err
}

func playBot(ctx context.Context, match *referee.Match, seat core.Seat, player bot.Player) error {
	view, err := match.View(seat)
	if err != nil {
		return err
	}
	action, err := player.Choose(ctx, view)
	if err = errors.Join(err, ctx.Err()); err != nil { // A search that was cut short would spoil the counts.
		return err
	}
	_, err = match.Play(seat, action)
	return err
}
