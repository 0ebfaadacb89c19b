package refusal

import (
	"slices"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/play"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/core/internal/wording"
)

// An inquiry looks for what stops one move.
type inquiry struct {
	explainer
	action   core.Action
	from, to program.Point
	kind     *program.Kind
}

// A stage is how far a route got before a rule stopped it. The route that got furthest is the one that the player meant.
type stage int

const (
	stageShape stage = iota
	stageTarget
	stageOrigin
	stageWay
	stageLanding
	stageAttack
	stageCondition
	stagePassed
)

func (s explainer) explainMove(a core.Action) *core.Refusal {
	g, from := s.Game, program.Origin(a)
	q := inquiry{explainer: s, action: s.asListed(a), from: from, to: program.Target(a), kind: &g.Kinds[s.MovesAs(from)]}
	switch c := s.Cells[from]; {
	case c == 0:
		return s.noPiece(from)
	case c.Down() && !g.MovesFaceDown:
		return wording.RefuseAt(s.Game.Program, core.FaceDown, "face-down.mover", from)
	case s.Mover() == program.Unsettled:
		return wording.Because(q.refuse(core.NotYours, "no-side"), "turn", "sides")
	case c.Side() != s.Mover():
		return q.refuse(core.NotYours, "not-yours")
	case s.Grounding(a) != nil:
		return s.byRule(s.Grounding(a), a)
	case len(q.kind.Rules) == 0:
		return wording.Because(q.refuse(core.Immobile, "immobile"), "pieces", q.kind.Name, "moves")
	case g.Locks[from]:
		return wording.Because(q.refuse(core.Locked, "locked", "place", q.w.TerrainOn(from)), q.terrainKey(from, "locks")...)
	}
	if refusal := q.bestRoute(); refusal != nil {
		return refusal
	}
	return q.afterRoute(a)
}

// refuse builds a refusal whose sentence may name {piece}, {to} and {target}.
func (q *inquiry) refuse(code, key string, args ...any) *core.Refusal {
	args = append(args, "piece", q.phrase(q.from), "to", q.Game.Name(q.to), "target", q.phrase(q.to))
	refusal := wording.Refuse(code, key, args...)
	refusal.Points = []string{q.Game.Name(q.from), q.Game.Name(q.to)}
	return refusal
}

// bestRoute returns what stops the route that gets furthest, or nil if one gets through.
func (q *inquiry) bestRoute() *core.Refusal {
	mover := q.Cells[q.from]
	best, refusal := stageShape, wording.Because(q.refuse(core.NoPath, "no-path"), "pieces", q.kind.Name, "moves")
	for _, r := range q.kind.Rules {
		for _, route := range r.Routes(q.Game.Grid, mover.Side(), core.Point(q.from)) {
			if end := slices.Index(route.Path, core.Point(q.to)); end >= route.First && r.Lies(mover.Down()) {
				if reached, why := q.follow(r, route.Path[:end]); reached > best {
					best, refusal = reached, why
				}
			}
		}
	}
	return refusal
}

// follow tries one rule along the points that lie between the move's two ends.
func (q *inquiry) follow(r *program.MoveRule, way []core.Point) (stage, *core.Refusal) {
	g, mover, victim := q.Game, q.Cells[q.from], q.Cells[q.to]
	side := mover.Side()
	stop := func(at stage, refusal *core.Refusal, name string) (stage, *core.Refusal) {
		if name == "" {
			return at, wording.Because(refusal, r.Key...)
		}
		return at, wording.Because(refusal, program.Below(r.Key, name)...)
	}
	switch {
	case r.Takes != nil && victim != 0 && (victim.Down() || !r.Victims.Has(victim.Kind())), r.OnlyThreatens(g.Program), !r.OwnedBy.Has(side),
		r.To == "friend" && g.MoveType(side, victim) != program.DoSwap:
		return stageShape, nil
	case r.Way.Worded() && (!r.Origins[side][q.from] || !r.Landing[side][q.to]): // Its wording is for where it does apply.
		return stageShape, nil
	case r.To == "enemy" && victim == 0:
		return stop(stageTarget, q.refuse(core.NoPath, "only-attacks"), "to")
	case !r.Origins[side][q.from]:
		return stop(stageOrigin, q.refuse(core.NoPath, "not-from-here"), "")
	case !r.Landing[side][q.to]:
		return stageLanding, q.outsideZone(r)
	case q.failedProviso(r.Way) != nil && r.Way.Spec.To == "empty": // Its author's reason comes before what lies in the way.
		return stageLanding, q.failedProviso(r.Way)
	case r.To == "friend":
	case victim != 0 && (!victim.Down() || g.SidesShow) && !g.Enemies(side, victim.Side()):
		return stageLanding, q.refuse(core.OwnPiece, "own-piece")
	case r.To == "empty" && victim != 0:
		return stop(stageTarget, q.refuse(core.CannotCapture, "never-attacks"), "to")
	case victim.Down() && !r.HitsFaceDown:
		return stageLanding, wording.Because(q.refuse(core.FaceDown, "face-down.target"), "face_down", "attack")
	}
	if refusal := q.obstacle(r, way); refusal != nil {
		return stop(stageWay, refusal, "")
	}
	if victim != 0 {
		if refusal := q.forbiddenAttack(program.MoveOf(core.Point(q.from), core.Point(q.to)) | r.Flag()); refusal != nil {
			return stageAttack, refusal
		}
	}
	if refusal := q.missingWay(r.Way); refusal != nil {
		return stageCondition, refusal
	}
	return stagePassed, nil
}

