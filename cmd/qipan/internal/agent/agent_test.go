package agent

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/internal/process/processtest"
)

func TestMain(m *testing.M) { processtest.Main(m) }

func scripted(t *testing.T, rules ...string) arena.Entrant {
	return arena.Entrant{Name: "agent", New: Agent{Command: processtest.Command(t, rules...), Limits: arena.Limits{Depth: 3}}.New}
}

func TestAnAgentIsToldWhatItsSeatKnows(t *testing.T) {
	game, err := games.Open("junqi-hidden")
	require.NoError(t, err)
	agent := scripted(t, `{"id":1, => loading the model;{"id":7};{"id":1}`, `{"id":2, => {"id":2,"value":"random"}`,
		`{"id":3, => {"id":3,"value":{"resign":true}}`, `{"id":4, => {"id":4}`)
	_, sent := processtest.Play(t, arena.Tournament{Game: game, Entrants: []arena.Entrant{agent, arena.Bot("random", arena.Limits{})}})
	require.Len(t, sent[0], 4)
	var begin struct{ Options briefing }
	var choose struct{ Options question }
	require.NoError(t, json.Unmarshal([]byte(sent[0][0]), &begin))
	require.NoError(t, json.Unmarshal([]byte(sent[0][2]), &choose))
	encoding, q := begin.Options.Encoding, choose.Options
	assert.Equal(t, []int{encoding.Size(), 50, 3}, []int{len(q.Observation), len(q.Events), q.Depth})
	for i, text := range q.View.Legal {
		assert.Equal(t, text, encoding.Actions[q.Legal[i]])
	}
	for _, event := range q.Events {
		assert.Equal(t, event.Seat == 1, event.Piece.Kind != "")
	}
	assert.Contains(t, sent[0][3], `"reason":"resignation"`)
}

func TestWhatGoesWrongIsNamed(t *testing.T) {
	game, err := games.Open("xiangqi")
	require.NoError(t, err)
	match, err := referee.New(game)
	require.NoError(t, err)
	request, err := arena.NewRequest(match, 1)
	require.NoError(t, err)
	for words, replies := range map[string][2]string{
		"no action's text or id": {`{"id":1}`, `{"id":2,"value":99999}`},
		"out of ideas":           {`{"id":1}`, `{"id":2,"error":{"message":"out of ideas"}}`},
		"out of memory":          {`{"id":1}`, "!crash"},
		"only banqi":             {`{"id":1,"error":{"message":"only banqi"}}`, ""},
	} {
		session := arena.NewSession(scripted(t, `{"id":1, => `+replies[0], `{"id":2, => `+replies[1]), core.Seed{})
		_, err := session.Choose(t.Context(), request)
		session.Close()
		assert.ErrorContains(t, err, words)
		assert.Equal(t, words == "only banqi", errors.Is(err, arena.ErrUnfit), words)
	}
}

func FuzzReadChoice(f *testing.F) {
	for _, value := range []string{`"a1+"`, `0`, `1`, `-1`, `null`, `{"action":0,"score":5}`, `{"resign":true}`, `1.5`, ``} {
		f.Add(value)
	}
	f.Fuzz(func(t *testing.T, value string) {
		choice, err := readChoice([]byte(value), &core.Encoding{Actions: []string{"pass"}})
		assert.Equal(t, err == nil, choice.Resign || choice.Action != "")
	})
}
