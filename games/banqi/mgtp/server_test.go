package mgtp_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/games/banqi/mgtp"
)

func serve(t *testing.T, server mgtp.Server, commands string) string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, server.Serve(t.Context(), strings.NewReader(commands), &out))
	return out.String()
}

func TestServer(t *testing.T) {
	var commands, want string
	for _, exchange := range [][2]string{
		{"\uFEFF0 protocol_version\r", "=0 1.1.0"},
		{"3 known_command genmove", "=3 true"},
		{"3 known_command init_board", "=3 true"},
		{"7 reset_board", "=7"},
		{"11 flip d2 g", "=11"},
		{"11 flip d1 M", "=11"},
		{"12 genmove red", "?12 black is to move"},
		{"16 time_left black 900000", "=16"},
		{"12 genmove black", "=12 d2 d1"},
		{"12 genmove black", "=12 d2 d1"},
		{"10 move d2 e2", "?10 wrong arguments"},
		{"10 move d2 d1", "=10"},
		{"11 flip a1", "?11 wrong arguments"},
		{"99 dance", "?99 unknown command"},
		{"5 quit\n14 ready", "=5"},
	} {
		commands, want = commands+exchange[0]+"\n", want+exchange[1]+"\n"
	}
	assert.Equal(t, want, serve(t, mgtp.Server{Game: open(t, "banqi"), Bot: "greedy"}, commands))
}

func TestServerRefusesAPieceTooMany(t *testing.T) {
	assert.Regexp(t, `^=11\n\?11 .+\n$`, serve(t, mgtp.Server{Game: open(t, "banqi"), Bot: "greedy"}, "11 flip a1 K\n11 flip a2 K\n"))
}

func TestInitBoard(t *testing.T) {
	const board = `18 init_board
		R n - -
		- - - -
		- - - -
		- - - -
		- - - -
		- - - -
		- - - X
		g M - X `
	const generalFirst, soldierFirst = "0 0 0 0 0 0 2 0 0 0 0 0 0 0", "2 0 0 0 0 0 0 0 0 0 0 0 0 0"
	for name, c := range map[string]struct{ counts, then, want string }{
		"red is asked":       {generalFirst, "12 genmove red", "=18\n=12 a8 b8\n"},
		"black is asked":     {generalFirst, "12 genmove black", "=18\n=12 a1 b1\n"},
		"soldiers first":     {soldierFirst, "12 genmove black", "=18\n=12 a1 b1\n"},
		"a move says who":    {generalFirst, "10 move a1 b1\n12 genmove black\n12 genmove red", "=18\n=10\n?12 red is to move\n=12 a8 b8\n"},
		"a flip does not":    {generalFirst, "11 flip d1 P\n12 genmove red", "=18\n=11\n=12 a8 b8\n"},
		"too few face down":  {strings.Replace(generalFirst, "2", "1", 1), "", "?18 the counts do not add up to the face-down cells\n"},
		"a third chariot":    {"0 0 0 2 0 0 0 0 0 0 0 0 0 0", "", "?18 the cells and counts hold more of a kind than a full set\n"},
		"a count is missing": {"2", "", "?18 init_board takes 32 cells and 14 counts, not 33 words\n"},
	} {
		commands := strings.Join(strings.Fields(board+c.counts), " ") + "\n" + c.then
		assert.Equal(t, c.want, serve(t, mgtp.Server{Game: open(t, "banqi"), Bot: "greedy"}, commands), name)
	}
}

// Red can only step or flip beside its general. What lies there is a soldier, which would take it, or an advisor, which could not escape it.
func TestInitBoardSaysWhatLiesFaceDown(t *testing.T) {
	answer := func(counts string) string {
		board := "K X - - " + strings.Repeat("- ", 24) + "- - - g "
		return serve(t, mgtp.Server{Game: open(t, "banqi"), Bot: "normal"}, "18 init_board "+board+counts+"\n12 genmove red")
	}
	assert.Equal(t, "=18\n=12 a8 a7\n", answer("0 0 0 0 0 0 0 0 0 0 0 0 0 1"))
	assert.Equal(t, "=18\n=12 b8 b8\n", answer("0 0 0 0 0 0 0 0 1 0 0 0 0 0"))
}

func FuzzServer(f *testing.F) {
	f.Add("7 reset_board\n11 flip d2 g\n11 flip d1 M\n16 time_left black 9\n12 genmove black\n10 move d2 d1\n17 showboard\n4 x")
	server := mgtp.Server{Game: open(f, "banqi"), Bot: "greedy"}
	f.Fuzz(func(t *testing.T, commands string) {
		if len(commands) < 1<<12 {
			assert.Regexp(t, `(^|\n)=14\n$|(^|\n)=5\n$`, serve(t, server, commands+"\n14 ready\n"))
		}
	})
}
