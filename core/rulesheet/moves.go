package rulesheet

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/core/ruleset"
)

func (t *teller) tellMoves() {
	t.topic = onMoves
	for _, piece := range t.spec.Pieces {
		t.piece = piece.Name
		t.tellIf(t.info.Kind(t.info.KindNamed(piece.Name)).Immobile, "piece.immobile")
		for _, model := range append([]string{piece.Name}, piece.MovesLike...) {
			for _, move := range t.spec.Pieces[t.info.KindNamed(model)-1].Moves {
				t.state("move/"+model+"."+move.Name, t.move(t.wayOf(piece.Name, model, move.Name)))
			}
		}
		t.tellIf(piece.Within != "", "piece.within", "area", t.area(piece.Within))
		t.tellIf(piece.Royal, "piece.royal")
		t.tellIf(strings.HasPrefix(piece.Letter, "+") && t.program.Hands != nil, "piece.unpromoted")
		if promote := piece.Promote; promote != nil {
			choice := "always"
			if promote.Optional {
				choice = "optional"
			}
			t.tellChoice("piece.promote", choice, "area", t.area(promote.In), "pieces", t.anyOf(promote.To))
			t.tellIf(promote.Leaving, "piece.promote.leaving")
			t.tellIf(promote.ForcedIn != "", "piece.promote.forced", "area", t.area(promote.ForcedIn))
		}
	}
	t.piece = ""
}

func (t *teller) move(way *program.Way) string {
	move, limits := *way.Spec, t.text(t.words.WayLimits(way, nil))
	if t.onlyThreatens(move) && move.Slide != nil && move.Screens == 0 {
		return t.say("move.facing", "pieces", t.join(each(move.Takes, t.pieceName), "or"), "directions", t.directions(move.Slide))
	}
	clauses := []string{t.shape(move)}
	add := func(holds bool, key string, args ...any) {
		if holds {
			clauses = append(clauses, t.say("move."+key, args...))
		}
	}
	add(move.Screens == 1, "screen")
	add(move.Screens > 1, "screens", "count", move.Screens)
	add(move.ScreenedBy != nil, "screened-by", "pieces", t.anyOf(move.ScreenedBy))
	add(move.Across != "", "across", "area", t.area(move.Across))
	add(move.To != "any", "to."+move.To)
	add(move.OverPieces, "over-pieces")
	add(move.Inside != "", "inside", "area", t.area(move.Inside))
	add(move.Outside != "", "outside", "area", t.area(move.Outside))
	add(move.Within != "", "within", "area", t.area(move.Within))
	add(len(move.Sides) > 0, "sides", "sides", t.join(each(move.Sides, t.sideName), "and"))
	add(move.When != "always", "when."+move.When)
	add(len(move.Takes) > 0 && move.To == "friend", "swaps", "pieces", t.anyOf(move.Takes))
	add(len(move.Takes) > 0 && move.To != "friend", "takes", "pieces", t.anyOf(move.Takes))
	add(move.IgnoreRank, "ignore-rank")
	add(move.FaceDown == "always" || move.FaceDown == "never" && t.spec.FaceDown.Attack != "never", "face-down."+move.FaceDown)
	add(len(move.Path) > 1 && !move.OverPieces, "blocked")
	add(limits != "", "limits", "limits", limits)
	text := strings.Join(clauses, t.say("list.part"))
	if term := t.text(move.BlockedAs); term != "" && !move.OverPieces {
		text = t.say("move.term", "move", text, "term", term)
	}
	if way.Number != 0 { // A rule or a refusal may name it.
		text = t.say("move.term", "move", text, "term", t.word("move", move.Name))
	}
	return t.say("sentence", "text", text)
}

func (t *teller) shape(move ruleset.Move) string {
	switch slide := []any{"directions", t.directions(move.Slide), "min", move.Min, "max", move.Max}; {
	case move.Step != nil:
		return t.say("move.step", "directions", t.directions(move.Step))
	case move.Path != nil:
		steps := each(move.Path, func(word string) string { return t.say("move.path.step", "direction", t.directions([]string{word})) })
		return t.say("move.path", "steps", strings.Join(steps, t.say("list.then")))
	case move.Jump != nil:
		return t.jump(slices.Min(move.Jump), slices.Max(move.Jump))
	case move.Anywhere:
		return t.say("move.anywhere")
	case move.Like != "":
		return t.say("move.like", "piece", t.pieceName(move.Like))
	case move.Roam != "":
		return t.say("move.roam", "path", t.word("path", move.Roam))
	case move.Across != "" && move.Max == 0 && move.Min == 1:
		return t.say("move.slide.across", slide...)
	case move.Max == 1:
		return t.say("move.step", slide...)
	case move.Max == move.Min:
		return t.say("move.slide.exactly", slide...)
	case move.Max > 0:
		return t.say("move.slide.between", slide...)
	case move.Min > 1:
		return t.say("move.slide.least", slide...)
	default:
		return t.say("move.slide", slide...)
	}
}

func (t *teller) jump(short, long int) string {
	switch short {
	case 0:
		return t.say("move.jump.straight", "long", long, "directions", t.directions([]string{"orthogonal"}))
	case long:
		return t.say("move.jump.straight", "long", long, "directions", t.directions([]string{"diagonal"}))
	}
	return t.say("move.jump", "short", short, "long", long)
}

// onlyThreatens reports a move that attacks only royal pieces, and so is never made.
func (t *teller) onlyThreatens(move ruleset.Move) bool {
	common := func(name string) bool { return !t.info.Kind(t.info.KindNamed(name)).Royal }
	return move.To == "enemy" && len(move.Takes) > 0 && !slices.ContainsFunc(move.Takes, common)
}

// cards gives one card to all the pieces of which the same is said.
func (t *teller) cards(start core.View) (cards []card) {
	var names [][]string
	draw := t.moveFigures(start)
	for kind, piece := range t.spec.Pieces {
		var lines []string
		for _, f := range t.facts {
			if f.piece == piece.Name {
				lines = append(lines, f.text)
			}
		}
		at := slices.IndexFunc(cards, func(c card) bool { return slices.Equal(c.Lines, lines) })
		if at < 0 {
			at, names, cards = len(cards), append(names, nil), append(cards, card{Lines: lines, Figure: draw(core.Kind(kind + 1))})
		}
		names[at] = append(names[at], t.pieceName(piece.Name))
		cards[at].Heading = capital(strings.Join(names[at], t.say("list.comma")))
	}
	return cards
}
