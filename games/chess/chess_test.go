package chess_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/core/gametest"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/core/rulecheck"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/games/chess"
	"github.com/qipan-go/qipan/internal/perft"
)

const (
	kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
	corners  = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
)

func Example() {
	match, _ := referee.New(chess.New())
	for i, move := range []string{"f3", "e7e5", "g4", "Qh4"} {
		events, _ := match.Play(core.Seat(i%2+1), move)
		fmt.Print(events[0].Written["san"], " ")
	}
	fmt.Println(match.Outcome().Message.In(core.English))
	// Output: f3 e5 g4 Qh4# black wins: checkmate
}

// Stockfish and Fairy-Stockfish agree on these counts.
func TestPerft(t *testing.T) {
	game := chess.New()
	for position, want := range map[string]uint64{
		"":       197281,
		kiwipete: 4085603,
		"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1":                        43238,
		"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1": 422333,
		"r3k2r/1b4bq/8/8/8/8/7B/R3K2R w KQkq - 0 1":                        1274206,
	} {
		if testing.Short() && want > 100_000 {
			continue
		}
		state, err := game.Start(core.Setup{Position: position, Unclaimed: true})
		require.NoError(t, err)
		got, _, err := perft.Divide(state, 4, 1)
		require.NoError(t, err)
		assert.Equal(t, want, got, position)
	}
}

func TestLaws(t *testing.T) {
	game := chess.New()
	for _, c := range []struct{ name, position, moves, result, reason, after string }{
		{"castling moves the rook", corners, "O-O e8c8", "ongoing", "", "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2"},
		{"a rook that moves or falls loses its right", corners, "a1a8", "ongoing", "", "R3k2r/8/8/8/8/8/8/4K2R b Kk - 0 1"},
		{"no castling after the king has been away", corners, "Kd1 Kd8 Ke1 Ke8 O-O", "illegal", "not-allowed", ""},
		{"no castling past a piece", "", "e1g1", "illegal", "blocked", ""},
		{"nor on the other wing", "", "O-O-O", "illegal", "blocked", ""},
		{"nor there without the right", "r3k2r/8/8/8/8/8/8/R3K2R w K - 0 1", "e1c1", "illegal", "not-allowed", ""},
		{"a suffix for en passant is read", "", "e4 a6 e5 d5 exd6e.p.", "ongoing", "", ""},
		{"bare kings", "7k/8/8/8/8/8/1p6/K7 w - - 0 1", "Kxb2", "draw", "dead-position", ""},
		{"no castling out of check", "4r1k1/8/8/8/8/8/8/R3K2R w KQ - 0 1", "0-0", "illegal", "exposes-royal", ""},
		{"no castling through check", "5rk1/8/8/8/8/8/8/R3K2R w KQ - 0 1", "e1g1", "illegal", "exposes-royal", ""},
		{"the rook may cross an attacked square", "1r4k1/8/8/8/8/8/8/R3K2R w KQ - 0 1", "O-O-O", "ongoing", "", ""},
		{"rights that cannot be used are dropped", "4k3/8/8/8/4P3/8/8/4K2R b KQkq e3 0 1", "", "ongoing", "", "4k3/8/8/8/4P3/8/8/4K2R b K - 0 1"},
		{"a double step offers en passant", "", "e4 a6 e5 d5", "ongoing", "", "rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 3"},
		{"en passant takes the pawn beside", "", "e4 a6 e5 d5 exd6", "ongoing", "", "rnbqkbnr/1pp1pppp/p2P4/8/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 3"},
		{"en passant only at once", "", "e4 a6 e5 d5 a3 a5 exd6", "illegal", "no-path", ""},
		{"en passant may not uncover the king", "7k/2p5/8/KP5r/8/8/8/8 b - - 0 1", "c5 b5c6", "illegal", "exposes-royal", "7k/8/8/KPp4r/8/8/8/8 w - - 0 2"},
		{"promotion names its piece", "8/P6k/8/8/8/8/8/K7 w - - 0 1", "a7a8", "illegal", "not-allowed", ""},
		{"underpromotion", "8/P6k/8/8/8/8/8/K7 w - - 0 1", "a8=R", "ongoing", "", "R7/7k/8/8/8/8/8/K7 b - - 0 1"},
		{"stalemate", "7k/8/6K1/5Q2/8/8/8/8 w - - 0 1", "Qf7", "draw", "no-moves", ""},
		{"third repetition", "", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "draw", "repetition", ""},
		{"a lost right makes a new position", corners, "Rb1 Rb8 Ra1 Ra8 Rb1 Rb8 Ra1 Ra8", "ongoing", "", ""},
		{"a double step that nobody can take does not", "", "e4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1", "draw", "repetition", ""},
		{"fifty moves", "7k/8/8/8/8/8/R7/K7 w - - 99 80", "Rb2", "draw", "quiet-limit", ""},
		{"mate outranks them", "7k/8/6K1/8/8/8/R7/8 w - - 99 80", "Ra8#", "white", "checkmate", ""},
		{"a lone knight", "7k/8/8/8/8/1p6/8/K1N5 w - - 0 1", "Nxb3", "draw", "dead-position", ""},
		{"bishops of one colour", "5b1k/8/8/8/8/8/8/K1B5 w - - 0 1", "", "draw", "dead-position", ""},
		{"bishops of two can mate", "2b4k/8/8/8/8/8/8/K1B5 w - - 0 1", "", "ongoing", "", ""},
		{"so can a knight against a knight", "2n4k/8/8/8/8/8/8/K1N5 w - - 0 1", "", "ongoing", "", ""},
		{"a pawn's check is no flip", "8/8/8/3k4/8/8/4P3/K7 w - - 0 1", "e4+", "ongoing", "", ""},
		{"a bishop's rank is no square", "7k/8/8/5B2/8/8/7P/K4B2 w - - 0 1", "B1d3", "ongoing", "", "7k/8/8/5B2/8/3B4/7P/K7 b - - 1 1"},
		{"two knights fit", "", "Nf3 a6 d3 a5 Nd2", "illegal", "ambiguous", ""},
		{"SAN gets the engine's reasons", "", "Bc4", "illegal", "blocked", ""},
		{"nonsense", "", "Zz9", "illegal", "malformed", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			moves := strings.Fields(c.moves)
			answer, err := referee.Judge(game, referee.Question{Position: c.position, Moves: moves})
			require.NoError(t, err)
			assert.Equal(t, []string{c.result, c.reason}, []string{answer.Result, answer.Reason}, answer.Message)
			if c.result == referee.Illegal {
				assert.Equal(t, len(moves)-1, answer.Plies)
			}
			if c.after != "" {
				assert.Equal(t, c.after, answer.Position)
			}
		})
	}
}

