package roster

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/internal/message"
)

// A Bot is a player for a command that takes no engines.
type Bot struct {
	// Level is one of [bot.Names].
	Level string
	// Name is the one that it was given, or else the player as it was written.
	Name string
	arena.Limits
	bot.Options
}

// Bot reads one player, who must be a bot and have none but the allowed settings.
func (r *Roster) Bot(player string, allowed ...string) (Bot, error) {
	who := withoutSettings(player)
	plain, err := r.lookUp(who)
	if err != nil {
		names := slices.DeleteFunc(r.Names(), func(name string) bool { return !r.IsBot(name) })
		return Bot{}, phrases.Errorf("unknown bot %q: choose from %s", who, message.List(append(bot.Names(), names...)))
	}
	if plain.bot == "" {
		return Bot{}, phrases.Errorf("%q is an engine, and this command takes only bots: qipan match takes both", who)
	}
	e, _, err := r.read(player)
	if err != nil {
		return Bot{}, err
	}
	for _, setting := range []struct {
		key   string
		given bool
	}{
		{"name", e.name != plain.name}, {"games", len(e.games) > len(plain.games)}, {"timeout", e.command.Patience > 0},
		{"depth", e.limits.Depth > 0}, {"nodes", e.limits.Nodes > 0}, {"movetime", e.limits.MoveTime > 0},
		{"weights", e.thinking.Weights != nil}, {"threads", e.thinking.Threads > 0},
	} {
		if setting.given && !slices.Contains(allowed, setting.key) {
			return Bot{}, phrases.Errorf("player %q: this command does not take the setting %s, only %s", who, setting.key, message.List(allowed))
		}
	}
	if e.name != plain.name && e.name != "" {
		player = e.name
	}
	return Bot{Level: e.bot, Name: player, Limits: e.limits, Options: e.thinking}, nil
}

// Fits refuses a game that the bot's weights were not learnt on.
func (b Bot) Fits(game core.Game) error {
	if _, err := bot.NewWith(b.Level, game, core.Seed{}, b.Options); err != nil {
		return phrases.Errorf("player %q: %w", b.Name, err)
	}
	return nil
}

// WithoutWeights takes them out of its name too.
func (b Bot) WithoutWeights() Bot {
	parts := slices.DeleteFunc(strings.Split(b.Name, ","), func(part string) bool { return strings.HasPrefix(part, "weights=") })
	b.Name, b.Weights = strings.Join(parts, ","), nil
	return b
}
