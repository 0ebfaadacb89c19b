package roster

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/qipan-go/qipan/cmd/qipan/internal/agent"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/games/banqi/mgtp"
	"github.com/qipan-go/qipan/games/junqi/championship"
	"github.com/qipan-go/qipan/games/xiangqi/uci"
	"github.com/qipan-go/qipan/internal/message"
)

const (
	protocolMGTP  = "mgtp"
	protocolJunqi = "junqi"
	protocolAgent = "agent"
)

// An entry is one player's settings, from a file or the command line.
type entry struct {
	name, bot, protocol string
	command             arena.Command
	limits              arena.Limits
	thinking            bot.Options
	options             []uci.Option
	ranks               uci.Ranks
	millis              bool
	games               []string
}

func (e entry) speaksUCI() bool {
	return e.protocol == string(uci.UCI) || e.protocol == string(uci.UCCI)
}

func (e *entry) set(key, value string) (err error) {
	if strings.ContainsFunc(key+value, unicode.IsControl) {
		return phrases.Errorf("%q holds a line break or another control character", key)
	}
	if name, ok := strings.CutPrefix(key, "option."); ok {
		e.options = append(e.options, uci.Option{Name: name, Value: value})
		return nil
	}
	switch key {
	case "name":
		e.name = value
	case "bot":
		e.bot, err = value, oneOf(value, bot.Names()...)
	case "protocol":
		e.protocol, err = value, oneOf(value, string(uci.UCI), string(uci.UCCI), protocolMGTP, protocolJunqi, protocolAgent)
	case "command":
		e.command.Path = value
	case "arg":
		e.command.Args = append(e.command.Args, value)
	case "dir":
		e.command.Dir = value
	case "timeout":
		e.command.Patience, err = duration(value)
	case "depth":
		e.limits.Depth, err = count(value)
	case "nodes":
		e.limits.Nodes, err = count(value)
	case "movetime":
		e.limits.MoveTime, err = duration(value)
	case "weights":
		e.thinking.Weights, err = ReadWeights(value)
	case "threads":
		if e.thinking.Threads, err = count(value); e.thinking.Threads > bot.MostThreads {
			err = phrases.Errorf("a bot searches with at most %d threads", bot.MostThreads)
		}
	case "ranks":
		e.ranks, err = Ranks(value)
	case "millis":
		e.millis, err = value != "false", oneOf(cmp.Or(value, "true"), "true", "false")
	case "games":
		e.games = append(e.games, value)
		_, err = path.Match(value, "")
	default:
		return phrases.Errorf("unknown setting %q: there are name, bot, protocol, command, arg, dir, option.NAME, "+
			"depth, nodes, movetime, weights, threads, timeout, ranks, millis and games", key)
	}
	if err != nil {
		return fmt.Errorf("%s %q: %w", key, value, err)
	}
	return nil
}

// Ranks reads the number of the first rank. Without one it is the usual.
func Ranks(first string) (uci.Ranks, error) {
	switch first {
	case "":
		return uci.Usual, nil
	case "0":
		return uci.FromZero, nil
	}
	return uci.FromOne, oneOf(first, "0", "1")
}

func oneOf(value string, choices ...string) error {
	if slices.Contains(choices, value) {
		return nil
	}
	return phrases.Errorf("choose one of %s", message.List(choices))
}

func count(value string) (int, error) {
	if n, err := strconv.Atoi(value); err == nil && n > 0 {
		return n, nil
	}
	return 0, phrases.Errorf("give a whole number above zero")
}

func duration(value string) (time.Duration, error) {
	if d, err := time.ParseDuration(value); err == nil && d > 0 {
		return d, nil
	}
	return 0, phrases.Errorf("give a time such as 200ms or 5s")
}

func (e entry) entrant() (arena.Entrant, error) {
	speaksUCI := e.speaksUCI()
	switch {
	case !speaksUCI && (len(e.options) > 0 || e.ranks != uci.Usual || e.millis):
		return arena.Entrant{}, phrases.Errorf("options, ranks and millis are for uci and ucci engines")
	case e.bot == "" && e.thinking != bot.Options{}:
		return arena.Entrant{}, phrases.Errorf("weights and threads are for bots: an engine takes option.NAME")
	case e.bot != "" && e.protocol+e.command.Path+e.command.Dir == "" && len(e.command.Args) == 0:
		entrant := arena.BotWith(e.bot, e.limits, e.thinking)
		entrant.Name = cmp.Or(e.name, e.bot)
		return entrant, nil
	case e.bot != "" || e.protocol == "" || e.command.Path == "":
		return arena.Entrant{}, phrases.Errorf("a player is either a bot, or an engine with a protocol and a command")
	case !speaksUCI && e.protocol != protocolAgent && e.limits != arena.Limits{}:
		return arena.Entrant{}, phrases.Errorf("the %s protocol has no depth, nodes or movetime: use a clock", e.protocol)
	}
	if err := e.locate(); err != nil {
		return arena.Entrant{}, err
	}
	entrant := arena.Entrant{
		Name: cmp.Or(e.name, strings.TrimSuffix(filepath.Base(e.command.Path), ".exe")),
		Settings: fmt.Sprintf("%s %s %q, options %v, %+v, ranks %d, millis %t",
			e.protocol, e.command.Path, e.command.Args, e.options, e.limits, e.ranks, e.millis),
	}
	switch e.protocol {
	case protocolMGTP:
		entrant.New = mgtp.Engine{Command: e.command}.New
	case protocolAgent:
		entrant.New = agent.Agent{Command: e.command, Limits: e.limits}.New
	case protocolJunqi:
		entrant.New, entrant.OwnMovesOnly = championship.Engine{Command: e.command}.New, true
	default:
		entrant.New = uci.Engine{
			Command: e.command, Dialect: uci.Dialect(e.protocol), Options: e.options, Limits: e.limits, Ranks: e.ranks, Millis: e.millis,
		}.New
	}
	return entrant, nil
}

// locate finds the program now, so that its path does not depend on the folder that it runs in.
func (e *entry) locate() error {
	path, err := exec.LookPath(e.command.Path)
	if err != nil && e.command.Dir != "" && !filepath.IsAbs(e.command.Path) {
		if inDir, dirErr := exec.LookPath(e.command.Dir + string(filepath.Separator) + e.command.Path); dirErr == nil {
			path, err = inDir, nil
		}
	}
	if err != nil {
		return phrases.Errorf("cannot run %s: %w", e.command.Path, errors.Unwrap(err))
	}
	if info, err := os.Stat(cmp.Or(e.command.Dir, ".")); err != nil || !info.IsDir() {
		return phrases.Errorf("there is no folder %s", e.command.Dir)
	}
	e.command.Path, err = filepath.Abs(path)
	return err
}