func TestSeventyFiveMovesNeedNoClaim(t *testing.T) {
	match, err := referee.New(chess.New(), referee.WithPosition("7k/8/8/8/8/8/R7/K7 w - - 148 80"), referee.Unclaimed())
	require.NoError(t, err)
	_, err = match.Play(1, "Rb2")
	require.NoError(t, err)
	assert.Equal(t, core.Outcome{Result: core.Ongoing, Claim: core.QuietLimit}, match.Outcome())
	_, err = match.Play(2, "Kg8")
	require.NoError(t, err)
	assert.Contains(t, match.Outcome().Message.In(core.English), "seventy-five")
}

func TestEnPassantTellsWhoFell(t *testing.T) {
	match, err := referee.New(chess.New(), referee.WithPosition("7k/8/8/3pP3/8/8/8/K7 w - d6 0 1"))
	require.NoError(t, err)
	events, err := match.Play(1, "e5d6")
	require.NoError(t, err)
	assert.Equal(t, &core.Piece{Point: "d5", Side: "black", Kind: "pawn"}, events[0].Target)
	assert.Equal(t, "exd6", events[0].Written["san"])
}

func TestMalformedRights(t *testing.T) {
	game := chess.New()
	for _, fields := range []string{"KK -", "X -", "- e4", "- e6", "- z9"} {
		_, err := game.Start(core.Setup{Position: "r3k2r/8/8/8/8/8/8/R3K2R w " + fields + " 0 1"})
		assert.ErrorAs(t, err, new(*core.PositionError), fields)
	}
}

func TestSANDistinguishesNoMoreThanNeeded(t *testing.T) {
	game := chess.New()
	state, err := game.Start(core.Setup{Position: "1k6/8/8/8/4Q2Q/8/8/K6Q w - - 0 1"})
	require.NoError(t, err)
	for move, want := range map[string]string{"e4e1": "Qee1", "h1e1": "Q1e1", "h4e1": "Qh4e1", "e4e8": "Qe8+"} {
		action, err := state.Parse(1, move)
		require.NoError(t, err)
		assert.Equal(t, want, game.Info().Notations[0].Format(state, action))
	}
}

func TestSANReadsBackInRandomGames(t *testing.T) {
	game, rng := chess.New(), core.SeedOf(1).Rand()
	san := game.Info().Notations[0]
	for range 2 {
		state, err := game.Start(core.Setup{Position: kiwipete})
		require.NoError(t, err)
		for seat := state.Turn().First(); seat != core.Spectator; seat = state.Turn().First() {
			legal := state.Legal(seat, nil)
			for _, action := range legal {
				read, _, err := san.Parse(state, seat, san.Format(state, action))
				require.NoError(t, err)
				require.Equal(t, action, read)
			}
			_, err = state.Play(seat, legal[rng.IntN(len(legal))])
			require.NoError(t, err)
		}
	}
}

func FuzzMove(f *testing.F) {
	game := chess.New()
	for _, move := range []string{"O-O", "Nxf7", "dxe6", "e1c1", "♕f5!?", "a8=Q+"} {
		f.Add(kiwipete, move)
	}
	f.Add("8/8/1k6/2b5/2pP4/8/5K2/8 b - d3 0 1", "cxd3e.p.")
	f.Fuzz(func(t *testing.T, position, move string) {
		answer, err := referee.Judge(game, referee.Question{Position: position, Moves: []string{move}})
		if err != nil {
			require.ErrorAs(t, err, new(*core.PositionError))
			return
		}
		if again, err := game.Start(core.Setup{Position: answer.Position}); assert.NoError(t, err) {
			assert.Equal(t, answer.Position, again.Position())
		}
	})
}

