package tui

import (
	"cmp"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
)

// A theme paints the board in colours of its own, so that it reads alike on dark and light terminals.
// Its numbers are those of the 256-colour palette.
type theme struct{ colour bool }

const (
	wood, darkWood, ink, ivory, pieceBack = "223", "180", "94", "231", "22"
)

// A light picks out a point. A later one outshines an earlier.
type light int

const (
	unlit light = iota
	lastMove
	target
	attack
	selected
	cursor
)

func (t theme) plain() lipgloss.Style    { return lipgloss.NewStyle() }
func (t theme) strong() lipgloss.Style   { return t.plain().Bold(true) }
func (t theme) faint() lipgloss.Style    { return t.plain().Faint(true) }
func (t theme) reversed() lipgloss.Style { return t.plain().Reverse(true) }

func (t theme) alarm() lipgloss.Style {
	if t.colour {
		return t.strong().Foreground(lipgloss.Color("166"))
	}
	return t.strong()
}

func sideColour(info *core.Info, side core.Side) string {
	if side == core.NoSide {
		return pieceBack
	}
	palette := map[string]string{"red": "160", "blue": "20", "green": "28", "yellow": "130", "purple": "91", "white": "25"}
	return cmp.Or(palette[info.Side(side).Color], "16")
}

// paint styles a drawing, row by row.
func (t theme) paint(info *core.Info, drawing diagram.Drawing, lightOn func(diagram.Span) light) []string {
	rows := make([]string, len(drawing))
	for y, spans := range drawing {
		var row strings.Builder
		for _, span := range spans {
			style := t.monochrome(span, lightOn(span))
			if t.colour && len(info.Board.Points) > 0 {
				style = t.coloured(info, span, lightOn(span))
			}
			row.WriteString(style.Render(span.Text))
		}
		rows[y] = row.String()
	}
	return rows
}

func (t theme) coloured(info *core.Info, span diagram.Span, l light) lipgloss.Style {
	front, back := ink, wood
	switch {
	case span.Role == diagram.RoleUnknown && l == unlit:
		front, back = ivory, sideColour(info, span.Side)
	case span.Role == diagram.RolePiece || span.Role == diagram.RoleUnknown:
		front, back = sideColour(info, span.Side), ivory
	case span.Role == diagram.RoleRail || span.Role == diagram.RoleMark:
		front = "16"
	case span.Role == diagram.RoleFog:
		front, back = "244", "240"
	case span.Dark:
		back = darkWood
	}
	back = cmp.Or([...]string{lastMove: "227", target: "150", attack: "210", selected: "85", cursor: "117"}[l], back)
	return t.plain().Foreground(lipgloss.Color(front)).Background(lipgloss.Color(back)).Bold(span.Role == diagram.RolePiece)
}

func (t theme) monochrome(span diagram.Span, l light) lipgloss.Style {
	switch {
	case l == cursor:
		return t.reversed()
	case l == selected:
		return t.reversed().Bold(true).Underline(true)
	case l >= target:
		return t.strong().Underline(true)
	case l == lastMove:
		return t.strong()
	}
	return t.plain().Faint(span.Role == diagram.RoleLine || span.Role == diagram.RoleTerrain || span.Role == diagram.RoleFog)
}

// badge is a side's empty piece, as a key to the board.
func (t theme) badge(info *core.Info, side core.Side) string {
	span := diagram.Span{Text: diagram.Brackets(side), Role: diagram.RoleUnknown, Side: side}
	if !t.colour || side == core.NoSide {
		return span.Text
	}
	return t.coloured(info, span, unlit).Render(span.Text)
}
