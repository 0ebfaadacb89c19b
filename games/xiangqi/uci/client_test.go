package uci_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/games/xiangqi/uci"
	"github.com/qipan-go/qipan/internal/process/processtest"
)

func TestMain(m *testing.M) { processtest.Main(m) }

func open(t testing.TB, name string) core.Game {
	t.Helper()
	game, err := games.Open(name)
	require.NoError(t, err)
	return game
}

func scripted(t *testing.T, dialect uci.Dialect, offers, answer string) uci.Engine {
	opening := string(dialect) + " => " + offers + ";" + string(dialect) + "ok"
	return uci.Engine{Dialect: dialect, Command: processtest.Command(t, "ucinewgame => ", opening, "isready => readyok", "go => "+answer)}
}

// against seats the engine second, after the central cannon, for one move.
func against(t *testing.T, engine uci.Engine) arena.Tournament {
	return arena.Tournament{
		Game: open(t, "xiangqi"), Openings: []arena.Opening{{Moves: []string{"h2e2"}}}, MaxPlies: 2, Games: 1, Margin: time.Hour,
		Entrants: []arena.Entrant{arena.Bot("random", arena.Limits{}), {Name: "engine", New: engine.New}},
	}
}

func TestDialogues(t *testing.T) {
	const start = "position fen rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1 moves "
	for name, c := range map[string]struct {
		dialect        uci.Dialect
		offers, answer string
		options        []uci.Option
		sent           []string
	}{
		"ranks from zero": {uci.UCI, "option name Hash type spin", "bestmove h9g7 ponder h0g2", []uci.Option{{Name: "hash", Value: "64"}},
			[]string{"uci", "setoption name Hash value 64", "ucinewgame", "isready", start + "h2e2", "go wtime 62000 btime 60000 winc 2000 binc 2000"}},
		"ranks from one": {uci.UCI, "option name UCI_Variant type combo var chess var xiangqi", "bestmove h10g8", nil,
			[]string{"uci", "setoption name UCI_Variant value xiangqi", "ucinewgame", "isready", start + "h3e3", "go wtime 62000 btime 60000 winc 2000 binc 2000"}},
		"seconds": {uci.UCCI, "option hashsize type spin", "bestmove h9g7 draw", []uci.Option{{Name: "hashsize", Value: "16"}},
			[]string{"ucci", "setoption hashsize 16", "setoption newgame", "isready", start + "h2e2", "go time 60 increment 2 opptime 62 oppincrement 2"}},
		"milliseconds unsaid": {uci.UCCI, "option UCI_Variant type combo var chess var xiangqi", "bestmove h9g7", nil,
			[]string{"ucci", "setoption UCI_Variant xiangqi", "setoption newgame", "isready", start + "h2e2", "go time 60000 increment 2000 opptime 62000 oppincrement 2000"}},
		"milliseconds": {uci.UCCI, "option usemillisec type check", "bestmove h9g7", nil,
			[]string{"ucci", "setoption usemillisec true", "setoption newgame", "isready", start + "h2e2", "go time 60000 increment 2000 opptime 62000 oppincrement 2000"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			engine := scripted(t, c.dialect, c.offers, c.answer)
			engine.Options = c.options
			tournament := against(t, engine)
			tournament.Clock = record.TimeControl{TotalMs: 60_000, IncrementMs: 2000}
			standings, sent := processtest.Play(t, tournament)
			assert.Empty(t, standings.Forfeits)
			assert.Equal(t, c.sent, sent[1])
		})
	}
}

func TestFaultsForfeit(t *testing.T) {
	for answer, kind := range map[string]string{
		"!crash": arena.Crash, "!flood": arena.Flood, "!hang": arena.Late,
		"bestmove h9h7": arena.Illegal, "bestmove (none)": arena.Illegal, "bestmove": arena.Illegal, "nobestmove": arena.Illegal,
		"bestmove 马8进7": arena.Illegal,
	} {
		t.Run(answer, func(t *testing.T) {
			t.Parallel()
			tournament := against(t, scripted(t, uci.UCI, "", answer))
			if kind == arena.Late {
				tournament.Clock, tournament.Margin = record.TimeControl{TotalMs: 50}, 0
			}
			standings, _ := processtest.Play(t, tournament)
			require.Len(t, standings.Forfeits, 1)
			assert.Equal(t, "engine "+kind, standings.Forfeits[0].Player+" "+standings.Forfeits[0].Kind)
		})
	}
}

