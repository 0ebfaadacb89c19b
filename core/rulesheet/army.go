package rulesheet

import (
	"slices"
	"strconv"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

func (t *teller) tellArmy() {
	t.topic = onPieces
	t.tell("sides", "count", len(t.spec.Sides), "sides", t.join(each(t.spec.Sides, t.sideName), "and"))
	for _, team := range t.spec.Teams {
		t.state("team/"+strings.Join(team, "+"), t.say("team", "sides", t.join(each(team, t.sideName), "and")))
	}
	t.topic = unlisted
	for _, kind := range t.info.Kinds {
		t.state("army/"+kind.Name, t.say("army.kind", "piece", t.pieceName(kind.Name), "glyphs", t.glyphs(kind), "count", t.bySide(kind.Counts)))
	}
}

// army lists the kinds of piece.
func (t *teller) army() *table {
	rows := [][]string{{t.say("army.piece"), t.say("army.glyphs"), t.say("army.letter"), t.say("army.count")}}
	for _, kind := range t.info.Kinds {
		rows = append(rows, []string{capital(t.text(kind.Title)), t.glyphs(kind), kind.Letter, bySide(kind.Counts)})
	}
	return &table{rows}
}

func (t *teller) glyphs(kind core.KindInfo) string {
	return strings.Join(slices.Compact(each(kind.Glyphs, t.text)), " ")
}

// bySide writes one number if all sides have the same.
func bySide(numbers []int) string {
	if slices.Min(numbers) == slices.Max(numbers) {
		numbers = numbers[:1]
	}
	return strings.Join(each(numbers, strconv.Itoa), " / ")
}

// bySide tells a number for all sides, or one for each with the side's name.
func (t *teller) bySide(numbers []int) string {
	var spread [program.Actors]int32
	for side := range t.spec.Sides {
		spread[side] = int32(numbers[side%len(numbers)])
	}
	return t.text(t.words.Numbers(spread))
}
