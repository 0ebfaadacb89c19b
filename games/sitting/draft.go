package sitting

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/pasted"
	"github.com/qipan-go/qipan/internal/phase"
	"github.com/qipan-go/qipan/internal/textfile"
)

// ErrNoSetup is the error for a seat that has no pieces left to lay out.
var ErrNoSetup error = noSetup{}

type noSetup struct{}

func (noSetup) Error() string { return "no pieces are left to lay out" }

func (e noSetup) In(language string) string {
	if language, _ = core.Language(language); language == core.English {
		return e.Error()
	}
	return message.Tell(e.Unwrap(), language)
}

// Unwrap lets it be told like any refusal.
func (noSetup) Unwrap() error { return refusal("layout.not-now") }

// A Draft is a layout (布局) that the rules allow, and that has not been played.
type Draft struct {
	// Layout is text from which the same draft can be made again, or be played by [Play].
	Layout string `json:"layout"`
	// Pieces lists where it puts the pieces. They come in the board's order, since the order in which a player
	// lists pieces would tell the others what they are.
	Pieces []core.Piece `json:"pieces"`
}

// NewDraft checks a layout's rows, in letters or glyphs, or a list of placements such as "L@b1 J@a1".
// Empty text, or "random", is drawn from rng. What the rules forbid gives a [*core.Refusal].
func NewDraft(match *referee.Match, seat core.Seat, text string, rng *rand.Rand) (Draft, error) {
	info, state := match.Game().Info(), match.State()
	arranger, ok := state.(core.Arranger)
	if !ok || !arranger.SettingUp() || !match.Turn().Has(seat) {
		return Draft{}, ErrNoSetup
	}
	if text = plain(info, text); text == "" || text == "random" {
		text = arranger.RandomLayout(seat, rng)
	}
	words := placementsIn(text)
	if words == nil {
		text = strings.ReplaceAll(text, "\n", "/")
		actions, err := arranger.Layout(seat, text)
		if err != nil {
			return Draft{}, err
		}
		for _, action := range actions {
			words = append(words, state.Format(action))
		}
	}
	pieces, err := rehearse(info, state, seat, words)
	return Draft{Layout: text, Pieces: pieces}, err
}

func plain(info *core.Info, text string) string {
	return pasted.Words(info, strings.TrimSpace(textfile.Fold(text)))
}

// placementsIn splits a list of placements. It is nil for any other text.
func placementsIn(text string) []string {
	if !strings.Contains(text, "@") {
		return nil
	}
	return strings.Fields(strings.ReplaceAll(text, ",", " "))
}

// rehearse plays placements on a state of its own, and returns the pieces in the board's order.
func rehearse(info *core.Info, state core.State, seat core.Seat, words []string) ([]core.Piece, error) {
	var pieces []core.Piece
	for _, word := range words {
		// Past the last placement a refusal could speak of play, and of what the others have laid out.
		if !phase.SettingUp(state) {
			return nil, ErrNoSetup
		}
		action, err := state.Parse(seat, word)
		if err != nil {
			return nil, err
		}
		report, err := state.Play(seat, action)
		if err != nil {
			return nil, err
		}
		event, piece := report.SeenBy(seat), core.Piece{}
		if event.Piece != nil {
			piece = *event.Piece
		}
		piece.Point = event.To
		pieces = append(pieces, piece)
	}
	slices.SortStableFunc(pieces, func(a, b core.Piece) int { return int(info.Board.PointNamed(a.Point) - info.Board.PointNamed(b.Point)) })
	return pieces, nil
}

func placements(info *core.Info, pieces []core.Piece) []string {
	words := make([]string, len(pieces))
	for i, piece := range pieces {
		if kind := info.KindNamed(piece.Kind); kind != core.NoKind {
			words[i] = info.Kind(kind).Letter + "@" + piece.Point
		}
	}
	return words
}

// Swap returns the draft with the pieces on two points exchanged, if the rules of the set-up allow it.
func (d Draft) Swap(match *referee.Match, seat core.Seat, first, second string) (Draft, error) {
	at := func(point string) int {
		return slices.IndexFunc(d.Pieces, func(p core.Piece) bool { return p.Point == point })
	}
	i, j := at(first), at(second)
	if i < 0 || j < 0 {
		return d, refusal("layout.swap")
	}
	info, pieces := match.Game().Info(), slices.Clone(d.Pieces)
	pieces[i].Point, pieces[j].Point = second, first
	// These two are tried alone first, so that the refusal names the one at fault.
	if _, err := rehearse(info, match.State(), seat, placements(info, []core.Piece{pieces[j], pieces[i]})); err != nil {
		return d, err
	}
	swapped, err := NewDraft(match, seat, strings.Join(placements(info, pieces), " "), nil)
	if err != nil {
		return d, err
	}
	return swapped, nil
}

// Play is [referee.Match.Play], and in a set-up also takes a list of placements, which is played whole or not at all.
func Play(match *referee.Match, seat core.Seat, text string) (events []core.Event, err error) {
	info := match.Game().Info()
	if len(placementsIn(plain(info, text))) < 2 || !match.Turn().Has(seat) || !phase.SettingUp(match.State()) {
		return match.Play(seat, text)
	}
	draft, err := NewDraft(match, seat, text, nil)
	if err != nil {
		return nil, err
	}
	for i, word := range placements(info, draft.Pieces) {
		played, err := match.Play(seat, word)
		if err != nil && i == 0 { // A flag has fallen.
			return nil, err
		} else if err != nil {
			return events, errors.New("a placement failed after its rehearsal")
		}
		events = append(events, played...)
	}
	return events, nil
}
