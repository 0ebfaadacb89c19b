// Package bridge answers the calls of other languages, which come as JSON: from the npm package into WebAssembly,
// and from any program that runs qipan as a child process. docs/bridge.md is the protocol.
//
// It may import core, games and the packages under them. What needs fonts or shared memory is left out of WebAssembly,
// and with the tag "lean" so are rule sheets and record files.
package bridge

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/internal/message"
)

// Version is the protocol's. Methods, options and fields may be added within one, and never changed or taken away.
const Version = 1

// A Bridge keeps the games, matches and vectors that its client holds handles to. It belongs to one goroutine.
type Bridge struct {
	catalog catalog.Catalog
	methods map[string]method
	held    map[int]any
	last    int
	legal   []core.Action
}

type method func(*call) (any, error)

// New returns a bridge to the games of a catalogue.
func New(c catalog.Catalog) *Bridge {
	b := &Bridge{catalog: c, methods: map[string]method{}, held: map[int]any{}}
	b.methods["hello"] = plain(func(*call) any { return b.greeting() })
	b.methods["close"] = func(c *call) (any, error) { return nil, b.release(c.Handle) }
	b.addCatalog()
	b.addGames()
	b.addMatches()
	b.addConduct()
	b.addNumbers()
	b.addWords()
	b.addSheets()
	b.addRecords()
	b.addNative()
	return b
}

// A call is one request. Options are the method's own, and like the rest are read strictly.
type call struct {
	ID      json.RawMessage `json:"id"`
	Method  string          `json:"method"`
	Handle  int             `json:"handle"`
	Seat    core.Seat       `json:"seat"`
	Text    string          `json:"text"`
	Since   int             `json:"since"`
	Options json.RawMessage `json:"options"`
	Data    []byte          `json:"data"`

	ctx context.Context
}

type reply struct {
	ID    json.RawMessage `json:"id,omitempty"`
	Value any             `json:"value,omitzero"`
	Error *failure        `json:"error,omitempty"`
}

type greeting struct {
	Protocol string   `json:"protocol"`
	Version  int      `json:"version"`
	Methods  []string `json:"methods"`
}

func (b *Bridge) greeting() greeting {
	return greeting{"qipan", Version, slices.Sorted(maps.Keys(b.methods))}
}

// Answer returns the reply to a request. Data, if not nil, stands for the request's field of that name.
func (b *Bridge) Answer(ctx context.Context, request, data []byte) []byte {
	c := call{ctx: ctx, Data: data}
	value, err := b.run(&c, request)
	r := reply{ID: c.ID, Value: value}
	if err != nil {
		r = reply{ID: c.ID, Error: failureOf(err).toldTo(&c)}
	}
	text, _ := json.Marshal(r) // Every value is plain data.
	return text
}

func (b *Bridge) run(c *call, request []byte) (value any, err error) {
	defer func() { // Otherwise one fault would end every match of the client.
		if cause := recover(); cause != nil {
			value, err = nil, phrases.Errorf("%s failed inside qipan: %v", c.Method, cause)
		}
	}()
	if err := decode(request, c); err != nil {
		return nil, err
	}
	method, known := b.methods[c.Method]
	if !known {
		return nil, failf(unsupported, "unknown method %.60q: hello lists them", c.Method)
	}
	return method(c)
}

// decode refuses unknown fields, since a misspelt option would otherwise be dropped in silence.
func decode(text []byte, into any) error {
	if len(text) == 0 {
		return nil
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:]
		return failf(argument, "wrong argument: %s cannot be this %s", message.First(message.Verbatim(field), say("an object of options")), wrong.Value)
	} else if err != nil {
		return failf(argument, "wrong argument: %s", message.Foreign(strings.TrimPrefix(err.Error(), "json: ")))
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return failf(argument, "wrong argument: more follows the request on its line")
	}
	return nil
}

// plain is a method that cannot fail.
func plain(answer func(*call) any) method {
	return func(c *call) (any, error) { return answer(c), nil }
}

// on is a method of whatever its call's handle stands for, which must be a T.
func on[T any](b *Bridge, answer func(T, *call) (any, error)) method {
	return func(c *call) (any, error) {
		receiver, err := find[T](b, c.Handle)
		if err != nil {
			return nil, err
		}
		return answer(receiver, c)
	}
}

func find[T any](b *Bridge, handle int) (receiver T, err error) {
	held, open := b.held[handle]
	receiver, fits := held.(T)
	switch {
	case !open && handle > 0 && handle <= b.last:
		err = failf(closed, "this game or match has been closed")
	case !fits:
		err = failf(argument, "wrong argument: %d is no handle for this method", handle)
	}
	return receiver, err
}

func (b *Bridge) keep(value any) int {
	b.last++
	b.held[b.last] = value
	return b.last
}

func (b *Bridge) release(handle int) error {
	closer, ok := b.held[handle].(io.Closer)
	if delete(b.held, handle); ok {
		return closer.Close()
	}
	return nil
}

// Close releases every handle.
func (b *Bridge) Close() (err error) {
	for handle := range b.held {
		err = errors.Join(err, b.release(handle))
	}
	return err
}
