package arena_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games"
)

// A listener notes all that it is told.
type listener struct{ heard []string }

func (l *listener) note(words ...string) error {
	l.heard = append(l.heard, strings.Join(words, " "))
	return nil
}

func (l *listener) Begin(context.Context, arena.Briefing) error { return l.note("begin") }

func (l *listener) Observe(_ context.Context, events []core.Event) error {
	for _, event := range events {
		_ = l.note(event.Action)
	}
	return nil
}

func (l *listener) Choose(_ context.Context, view core.View) (arena.Choice, error) {
	return arena.Choice{Action: view.Legal[0]}, l.note("choose")
}

func (l *listener) End(_ context.Context, outcome core.Outcome) error { return l.note(outcome.Result) }

func (l *listener) Close() { _ = l.note("close") }

func listening(t *testing.T, name string) (*listener, *arena.Session, *referee.Match, func() arena.Request) {
	game, err := games.Open(name)
	require.NoError(t, err)
	match, err := referee.New(game)
	require.NoError(t, err)
	l := &listener{}
	return l, arena.NewSession(arena.Entrant{New: func() arena.Player { return l }}, core.Seed{}), match, func() arena.Request {
		request, err := arena.NewRequest(match, 2)
		require.NoError(t, err)
		return request
	}
}

func TestASessionFollowsAMatch(t *testing.T) {
	l, session, match, request := listening(t, "xiangqi")
	ask := func(moves ...string) {
		for _, move := range moves {
			_, err := match.Play(match.Turn().First(), move)
			require.NoError(t, err)
		}
		_, err := session.Choose(t.Context(), request())
		require.NoError(t, err)
	}
	ask("h2e2")
	require.NoError(t, match.OfferDraw(1))
	ask()
	ask("h9g7", "h0g2")
	require.NoError(t, match.Undo(1))
	ask("b0c2")
	require.NoError(t, match.Resign(1))
	session.Finish(t.Context(), request())
	assert.Equal(t, "begin h2e2 choose h9g7 h0g2 choose begin h2e2 h9g7 b0c2 choose black close", strings.Join(l.heard, " "))

	_, err := session.Choose(t.Context(), request())
	assert.ErrorIs(t, err, context.Canceled, "nothing starts again once it is closed")
}

func TestASessionTellsNoSecret(t *testing.T) {
	l, session, match, request := listening(t, "junqi-hidden")
	_, err := match.Play(1, "random")
	require.NoError(t, err)
	require.NoError(t, session.Prepare(t.Context(), request()))
	assert.Regexp(t, `^begin( [xX]@\w+){25}$`, strings.Join(l.heard, " "))
}
