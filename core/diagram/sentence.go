package diagram

import (
	"cmp"
	"embed"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/message"
)

//go:embed messages
var messageFiles embed.FS

var messages = message.New(messageFiles)

// Sentence tells an event on one line, as its viewer saw it. The ending that it may carry is left to the caller.
// Sides names each seat's side, as [core.View.Sides] does.
func Sentence(info *core.Info, sides []string, event core.Event, options Options) string {
	n := narrator{info, sides, options}
	var clauses []string
	if clause := n.mainClause(event); clause != "" {
		clauses = append(clauses, clause)
	}
	for _, piece := range event.Shown {
		key := "shown"
		if piece.Point == "" {
			key = "shown-fallen"
		}
		clauses = append(clauses, n.say(key, "piece", n.piece(piece), "point", piece.Point))
	}
	if event.Check {
		clauses = append(clauses, n.say("check"))
	}
	if note := event.Message.In(options.Language); note != "" {
		clauses = append(clauses, note)
	}
	for _, seat := range event.Out {
		clauses = append(clauses, n.say("out", "who", n.seat(seat)))
	}
	return Plain(n.namePoints(event.Seat, strings.Join(clauses, n.say("between-clauses"))))
}

// namer returns the notation, if it has words of its own for points and is in the reader's language.
func (n narrator) namer() core.PointNamer {
	language, _ := core.Language(n.options.Language)
	for _, notation := range n.info.Notations {
		if namer, ok := notation.(core.PointNamer); ok && notation.Name() == n.options.Notation && notation.Language() == language {
			return namer
		}
	}
	return nil
}

// namePoints puts points as the readers of the notation know them, from the side of the seat that acted.
func (n narrator) namePoints(seat core.Seat, sentence string) string {
	if namer := n.namer(); namer != nil && seat >= 1 && int(seat) <= len(n.sides) {
		return namer.NamePoints(n.info.SideNamed(n.sides[seat-1]), sentence)
	}
	return sentence
}

// move is [Move], also for an event whose notation the fog has withheld.
func (n narrator) move(event core.Event) string {
	if namer := n.namer(); namer != nil && n.info.Fog && event.Written == nil {
		return cmp.Or(namer.Seen(event), Move(event, n.options))
	}
	return Move(event, n.options)
}

// Listed returns an event's action for a list of moves. It is [Move], and for readers of Chinese also has words for
// a drop and for what the fog hid, in which form it cannot be typed back.
func Listed(info *core.Info, sides []string, event core.Event, options Options) string {
	n := narrator{info, sides, options}
	switch {
	case !isChinese(options.Language):
	case info.Fog && event.Type == core.EventMove && event.From == "" && event.To == "":
		return n.say("listed.fog")
	case info.Fog && event.Type == core.EventMove && (event.From == "" || event.To == ""):
		return n.namePoints(event.Seat, cmp.Or(event.From, n.say("listed.fog"))+"→"+cmp.Or(event.To, n.say("listed.fog")))
	case event.Type == core.EventPlace && event.Piece != nil && event.Piece.Kind != "":
		return Plain(n.namePoints(event.Seat, n.say("listed.place", "piece", Glyph(info, *event.Piece, options), "to", event.To)))
	}
	return n.move(event)
}

// SeatName returns what a seat is called: by its side, or by its number until it has one.
func SeatName(info *core.Info, sides []string, seat core.Seat, language string) string {
	return Plain(narrator{info, sides, Options{Language: language}}.seat(seat))
}

// PieceName returns what a piece is called, as far as the viewer knows it.
func PieceName(info *core.Info, piece core.Piece, language string) string {
	return Plain(narrator{info: info, options: Options{Language: language}}.piece(piece))
}

// Written returns an event's action in a notation, or in the game's own form if it has none of that name.
func Written(event core.Event, notation string) string {
	return Plain(cmp.Or(event.Written[notation], event.Action))
}

// Move returns an event's action as its readers write it: in their notation, and with their words for a pass or a flip.
func Move(event core.Event, options Options) string {
	text := Written(event, options.Notation)
	if point, flips := strings.CutSuffix(text, "+"); text == event.Action && flips && isPoint(point) {
		return messages.In(options.Language, "action.flip", "point", point)
	} else if messages.Has("action." + text) {
		return messages.In(options.Language, "action."+text)
	}
	return text
}