func (q *inquiry) outsideZone(r *program.MoveRule) *core.Refusal {
	side, refusal := q.Cells[q.from].Side(), q.refuse(core.OutsideZone, "outside-zone")
	switch within := q.kind.ConfinedTo[side]; {
	case within != nil && !within[q.to]:
		return wording.Because(refusal, "pieces", q.kind.Name, "within")
	case !q.Game.Admits[side][q.to].Has(q.MovesAs(q.from)):
		return wording.Because(q.refuse(core.OutsideZone, "barred", "place", q.w.TerrainOn(q.to)), q.terrainKey(q.to, "admits")[:3]...)
	}
	return wording.Because(refusal, program.Below(r.Key, "within")...)
}

func (q *inquiry) obstacle(r *program.MoveRule, way []core.Point) *core.Refusal {
	pieces := slices.DeleteFunc(slices.Clone(way), func(p core.Point) bool { return q.Cells[p] == 0 })
	var refusal *core.Refusal
	switch {
	case r.OverPieces:
	case r.Roam != "":
		if !q.RoamsTo(r, q.from, q.to) {
			refusal = q.refuse(core.Blocked, "blocked.everywhere")
		}
	case len(pieces) == r.Screens:
		if i := slices.IndexFunc(pieces, func(p core.Point) bool { return r.Weights[q.Cells[p]] > 1 }); i >= 0 {
			refusal = q.refuse(core.Screen, "screen.unfit", "blocker", q.phrase(program.Point(pieces[i])))
		}
	case r.Screens > 0:
		refusal = q.refuse(core.Screen, "screen", "want", r.Screens, "got", len(pieces))
	case len(r.BlockedAs) > 0:
		refusal = q.refuse(core.Blocked, "blocked.as", "blocker", q.phrase(program.Point(pieces[0])), "term", r.BlockedAs)
	default:
		refusal = q.refuse(core.Blocked, "blocked.by", "blocker", q.phrase(program.Point(pieces[0])))
	}
	for i := 0; refusal != nil && i < len(pieces); i++ {
		refusal.Points = append(refusal.Points, q.Game.Name(program.Point(pieces[i])))
	}
	return refusal
}

func (q *inquiry) forbiddenAttack(a core.Action) *core.Refusal {
	var x play.Act
	q.Describe(&x, a)
	switch why, shield := q.Barred(&x); why {
	case play.ByShelter:
		return wording.Because(q.refuse(core.Sheltered, "sheltered", "place", q.w.TerrainOn(q.to)), q.terrainKey(q.to, "shelters")...)
	case play.ByRegion:
		edge := q.to
		if q.Game.Region[edge] == 0 {
			edge = q.from
		}
		return wording.Because(q.refuse(core.CannotCapture, "apart", "place", q.w.TerrainOn(edge)), q.terrainKey(edge, "apart")...)
	case play.ByLock:
		return wording.Because(wording.Refuse(core.Locked, "locked", "piece", q.phrase(q.to), "place", q.w.TerrainOn(q.to)), q.terrainKey(q.to, "locks")...)
	case play.ByTable:
		return wording.Because(q.refuse(core.CannotCapture, "cannot-capture"), q.Game.CombatKey(q.kind, &q.Game.Kinds[x.Victim.Code.Kind()])...)
	case play.ByShield:
		return q.byRule(shield, a)
	}
	return nil
}

// missingWay is for a special way that would get through, but does not exist now.
func (q *inquiry) missingWay(y *program.Way) *core.Refusal {
	var x play.Act
	if q.Describe(&x, q.action); !y.Special || q.Exists(y, &x) {
		return nil
	}
	if refusal := q.failedProviso(y); refusal != nil {
		return refusal
	}
	failing := *y
	if y.Quota != nil && q.Spent(y.Quota, &x) {
		failing.When = nil
	} else {
		failing.Quota = nil
	}
	return q.lacksWay(&failing, &x)
}

