// Package roster turns what a user writes about players into entrants: bots, and engines with their protocols.
// It may import core, games and the packages under them.
package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/qipan-go/qipan/core/analysis"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/internal/message"
)

// A Roster knows the players that have names, and what holds for all unless their own settings differ.
type Roster struct {
	Limits   arena.Limits
	Patience time.Duration
	known    map[string]entry
}

// Entrants reads players such as "normal", "hard,nodes=5000" or "uci:./engine,option.Hash=64".
// Players may also be joined by commas. Equal names are told apart by numbers.
func (r *Roster) Entrants(words []string) ([]arena.Entrant, error) {
	var entrants []arena.Entrant
	for _, player := range Split(words) {
		_, entrant, err := r.read(player)
		if err != nil {
			return nil, err
		}
		taken := func(other arena.Entrant) bool { return other.Name == entrant.Name }
		for n, name := 2, entrant.Name; slices.ContainsFunc(entrants, taken); n++ {
			entrant.Name = fmt.Sprint(name, "-", n)
		}
		entrants = append(entrants, entrant)
	}
	return entrants, nil
}

// Split begins a new player at each word, and at each comma that no setting follows.
func Split(words []string) (players []string) {
	for _, word := range words {
		for i, part := range strings.Split(strings.ReplaceAll(word, "，", ","), ",") {
			part = strings.TrimSpace(part)
			key, _, assigns := strings.Cut(part, "=")
			if i > 0 && (assigns && !strings.Contains(key, ":") || strings.HasPrefix(key, "option.") || key == "millis") {
				players[len(players)-1] += "," + part
			} else {
				players = append(players, part)
			}
		}
	}
	return players
}

// Analyst reads the one player who is to analyse.
func (r *Roster) Analyst(player string) (analysis.Options, error) {
	entrants, err := r.Entrants([]string{player})
	if err != nil {
		return analysis.Options{}, err
	}
	if len(entrants) != 1 {
		return analysis.Options{}, phrases.Errorf("%q names %d players, and one analyses", player, len(entrants))
	}
	e, err := r.entry(Split([]string{player})[0])
	if e.bot != "" {
		return analysis.Options{Bot: e.bot, Limits: e.limits, Weights: e.thinking.Weights, Threads: e.thinking.Threads}, err
	}
	return analysis.Options{Engine: &entrants[0]}, err
}

// IsBot reports whether a player is a bot, with or without settings.
func (r *Roster) IsBot(player string) bool {
	e, err := r.lookUp(withoutSettings(player))
	return err == nil && e.bot != ""
}

func withoutSettings(player string) string {
	who, _, _ := strings.Cut(player, ",")
	return who
}

func (r *Roster) read(player string) (e entry, entrant arena.Entrant, err error) {
	if e, err = r.entry(player); err != nil { // The error quotes the setting that is at fault.
		return e, entrant, phrases.Errorf("player %q: %w", withoutSettings(player), err)
	}
	if entrant, err = e.entrant(); err != nil {
		return e, entrant, phrases.Errorf("player %q: %w", player, err)
	}
	return e, entrant, nil
}

func (r *Roster) entry(player string) (entry, error) {
	parts := strings.Split(player, ",")
	e, err := r.lookUp(parts[0])
	if err != nil {
		return entry{}, err
	}
	for _, setting := range parts[1:] {
		key, value, _ := strings.Cut(setting, "=")
		if err := e.set(strings.TrimSpace(key), value); err != nil {
			return entry{}, err
		}
	}
	if e.limits == (arena.Limits{}) && e.protocol != protocolMGTP && e.protocol != protocolJunqi {
		e.limits = r.Limits
	}
	e.command.Patience = cmp.Or(e.command.Patience, r.Patience)
	return e, nil
}

func (r *Roster) lookUp(who string) (entry, error) {
	if e, ok := r.known[who]; ok {
		e.options, e.command.Args = slices.Clone(e.options), slices.Clone(e.command.Args)
		return e, nil
	}
	if slices.Contains(bot.Names(), who) {
		return entry{name: who, bot: who}, nil
	}
	protocol, path, ok := strings.Cut(who, ":")
	if !ok || len(protocol) == 1 { // One letter is a drive.
		names := append(bot.Names(), r.Names()...)
		slices.Sort(names)
		return entry{}, phrases.Errorf("name one of %s, or an engine as PROTOCOL:PATH, such as uci:./pikafish", message.List(names))
	}
	var e entry
	if err := e.set("protocol", protocol); err != nil {
		return entry{}, err
	}
	return e, e.set("command", path)
}
