package arena

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/internal/refused"
)

// A bout is one game of a tournament.
type bout struct {
	*Tournament
	number int
	names  []string
	match  *referee.Match
	// players has one entry for each seat, nil once that player is out by a fault.
	players []Player
	// The referee's time is began plus spent. It passes only while a player thinks.
	began time.Time
	spent time.Duration
	// told counts the events that the players have heard.
	told int
	// notes go into the record by entry, after the game: an opinion or the cause of a fault may betray a secret.
	notes  map[int]string
	umpire umpire
}

// play returns the record of a finished game.
func (t *Tournament) play(ctx context.Context, number int, from *bench) (*record.Record, error) {
	b := &bout{
		Tournament: t, number: number, names: t.names(number), began: time.Now(),
		notes: map[int]string{}, umpire: umpire{Adjudication: t.Adjudication},
	}
	deal, lineup := t.plan.deal(number), t.plan.lineup(number)
	log, err := t.openLog(number)
	if err != nil {
		return nil, err
	}
	b.players = from.field(lineup)
	err = b.run(ctx, deal, log)
	for i, player := range b.players {
		// Each deal is played again, so a player that outlived a game with secrets would know them.
		if player != nil && err == nil && player.End(ctx, b.match.Outcome()) == nil && !t.Game.Info().Hidden {
			from.rest(lineup[i], player)
		} else if player != nil {
			player.Close()
		}
	}
	if err = errors.Join(err, log.close()); err != nil {
		return nil, err
	}
	return b.record(), nil
}

func (b *bout) run(ctx context.Context, deal int, log *gameLog) (err error) {
	opening, err := b.opening(deal)
	if err != nil {
		return err
	}
	number := strconv.Itoa(b.number + 1)
	b.match, err = referee.New(b.Game,
		referee.WithSeed(dealSeed(core.SeedOf(b.Seed), deal)), referee.WithPosition(opening.Position),
		referee.WithPlayers(b.names...), referee.WithClock(b.Clock),
		referee.WithTime(func() time.Time { return b.began.Add(b.spent) }),
		referee.WithTags(map[string]string{"game": number, "deal": strconv.Itoa(deal + 1), "Round": number, "Date": record.Date(b.began)}))
	if err != nil {
		return err
	}
	if err := b.brief(ctx, opening.Position != "", log); err != nil {
		return err
	}
	if err := b.playOpening(opening, deal); err != nil {
		return err
	}
	for err = b.tell(ctx); err == nil && b.match.Turn() != 0; err = b.tell(ctx) {
		if err := b.step(ctx); err != nil {
			return err
		}
	}
	return err
}

func (b *bout) brief(ctx context.Context, placed bool, log *gameLog) error {
	return b.eachPlayer(ctx, func(seat core.Seat, player Player) error {
		briefing, err := briefingOf(b.match, seat)
		if err != nil {
			return Unfit("%w", err)
		}
		briefing.Placed, briefing.Clock = placed, b.Clock
		briefing.Seed, briefing.Log = playerSeed(core.SeedOf(b.Seed), b.number, seat), log.of(seat, b.names[seat-1])
		return player.Begin(ctx, briefing)
	})
}

// tell passes on what has happened since the last time, which may grow as players fail to listen.
func (b *bout) tell(ctx context.Context) error {
	for news := b.match.Entries(b.told); len(news) > 0; news = b.match.Entries(b.told) {
		since := b.told
		b.told += len(news)
		err := b.eachPlayer(ctx, func(seat core.Seat, player Player) error {
			return player.Observe(ctx, b.match.Events(seat, since)[:len(news)])
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *bout) eachPlayer(ctx context.Context, do func(core.Seat, Player) error) error {
	for i, player := range b.players {
		if player == nil {
			continue
		}
		if err := do(core.Seat(i+1), player); err != nil {
			if err := b.dismiss(ctx, core.Seat(i+1), err); err != nil {
				return err
			}
		}
	}
	return nil
}

// dismiss closes a player that failed and puts its seat out. It returns an error only if the tournament must stop.
func (b *bout) dismiss(ctx context.Context, seat core.Seat, cause error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if errors.Is(cause, ErrUnfit) {
		return fmt.Errorf("%s: %w", b.names[seat-1], cause)
	}
	player := b.players[seat-1]
	defer player.Close()
	b.players[seat-1] = nil
	fault, ok := errors.AsType[*Fault](cause)
	if !ok {
		fault = &Fault{Kind: Crash, Detail: cause.Error(), cause: cause}
	}
	// The entry is made directly, since some rules would let a late player miss a turn and stay.
	entry := record.Entry{Type: core.EventForfeit, Seat: seat, Ms: b.spent.Milliseconds()}
	if fault.Kind == Late {
		entry.Type = core.EventTimeout
	}
	err := b.match.Replay(entry)
	if refused.Any(err) {
		return nil // The game is over, or the seat was out already.
	}
	b.note(fault.Kind + ": " + fault.detailIn(b.Language))
	if outcome := b.match.Outcome(); outcome.Over() && (fault.Kind == Illegal || fault.Kind == Late) {
		_ = player.End(ctx, outcome) // It has lost already.
	}
	return err
}

// note annotates the latest entry.
func (b *bout) note(text string) {
	b.notes[b.told+len(b.match.Entries(b.told))-1] = text
}

func (b *bout) record() *record.Record {
	r := b.match.Record()
	for i, note := range b.notes {
		r.Entries[i].Note = note
	}
	return r
}
