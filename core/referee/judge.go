package referee

import (
	"errors"
	"strconv"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/pasted"
	"github.com/qipan-go/qipan/internal/refused"
)

// A Question asks what some moves lead to.
type Question struct {
	// Position is where they start: by default the game's own start, dealt from Seed. It may be written as other programs
	// write it, and may bring the first moves with it, as in "POSITION moves h2e2".
	Position string   `json:"position,omitempty"`
	Seed     uint64   `json:"seed,omitempty"`
	Moves    []string `json:"moves,omitempty"`
	// Seat limits the answer to what one seat may know: a side's name, a seat's number or "spectator".
	Seat string `json:"seat,omitempty"`
	// Told is the option of that name.
	Told bool `json:"told,omitempty"`
	// Language is that of the answer's message; English by default.
	Language string `json:"language,omitempty"`
}

// Illegal is the result of an [Answer] in which a move was refused.
const Illegal = "illegal"

// An Answer describes the position after the moves, or before the first one that was refused.
type Answer struct {
	// Result is [core.Ongoing], [core.Draw], [Illegal] or the winner.
	Result string `json:"result"`
	// Reason is the code of the ending or the refusal, and Message the same as a sentence.
	Reason  string `json:"reason"`
	Message string `json:"message"`
	// Plies counts the moves that were played.
	Plies    int         `json:"plies"`
	Position string      `json:"position"`
	Legal    []string    `json:"legal"`
	Turn     []core.Seat `json:"turn"`
	Check    bool        `json:"check,omitempty"`
	// Points and Rule come from a refusal.
	Points  []string      `json:"points,omitempty"`
	Rule    string        `json:"rule,omitempty"`
	Verdict *core.Verdict `json:"verdict,omitempty"`
	// Warning says how one more repetition would end the game.
	Warning string       `json:"warning,omitempty"`
	Scores  []int        `json:"scores,omitempty"`
	Fallen  []core.Piece `json:"fallen,omitempty"`
	// Note says what had to be guessed in reading the question.
	Note string `json:"note,omitempty"`
	// View is the view that the answer was made from.
	View core.View `json:"-"`
}

// ErrNoSeat is wrapped by the error for a [Question] whose seat the game does not have.
var ErrNoSeat = phrases.Errorf("no such seat")

// Judge plays the moves, each for the seat whose move it is. An illegal move is an answer, not an error.
func Judge(game core.Game, q Question) (Answer, error) {
	start, err := pasted.Read(game, core.Setup{Position: q.Position, Seed: core.SeedOf(q.Seed), Told: q.Told}, q.Moves...)
	if err != nil {
		return Answer{}, err
	}
	options := []Option{WithSeed(core.SeedOf(q.Seed)), WithPosition(start.Position)}
	if q.Told {
		options = append(options, Told())
	}
	m, err := New(game, options...)
	if err != nil {
		return Answer{}, err
	}
	var refusal *core.Refusal
	var actor core.Seat
	played := 0
	for ; played < len(start.Moves); played++ {
		if actor, err = m.playForAnyone(start.Moves[played]); errors.As(err, &refusal) {
			break
		} else if err != nil {
			return Answer{}, err
		}
	}
	viewer, err := m.SeatNamed(q.Seat)
	if err != nil {
		return Answer{}, err
	}
	view, err := m.View(viewer)
	if err != nil {
		return Answer{}, err
	}
	if refusal != nil && viewer != core.Referee && viewer != actor && actor != core.Spectator {
		if refusal, err = m.overheard(refusal, actor, view); err != nil {
			return Answer{}, err
		}
	}
	a := answer(view, played, refusal, q.Language)
	a.Note = start.Note.In(q.Language)
	return a, nil
}

// overheard is the actor's refusal as another viewer may have it. The reason may name a piece that only the actor knows.
func (m *Match) overheard(refusal *core.Refusal, actor core.Seat, view core.View) (*core.Refusal, error) {
	if !m.info.Private && !m.settingUp {
		return refusal, nil
	}
	actors, err := m.View(actor)
	switch {
	case err != nil:
		return nil, err
	case actors.Position == view.Position && len(actors.Hand) == 0 && !m.head.Told: // What is told may be of a fallen piece.
		return refusal, nil
	case refusal.Code == core.Malformed, !m.info.Fog && (refusal.Code == core.NoPiece || refusal.Code == core.NotYours):
		return refuse(refusal.Code, "refuse.private"), nil
	}
	return refuse(core.NotAllowed, "refuse.private"), nil
}

func answer(view core.View, plies int, refusal *core.Refusal, language string) Answer {
	outcome := view.Outcome
	a := Answer{
		Result: outcome.Result, Reason: outcome.Reason, Message: outcome.Message.In(language), Verdict: outcome.Verdict,
		Plies: plies, Position: view.Position, Legal: view.Legal, Turn: view.Turn, Check: view.Check,
		Scores: view.Scores, Fallen: view.Fallen, View: view,
	}
	if outcome.Scores != nil {
		a.Scores = outcome.Scores
	}
	if view.Warning != nil {
		a.Warning = view.Warning.Message.In(language)
	}
	if refusal != nil {
		a.Result, a.Reason, a.Message = Illegal, refusal.Code, refusal.Text(language)
		a.Points, a.Rule = refusal.Points, refusal.Rule
	}
	return a
}

// playForAnyone plays for the first seat to act whose move this could be.
func (m *Match) playForAnyone(text string) (seat core.Seat, err error) {
	if m.outcome.Over() {
		return core.Spectator, m.refuseOver()
	}
	for _, seat = range m.turn().List() {
		err = m.playText(seat, text, 0)
		if !refused.For(err, core.NotYours) {
			break
		}
	}
	return seat, err
}

// SeatNamed returns the viewer that a name stands for, as in [Question.Seat]. The empty name is the referee's.
func (m *Match) SeatNamed(name string) (core.Seat, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch name {
	case "":
		return core.Referee, nil
	case "spectator":
		return core.Spectator, nil
	}
	if n, err := strconv.Atoi(name); err == nil && m.seated(core.Seat(n)) == nil {
		return core.Seat(n), nil
	}
	side := m.info.SideNamed(name)
	if side == core.NoSide {
		names := make([]string, m.info.Seats())
		for i := range names {
			names[i] = m.info.Sides[i].Name
		}
		return 0, phrases.Errorf("%w %q: name one of the sides %v, or a seat from 1 to %d", ErrNoSeat, name, names, len(names))
	}
	for seat := core.Seat(1); int(seat) <= m.info.Seats(); seat++ {
		if m.state.SideOf(seat) == side {
			return seat, nil
		}
	}
	return core.Seat(side), nil // Nobody has this side yet.
}