func BenchmarkPerft5(b *testing.B) {
	state, err := chess.New().Start(core.Setup{Unclaimed: true})
	require.NoError(b, err)
	for b.Loop() {
		_, err = state.(core.Perfter).Perft(5)
		require.NoError(b, err)
	}
}

func linked(mixins ...string) catalog.Catalog {
	c := games.Catalog()
	c.Plugins, c.Loader.With = catalog.Linked{chess.Name: chess.New}, mixins
	return c
}

func TestChessTakesHouseRules(t *testing.T) {
	for _, c := range []struct{ rules, position, moves, result, after string }{
		{`end.checks-given = 1`, "", "e4 f5 Qh5+", "white", ""},
		{`rules.hand = { after = "capture", do.to_hand = "victim" }`, "", "e4 d5 exd5 Qxd5 P@e4 P@d3 Bxd3 Qxe4+", "ongoing", ""},
		{`rules.hill.win.count = { kind = "king", side = "own", in = "d4:e5" }`, "7k/8/8/8/8/4K3/8/8 w", "Kd4", "white", ""},
		{`rules.blast = { after = "capture", do.remove = { near = "mover", except = ["pawn", "king"] } }`, "4k3/6r1/8/8/8/8/6P1/4K2R b K - 0 1", "Rxg2", "ongoing", "4k3/8/8/8/8/8/6r1/4K3 w - - 0 2"},
		{`end.results.dead-position = "first-loses"`, "k7/8/8/8/8/8/8/K7 w", "", "black", ""},
		{`end.dead-position = false`, "k7/8/8/8/8/8/8/KN6 w", "", "ongoing", ""},
		{`pieces.knight.value = 300`, "k7/8/8/8/8/8/8/KN6 w", "", "draw", ""},
		{`end.goal-reached = { in = "last-rank", pieces = "king" }`, "k7/8/8/8/8/8/8/K7 w", "", "ongoing", ""},
		{`turn.actions = 2`, "4k3/3p1p2/8/4P3/8/8/8/4K3 b", "d5 f5 exd6 Kd1", "ongoing", "4k3/8/3P4/5p2/8/8/8/3K4 b - - 1 3"},
	} {
		game, err := linked().OpenBytes("house.toml", []byte("extends = 'chess'\n"+c.rules))
		require.NoError(t, err)
		answer, err := referee.Judge(game, referee.Question{Position: c.position, Moves: strings.Fields(c.moves)})
		require.NoError(t, err)
		assert.Equal(t, c.result, answer.Result, "%s: %s", c.rules, answer.Message)
		if c.after != "" {
			assert.Equal(t, c.after, answer.Position)
		}
		assert.NoError(t, gametest.Run(game, gametest.Options{Games: 1, Plies: 80}), c.rules)
	}
}

func TestChessInFogHidesItsRights(t *testing.T) {
	game, err := linked("fog").Open(chess.Name)
	require.NoError(t, err)
	require.NoError(t, gametest.Run(game, gametest.Options{Games: 1, Plies: 80}))
	answer, err := referee.Judge(game, referee.Question{Position: "4kr1r/8/8/8/8/8/8/4K2R w Kk - 7 9", Moves: []string{"O-O"}, Seat: "black"})
	require.NoError(t, err)
	assert.Contains(t, answer.Position, " b k - ? 9")

	match, err := referee.New(game, referee.WithPosition("4k2r/8/8/8/8/8/8/4K2R w Kk"))
	require.NoError(t, err)
	_, err = match.Play(1, "O-O")
	require.NoError(t, err)
	assert.Equal(t, "h1?", match.Events(2, 0)[0].Action, "black sees only that the rook has gone")
}

func TestARecordOfAVariantOpensWithThePlugin(t *testing.T) {
	game, err := linked("quiet-40").Open(chess.Name)
	require.NoError(t, err)
	match, err := referee.New(game)
	require.NoError(t, err)
	_, err = match.Play(1, "Nf3")
	require.NoError(t, err)
	saved, err := match.Save()
	require.NoError(t, err)
	restored, err := linked().Restore(saved)
	require.NoError(t, err)
	assert.Equal(t, "Nf3", restored.Events(1, 0)[0].Written["san"])
	assert.Equal(t, 40, restored.State().(core.QuietCounter).QuietLimit())
	assert.Equal(t, []core.PluginRef{{Name: chess.Name, Version: chess.Version}}, restored.Record().Source.Plugins)
}

func TestItsRulesetPassesItsOwnCheck(t *testing.T) {
	report, err := rulecheck.Checker{Catalog: linked(), Games: 2}.Check(t.Context(), chess.Name)
	require.NoError(t, err)
	assert.Empty(t, report.Diagnostics)
	assert.Positive(t, report.Tests)
}
