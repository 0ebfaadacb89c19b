package arena

import (
	"fmt"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/internal/pasted"
	"github.com/qipan-go/qipan/internal/quote"
	"github.com/qipan-go/qipan/internal/textfile"
)

// An Opening is where the players take over.
type Opening struct {
	// Position is empty for the game's own start.
	Position string
	Moves    []string
	// Place says where it was read, for errors.
	Place string `json:"-"`
}

// maxBookSize is the largest file of openings, in bytes.
const maxBookSize = 64 << 20

// ReadOpenings reads a file with one opening a line: moves, a position, or "POSITION moves MOVES".
// It skips move numbers, the words "startpos", "position" and "fen", EPD operations, and comments after "#".
func ReadOpenings(path string) ([]Opening, error) {
	text, err := textfile.Read(path, maxBookSize)
	if err != nil {
		return nil, err
	}
	openings := parseOpenings(path, text)
	if len(openings) == 0 {
		return nil, phrases.Errorf("%s holds no opening", path)
	}
	return openings, nil
}

func parseOpenings(path, text string) []Opening {
	var openings []Opening
	for i, line := range strings.Split(textfile.Fold(text), "\n") {
		line, _, _ = strings.Cut(line, "#")
		line, _, operations := strings.Cut(line, ";")
		words := strings.Fields(pasted.Unwrap(line))
		if len(words) == 0 {
			continue
		}
		for len(words) > 0 && slices.Contains([]string{"position", "fen", "startpos"}, words[0]) {
			words = words[1:]
		}
		position, moves := splitOpening(words, operations)
		openings = append(openings, Opening{
			Position: strings.Join(position, " "), Moves: pasted.Moves(strings.Join(moves, " ")), Place: fmt.Sprintf("%s:%d", path, i+1),
		})
	}
	return openings
}

func splitOpening(words []string, operations bool) (position, moves []string) {
	const epdFields = 4
	switch at := slices.Index(words, "moves"); {
	case at >= 0:
		return words[:at], words[at+1:]
	case len(words) == 0 || !strings.Contains(words[0], "/"):
		return nil, words
	case operations && len(words) > epdFields && strings.Trim(words[epdFields], "0123456789") != "":
		return words[:epdFields], nil
	}
	return words, nil
}

// opening returns a deal's opening as the game reads it.
func (t *Tournament) opening(deal int) (Opening, error) {
	if len(t.Openings) == 0 {
		return Opening{}, nil
	}
	given := t.Openings[deal%len(t.Openings)]
	start, err := pasted.Read(t.Game, core.Setup{Position: given.Position, Seed: dealSeed(core.SeedOf(t.Seed), deal)}, given.Moves...)
	if err != nil {
		return Opening{}, fmt.Errorf("%s: %w", given.Place, err)
	}
	return Opening{Position: start.Position, Moves: start.Moves, Place: given.Place}, nil
}

// checkOpenings tries those that will be played, so that a slip in the last one does not end a long run.
func (t *Tournament) checkOpenings() error {
	for deal := range min(len(t.Openings), t.Games) {
		opening, err := t.opening(deal)
		if err != nil {
			return err
		}
		match, err := referee.New(t.Game, referee.WithSeed(dealSeed(core.SeedOf(t.Seed), deal)), referee.WithPosition(opening.Position))
		if err != nil {
			return fmt.Errorf("%s: %w", opening.Place, err)
		}
		if err := opening.playOn(match); err != nil {
			return err
		}
		if match.Turn() == 0 {
			return phrases.Errorf("%s: the game is over after this opening", opening.Place)
		}
	}
	return nil
}

func (o Opening) playOn(match *referee.Match) error {
	for i, move := range o.Moves {
		if _, err := match.Play(match.Turn().First(), move); err != nil {
			return phrases.Errorf("%s: move %d (%s): %w", o.Place, i+1, quote.Short(move), err)
		}
	}
	return nil
}

// playOpening plays the book's moves and then the random plies, which are the same in every game of the deal.
func (b *bout) playOpening(opening Opening, deal int) error {
	if len(b.notes) > 0 {
		return nil // Somebody failed to start, and the book would no longer fit the turns.
	}
	if err := opening.playOn(b.match); err != nil {
		return err
	}
	rng := core.SeedOf(b.Seed).Derive("opening", uint64(deal)).Rand()
	for range b.RandomPlies {
		seat, state := b.match.Turn().First(), b.match.State()
		legal := slices.DeleteFunc(b.match.Legal(seat, nil), func(action core.Action) bool {
			after := state.Clone()
			_, err := after.Play(seat, action)
			return err != nil || after.Outcome().Over()
		})
		if len(legal) == 0 {
			break
		}
		if err := b.match.Apply(seat, legal[rng.IntN(len(legal))]); err != nil {
			return err
		}
	}
	return nil
}
