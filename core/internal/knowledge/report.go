package knowledge

import (
	"cmp"
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/core/internal/wording"
)

// A report is the truth about one action, with who may know each part of it.
type report struct {
	g      *program.Program
	rare   *extras
	action core.Action
	sideOf [core.MaxSeats]int8
	// piece was moved, flipped, drawn or placed, and victim was attacked.
	piece, victim         program.Code
	pieceSeen, victimSeen program.SideSet
	fight                 core.Fight
	out                   program.SideSet
	check                 bool
}

// extras holds what most actions lack, which keeps reports small.
type extras struct {
	shown   []core.Piece
	changes []play.Change
	// noticed is set in fog.
	noticed *noticed
}

// A Reporter plays actions and reports on them.
type Reporter struct {
	reports supply[report]
	extras  supply[extras]
	changes supply[play.Change]
}

// Reset forgets every report, and so may write over them.
func (p *Reporter) Reset() {
	p.reports.reset()
	p.extras.reset()
	p.changes.reset()
}

// Play applies a legal action of the seat, and refuses any other.
func (p *Reporter) Play(state *play.State, seat core.Seat, a core.Action) (core.Report, error) {
	s := knower{state}
	if err := s.Analyse(); err != nil {
		return nil, err
	}
	if !slices.Contains(s.Actions(seat), a) {
		return nil, wording.Refuse(core.NotAllowed, "not-listed")
	}
	r := &p.reports.cut(1)[0]
	s.startReport(r, a)
	var before beforeMove
	deduces := s.Game.Concealed && !s.Game.Fog && a&program.VerbMask == program.VerbMove
	if deduces {
		before = s.beforeMove(a)
	}
	var fog *fogBefore
	if s.Game.Fog {
		fog = s.fogBefore(seat, a)
	}
	var x play.Act
	out := s.Out
	changes, err := s.Play(&x, seat, a)
	if err != nil {
		return nil, err
	}
	if r.sideOf, r.check = s.SideOf, s.Check; s.Game.Sides > 2 {
		r.out = s.Out &^ out
	}
	if r.victim != 0 {
		s.reportFight(r, &x)
	}
	var shown []core.Piece
	if deduces {
		shown = s.deduce(r, &before)
	}
	if len(changes) > 0 || shown != nil || fog != nil {
		r.rare = &p.extras.cut(1)[0]
		*r.rare = extras{shown: shown, changes: p.changes.cut(len(changes))}
		copy(r.rare.changes, changes)
	}
	if fog != nil {
		s.noteNoticed(r, fog)
	}
	return r, nil
}

// startReport notes what an action is about to hide.
func (s knower) startReport(r *report, a core.Action) {
	*r = report{g: s.Game.Program, action: a, pieceSeen: program.Everyone, victimSeen: program.Everyone}
	switch a & program.VerbMask {
	case program.VerbMove:
		r.piece, r.victim = s.Cells[program.Origin(a)], s.Cells[program.Target(a)]
		if s.Game.Concealed {
			r.pieceSeen, r.victimSeen = s.Audience(program.Origin(a)), s.Audience(program.Target(a))
		}
	case program.VerbFlip:
		r.piece = s.Cells[program.Target(a)]
	case program.VerbTake:
		r.piece = s.Pile[s.Piled-1]
	case program.VerbPlace:
		if r.piece = program.Payload(a); s.Placing != 0 || s.Game.Concealed {
			r.pieceSeen = s.Game.Owners(r.piece.Side())
		}
	}
}

func (s knower) reportFight(r *report, x *play.Act) {
	if x.Is == program.DoSwap {
		r.victim = 0
		return
	}
	seen := func(p *play.Piece, before program.SideSet) program.SideSet {
		switch now := s.Cells[p.At]; {
		case p.Gone:
			return p.Seen
		case s.Game.Concealed && s.Game.ShowsBoth:
			return program.Everyone
		case now == 0 || now.Kind() != p.Code.Kind() && s.Game.KindsChange: // Its side has left the board, or it is no longer what it was.
			return before
		}
		return s.Audience(p.At)
	}
	r.fight, r.victimSeen, r.pieceSeen = x.Fight, seen(&x.Victim, r.victimSeen), seen(&x.Mover, r.pieceSeen)
}

// Truth tells an action that has just changed the board, as the referee sees it.
func Truth(s *play.State, x *play.Act, changes []play.Change) core.Event {
	r := report{g: s.Game.Program, action: x.Action(), piece: cmp.Or(x.Mover.Code, s.Drawn), rare: &extras{changes: changes}}
	if x.Is == program.DoAttack {
		r.victim, r.fight = x.Victim.Code, x.Fight
	}
	event := r.SeenBy(core.Referee)
	event.Seat = core.Seat(s.Seat + 1)
	return event
}

// SeenBy tells the action as the viewer saw it.
func (r *report) SeenBy(viewer core.Seat) core.Event {
	g, a, eye := r.g, r.action, play.ViewpointOf(viewer, r.sideOf[:r.g.Sides])
	event := core.Event{Type: program.EventType(a), Action: g.Format(a), Check: r.check}
	if r.piece != 0 {
		event.Piece = new(g.DescribePiece(r.piece.Up(), eye.Sees(r.pieceSeen), true))
	}
	switch a & program.VerbMask {
	case program.VerbMove:
		event.From, event.To = g.Name(program.Origin(a)), g.Name(program.Target(a))
		if g.Chooses(r.piece, a) && !eye.Sees(r.pieceSeen) {
			event.Action = event.From + event.To
		} else {
			event.Action = g.FormatMove(r.piece, a)
		}
		if program.Promotion(a) != 0 && eye.Sees(r.pieceSeen) && (r.victim == 0 || r.fight == core.DefenderFalls) {
			event.Message = wording.Say("promoted", "piece", wording.Of(g).Title(program.Payload(a)))
		}
	case program.VerbFlip:
		event.To = g.Name(program.Target(a))
	case program.VerbPlace:
		if event.To = g.Name(program.Target(a)); !eye.Sees(r.pieceSeen) {
			event.Action = "x@" + event.To
		}
	}
	if r.victim != 0 {
		event.Target = new(g.DescribePiece(r.victim.Up(), eye.Sees(r.victimSeen), !r.victim.Down() || g.SidesShow))
		event.Fight = r.fight.String()
	}
	if r.out != 0 {
		event.Out = core.Seats(r.out << 1).List()
	}
	if r.rare != nil {
		event.Shown = slices.Clone(r.rare.shown)
		r.hideUnnoticed(&event, eye)
		r.tellChanges(&event, eye)
	}
	return event
}