func (q *inquiry) lacksWay(y *program.Way, x *play.Act) *core.Refusal {
	limits := q.w.WayLimits(y, func(n *program.Quantity) int32 { return q.Amount(n, x) })
	return wording.Because(q.refuse(core.HouseRule, "way.missing", "way", q.Game.TitleOf("move", y.Spec.Name), "limits", limits), y.Key...)
}

// failedProviso is for a way whose first condition to fail has a code or a wording of its own.
func (q *inquiry) failedProviso(y *program.Way) *core.Refusal {
	var x play.Act
	q.Describe(&x, q.action)
	for i, when := range y.Provisos {
		part, spec := *y, &y.Spec.If[i]
		if part.When, part.Quota = when, nil; q.Exists(&part, &x) {
			continue
		}
		if spec.Text == nil && spec.Code == core.HouseRule {
			break
		}
		if i == len(y.Provisos)-1 && spec.Code != core.ExposesRoyal {
			if refusal := q.exposureBy(y); refusal != nil {
				return refusal // It would not be legal if the condition held, which may be why it does not.
			}
		}
		refusal := q.lacksWay(&part, &x)
		if refusal.Code = spec.Code; len(spec.Text) > 0 {
			refusal.Message = spec.Text
		}
		return refusal
	}
	return nil
}

// exposureBy is for a move that would leave the royal piece attacked, if this way existed.
func (q *inquiry) exposureBy(y *program.Way) *core.Refusal {
	q.Supposed = y
	defer func() { q.Supposed = nil }()
	if side := q.Mover(); q.Royal[side] != program.Nowhere && !q.IsSafe(side, q.action) {
		return q.exposure(side, q.action)
	}
	return nil
}

// afterRoute is for a move that the piece could make, were it not for the rest of the position.
func (q *inquiry) afterRoute(typed core.Action) *core.Refusal {
	g, side, victim := q.Game, q.Mover(), q.Cells[q.to]
	sound := q.action & program.RouteMask
	if program.Payload(q.action) == 0 || q.kind.Promote != nil && program.Payload(q.action).Side() == side && q.kind.PromotesOn(side, q.from, q.to) {
		sound = q.action
	}
	otherChoice := slices.IndexFunc(q.Legal, func(a core.Action) bool { return a&program.RouteMask == typed&program.RouteMask })
	if otherChoice >= 0 {
		if refusal := q.byChoice(typed, q.Legal[otherChoice]); refusal != nil {
			return refusal
		}
	}
	switch {
	case victim != 0 && q.to == q.Royal[victim.Side()] && g.Enemies(side, victim.Side()):
		return wording.Because(q.refuse(core.CannotCapture, "royal.never-taken"), "pieces", g.Kinds[victim.Kind()].Name, "royal")
	case q.Royal[side] != program.Nowhere && !q.IsSafe(side, sound):
		return q.exposure(side, sound)
	case otherChoice >= 0 && q.Forbidding(sound) == nil:
		return wording.Because(q.refuse(core.NotAllowed, q.promotionFault(typed), "example", q.Format(q.Legal[otherChoice])), "pieces", q.kind.Name, "promote")
	}
	return q.byRestriction(sound)
}

// promotionFault picks the sentence for a move that is legal only with another ending to its text.
func (q *inquiry) promotionFault(typed core.Action) string {
	switch {
	case q.kind.Promote == nil || !q.kind.PromotesOn(q.Mover(), q.from, q.to):
		return "promotion.none"
	case program.Payload(typed) == 0 && len(q.kind.PromotesTo) == 1:
		return "promotion.forced"
	}
	return "promotion"
}

func (q *inquiry) exposure(side int, a core.Action) *core.Refusal {
	g, royal := q.Game, q.Cells[q.Royal[side]]
	refusal := q.refuse(core.ExposesRoyal, "royal.falls")
	points := refusal.Points
	var x play.Act
	fresh := q.Try(&x, a)
	q.CountPly()
	if at := q.Royal[side]; at != program.Nowhere && !q.Exposed(side) {
		refusal = wording.Refuse(core.ExposesRoyal, "royal.later", "royal", q.phrase(at))
	} else if at != program.Nowhere {
		attacker, key := q.Checker(side), "royal.attacked"
		if attacker == q.Royal[q.Cells[attacker].Side()] && flies(g.Program, &g.Kinds[royal.Kind()]) {
			key = "royal.facing"
		}
		refusal = wording.Refuse(core.ExposesRoyal, key, "royal", q.phrase(at), "attacker", q.phrase(attacker))
		refusal.Points = append(points, g.Name(attacker))
	}
	q.TakeBack(fresh)
	return wording.Because(refusal, "pieces", g.Kinds[royal.Kind()].Name, "royal")
}

// flies reports a kind with a move that serves only to keep royal pieces from facing each other.
func flies(g *program.Program, k *program.Kind) bool {
	return slices.ContainsFunc(k.Rules, func(r *program.MoveRule) bool { return r.OnlyThreatens(g) })
}
