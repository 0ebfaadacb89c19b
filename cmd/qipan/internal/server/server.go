// Package server is the HTTP API, with the web board beside it. A handler checks a request, asks the match manager or
// the rule cache, and words the answer; no game logic lives here.
//
// It may import core, games, the packages under them, roster, store and web.
package server

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/qipan-go/qipan/cmd/qipan/internal/roster"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/rulecache"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/share"
	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
)

// The limits that an operator can change.
const (
	DefaultRate         = 200
	DefaultMaxMatches   = 10_000
	DefaultMaxStreams   = 20_000
	DefaultKeepUnjoined = 15 * time.Minute
)

// Config says what to serve. Only Catalog and Database must be given.
type Config struct {
	Catalog catalog.Catalog
	// Database is the path of a SQLite file, or a PostgreSQL URL.
	Database string
	Version  string
	Log      *slog.Logger
	// Now is the time by which clocks and allowances run.
	Now func() time.Time
	// Engines are the only programs that a client can choose, and only by name.
	Engines []roster.Engine
	// Fonts names font files that pictures try before the system's.
	Fonts []string

	// PublicURL is where links lead. Without it they lead to the host that was asked, unless that is
	// loopback and there is a NetworkHost, at which other devices reach the server.
	PublicURL, NetworkHost string
	// Origins are the other sites whose pages may call the API.
	Origins []string
	// TrustProxy takes a client's address from X-Forwarded-For.
	TrustProxy bool

	// Rate is the requests a second that one client may keep up; 0 for no limit.
	Rate                   int
	MaxMatches, MaxStreams int
	// MaxMatchesEach and MaxStreamsEach are one client's share of those: a quarter by default.
	MaxMatchesEach, MaxStreamsEach int
	// Keep is how long a match is stored after its last change, and KeepUnjoined one that nobody has joined; 0 for ever.
	Keep, KeepUnjoined time.Duration
	// PauseWhenDown stops the clocks while no instance is up.
	PauseWhenDown bool
}

// A Server is an [http.Handler] that must be closed.
type Server struct {
	http.Handler
	config     Config
	store      *store.Store
	rulecache  *rulecache.Cache
	matches    *matches.Manager
	files      *lru.Cache[string, []byte]
	limiter    *limiter
	metrics    *metrics
	processors *share.Scheduler
	held       heldBytes
	// draining ends the streams, and closing all other requests.
	draining, closing context.Context
	drain, close      context.CancelFunc
}

// New opens the database and starts the clocks and bots of the matches in it.
func New(ctx context.Context, config Config) (*Server, error) {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	if config.Now == nil {
		config.Now = time.Now
	}
	origins, err := newOrigins(config.Origins, config.PublicURL)
	if err != nil {
		return nil, err
	}
	db, err := store.Open(ctx, config.Database)
	if err != nil {
		return nil, err
	}
	s := &Server{
		config: config, store: db, rulecache: rulecache.New(config.Catalog), limiter: newLimiter(config.Rate),
		processors: share.New(runtime.GOMAXPROCS(0)), held: heldBytes{byClient: map[string]int{}},
	}
	s.files, _ = lru.New[string, []byte](keptFiles) // Only a capacity below one fails.
	s.closing, s.close = context.WithCancel(context.Background())
	mostMatches, streams := cmp.Or(config.MaxMatches, DefaultMaxMatches), cmp.Or(config.MaxStreams, DefaultMaxStreams)
	s.matches = matches.Open(matches.Config{
		Store: db, Log: config.Log, Now: config.Now, Engines: s.entrants(), Processors: s.processors,
		Reopen: func(name string, source core.Source, strict bool) (core.Game, error) {
			return s.rulecache.Reopen(s.closing, name, source, strict)
		},
		Keep: config.Keep, KeepUnjoined: config.KeepUnjoined, PauseWhenDown: config.PauseWhenDown,
		MaxMatches: mostMatches, MaxMatchesEach: cmp.Or(config.MaxMatchesEach, max(mostMatches/4, 2)),
		MaxFollowers: streams, MaxFollowersEach: cmp.Or(config.MaxStreamsEach, max(streams/4, 100)),
	})
	s.draining, s.drain = context.WithCancel(context.Background())
	s.metrics = newMetrics(s)
	s.Handler = s.observed(origins.guard(s.routes()))
	return s, nil
}

// EndStreams ends every stream, now and from now on, so that an HTTP server can stop. Their clients resume elsewhere.
func (s *Server) EndStreams() { s.drain() }

// Close stops the clocks and bots and closes the database. Requests must have ended.
func (s *Server) Close() error {
	s.drain()
	s.close()
	s.matches.Close()
	return s.store.Close()
}

// Once the server is told to stop, the work under way has lastWork, and its answers have until lastAnswers.
const lastWork, lastAnswers = 5 * time.Second, 7 * time.Second

// Serve answers on a listener until the context ends, and then lets the requests under way finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler: s, ErrorLog: slog.NewLogLogger(s.config.Log.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 32 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return phrases.Errorf("cannot serve: %w", err)
	case <-ctx.Done():
	}
	s.config.Log.Info("stopping")
	s.EndStreams()
	defer time.AfterFunc(lastWork, s.close).Stop()
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastAnswers)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}
