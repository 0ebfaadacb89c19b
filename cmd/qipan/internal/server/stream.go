package server

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"reflect"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/share"
	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
)

const (
	// heartbeat keeps proxies from closing a quiet stream.
	heartbeat = 20 * time.Second
	// slowestReader is how long one message may wait for a reader, which is then cut off and may resume.
	slowestReader = 10 * time.Second
)

func (s *Server) streamRoute(api huma.API) {
	state := api.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[matches.State](), true, "")
	event := &huma.Schema{Type: huma.TypeObject, Required: []string{"event", "id", "data"}, Properties: map[string]*huma.Schema{
		"event": {Type: huma.TypeString, Enum: []any{"state"}},
		"id":    {Type: huma.TypeInteger, Description: "The view's count of events, from which to resume."},
		"data":  state,
	}}
	handle(s, api, route{
		id: "follow", at: "GET /api/matches/{id}/stream", summary: "Follow a match as server-sent events", cost: cheap, access: seatOrSpectator,
		content: map[string]*huma.MediaType{"text/event-stream": {Schema: &huma.Schema{Type: huma.TypeArray, Items: event}}},
	}, s.stream)
}

func (s *Server) stream(ctx context.Context, in *struct {
	AtMatch
	Since
	LastEventID int `header:"Last-Event-ID" minimum:"0" doc:"The same as since. The larger counts."`
}) (*huma.StreamResponse, error) {
	f := &feed{server: s, asked: in.Asked, client: share.Client(ctx)}
	var first update
	err := onOwnStack(func() error {
		follower, state, err := s.matches.Follow(ctx, in.caller(), max(in.Since.Since, in.LastEventID))
		if err == nil {
			f.follower, first = follower, f.encode(state)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return &huma.StreamResponse{Body: func(c huma.Context) {
		defer f.follower.Close()
		r, w := humago.Unwrap(c)
		f.out, f.control = w, http.NewResponseController(w)
		defer f.allowTime() // For the end of the answer.
		w.Header().Set("Content-Type", "text/event-stream")
		w.Header().Set("X-Accel-Buffering", "no")
		w.WriteHeader(http.StatusOK)
		if r.Method != http.MethodHead && f.tell(first) == nil {
			first = update{} // A stream may last for hours.
			f.relay(r.Context())
		}
	}}, nil
}

// onOwnStack runs work on a goroutine of its own and waits for it. Reading and encoding a state take a deep stack,
// which thousands of waiting streams would otherwise each keep.
func onOwnStack(work func() error) error {
	done := make(chan error, 1)
	go func() {
		defer func() {
			if value := recover(); value != nil {
				done <- matches.Recovered(value)
			}
		}()
		done <- work()
	}()
	return <-done
}

// A feed is one open stream.
type feed struct {
	server   *Server
	asked    Asked
	client   string
	follower *matches.Follower
	out      io.Writer
	control  *http.ResponseController
}

// relay passes on changes until the match, the reader or the server has finished. On resuming, a client is told of any error.
func (f *feed) relay(ctx context.Context) {
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for err := error(nil); err == nil; {
		select {
		case <-f.follower.Changed():
			var next update
			if err = onOwnStack(func() error { return f.read(ctx, &next) }); err == nil && next.text != nil {
				err = f.tell(next)
			}
		case <-beat.C:
			err = f.send([]byte(":\n\n"))
		case <-ctx.Done():
			return
		case <-f.server.draining.Done():
			return
		}
	}
}

// An update is a state, ready to send.
type update struct {
	text []byte
	last bool
}

// read makes the next update, if there is news, as a job of the reader's.
func (f *feed) read(ctx context.Context, next *update) error {
	return f.server.processors.Run(ctx, share.Order{Client: f.client}, func(ctx context.Context) error {
		if !f.server.held.admit(f.client, 0) {
			return share.ErrBusy
		}
		state, news, err := f.follower.Next(ctx)
		if err == nil && news {
			*next = f.encode(state)
		}
		return err
	})
}

func (f *feed) encode(state matches.State) update {
	text := bytes.NewBuffer(fmt.Appendf(nil, "event: state\nid: %d\ndata: ", state.View.Events))
	_ = huma.DefaultJSONFormat.Marshal(text, f.server.stated(f.asked, state)) // A state is plain data. It is one line, with its end.
	return update{append(text.Bytes(), '\n'), state.Status == store.Over}
}

// tell sends an update, and returns [io.EOF] if it is the last.
func (f *feed) tell(u update) error {
	if err := f.send(u.text); err != nil || !u.last {
		return err
	}
	return io.EOF
}

func (f *feed) send(text []byte) error {
	f.allowTime()
	if _, err := f.out.Write(text); err != nil {
		return err
	}
	return f.control.Flush()
}

func (f *feed) allowTime() {
	_ = f.control.SetWriteDeadline(time.Now().Add(slowestReader)) // Only a test's recorder has no deadlines.
}
