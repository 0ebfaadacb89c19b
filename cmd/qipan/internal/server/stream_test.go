package server_test

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"net"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/servertest"
	"github.com/qipan-go/qipan/cmd/qipan/internal/store/storetest"
	"github.com/qipan-go/qipan/games"
)

func TestAStreamTellsEachChangeAndResumes(t *testing.T) {
	c, match := start(t, server.Config{}).create(object{"ruleset": "xiangqi"})
	red := c.join(object{"invite": match.Invitations[0].Invite})
	stream := red.follow("")
	assert.Equal(t, "xiangqi", stream.next().Info.Name)
	black := c.join(object{"invite": match.Invitations[1].Invite})
	started := stream.next()
	assert.Len(t, started.View.Legal, 44)
	assert.Nil(t, started.Info)
	played := red.play("h2e2")
	assert.Equal(t, played, stream.next())

	stream.close()
	black.play("h9g7")
	red.play("h0g2")
	missed := red.state().Events[1:]
	assert.Equal(t, missed, red.follow("?since=1").next().Events)
	stream = red.follow("?since=0", "Last-Event-ID", "1")
	assert.Equal(t, missed, stream.next().Events)

	black.call("/resign", "")
	assert.True(t, isOver(stream.next()))
	assert.Empty(t, stream.message())
}

// stalled is a reader's connection that takes nothing until it is let go.
type stalled struct {
	header         http.Header
	reached, letGo chan struct{}
	sent           []byte
}

func (s *stalled) Header() http.Header { return s.header }
func (s *stalled) WriteHeader(int)     { close(s.reached) }
func (s *stalled) Flush()              {}

func (s *stalled) Write(data []byte) (int, error) {
	<-s.letGo
	s.sent = append(s.sent, data...)
	return len(data), nil
}

func TestASlowReaderDelaysNobodyAndMissesNothing(t *testing.T) {
	running := servertest.Start(t, server.Config{})
	seats := client{t: t, url: running.URL}.seated(object{"ruleset": "xiangqi"})
	slow := &stalled{header: http.Header{}, reached: make(chan struct{}), letGo: make(chan struct{})}
	var reader sync.WaitGroup
	reader.Go(func() { running.Config.Handler.ServeHTTP(slow, seats[0].request(t.Context(), "/stream", nil)) })
	<-slow.reached
	for _, move := range scriptOf(t, "xiangqi", 30).moves {
		seats[move.seat].play(move.action)
	}
	seats[1].call("/resign", "")
	close(slow.letGo)
	reader.Wait()

	sent := stream{t: t, Reader: bufio.NewReader(bytes.NewReader(slow.sent))}
	assert.Empty(t, sent.next().Events)
	assert.Equal(t, seats[0].state().Events, sent.next().Events, "one message holds all that was missed")
}

func TestStreamsHaveLimits(t *testing.T) {
	seats := start(t, server.Config{MaxStreams: matches.MaxSeatFollowers + 1}).seated(object{"ruleset": "banqi"})
	for range matches.MaxSeatFollowers {
		seats[1].follow("")
	}
	seats[1].call("/stream", nil).fails(503, "full")
	last := seats[2].follow("")
	seats[0].call("/stream", nil).fails(503, "full")
	last.close()
	assert.Eventually(t, func() bool {
		return bytes.Contains(client{t: t, url: seats[0].url}.call("/metrics", nil).body, fmt.Appendf(nil, "\nqipan_streams %d\n", matches.MaxSeatFollowers))
	}, soon, 10*time.Millisecond)
	seats[0].follow("").next()
}

func TestStoppingEndsStreamsAndFinishesRequests(t *testing.T) {
	s, err := server.New(t.Context(), server.Config{Catalog: games.Catalog(), Database: storetest.SQLite(t)})
	require.NoError(t, err)
	defer s.Close()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- s.Serve(ctx, listener) }()
	seats := client{t: t, url: "http://" + listener.Addr().String()}.seated(object{"ruleset": "banqi"})
	stream := seats[1].follow("")
	stream.next()

	// The server asks for the body once the handler is running, and is told to stop before it has all of it.
	conn, err := net.Dial("tcp", listener.Addr().String())
	require.NoError(t, err)
	defer conn.Close()
	body, answers := `{"action":"a1+","ply":0}`, bufio.NewReader(conn)
	fmt.Fprintf(conn, "POST /api/matches/%s/actions HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer %s\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n",
		seats[1].match, seats[1].token, len(body))
	status := func() int {
		answer, err := http.ReadResponse(answers, nil)
		require.NoError(t, err)
		defer answer.Body.Close()
		return answer.StatusCode
	}
	require.Equal(t, http.StatusContinue, status())
	stop()
	assert.Empty(t, stream.message())
	fmt.Fprint(conn, body)
	assert.Equal(t, http.StatusOK, status())
	assert.NoError(t, <-stopped)
}
