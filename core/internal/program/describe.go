package program

import (
	"cmp"
	"maps"
	"strings"

	"github.com/qipan-go/qipan/core"
)

// describe fills in the game's Info.
func (c *compiler) describe() {
	spec, info := c.spec, &c.Info
	info.Name, info.Family, info.Summary = spec.Name, spec.Family, spec.Summary
	if info.Title = spec.Title; len(info.Title) == 0 {
		info.Title = core.Text{core.English: spec.Name}
	}
	info.ShowAllAtEnd = spec.View.AtEnd
	info.Repetition = core.RepetitionRule{Count: spec.Draw.Repetitions, Cycles: spec.Draw.Cycles}
	info.Conduct = core.Conduct(spec.Conduct)
	for side := range c.Sides {
		info.Sides = append(info.Sides, c.describeSide(side))
	}
	for kind := 1; kind < len(c.Kinds); kind++ {
		info.Kinds = append(info.Kinds, c.describeKind(kind))
	}
}

func (c *compiler) describeSide(side int) core.SideInfo {
	name := c.spec.Sides[side]
	info := core.SideInfo{Name: name, Team: c.team(side), Color: []string{"red", "black", "green", "blue"}[side]}
	if !c.FreeSides { // Where a flip decides the sides, the board is the same way up for all.
		info.Facing = c.Grid.Facing(side)
	}
	switch {
	case isColor(name):
		info.Color, info.Title = name, messages.Text("side."+name)
	case name[0] >= '0' && name[0] <= '9':
		info.Title = messages.Text("side.numbered", "number", name)
	default:
		info.Title = core.Text{core.English: name}
	}
	if title := c.titles["side."+name]; len(title) > 0 {
		maps.Copy(info.Title, title)
	}
	if side < len(c.spec.Colors) {
		info.Color = c.spec.Colors[side]
	}
	return info
}

func isColor(name string) bool { return name != "numbered" && messages.Has("side."+name) }

func (c *compiler) describeKind(kind int) core.KindInfo {
	k := &c.Kinds[kind]
	info := core.KindInfo{
		Name: k.Name, Letter: strings.ToUpper(k.Piece.Letter), Value: k.Value, Points: k.Points,
		Royal: k.Royal, Goal: c.Flags.Has(kind), Immobile: len(k.Rules) == 0,
	}
	glyphs := bySide(c, k.Glyphs, key("pieces", k.Name, "glyphs"))
	simplified := bySide(c, k.Simplified, key("pieces", k.Name, "simplified"))
	for side := range c.Sides {
		glyph := cmp.Or(glyphs[side], simplified[side], info.Letter)
		info.Glyphs = append(info.Glyphs, core.Text{core.Traditional: glyph, core.Simplified: cmp.Or(simplified[side], glyph)})
		info.Counts = append(info.Counts, int(c.Army[CodeOf(side, kind)]))
	}
	info.Title = core.Text{core.English: strings.ReplaceAll(k.Name, "-", " ")}
	if len(k.Glyphs) > 0 {
		maps.Copy(info.Title, info.Glyphs[0])
	}
	maps.Copy(info.Title, k.Title)
	return info
}

// DescribePiece describes a code to a viewer who knows it, or knows at most its side.
func (g *Program) DescribePiece(c Code, known, sideKnown bool) core.Piece {
	piece := core.Piece{FaceDown: c.Down()}
	if known || sideKnown {
		piece.Side = g.SideNames[c.Side()]
	}
	if known {
		piece.Kind = g.Kinds[c.Kind()].Name
	}
	return piece
}
