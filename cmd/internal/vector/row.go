package vector

import (
	"context"
	"encoding/binary"
	"errors"
	"math/bits"
	"math/rand/v2"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/core/referee"
)

const (
	randomBot = "random"
	// mostRestarts is how many games in a row may end before the client has acted.
	mostRestarts = 100
)

// A row is one game after another. Each has a seed of its own, so rows do not depend on each other.
type row struct {
	match *referee.Match
	games uint64
	seed  core.Seed
	// seat is to act.
	seat   core.Seat
	plies  int
	chance rand.PCG
	legal  []core.Action
	bots   [core.MaxSeats + 1]bot.Player
}

func (v *Vector) step(ctx context.Context, i int) error {
	r := &v.rows[i]
	action, err := r.match.ActionByID(r.seat, int(v.actions[i]))
	if err == nil {
		err = r.match.Apply(r.seat, action)
	}
	if err != nil {
		return err
	}
	r.plies++
	if waits, err := v.advance(ctx, r); err != nil {
		return err
	} else if waits {
		return v.show(i)
	}
	v.done[i], v.truncated[i] = true, r.seat != core.Spectator
	winners := core.SeatsOf(r.match.Outcome().Winners...)
	for seat := 0; winners != 0 && seat < v.players; seat++ {
		if v.rewards[i*v.players+seat] = -1; winners.Has(core.Seat(seat + 1)) {
			v.rewards[i*v.players+seat] = 1
		}
	}
	return v.restart(ctx, i)
}

func (v *Vector) restart(ctx context.Context, i int) (err error) {
	r := &v.rows[i]
	for range mostRestarts {
		r.seed, r.games, r.plies = v.seed.Derive("row", uint64(i)<<40|r.games), r.games+1, 0
		chance := r.seed.Derive("chance", 0)
		r.chance.Seed(binary.LittleEndian.Uint64(chance[:]), binary.LittleEndian.Uint64(chance[8:]))
		clear(r.bots[:])
		switch options := []referee.Option{referee.WithSeed(r.seed), referee.WithPosition(v.Position)}; {
		case v.from != nil:
			r.match = v.from.Clone()
		case r.match != nil:
			err = r.match.Restart(options...)
		default:
			r.match, err = referee.New(v.game, options...)
		}
		if err != nil {
			return err
		}
		if err := v.layOut(r); err != nil {
			return err
		}
		if waits, err := v.advance(ctx, r); err != nil {
			return err
		} else if waits {
			return v.show(i)
		}
	}
	return errors.New("the games end before any seat without a bot has acted")
}

// layOut makes the set-up of the seats that have no bot, if that was asked for.
func (v *Vector) layOut(r *row) error {
	if !v.RandomLayouts {
		return nil
	}
	arranger, ok := r.match.State().(core.Arranger)
	if !ok || !arranger.SettingUp() {
		return nil
	}
	for _, seat := range r.match.Turn().List() {
		if v.botOf(seat) != "" {
			continue
		}
		placements, err := arranger.Layout(seat, arranger.RandomLayout(seat, rand.New(&r.chance)))
		for i := 0; err == nil && i < len(placements); i++ {
			err = r.match.Apply(seat, placements[i])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (v *Vector) botOf(seat core.Seat) string {
	if int(seat) > len(v.Bots) {
		return ""
	}
	return v.Bots[seat-1]
}

// advance lets the bots play, and reports whether the game then waits for the client.
func (v *Vector) advance(ctx context.Context, r *row) (waits bool, err error) {
	for ; err == nil; r.plies++ {
		if r.seat = r.match.Turn().First(); r.seat == core.Spectator || r.plies >= v.MaxPlies {
			return false, nil
		}
		switch name := v.botOf(r.seat); name {
		case "":
			return true, nil
		case randomBot:
			err = r.match.Apply(r.seat, r.anyAction())
		default:
			err = v.playBot(ctx, r, name)
		}
	}
	return false, err
}

// anyAction returns a random one. If there is none, it returns one that is refused.
func (r *row) anyAction() core.Action {
	if r.legal = r.match.Legal(r.seat, r.legal[:0]); len(r.legal) == 0 {
		return 0
	}
	pick, _ := bits.Mul64(r.chance.Uint64(), uint64(len(r.legal)))
	return r.legal[pick]
}

func (v *Vector) playBot(ctx context.Context, r *row, name string) (err error) {
	if r.bots[r.seat] == nil {
		if r.bots[r.seat], err = bot.New(name, v.game, r.seed.Derive("bot", uint64(r.seat))); err != nil {
			return err
		}
	}
	view, err := r.match.View(r.seat)
	if err != nil {
		return err
	}
	action, err := r.bots[r.seat].Choose(ctx, view)
	if err = errors.Join(err, ctx.Err()); err == nil {
		_, err = r.match.Play(r.seat, action)
	}
	return err
}

// show writes a row for the seat that is to act.
func (v *Vector) show(i int) error {
	r := &v.rows[i]
	if err := r.match.Observe(r.seat, v.observations[i*v.size:][:v.size]); err != nil {
		return err
	}
	if err := r.match.Mask(r.seat, v.masks[i*v.ids:][:v.ids]); err != nil {
		return err
	}
	v.seats[i] = int32(r.seat)
	_, err := r.match.AppendIDs(v.random[i:i], r.anyAction())
	return err
}
