package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server"
)

type serveFlags struct {
	server.Config
	listen, engines, logFormat, logLevel string
}

func (a *app) serveCommand() *cobra.Command {
	var f serveFlags
	command := &cobra.Command{
		Use:   "serve",
		Short: "Referee matches over HTTP, and serve the web board",
		Example: `  qipan serve
  qipan serve --listen :8080    # for phones on the same network
  qipan serve --db postgres://qipan@localhost/qipan`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := a.completeServeFlags(&f); err != nil {
				return err
			}
			if os.Getenv("GOGC") == "" {
				debug.SetGCPercent(50) // Most of the heap is matches that live long, and need no room to double.
			}
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			context.AfterFunc(ctx, stop) // A second signal ends the process at once.
			return a.serve(ctx, f.listen, f.Config)
		},
	}
	flags := command.Flags()
	flags.StringVar(&f.listen, "listen", "127.0.0.1:8080", "the `address` to listen on; :8080 lets other devices in, and port 0 is any free one")
	flags.StringVar(&f.Database, "db", "", "a SQLite file's `path`, or a postgres:// URL (default QIPAN_DB, or matches.db in the configuration folder)")
	flags.StringVar(&f.engines, "engines", "", "a TOML `file` that names the engines which visitors may play and analyse with (default none)")
	flags.StringVar(&f.PublicURL, "public-url", "", "the `URL` that invitations lead to, behind a proxy")
	flags.BoolVar(&f.TrustProxy, "trust-proxy", false, "take each client's address from the proxy's X-Forwarded-For")
	flags.StringArrayVar(&f.Origins, "allow-origin", nil, "let the pages of another `site` use the API; repeat the flag for more")
	flags.IntVar(&f.Rate, "rate", server.DefaultRate, "requests a second for one client; 0 for no limit")
	flags.IntVar(&f.MaxMatches, "max-matches", server.DefaultMaxMatches, "the most open matches")
	flags.IntVar(&f.MaxStreams, "max-streams", server.DefaultMaxStreams, "the most open streams")
	flags.DurationVar(&f.Keep, "keep", 0, "delete a match this long after its last change, as in 720h (default never)")
	flags.IntVar(&f.MaxMatchesEach, "max-matches-each", 0, "the most open matches that one address has created (default a quarter)")
	flags.IntVar(&f.MaxStreamsEach, "max-streams-each", 0, "the most open streams of one address (default a quarter)")
	flags.DurationVar(&f.KeepUnjoined, "keep-unjoined", server.DefaultKeepUnjoined, "delete a match that nobody has joined after this long; 0 for never")
	flags.BoolVar(&f.PauseWhenDown, "pause-when-down", false, "stop the clocks while the server is down")
	flags.StringVar(&f.logFormat, "log-format", "text", "text or json")
	flags.StringVar(&f.logLevel, "log-level", "info", "error, warn, info, or debug for every request")
	return command
}

func (a *app) completeServeFlags(f *serveFlags) error {
	if _, err := strconv.Atoi(f.listen); err == nil {
		f.listen = "127.0.0.1:" + f.listen
	}
	_, port, err := net.SplitHostPort(f.listen)
	if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil {
		return usagef("cannot listen on %q: write a host and a port, as in 127.0.0.1:8080 or :8080", f.listen)
	}
	if f.Rate < 0 || f.Keep < 0 || min(f.MaxMatches, f.MaxStreams) < 1 {
		return usagef("--rate and --keep must be 0 or more, and --max-matches and --max-streams 1 or more")
	}
	if f.KeepUnjoined < 0 || min(f.MaxMatchesEach, f.MaxStreamsEach) < 0 {
		return usagef("--keep-unjoined, --max-matches-each and --max-streams-each cannot be negative")
	}
	for _, site := range slices.Concat(f.Origins, []string{f.PublicURL}) {
		if _, err := server.Origin(site); site != "" && err != nil {
			return usageError{err}
		}
	}
	if f.Engines, err = offeredEngines(f.engines); err != nil {
		return err
	}
	f.Catalog, f.Version = a.catalog(), version()
	f.Database = cmp.Or(f.Database, os.Getenv("QIPAN_DB"), filepath.Join(configDir(), "matches.db"))
	f.Log, err = a.logger(f.logFormat, f.logLevel)
	return err
}

func (a *app) logger(format, levelName string) (*slog.Logger, error) {
	var level slog.Level
	if level.UnmarshalText([]byte(levelName)) != nil {
		return nil, usagef("unknown log level %q: use error, warn, info or debug", levelName)
	}
	switch options := (&slog.HandlerOptions{Level: level}); format {
	case "text":
		return slog.New(slog.NewTextHandler(a.stderr, options)), nil
	case "json":
		return slog.New(slog.NewJSONHandler(a.stderr, options)), nil
	}
	return nil, usagef("unknown log format %q: use text or json", format)
}

func (a *app) serve(ctx context.Context, address string, config server.Config) error {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return phrases.Errorf("%w; choose another address with --listen", err)
	}
	defer listener.Close()
	listening, err := netip.ParseAddrPort(listener.Addr().String())
	if err != nil {
		return err
	}
	var local string
	config.Fonts = painter().Fonts
	local, config.NetworkHost = server.Hosts(listening)
	s, err := server.New(ctx, config)
	if err != nil {
		return err
	}
	fmt.Fprintln(a.stdout, "http://"+local)
	if config.NetworkHost == "" {
		config.Log.Info(phrases.Sprintf("serving this computer only; for phones, add --listen :%d", listening.Port()).In(a.language))
	} else {
		config.Log.Info(phrases.Sprintf("serving the network").In(a.language), "url", cmp.Or(config.PublicURL, "http://"+config.NetworkHost))
	}
	return errors.Join(s.Serve(ctx, listener), s.Close())
}