// isPoint reports a file's letter and a rank's number.
func isPoint(text string) bool {
	return len(text) > 1 && strings.Trim(text[1:], "0123456789") == ""
}

type narrator struct {
	info    *core.Info
	sides   []string
	options Options
}

func (n narrator) say(key string, args ...any) string {
	return messages.In(n.options.Language, key, args...)
}

func (n narrator) mainClause(event core.Event) string {
	args := []any{"who", n.seat(event.Seat), "action", n.move(event), "to", cmp.Or(event.To, event.From)}
	piece := core.Piece{}
	if event.Piece != nil {
		piece = *event.Piece
	}
	args = append(args, "piece", n.piece(piece))
	// The message tells what came of a move that a rule took the place of.
	usual := !slices.ContainsFunc(event.Changes, func(c core.Change) bool { return c.Type == core.ChangeInstead })
	switch key := "event." + event.Type; {
	case n.info.Fog && event.Type == core.EventMove && (event.From == "" || event.To == ""):
		return n.moveInFog(event, args)
	case event.Offer != nil:
		return n.answer(event)
	case event.Fight == core.DefenderFalls.String() && usual && event.Target != nil && cmp.Or(event.Target.Point, event.To) != event.To:
		return n.say("fight.aside", append(args, "target", n.piece(*event.Target), "point", event.Target.Point)...)
	case event.Type == core.EventMove && event.Target != nil && usual && messages.Has("fight."+event.Fight):
		return n.say("fight."+event.Fight, append(args, "target", n.piece(*event.Target))...)
	case event.Type == core.EventMove && piece.Kind == "":
		return n.say("event.other", args...)
	case messages.Has(key):
		return n.say(key, args...)
	case event.Action == event.Type && event.Message != nil: // Such as a throw of dice, which its message tells.
	case event.Action != "":
		return n.say("event.other", args...)
	}
	return ""
}

// moveInFog tells a move of which the fog hid an end.
func (n narrator) moveInFog(event core.Event, args []any) string {
	if event.Target != nil && event.Target.Point != "" {
		args = append([]any{"to", event.Target.Point}, args...)
	}
	switch {
	case event.Target != nil && (event.Fight == core.DefenderFalls.String() || event.Fight == core.BothFall.String()):
		return n.say("fog.taken", append(args, "target", n.piece(*event.Target))...)
	case event.Target != nil:
		return n.say("fog.attacked", append(args, "target", n.piece(*event.Target))...)
	case event.To != "":
		return n.say("fog.came", args...)
	case event.From != "":
		return n.say("fog.left", args...)
	}
	return n.say("fog.unseen", args...)
}

// answer says what became of an offer.
func (n narrator) answer(event core.Event) string {
	offer, what := event.Offer, event.Type
	switch {
	case offer.Seat == event.Seat:
		what = "withdraw"
	case len(offer.Waiting) > 0:
		what = "agree"
	}
	return n.say(what+"."+offer.Type, "who", n.seat(event.Seat), "asker", n.seat(offer.Seat))
}

func (n narrator) seat(seat core.Seat) string {
	if seat >= 1 && int(seat) <= len(n.sides) {
		if side := n.info.SideNamed(n.sides[seat-1]); side != core.NoSide {
			return n.side(side)
		}
	}
	return n.say("player", "seat", int(seat))
}

func (n narrator) side(side core.Side) string {
	return cmp.Or(n.info.Side(side).Title.In(n.options.Language), n.info.Side(side).Name)
}

func (n narrator) piece(piece core.Piece) string {
	side, kind := n.info.SideNamed(piece.Side), n.info.KindNamed(piece.Kind)
	var name string
	switch {
	case kind != core.NoKind:
		name = n.kind(side, kind)
	case piece.FaceDown:
		name = n.say("face-down")
	default:
		name = n.say("unknown")
	}
	if side == core.NoSide {
		return name
	}
	return n.say("piece", "side", n.side(side), "kind", name)
}

// kind prefers the side's own glyph where the title is only another side's.
func (n narrator) kind(side core.Side, kind core.Kind) string {
	k, language := n.info.Kind(kind), n.options.Language
	title := cmp.Or(k.Title.In(language), k.Name)
	if slices.ContainsFunc(k.Glyphs, func(g core.Text) bool { return g.In(language) == title }) {
		return glyph(n.info, side, kind, Options{Language: language})
	}
	return title
}
