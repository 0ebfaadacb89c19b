package records

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/qipan-go/qipan/core"
)

// A Report is what checking a game found, in one language.
type Report struct {
	File string `json:"file"`
	// Game counts a file's games from 1. Line is that of the fault if there is one, and else where the game starts.
	Game     int    `json:"game"`
	Line     int    `json:"line,omitempty"`
	Format   Format `json:"format,omitempty"`
	Encoding string `json:"encoding,omitempty"`
	Ruleset  string `json:"ruleset,omitempty"`
	// Plies is nil for a layout.
	Plies    *int   `json:"plies,omitempty"`
	Position string `json:"position,omitempty"`
	// Result is "illegal" or [Damaged] if a fault stopped the main line.
	Result string   `json:"result,omitempty"`
	Reason string   `json:"reason,omitempty"`
	Layout string   `json:"layout,omitempty"`
	Notes  []string `json:"notes,omitempty"`

	// These come from the [Fault].
	Error     string `json:"error,omitempty"`
	Code      string `json:"code,omitempty"`
	Rule      string `json:"rule,omitempty"`
	Ply       int    `json:"ply,omitempty"`
	Move      string `json:"move,omitempty"`
	Variation bool   `json:"variation,omitempty"`

	Heading
}

// Report describes the game as one of a file.
func (g *Game) Report(file, language string) Report {
	r := Report{
		File: file, Game: g.Number, Line: g.Line, Format: g.Format, Encoding: g.Encoding, Heading: headingOf(g.Tags, g.Rules),
		Position: g.Position, Result: g.Result, Reason: g.Reason, Layout: g.Layout,
	}
	if g.Rules != nil {
		r.Ruleset = g.Rules.Info().Name
	}
	if g.Format != JQL && g.Format != Layout {
		r.Plies = new(g.Plies)
	}
	for _, note := range g.Notes {
		r.Notes = append(r.Notes, note.In(language))
	}
	if f := g.Fault; f != nil {
		r.Line, r.Error, r.Code, r.Rule = cmp.Or(f.Line, g.Line), f.Message.In(language), f.Code, f.Rule
		r.Ply, r.Move, r.Variation = f.Ply, f.Move, f.Variation
		if f.Code == Damaged {
			r.Result, r.Reason = Damaged, ""
		} else if !f.Variation {
			r.Result, r.Reason = "illegal", ""
		}
	}
	return r
}

// Place names the file, the line and the game, as in "a.pgn:12: game 2".
func (r Report) Place(language string) string {
	place := r.File
	if r.Line > 0 {
		place += fmt.Sprint(":", r.Line)
	}
	if r.Format == "" || r.Plies == nil {
		return place
	}
	return place + ": " + messages.In(language, "report.game", "number", r.Game)
}

// Verdict says on one line that the game is sound and how it ended, or what its fault is.
func (r Report) Verdict(language string) string {
	switch {
	case r.Error != "" && r.Code != Damaged:
		return r.Error + " [" + strings.TrimSuffix(r.Code+", "+r.Rule, ", ") + "]"
	case r.Error != "":
		return r.Error
	case r.Plies == nil:
		return messages.In(language, "report.layout", "layout", r.Layout)
	}
	result := messages.In(language, "report.win", "winner", r.Result)
	if key := "result." + r.Result; messages.Has(key) {
		result = messages.In(language, key)
	}
	if r.Reason != "" && r.Result != core.Ongoing {
		result += " (" + r.Reason + ")"
	}
	return messages.In(language, "report.sound", "ruleset", r.Ruleset, "plies", *r.Plies, "result", result)
}
