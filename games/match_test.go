package games_test

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games"
)

func played(t *testing.T, name string, moves ...string) *referee.Match {
	game, err := games.Open(name)
	require.NoError(t, err)
	match, err := referee.New(game, referee.WithPlayers("甲", "乙"), referee.WithTags(map[string]string{"event": "club"}))
	require.NoError(t, err)
	for _, move := range moves {
		_, err := match.Play(match.Turn().First(), move)
		require.NoError(t, err, move)
	}
	return match
}

func TestTheGamesInGoOpenAndRestore(t *testing.T) {
	for name, move := range map[string]string{"chess": "Nf3", "junqi-dice": "throw"} {
		saved, err := played(t, name, move).Save()
		require.NoError(t, err)
		restored, err := games.Restore(saved)
		require.NoError(t, err)
		assert.Equal(t, 1, restored.Ply())
		assert.Equal(t, []string{"甲", "乙"}, restored.Players())
		assert.Equal(t, map[string]string{"event": "club"}, restored.Tags())
	}
}

func TestMixinsGoOverTextAndFiles(t *testing.T) {
	text := []byte(`extends = "banqi"`)
	fromText, err := games.OpenBytesWith("house.toml", text, "chain")
	require.NoError(t, err)
	fromFile, err := games.OpenFSWith(fstest.MapFS{"house.toml": {Data: text}}, "house.toml", "chain")
	require.NoError(t, err)
	for _, game := range []core.Game{fromText, fromFile} {
		encoding, err := referee.EncodingOf(game)
		require.NoError(t, err)
		assert.Contains(t, encoding.Actions, "pass", "a chain may be stopped")
	}
	_, err = games.OpenBytesWith("house.toml", text, "../rulesets/mixins/chain.toml")
	assert.Error(t, err, "text from a stranger opens no file")
}

func TestALayoutIsToldAsOneEvent(t *testing.T) {
	match := played(t, "junqi-hidden", "random", "random")
	require.NoError(t, match.Apply(1, match.Legal(1, nil)[0]))
	history := match.History(1, 0)
	require.Len(t, history, 3)
	assert.Equal(t, []int{25, 50, 51}, []int{history[0].Number, history[1].Number, history[2].Number})
	require.Len(t, history[1].Changes, 25)
	assert.NotEmpty(t, history[0].Changes[0].Piece.Kind)
	for _, change := range history[1].Changes {
		assert.Equal(t, core.Piece{Point: change.Piece.Point, Side: "black"}, *change.Piece)
	}
	assert.Equal(t, "black lays out the pieces", diagram.Sentence(match.Game().Info(), []string{"red", "black"}, history[1], diagram.Options{}))
	assert.Equal(t, history[1:], match.History(1, 25))
}

func TestACloneKeepsThePastAndGoesItsOwnWay(t *testing.T) {
	round := []string{"h0g2", "h9g7", "g2h0", "g7h9"}
	match := played(t, "xiangqi-casual", round...)
	before, clone := match.Events(1, 0), match.Clone()
	for _, move := range round {
		_, err := clone.Play(clone.Turn().First(), move)
		require.NoError(t, err)
	}
	assert.Equal(t, core.Repetition, clone.Outcome().Reason)
	assert.Equal(t, before, clone.Events(1, 0)[:4])
	assert.Equal(t, before, match.Events(1, 0))
	require.NoError(t, match.Undo(1))
	assert.Equal(t, []int{2, 8}, []int{match.Ply(), clone.Ply()})
}

func TestARestartedMatchIsAsGoodAsNew(t *testing.T) {
	for _, name := range []string{"xiangqi-casual", "banqi", "junqi-hidden"} {
		reused := played(t, name)
		for seed := range uint64(6) {
			fresh, err := referee.New(reused.Game(), referee.WithSeed(core.SeedOf(seed)))
			require.NoError(t, err)
			require.NoError(t, reused.Restart(referee.WithSeed(core.SeedOf(seed))))
			for _, match := range []*referee.Match{fresh, reused} {
				for seat := match.Turn().First(); seat != core.Spectator && match.Ply() < 200-30*int(seed); seat = match.Turn().First() {
					legal := match.Legal(seat, nil)
					require.NoError(t, match.Apply(seat, legal[match.Ply()*int(seed)%len(legal)]))
				}
			}
			require.Error(t, reused.Restart(referee.WithPosition("?")))
			assert.Equal(t, fresh.Record(), reused.Record())
			assert.Equal(t, fresh.Events(1, 0), reused.Clone().Events(1, 0))
			assert.Equal(t, fresh.Outcome(), reused.Outcome())
		}
	}
}

func TestAMaskedActionIsRefusedWithItsReason(t *testing.T) {
	match := played(t, "xiangqi")
	encoding, err := referee.EncodingOf(match.Game())
	require.NoError(t, err)
	for id, text := range encoding.Actions {
		action, err := match.ActionByID(1, id)
		parsed, refusal := match.Parse(1, text)
		require.Equal(t, []any{parsed, refusal}, []any{action, err}, text)
	}
	_, err = match.ActionByID(1, len(encoding.Actions))
	assert.ErrorContains(t, err, "the ids run from 0 to")
	assert.ErrorContains(t, match.Observe(1, make([]uint8, 3)), "not 3")
	assert.ErrorContains(t, match.Mask(1, nil), "not 0")
}

func TestActionsAreWrittenInAnyNotation(t *testing.T) {
	match := played(t, "xiangqi")
	action, err := match.Parse(1, "炮二平五")
	require.NoError(t, err)
	for notation, want := range map[string]string{"": "h2e2", "wxf": "C2.5"} {
		texts, err := match.Format(notation, action)
		require.NoError(t, err)
		assert.Equal(t, []string{want}, texts)
	}
	_, err = match.Format("san", action)
	assert.ErrorContains(t, err, "wxf")
}

func TestAThinkerKeepsToItsLimits(t *testing.T) {
	match := played(t, "xiangqi")
	thinker, err := bot.NewThinker("hard", match.Game(), core.SeedOf(1))
	require.NoError(t, err)
	view, err := match.View(1)
	require.NoError(t, err)
	thought, err := thinker.Think(t.Context(), view, bot.Limits{Depth: 2})
	require.NoError(t, err)
	assert.Equal(t, 2, thought.Depth)
	_, err = bot.NewThinker("nobody", match.Game(), core.Seed{})
	assert.ErrorIs(t, err, bot.ErrUnknown)
}
