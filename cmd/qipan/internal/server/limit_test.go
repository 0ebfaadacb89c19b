package server_test

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
	"github.com/qipan-go/qipan/cmd/qipan/internal/store/storetest"
)

func TestAFaultyRequestIsToldThePlaceAndTheCause(t *testing.T) {
	red := start(t, server.Config{}).seated(object{"ruleset": "xiangqi"})[1]
	for _, c := range []struct {
		path        string
		body        any
		status      int
		code, cause string
	}{
		{"/api/matches", "", 400, "bad-request", "body is required"},
		{"/api/matches", `{"ruleset":`, 400, "bad-request", "unexpected end"},
		{"/api/matches", "{\"ruleset\":\"\xb0\xb5\xc6\xe5\"}", 400, "bad-request", "UTF-8"},
		{"/api/matches", strings.Repeat("[", 100_000), 400, "bad-request", "depth"},
		{"/api/matches", `{}`, 422, "bad-request", "either ruleset"},
		{"/api/matches", `{"ruleset":"banqi","source":"x"}`, 422, "bad-request", "either ruleset"},
		{"/api/matches", `{"ruleset":"banqi","clok":"5m"}`, 422, "bad-request", "body.clok"},
		{"/api/matches", `{"ruleset":"banqi","clock":"5"}`, 422, "bad-request", "10m+5s"},
		{"/api/matches", `{"ruleset":"banqi","players":["human"]}`, 422, "bad-request", "2 seats"},
		{"/api/matches", `{"ruleset":"banqi","players":["human","uci:/bin/sh"]}`, 422, "bad-request", "random"},
		{"/api/matches", `{"ruleset":"banqi","position":"9/9"}`, 422, "bad-position", "board"},
		{"/api/matches", `{"ruleset":"xiangqi","with":["chain"]}`, 422, "bad-ruleset", "does not apply"},
		{"/api/matches", object{"source": strings.Repeat("#", 300<<10)}, 422, "bad-ruleset", "256 KiB"},
		{"/api/matches", object{"source": strings.Repeat("#", 600<<10)}, 413, "too-large", "512 KiB"},
		{"/api/judge", object{"ruleset": "banqi", "moves": make([]string, matches.MaxEvents+1)}, 422, "bad-request", "10000"},
		{"/api/judge", `{"ruleset":"banqi","seat":"green"}`, 422, "bad-request", "green"},
		{"/join", object{"invite": "x", "name": strings.Repeat("名", 41)}, 422, "bad-request", "body.name"},
		{"/actions", `{"action":"h2e2"}`, 422, "bad-request", "ply"},
		{"/actions", `{"action":"h2e2","ply":-1}`, 422, "bad-request", "body.ply"},
		{"/actions", `{"action":"h2e2","ply":1e30}`, 422, "bad-request", "ply"},
		{"/actions", `{"action":"\u0000","ply":0}`, 422, "malformed", ""},
		{"/actions", nil, 405, "bad-request", "POST"},
		{"?since=x", nil, 422, "bad-request", "query.since"},
		{"/api/nothing", nil, 404, "not-found", "openapi"},
	} {
		assert.Contains(t, red.call(c.path, c.body).fails(c.status, c.code).Message["en"], c.cause, c.path)
	}
	unmeasured := red.request(t.Context(), "/actions", "")
	unmeasured.Body, unmeasured.ContentLength = io.NopCloser(strings.NewReader(strings.Repeat(" ", 17<<10))), -1
	r, err := exchange(t, http.DefaultClient, unmeasured)
	require.NoError(t, err)
	r.fails(413, "too-large")

	sloppy := red.call("/actions", "\uFEFF{\"action\": \"ｈ２ｅ２\",\r\n\"ply\": 0}", "Content-Type", "application/x-www-form-urlencoded", "Accept", "text/html")
	assert.Equal(t, 1, as[matches.State](sloppy).View.Ply)
}

func TestAnIDOfNoMatchIsNotFound(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		c := start(t, server.Config{Database: database})
		for _, id := range []string{"abc", "a%00b", "%ff", "a'%20OR%20''='", strings.Repeat("a", 5000)} {
			c.call("/api/matches/"+id, nil).fails(404, "not-found")
		}
		assert.Contains(t, string(c.call("/metrics", nil).body), "\nqipan_matches_loaded 0\n")
		odd := c.seated(object{"source": "extends = 'banqi'\ntitle = \"\\u0000'; --\""})
		assert.Equal(t, 1, odd[1].play("a1+").View.Ply)
	})
}

func TestEachClientHasAnAllowance(t *testing.T) {
	for _, trusted := range []bool{false, true} {
		var clock dial
		c := start(t, server.Config{Rate: 2, Now: clock.now, TrustProxy: trusted})
		from := func(address string) response { return c.call("/api/matches/none", nil, "X-Forwarded-For", address) }
		for range 20 {
			from("2001:db8::1").fails(404, "not-found")
		}
		refusal := from("192.0.2.9, 2001:db8::2")
		refusal.fails(429, "too-fast")
		assert.Equal(t, "1", refusal.header.Get("Retry-After"))
		assert.Equal(t, trusted, from("192.0.2.9").status == 404)
		assert.Equal(t, 200, c.call("/healthz", nil).status)
		clock.turn(time.Second)
		from("2001:db8::1").fails(404, "not-found")
	}
}

func TestOpenMatchesAreLimited(t *testing.T) {
	var clock dial
	c := start(t, server.Config{MaxMatches: 2, Now: clock.now})
	banqi := object{"ruleset": "banqi"}
	first, abandoned := c.seated(banqi), c.seated(banqi)
	c.call("/api/matches", banqi).fails(503, "full")
	first[1].call("/resign", "")
	c.create(banqi)
	c.call("/api/matches", banqi).fails(503, "full")
	clock.turn(2 * time.Hour)
	c.create(banqi)
	assert.Equal(t, 1, abandoned[1].play("a1+").View.Ply)
}

func TestOffersAreLimited(t *testing.T) {
	red := start(t, server.Config{}).seated(object{"ruleset": "xiangqi"})[1]
	for i := range matches.MaxOffers {
		red.call("/offers", object{"type": "draw", "events": 2 * i})
		red.call("/offers", object{"type": "decline", "events": 2*i + 1})
	}
	red.call("/offers", object{"type": "draw", "events": 2 * matches.MaxOffers}).fails(422, "not-allowed")
}

func TestOnlyAllowedSitesMayUseTheAPI(t *testing.T) {
	c := start(t, server.Config{Origins: []string{"https://App.example:443/"}})
	banqi := object{"ruleset": "banqi"}
	c.call("/api/matches", banqi, "Origin", "https://other.example").fails(403, "bad-origin")
	assert.Empty(t, c.call("/api/games", nil, "Origin", "https://other.example").header.Get("Access-Control-Allow-Origin"))
	assert.Equal(t, 201, c.call("/api/matches", banqi, "Origin", c.url).status)
	allowed := c.call("/api/matches", banqi, "Origin", "https://app.example")
	assert.Equal(t, 201, allowed.status)
	assert.Equal(t, "https://app.example", allowed.header.Get("Access-Control-Allow-Origin"))

	preflight := c.request(t.Context(), "/api/matches", nil)
	preflight.Method, preflight.Header["Origin"] = http.MethodOptions, []string{"https://app.example"}
	r, err := exchange(t, http.DefaultClient, preflight)
	require.NoError(t, err)
	assert.Contains(t, r.header.Get("Access-Control-Allow-Headers"), "Authorization")
}
