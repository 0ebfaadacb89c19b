package roster

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/games/xiangqi/uci"
)

func TestPlayersOnTheCommandLine(t *testing.T) {
	r := Roster{Limits: arena.Limits{Depth: 2}}
	entrants, err := r.Entrants([]string{"easy,nodes=5，easy", "hard,name=小明"})
	require.NoError(t, err)
	var got []string
	for _, entrant := range entrants {
		got = append(got, entrant.Name+": "+entrant.Settings)
	}
	assert.Equal(t, []string{
		"easy: bot easy, {Depth:0 Nodes:5 MoveTime:0s}",
		"easy-2: bot easy, {Depth:2 Nodes:0 MoveTime:0s}",
		"小明: bot hard, {Depth:2 Nodes:0 MoveTime:0s}",
	}, got)
}

func TestSlips(t *testing.T) {
	for player, want := range map[string]string{
		`C:\engine.exe`:              "an engine as PROTOCOL:PATH",
		"xboard:engine":              "choose one of uci, ucci, mgtp, junqi",
		"easy,movetime=5":            "give a time such as 200ms",
		"easy,option.Hash=1":         "for uci and ucci engines",
		"hard,threads=65":            "at most 64 threads",
		"mgtp:engine,depth=3":        "use a clock",
		"uci:e,option.Hash=1\nquit ": "control character",
	} {
		_, err := new(Roster).Entrants([]string{player})
		assert.ErrorContains(t, err, want)
	}
}

// This is the first version of the file, saved by Notepad.
const sample = "\uFEFFformat = 1\r\n[\"皮卡鱼\"]\r\nprotocol = \"uci\"\r\ncommand = \"bin/pikafish\"\r\narg = [\"a\", \"b\"]\r\n" +
	"dir = \"bin\"\r\nmovetime = \"1s\"\r\noption.Threads = 2\r\noption.\"Skill Level\" = 5\r\n"

func TestWeightsLieBesideTheFileOfPlayers(t *testing.T) {
	dir := t.TempDir()
	weights, err := os.ReadFile("../../../../rulesets/weights/xiangqi.weights")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "house.weights"), weights, 0o644))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "players.toml"), []byte("[ours]\nbot = 'hard'\nweights = 'house.weights'"), 0o644))
	var r Roster
	require.NoError(t, r.Load(filepath.Join(dir, "players.toml")))
	assert.NotNil(t, r.known["ours"].thinking.Weights)
}

func TestAFileOfPlayers(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "players.toml"), []byte(sample), 0o644))
	var r Roster
	require.NoError(t, r.Load(filepath.Join(dir, "players.toml")))
	e := r.known["皮卡鱼"]
	assert.Equal(t, filepath.Join(dir, "bin", "pikafish"), filepath.Clean(e.command.Path))
	assert.Equal(t, filepath.Join(dir, "bin"), e.command.Dir)
	assert.Equal(t, []string{"a", "b"}, e.command.Args)
	assert.Equal(t, time.Second, e.limits.MoveTime)
	assert.Equal(t, []uci.Option{{Name: "Threads", Value: "2"}, {Name: "Skill Level", Value: "5"}}, e.options)
}

func TestFaultyFiles(t *testing.T) {
	for text, want := range map[string]string{
		"format = 2":              "reads format 1",
		`command = "x"`:           "begin each with [NAME]",
		"[a]\ncomand = \"x\"":     `[a]: unknown setting "comand"`,
		"[a]\ncommand = [1]":      "only arg and games take a list",
		"[a]\ncommand = pikafish": "line 2",
	} {
		_, err := parseFile("players.toml", text)
		assert.ErrorContains(t, err, want)
	}
}

func FuzzPlayers(f *testing.F) {
	f.Add(sample[len("\uFEFF"):])
	f.Add("uci:./e,option.Clear Hash,millis,easy,nodes=4")
	f.Fuzz(func(t *testing.T, text string) {
		known, _ := parseFile("players.toml", text)
		for _, e := range known {
			for _, option := range e.options {
				assert.NotContains(t, option.Name+option.Value, "\n")
			}
		}
		if entrants, err := new(Roster).Entrants([]string{text}); err == nil {
			assert.NotEmpty(t, entrants)
		}
	})
}
