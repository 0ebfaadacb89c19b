package uci

import (
	"context"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/process"
)

// variantOption marks Fairy-Stockfish and its relatives, which play many games and count ranks from one.
// Over UCCI they keep the units of UCI, and older ones count milliseconds without offering usemillisec.
const variantOption = "UCI_Variant"

const maxOffers = 1000

// start runs the engine, learns what it offers and sets its options.
func (c *client) start(ctx context.Context, briefing arena.Briefing) (err error) {
	if c.process, err = process.Start(c.Command, briefing.Log); err != nil {
		return err
	}
	c.offers = nil
	c.process.Send(string(c.Dialect))
	err = c.process.Await(ctx, message.Verbatim(string(c.Dialect)+"ok"), 0, func(line string) bool {
		if o, ok := readOffer(line); ok && len(c.offers) < maxOffers {
			c.offers = append(c.offers, o)
		}
		return line == string(c.Dialect)+"ok"
	})
	if err != nil {
		return err
	}
	info := briefing.Game.Info()
	_, manyGames := c.offered(variantOption)
	c.Millis, c.ucciScores = c.Millis || manyGames, c.Dialect == UCCI && !manyGames
	c.shift = c.numbering(info).shift(info)
	options := slices.Concat(c.impliedOptions(info), c.Options)
	chosen := slices.ContainsFunc(options, func(o Option) bool { return sameOption(o.Name, variantOption) })
	if variants, _ := c.offered(variantOption); len(variants.choices) > 1 && !chosen {
		return arena.Unfit("%w", phrases.Errorf("the engine does not offer %s: set its option %s to one of %q", info.Name, variantOption, variants.choices))
	}
	for _, option := range options {
		if err := c.set(option); err != nil {
			return err
		}
	}
	return nil
}

func (c *client) offered(name string) (offer, bool) {
	i := slices.IndexFunc(c.offers, func(o offer) bool { return sameOption(o.name, name) })
	if i < 0 {
		return offer{}, false
	}
	return c.offers[i], true
}

// sameOption allows for UCCI, whose names have no spaces.
func sameOption(a, b string) bool {
	return strings.EqualFold(strings.ReplaceAll(a, " ", "_"), strings.ReplaceAll(b, " ", "_"))
}

func (c *client) impliedOptions(info *core.Info) []Option {
	var implied []Option
	variants, _ := c.offered(variantOption)
	names := []string{info.Name, info.Family}
	if strings.Contains(c.fen, "[") && info.Family != "shogi" { // The family's game has no hands.
		names = names[:1]
	}
	for _, name := range names {
		if slices.Contains(variants.choices, name) {
			implied = append(implied, Option{variantOption, name})
			break
		}
	}
	if _, ok := c.offered("usemillisec"); ok {
		implied, c.Millis = append(implied, Option{"usemillisec", "true"}), true
	}
	return implied
}

func (c *client) numbering(info *core.Info) Ranks {
	_, manyGames := c.offered(variantOption)
	switch {
	case c.Ranks != Usual:
		return c.Ranks
	case manyGames && (c.Dialect == UCI || len(info.Board.Ranks) != 10):
		return FromOne
	}
	return Usual
}

func (c *client) set(option Option) error {
	o, ok := c.offered(option.Name)
	if !ok {
		names := make([]string, len(c.offers))
		for i, o := range c.offers {
			names[i] = o.name
		}
		return arena.Unfit("%w", phrases.Errorf("the engine has no option %q; it offers %q", option.Name, names))
	}
	line := "setoption " + o.name + " " + option.Value
	if c.Dialect == UCI {
		if line = "setoption name " + o.name; option.Value != "" {
			line += " value " + option.Value
		}
	}
	c.process.Send(strings.TrimSpace(line))
	return nil
}

// newGame also shows that the engine is still there.
func (c *client) newGame(ctx context.Context) error {
	if c.Dialect == UCI {
		c.process.Send("ucinewgame")
	} else {
		c.process.Send("setoption newgame")
	}
	return c.awaitReady(ctx)
}

func (c *client) awaitReady(ctx context.Context) error {
	c.process.Send("isready")
	c.unsettled = false
	return c.process.Await(ctx, message.Verbatim("readyok"), 0, func(line string) bool { return line == "readyok" })
}
