package chess

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
)

// A state is the engine's, but for what it reads as a move and how it tells a capture en passant.
type state struct {
	*engine.State
	info *core.Info
}

func (g game) wrap(s core.State, err error) (core.State, error) {
	if err != nil {
		return nil, err
	}
	return state{s.(*engine.State), g.Info()}, nil
}

func (s state) Clone() core.State { return state{s.State.Clone().(*engine.State), s.info} }

var ownForm = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?i:[a-z]\d+[- ]*[a-z]\d+=?[a-z]?|.@.*|pass)$`) })

// Parse leaves to SAN what the engine would misread: "e4+" is no flip, and "B1d3" no move from b1.
func (s state) Parse(seat core.Seat, text string) (core.Action, error) {
	isPiece := text != strings.ToUpper(text) && text[0] < 'a' && !strings.Contains(text, "@") && (san{s.info}).kindLettered(text[:1]) != core.NoKind
	if s.Turn() == 0 || ownForm().MatchString(text) && !isPiece {
		return s.State.Parse(seat, text)
	}
	if action, err := s.State.Parse(seat, text); err == nil && s.Format(action) == text { // A variant's own flip, or its + of promotion.
		return action, nil
	}
	return 0, refuse(core.Malformed, "malformed", "text", fmt.Sprintf("%.40q", text))
}

func (s state) Play(seat core.Seat, a core.Action) (core.Report, error) {
	report, err := s.State.Play(seat, a)
	if err != nil {
		return nil, err
	}
	return passingReport{report}, nil
}

// A passingReport tells the pawn that is taken en passant as the move's target too.
type passingReport struct{ core.Report }

func (r passingReport) SeenBy(viewer core.Seat) core.Event {
	event := r.Report.SeenBy(viewer)
	if changes := event.Changes; len(changes) > 0 && changes[0].Rule == "rules.en-passant" && changes[0].Type == core.ChangeRemove {
		event.Target, event.Fight = changes[0].Piece, core.DefenderFalls.String()
		if len(changes) == 1 {
			event.Message = nil
		}
	}
	return event
}
