package cli_test

import (
	"encoding/json"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/internal/testenv"
)

func TestFairyStockfishPlaysWholeGames(t *testing.T) {
	fairy := testenv.Program(t, "fairy-stockfish")
	for _, line := range []string{
		"xiangqi uci:FAIRY ucci:FAIRY --depth 3",
		"xiangqi uci:FAIRY ucci:qipan,arg=engine --nodes 2000",
		"xiangqi ucci:FAIRY uci:qipan,arg=engine,arg=--ranks=1,ranks=1 --nodes 2000 --clock 1h+1s",
		"minixiangqi uci:FAIRY ucci:FAIRY --depth 2",
		"chess uci:FAIRY uci:qipan,arg=engine,arg=chess --nodes 2000",
		"manchu ucci:FAIRY easy --depth 2",
		"janggi uci:FAIRY easy --depth 3",
		"janggi uci:FAIRY random --depth 3",
		"shogi uci:FAIRY easy --depth 3",
		"minishogi uci:FAIRY uci:FAIRY --depth 3",
	} {
		t.Run(line, func(t *testing.T) {
			t.Parallel()
			args := strings.Fields("match --games 2 --threads 1 --seed 1 --random-plies 2 --json " + line)
			for i := range args {
				args[i] = strings.Replace(args[i], "FAIRY", fairy, 1)
			}
			out, err := exec.CommandContext(t.Context(), "qipan", args...).Output()
			require.NoError(t, err)
			var got struct {
				Games, Plies int
				Endings      map[string]int
				Forfeits     []arena.Forfeit
			}
			require.NoError(t, json.Unmarshal(out, &got))
			assert.Equal(t, 2, got.Games)
			assert.Greater(t, got.Plies, 20)
			assert.Empty(t, got.Forfeits)
			assert.NotContains(t, got.Endings, arena.PlyCap)
		})
	}
}

func TestTheCommandsOfTheArenaPageRun(t *testing.T) {
	t.Parallel()
	dir, commands := t.TempDir(), regexp.MustCompile(`(?m)^qipan (.*)$`).FindAllStringSubmatch(rulesPage(t, "arena.md"), -1)
	require.NotEmpty(t, commands)
	for _, command := range commands {
		assertShownOutput(t, dir, command[1], "")
	}
}
