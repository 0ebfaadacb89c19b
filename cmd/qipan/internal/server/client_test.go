package server_test

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/servertest"
)

// soon is how long a test waits for what should come at once, on a machine that may be very busy.
const soon = 30 * time.Second

type object = map[string]any

// A client is a user of the API: of a server, of a match on it, or of a seat in that.
type client struct {
	t                 testing.TB
	url, match, token string
	// address is the one that a trusted proxy would forward.
	address string
}

func start(t testing.TB, config server.Config) client {
	return client{t: t, url: servertest.Start(t, config).URL}
}

func (c client) on(url string) client {
	c.url = url
	return c
}

func (c client) from(address string) client {
	c.address = address
	return c
}

// request makes a POST if there is a body. A path that does not begin with /api is under the match, if there is one.
func (c client) request(ctx context.Context, path string, body any) *http.Request {
	if c.match != "" && !strings.HasPrefix(path, "/api") {
		path = "/api/matches/" + c.match + path
	}
	method, reader := http.MethodPost, io.Reader(nil)
	switch body := body.(type) {
	case nil:
		method = http.MethodGet
	case string:
		reader = strings.NewReader(body)
	default:
		data, err := json.Marshal(body)
		require.NoError(c.t, err)
		reader = bytes.NewReader(data)
	}
	request, err := http.NewRequestWithContext(ctx, method, c.url+path, reader)
	require.NoError(c.t, err)
	if c.address != "" {
		request.Header.Set("X-Forwarded-For", c.address)
	}
	if c.token != "" {
		request.Header.Set("Authorization", "Bearer "+c.token)
	}
	return request
}

type response struct {
	t      testing.TB
	status int
	header http.Header
	body   []byte
}

func exchange(t testing.TB, via *http.Client, request *http.Request) (response, error) {
	answer, err := via.Do(request)
	if err != nil {
		return response{}, err
	}
	defer answer.Body.Close()
	body, err := io.ReadAll(answer.Body)
	return response{t, answer.StatusCode, answer.Header, body}, err
}

// call sends a request, with headers given as pairs.
func (c client) call(path string, body any, headers ...string) response {
	c.t.Helper()
	request := c.request(c.t.Context(), path, body)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	r, err := exchange(c.t, http.DefaultClient, request)
	require.NoError(c.t, err)
	return r
}

// as decodes an answer that must be a success.
func as[T any](r response) (value T) {
	r.t.Helper()
	require.Less(r.t, r.status, 300, "%s", r.body)
	require.NoError(r.t, json.Unmarshal(r.body, &value))
	return value
}

func (r response) fails(status int, code string) (failure server.Failure) {
	r.t.Helper()
	require.NoError(r.t, json.Unmarshal(r.body, &failure), "%s", r.body)
	require.Equal(r.t, fmt.Sprint(status, " ", status, " ", code), fmt.Sprint(r.status, " ", failure.Status, " ", failure.Code), "%s", r.body)
	require.Equal(r.t, "application/json", r.header.Get("Content-Type"))
	require.Contains(r.t, failure.Message["en"], " ", "a sentence, not a key")
	return failure
}

type created struct {
	ID, Watch, CancelKey string
	Invitations          []struct {
		Seat         int
		Invite, Link string
	}
}

type joined struct {
	Token string
	State matches.State
}

func (c client) create(request object) (client, created) {
	c.t.Helper()
	match := as[created](c.call("/api/matches", request))
	c.match = match.ID
	return c, match
}

func (c client) join(request object) client {
	c.t.Helper()
	c.token = as[joined](c.call("/join", request)).Token
	return c
}

// seated makes a match and fills its human seats. The first client is a spectator, so that with no bots an index is a seat.
func (c client) seated(request object) []client {
	c.t.Helper()
	c, match := c.create(request)
	seats := []client{c}
	for _, invitation := range match.Invitations {
		seats = append(seats, c.join(object{"invite": invitation.Invite, "name": fmt.Sprint("Player ", invitation.Seat)}))
	}
	return seats
}

func (c client) state() matches.State {
	c.t.Helper()
	return as[matches.State](c.call("", nil))
}

// try sends an action that was chosen on the present view.
func (c client) try(action string) response {
	c.t.Helper()
	view := c.state().View
	return c.call("/actions", object{"action": action, "ply": view.Ply, "events": view.Events})
}

func (c client) play(action string) matches.State {
	c.t.Helper()
	return as[matches.State](c.try(action))
}

func (c client) offer(kind string) matches.State {
	c.t.Helper()
	return as[matches.State](c.call("/offers", object{"type": kind, "events": c.state().View.Events}))
}

type stream struct {
	t testing.TB
	*bufio.Reader
	close func()
}

func (c client) follow(query string, headers ...string) stream {
	c.t.Helper()
	return c.followFor(4*soon, query, headers...)
}

func (c client) followFor(longest time.Duration, query string, headers ...string) stream {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.t.Context(), longest)
	request := c.request(ctx, "/stream"+query, nil)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	answer, err := http.DefaultClient.Do(request) //nolint:bodyclose // Ending the context closes it.
	c.t.Cleanup(cancel)
	require.NoError(c.t, err)
	require.Equal(c.t, "text/event-stream", answer.Header.Get("Content-Type"))
	return stream{c.t, bufio.NewReader(answer.Body), cancel}
}

// message returns the next message as it was sent, or nothing after a clean end.
func (s stream) message() (text string) {
	s.t.Helper()
	for !strings.HasSuffix(text, "\n\n") {
		line, err := s.ReadString('\n')
		if errors.Is(err, io.EOF) && text+line == "" {
			return ""
		}
		require.NoError(s.t, err)
		if text += line; text == ":\n\n" {
			text = ""
		}
	}
	return text
}

func (s stream) next() (state matches.State) {
	s.t.Helper()
	fields, data, _ := strings.Cut(s.message(), "data: ")
	require.NoError(s.t, json.Unmarshal([]byte(data), &state))
	require.Equal(s.t, fmt.Sprintf("event: state\nid: %d\n", state.View.Events), fields)
	return state
}

func (s stream) until(done func(matches.State) bool) matches.State {
	s.t.Helper()
	for {
		if state := s.next(); done(state) {
			return state
		}
	}
}

func isOver(state matches.State) bool { return state.Status == "over" }

// A dial is a time that moves only when it is turned.
type dial struct{ offset atomic.Int64 }

func (d *dial) now() time.Time {
	return time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC).Add(time.Duration(d.offset.Load()))
}

func (d *dial) turn(by time.Duration) { d.offset.Add(int64(by)) }