func TestResigning(t *testing.T) {
	standings, _ := processtest.Play(t, against(t, scripted(t, uci.UCCI, "", "bestmove h9g7 resign")))
	assert.Equal(t, map[string]int{core.Resignation: 1}, standings.Endings)
}

func TestAnEngineIsStoppedAtAMoveTimeThatUCCICannotSay(t *testing.T) {
	engine := scripted(t, uci.UCCI, "", "info depth 1")
	engine.Args, engine.Limits = append(engine.Args, "stop => bestmove h9g7"), arena.Limits{MoveTime: 10 * time.Millisecond}
	standings, _ := processtest.Play(t, against(t, engine))
	assert.Equal(t, map[string]int{arena.PlyCap: 1}, standings.Endings)
}

// twoMoves lets the engine answer twice, with a bot's move between that cannot be in its way.
func twoMoves(t *testing.T, limits arena.Limits, rules ...string) (*arena.Standings, []string) {
	rules = append([]string{"ucci => ucciok", "isready => readyok"}, rules...)
	engine := uci.Engine{Dialect: uci.UCCI, Command: processtest.Command(t, rules...), Limits: limits}
	tournament := against(t, engine)
	tournament.Openings, tournament.MaxPlies = []arena.Opening{{Position: "r3k4/9/9/9/9/9/9/9/9/3K5 w - - 50 70", Moves: []string{"d0d1"}}}, 4
	standings, sent := processtest.Play(t, tournament)
	return standings, sent[1]
}

// The engine answers just as it is told to stop, and then finds the stop, which UCCI has it answer too.
func TestAStopThatCrossesTheAnswerIsNotTakenForTheNextMove(t *testing.T) {
	standings, sent := twoMoves(t, arena.Limits{MoveTime: time.Millisecond},
		"stop => bestmove a9b9;nobestmove", "stop => bestmove b9c9;nobestmove")
	assert.Empty(t, standings.Forfeits)
	assert.Equal(t, map[string]int{arena.PlyCap: 1}, standings.Endings)
	assert.Regexp(t, `go time 1 movestogo 1;stop;isready;position [^;]* a9b9 \w+;go time 1 movestogo 1;stop;isready$`, strings.Join(sent, ";"))
}

func TestAnEngineThatHasNoMoveIsAskedOnceMore(t *testing.T) {
	const bare = "position fen r3k4/9/9/9/9/9/9/9/3K5/9 b - - 0 1"
	standings, sent := twoMoves(t, arena.Limits{Depth: 5}, "go => nobestmove", "go => bestmove a9b9", "go => bestmove b9c9")
	assert.Empty(t, standings.Forfeits, "it took the game for drawn")
	assert.Contains(t, strings.Join(sent, ";"), bare+";go depth 5")

	standings, sent = twoMoves(t, arena.Limits{MoveTime: time.Millisecond},
		"stop => nobestmove", "go depth 1 => bestmove a9b9", "stop => bestmove b9c9")
	assert.Empty(t, standings.Forfeits, "it was stopped too soon")
	assert.Contains(t, strings.Join(sent, ";"), bare+";go depth 1")
}

func TestNodesBesideADepthAreHeldByStop(t *testing.T) {
	standings, _ := twoMoves(t, arena.Limits{Depth: 50, Nodes: 1000},
		"go depth 50 => info time 3 nodes 1200", "stop => bestmove a9b9", "stop => bestmove b9c9")
	assert.Equal(t, map[string]int{arena.PlyCap: 1}, standings.Endings)
}

func TestSlipsStopTheMatchAndBlameNobody(t *testing.T) {
	refusal := func(tournament arena.Tournament) error {
		_, err := tournament.Run(t.Context())
		require.ErrorIs(t, err, arena.ErrUnfit)
		return err
	}
	engine := scripted(t, uci.UCI, "option name Hash type spin", "")
	secret := against(t, engine)
	secret.Game = open(t, "jieqi")
	assert.ErrorContains(t, refusal(secret), "uci cannot carry jieqi")

	engine.Options = []uci.Option{{Name: "Hsah", Value: "1"}}
	assert.ErrorContains(t, refusal(against(t, engine)), `no option "Hsah"; it offers ["Hash"]`)

	engine = scripted(t, uci.UCI, "option name UCI_Variant type combo var chess var atomic", "")
	assert.ErrorContains(t, refusal(against(t, engine)), "does not offer xiangqi")
}
