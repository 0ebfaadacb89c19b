package uci_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/games/xiangqi/uci"
)

func serve(ctx context.Context, t *testing.T, server uci.Server, commands string) string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, server.Serve(ctx, strings.NewReader(commands), &out))
	return out.String()
}

func TestServer(t *testing.T) {
	const mate = "position fen 4k4/R8/9/8p/9/9/9/9/9/1R1K5 w - - 0 1\n"
	game := open(t, "xiangqi")
	for name, c := range map[string]struct {
		ranks          uci.Ranks
		commands, want string
	}{
		"uci":  {uci.Usual, "\uFEFFuci\r\nisready\r\n", `(?s)^id name qipan\n.*option name Level .*uciok\nreadyok\n$`},
		"ucci": {uci.Usual, "ucci\nquit\nisready\n", `usemillisec .*\nucciok\nbye\n$`},
		"threads": {uci.Usual, "setoption name Threads value 2\nsetoption name Threads value 0\n" + mate + "go depth 3\n",
			`(?s)^info string no such option or value: "threads 0"\n.*bestmove b0b9\n$`},
		"a mate":         {uci.Usual, mate + "go depth 3\n", `score mate 1 .*\nbestmove b0b9\n$`},
		"ranks from one": {uci.FromOne, mate + "go wtime 60000 btime 1\n", `bestmove b1b10\n$`},
		"searchmoves":    {uci.Usual, mate + "go depth 2 searchmoves a8a7\n", `bestmove a8a7\n$`},
		"banmoves":       {uci.Usual, "ucci\nposition fen 3k5/9/9/9/9/9/9/9/9/4K3R b\nbanmoves d9d8\ngo depth 1\n", `nobestmove\n$`},
		"after the end":  {uci.Usual, strings.TrimSpace(mate) + " moves b0b9\ngo\n", `^bestmove \(none\)\n$`},
		"an illegal move": {uci.Usual, "position startpos moves b0d1\ngo\n",
			`^info string illegal move "b0d1": .*in the way.*\nbestmove \(none\)\n$`},
		"stop":                {uci.Usual, "go infinite\nisready\nstop\n", `(?s)readyok\n.*bestmove \w{4}\n$`},
		"an idle stop":        {uci.Usual, "ucci\nstop\nisready\n", `ucciok\nnobestmove\nreadyok\n$`},
		"an idle stop in UCI": {uci.Usual, "uci\nstop\n", `uciok\n$`},
		"a stop in time":      {uci.Usual, "ucci\ngo depth infinite\nstop\n", `\nbestmove \w{4}\n$`},
		"depth 0":             {uci.Usual, "ucci\ngo depth 0\n", `ucciok\ninfo depth 0 score -?\d+\nnobestmove\n$`},
		"depth 0 in UCI":      {uci.Usual, "go depth 0\n", `^info depth 1 .*\nbestmove \w{4}\n$`},
		"a mate in UCCI":      {uci.Usual, "ucci\n" + mate + "go depth 3\n", `score 9999 .*\nbestmove b0b9\n$`},
		"ponderhit":           {uci.Usual, "ucci\ngo ponder depth 3\nisready\nponderhit\n", `(?s)info depth 3 .*bestmove \w{4}\n$`},
		"a draw when behind":  {uci.Usual, "ucci\nposition fen r3k4/9/9/9/9/9/9/9/9/3K5 w\ngo draw depth 1\n", `bestmove d0d1 draw\n$`},
		"no draw when ahead":  {uci.Usual, "ucci\n" + mate + "go draw depth 2\n", `bestmove b0b9\n$`},
		"past the quiet limit": {uci.Usual, "position fen 4k4/R8/9/8p/9/9/9/9/9/1R1K5 w - - 150 90\ngo depth 2\n",
			`bestmove b0b9\n$`},
		"past a repetition": {uci.Usual, "position startpos moves" + strings.Repeat(" b0c2 b9c7 c2b0 c7b9", 5) + "\ngo depth 1\n",
			`bestmove \w{4}\n$`},
	} {
		assert.Regexp(t, c.want, serve(t.Context(), t, uci.Server{Game: game, Bot: "normal", Ranks: c.ranks}, c.commands), name)
	}
}

func FuzzServer(f *testing.F) {
	f.Add("ucci\nsetoption usemillisec true\nposition startpos moves h2e2\nbanmoves h9g7\ngo time 5 depth 2\nstop\nquit")
	f.Add("uci\nsetoption name Level value easy\nposition fen 4k4/9/9/9/9/9/9/9/9/3K1R3 b - - 0 1\ngo ponder btime -1\nponderhit")
	server := uci.Server{Game: open(f, "xiangqi"), Bot: "easy"}
	f.Fuzz(func(t *testing.T, commands string) {
		ctx, stop := context.WithCancel(t.Context())
		stop()
		for line := range strings.Lines(serve(ctx, t, server, commands)) {
			assert.Regexp(t, `^(id|option|info|bestmove|nobestmove|uciok|ucciok|readyok|pophash|bye)\b`, line)
		}
	})
}
