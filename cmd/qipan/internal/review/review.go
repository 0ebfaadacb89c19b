// Package review presents the analysis of a game: as lines of text, as comments and as a chart.
// It may import core and the packages under it.
package review

import (
	"embed"
	"errors"
	"fmt"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/analysis"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/internal/message"
)

//go:embed messages chart.svg
var files embed.FS

var messages = message.New(files)

// A Review words the plies of one game.
type Review struct {
	Info     *core.Info
	Language string
	// Notation names the one in which moves are written; the game's own form by default.
	Notation string
}

var signs = map[string]string{analysis.Inaccuracy: "?!", analysis.Mistake: "?", analysis.Blunder: "??"}

func (r Review) say(key string, args ...any) string { return messages.In(r.Language, key, args...) }

// Heading names the columns of [Review.Line].
func (r Review) Heading() string {
	return row(r.say("ply"), r.say("mover"), r.say("played"), r.say("score"), r.say("best"), r.say("score"), "")
}

// Line is a ply's row of a table. Its scores are the mover's.
func (r Review) Line(p analysis.Ply) string {
	var best, bestScore, verdict string
	if p.Best != p.Played {
		best, bestScore = r.move(p.Best, p.BestWritten), score(p.Score)
	}
	if p.Mistake != "" {
		verdict = r.say(p.Mistake)
	}
	return row(fmt.Sprint(p.Ply), r.mover(p), r.move(p.Played, p.Written)+signs[p.Mistake], score(p.PlayedScore), best, bestScore, verdict)
}

// row has fixed widths, so that it can be printed before the next is known. A negative one aligns to the right.
func row(cells ...string) string {
	widths := [...]int{-4, 10, 12, -7, 10, -7, 0}
	var line strings.Builder
	for i, cell := range cells {
		gap := strings.Repeat(" ", max(max(widths[i], -widths[i])-diagram.Width(cell), 0))
		if widths[i] < 0 {
			line.WriteString(gap + cell + "  ")
		} else {
			line.WriteString(cell + gap + "  ")
		}
	}
	return strings.TrimRight(line.String(), " ")
}

// Comment is what a record says after a ply.
func (r Review) Comment(p analysis.Ply) string {
	best := r.move(p.Best, p.BestWritten)
	switch {
	case p.Mistake != "":
		return r.say("comment.mistake", "score", score(p.PlayedScore), "kind", r.say(p.Mistake), "best", best, "best-score", score(p.Score))
	case p.PlayedScore == nil && p.Best != p.Played && p.Best != "":
		return r.say("comment.other", "best", best)
	}
	return score(p.PlayedScore)
}

// Totals counts each seat's mistakes, among the moves that have a score.
func (r Review) Totals(plies []analysis.Ply) (lines []string) {
	for seat := core.Seat(1); int(seat) <= r.Info.Seats(); seat++ {
		counts, who := map[string]int{}, ""
		for _, p := range plies {
			if p.Seat != seat {
				continue
			}
			if who = r.mover(p); p.PlayedScore != nil {
				counts[p.Mistake]++
			}
		}
		if len(counts) > 0 {
			lines = append(lines, r.say("totals", "who", who,
				"inaccuracies", counts[analysis.Inaccuracy], "mistakes", counts[analysis.Mistake], "blunders", counts[analysis.Blunder]))
		}
	}
	return lines
}

func (r Review) mover(p analysis.Ply) string {
	sides := make([]string, r.Info.Seats())
	sides[p.Seat-1] = p.Side
	return diagram.Plain(diagram.SeatName(r.Info, sides, p.Seat, r.Language))
}

func (r Review) move(action string, written map[string]string) string {
	return diagram.Plain(diagram.Written(core.Event{Action: action, Written: written}, r.Notation))
}

// score counts in the cheapest piece, or as #3 the moves to mate.
func score(hundredths *int) string {
	if hundredths == nil {
		return ""
	}
	if moves := analysis.MateIn(hundredths); moves != 0 {
		return fmt.Sprint("#", moves)
	}
	return fmt.Sprintf("%+.2f", float64(*hundredths)/100)
}

// Nothing says that a game has no move to judge.
func (r Review) Nothing() string { return r.say("nothing") }

// Lost says what PGN cannot hold.
func (r Review) Lost(what core.Text) string { return diagram.Plain(r.say("lost", "what", what)) }

// NoPly is the error for a ply that the game does not have.
func (r Review) NoPly(ply int) error { return errors.New(r.say("no-ply", "ply", ply)) }

// Interrupted is the error for an analysis that the user broke off.
func (r Review) Interrupted() error { return errors.New(r.say("interrupted")) }
