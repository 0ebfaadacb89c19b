package uci

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/internal/quote"
)

// A Server offers a bot to a GUI or a referee, in whichever dialect that opens with.
type Server struct {
	Game core.Game
	// Bot is one of [bot.Names], until the option Level changes it.
	Bot  string
	Seed core.Seed
	// Ranks is the game's own numbering by default.
	Ranks   Ranks
	Version string
	// Weights and Threads are the bot's, as in [bot.Options]. The option Threads changes the latter.
	Weights *bot.Weights
	Threads int
}

// maxCommandSize is room for a game of many thousand moves, in bytes.
const maxCommandSize = 1 << 20

// A session is the engine's end of the dialogue.
type session struct {
	Server
	dialect Dialect
	millis  bool
	shift   int
	games   uint64
	// match is nil after a position that could not be read.
	match  *referee.Match
	banned []string
	search *search

	mu  sync.Mutex
	out io.Writer
}

// Serve answers commands until quit or the end of the input.
func (s Server) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	info := s.Game.Info()
	if !carries(info) {
		return arena.Unfit("%w", phrases.Errorf("uci cannot carry %s: it takes two seats and no secrets", info.Name))
	}
	if s.Weights != nil {
		if _, err := bot.NewWith(s.Bot, s.Game, s.Seed, bot.Options{Weights: s.Weights}); err != nil {
			return arena.Unfit("%w", err)
		}
	}
	e := &session{Server: s, dialect: UCI, shift: s.Ranks.shift(info), out: out}
	e.setPosition([]string{"startpos"})
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxCommandSize)
	for lines.Scan() {
		words := strings.Fields(strings.TrimPrefix(lines.Text(), "\uFEFF"))
		if len(words) > 0 && !e.obey(ctx, words[0], words[1:]) {
			return nil
		}
	}
	e.search.linger()
	if err := lines.Err(); err != nil {
		return phrases.Errorf("reading a command of up to %d bytes: %w", maxCommandSize, err)
	}
	return nil
}

func (e *session) obey(ctx context.Context, command string, args []string) (goOn bool) {
	switch command {
	case string(UCI), string(UCCI):
		e.introduce(Dialect(command))
	case "isready":
		e.say("readyok")
	case "ucinewgame":
		e.games++
	case "setoption":
		e.setOption(args)
	case "position":
		e.setPosition(args)
	case "banmoves":
		e.banned = args
	case "go":
		e.think(ctx, args)
	case "stop":
		if thinking := e.search.stop(); !thinking && e.dialect == UCCI {
			e.say("nobestmove") // The other end may be waiting for an answer.
		}
	case "ponderhit":
		e.search.ponderHit()
	case "probe":
		e.say("pophash") // No table outlives a search.
	case "quit":
		if e.search.stop(); e.dialect == UCCI {
			e.say("bye")
		}
		return false
	default:
		e.say("info string unknown command %s", quote.Short(command))
	}
	return true
}

func (e *session) say(format string, args ...any) {
	e.mu.Lock()
	defer e.mu.Unlock()
	_, _ = fmt.Fprintf(e.out, format+"\n", args...) // If nobody listens, the input ends too.
}

func (e *session) introduce(dialect Dialect) {
	e.search.stop()
	e.dialect = dialect
	e.say("id name %s", strings.TrimSpace("qipan "+e.Version))
	e.say("id author the qipan project")
	levels := "Level type combo default " + e.Bot + " var " + strings.Join(bot.Names(), " var ")
	threads := fmt.Sprint("Threads type spin default ", max(e.Threads, 1), " min 1 max ", bot.MostThreads)
	if dialect == UCI {
		e.say("option name %s\noption name %s", levels, threads)
	} else {
		e.say("option %s\noption %s\noption usemillisec type check default false", levels, threads)
	}
	e.say("%sok", dialect)
}

func (e *session) setOption(args []string) {
	args = slices.DeleteFunc(args, func(word string) bool { return word == "name" || word == "value" })
	name, value, _ := strings.Cut(strings.ToLower(strings.Join(args, " ")), " ")
	switch number, _ := strconv.Atoi(value); {
	case name == "threads" && number >= 1 && number <= bot.MostThreads:
		e.Threads = number
	case name == "newgame":
		e.games++
	case name == "usemillisec":
		e.millis = value == "true" || value == "on"
	case name == "level" && slices.Contains(bot.Names(), value):
		e.Bot = value
	default:
		e.say("info string no such option or value: %s", quote.Short(name+" "+value))
	}
}

// setPosition lets play go on past repetitions, which are for the other end to judge.
func (e *session) setPosition(args []string) {
	var moves []string
	if at := slices.Index(args, "moves"); at >= 0 {
		args, moves = args[:at], args[at+1:]
	}
	e.match, e.banned = nil, nil
	if len(args) == 0 || (args[0] != "startpos" && (args[0] != "fen" || len(args) == 1)) {
		e.say("info string position takes startpos, or fen and a position")
		return
	}
	match, err := referee.New(e.Game, referee.Unclaimed(), referee.WithPosition(strings.Join(args[1:], " ")))
	if err != nil {
		e.say("info string %v", err)
		return
	}
	for _, move := range moves {
		seat := match.Turn().First()
		action, err := match.Parse(seat, renumber(move, -e.shift))
		if err == nil {
			err = match.Apply(seat, action)
		}
		if err != nil {
			e.say("info string illegal move %s: %v", quote.Short(move), err)
			return
		}
	}
	e.match = match
}
