package server_test

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/servertest"
)

// FuzzRequest checks that no request is the server's failure, and that each refusal has the one shape.
func FuzzRequest(f *testing.F) {
	routes := []string{
		"POST /api/matches", "POST /api/check", "POST /api/judge", "POST /api/qr", "GET /api/games/", "GET /api/matches/",
		"POST /actions", "POST /offers", "POST /layout", "POST /join", "POST /hint", "GET /views/", "GET /record", "GET /stream", "GET ",
		"POST /api/records", "POST /api/records/replay", "POST /api/records/analyse",
	}
	for route, seed := range [][2]string{
		{"", `{"source":"extends='banqi'\n[draw]\nquiet_plies=4","with":["chain"],"clock":"5m,byoyomi=3x20s","players":["human","human"]}`},
		{"", `{"ruleset":"xiangqi","set":["draw.quiet_plies=1"],"without":["chain"]}`},
		{"", `{"ruleset":"banqi","position":"K~k6/8/8/8 w","moves":["b4+k"],"seat":"2","told":true,"seed":3,"language":"zh"}`},
		{"", `{"text":"a"}`}, {"banqi?language=zh", ""}, {"abc", ""},
		{"", `{"action":"L@b1 J@a1","ply":0,"events":0}`}, {"", `{"type":"takeback","events":1}`},
		{"", `{"layout":"` + rows + `","file":"UVE="}`}, {"", `{"invite":"A","name":"梅","retryKey":"0123456789abcdef"}`},
		{"", ""}, {"1?open=true", ""}, {"", ""}, {"?since=1", ""}, {"?since=99", ""},
		{"", `{"file":"aDJlMg==","search":"red:a","skip":1}`},
		{"", `{"file":"aDJlMg==","game":1,"branches":[1,-1],"leave":1,"moves":["h9g7"],"from":1}`},
		{"", `{"file":"aDJlMg==","analyst":"greedy","count":1}`},
	} {
		f.Add(uint8(route), false, seed[0], seed[1])
		f.Add(uint8(route), true, seed[0], seed[1])
	}
	running := servertest.Start(f, server.Config{MaxMatches: 1 << 30, Database: ":memory:"})
	var seats map[bool]client // In a set-up and in play. They are replaced once a request has changed one.
	f.Fuzz(func(t *testing.T, route uint8, inPlay bool, suffix, body string) {
		if c := (client{t: t, url: running.URL}); seats == nil {
			seats = map[bool]client{false: c.seated(object{"ruleset": "junqi-hidden"})[1], true: c.seated(object{"ruleset": "xiangqi"})[1]}
		}
		method, path, _ := strings.Cut(routes[int(route)%len(routes)], " ")
		changes := path == "/actions" || path == "/offers"
		if !strings.HasPrefix(path, "/api") {
			path = "/api/matches/" + seats[inPlay].match + path
		}
		ctx, hangUp := context.WithCancel(t.Context())
		defer hangUp()
		request, err := http.NewRequestWithContext(ctx, method, path+suffix, strings.NewReader(body))
		if err != nil {
			t.Skip("not a URL")
		}
		request.Header.Set("Authorization", "Bearer "+seats[inPlay].token)
		answer := httptest.NewRecorder()
		running.Config.Handler.ServeHTTP(impatient{answer, hangUp}, request)
		if changes && answer.Code == http.StatusOK {
			seats = nil
		}
		require.Less(t, answer.Code, 500, answer.Body.String())
		if answer.Code >= 400 {
			var failure server.Failure
			require.NoError(t, json.Unmarshal(answer.Body.Bytes(), &failure), answer.Body.String())
			require.Equal(t, answer.Code, failure.Status)
			require.NotEmpty(t, failure.Code)
			require.Len(t, failure.Message, 3)
		}
	})
}

// impatient hangs up on a stream after its first message.
type impatient struct {
	*httptest.ResponseRecorder
	hangUp func()
}

func (i impatient) Flush() { i.hangUp() }
