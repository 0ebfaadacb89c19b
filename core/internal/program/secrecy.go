package program

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core/ruleset"
)

// secrecy holds who may know what.
type secrecy struct {
	// Dark: pieces lie face down, or in a pile. SidesShow: a face-down piece's side is no secret.
	Dark, SidesShow bool
	// Concealed: face-up pieces have an audience, which with ownerOnly leaves out the owner's partner.
	Concealed, ownerOnly bool
	// CaptorSees: only its captor sees a piece that falls face down. CaptorKeeps: only the captor's view goes on listing one.
	CaptorSees, CaptorKeeps bool
	// ShowsFallen and ShowsBoth say which concealed pieces a fight shows to all.
	ShowsFallen, ShowsBoth bool
	// Fog: a side sees only some points. HidesUnseen: and some rule would read the others, so they are emptied while actions are listed.
	// QuietShows: the players see all that sets the quiet count back.
	Fog, HidesUnseen, QuietShows bool
	// ranges is by face-up code.
	ranges []func() *PointSet
}

func (c *compiler) compileSecrecy() {
	setup, view := c.spec.Setup, c.spec.View
	c.Method = method(slices.Index([]string{"position", "shuffle", "shuffle-each", "players", "pile"}, setup.Method))
	if setup.Method == "arrange" {
		c.Method = ByPlayers
	}
	c.Dark, c.SidesShow = setup.FaceDown || c.Method == ByPile || strings.Contains(setup.Position, "~"), c.Method == ByShufflingEach
	c.Concealed, c.ownerOnly = view.Pieces != "all", view.Pieces == "owner"
	c.CaptorSees, c.CaptorKeeps = c.spec.FaceDown.VictimSeenBy == "captor", view.Fallen != "all"
	c.ShowsFallen, c.ShowsBoth = c.spec.Combat.Shows != "nothing", c.spec.Combat.Shows == "both"
	c.Fog, c.Info.Fog = view.Fog, view.Fog
	c.Info.Private = c.Fog || c.Concealed || c.Dark && c.CaptorSees
	c.Info.Hidden = c.Info.Private || c.Dark || c.Method == ByPlayers
}

// Owners returns who sees a side's pieces while they are secret.
func (g *Program) Owners(side int) SideSet {
	if g.ownerOnly {
		return 1 << side
	}
	return g.Allies[side]
}

// secrets holds, for each kind of secret that a part of a sentence reads, the first key that does.
type secrets struct {
	// mover and victim are what those pieces are, where they may be hidden. other is anything else that the actor cannot see.
	mover, victim, other []string
	// own is something that the actor sees, and others do not.
	own []string
}

func (s *secrets) note(subject Role, at []string) {
	into := map[Role]*[]string{AsMover: &s.mover, AsVictim: &s.victim}[subject]
	if into == nil {
		into = &s.other
	}
	if *into == nil {
		*into = append([]string{}, at...)
	}
}

func (s *secrets) noteOwn(at []string) {
	if s.own == nil {
		s.own = append([]string{}, at...)
	}
}

// secretsOf works out what some parts read. With afterwards they are judged once an action is made, or tried.
func (c *compiler) secretsOf(afterwards bool, visit func(visitor)) (found secrets) {
	public := map[*Selector]bool{}
	visit(visitor{
		quantity: func(q *Quantity) {
			// The full set less the fallen is no secret while every fall is seen; but a trial cannot know what a blind attack takes.
			whole := q.Pieces != nil && q.Pieces.In == nil && q.Pieces.Is == NoRole && (q.Pieces.ByCode || q.Pieces.ByKindAndSide())
			if public[q.Pieces] = whole && !c.Info.Private && !c.changesFaceDown(); public[q.Pieces] && afterwards && c.readsFaceDown(q.Pieces, q.Pieces.Face) {
				found.note(AsVictim, q.key)
			}
			if c.Fog && whole && !q.Pieces.Side.within(c.Sides, c.Owners) {
				found.note(NoRole, q.key)
			}
			c.noteQuantity(q, &found)
		},
		selector: func(s *Selector, subject Role, face string) {
			if !public[s] {
				c.noteSelector(s, subject, face, &found)
			}
		},
		whose: func(w *Whose) {
			if w.Relative&VictimSide != 0 && c.Dark && !c.SidesShow {
				found.note(AsVictim, nil)
			}
		},
		place: func(p *Place) {
			if c.Fog && p.Spot == Vacated {
				found.note(NoRole, nil)
			}
		},
		pattern: func(p *Pattern) {
			if p.Using != nil && c.Concealed {
				found.noteOwn(Below(p.key, "using"))
			}
			if (p.Check != nil || p.Mate != nil) && c.Dark {
				found.note(AsMover, p.key)
			}
		},
		condition: func(test *Condition) { c.noteCould(test, &found) },
	})
	return found
}

// changesFaceDown reports an effect that may give a face-down piece another kind or side, after which the counts are a secret.
func (c *compiler) changesFaceDown() bool {
	changes := func(e Effect) bool {
		return (e.Op == OpBecome || e.Op == OpGive) && e.Pieces.Face != "up" && !e.Pieces.Is.InAction() && e.Pieces.Is != AsLastMoved
	}
	return c.Dark && slices.ContainsFunc(c.Sentences, func(r *Sentence) bool { return slices.ContainsFunc(r.Effects, changes) })
}

// noteCould is for a question about legal actions, which only the side that has them is sure to see.
func (c *compiler) noteCould(test *Condition, found *secrets) {
	if test.Test != CouldDo {
		return
	}
	for _, p := range test.Patterns {
		c.requireOpen([]*Pattern{p}, p.key, c.secretsOf(p.LooksAhead(), func(v visitor) { v.inPattern(p) }))
	}
	if c.Concealed || slices.ContainsFunc(c.Counters, func(k *Counter) bool { return k.SeenBy != ByAll }) {
		c.noteCounter(&Counter{SeenBy: byOwner}, test.Of, test.key, found)
	}
}

func (c *compiler) noteQuantity(q *Quantity, found *secrets) {
	switch {
	case q.Measure == PiecesHeld && c.Info.Private && !c.Fog && !c.readsKind(q.Pieces, AnyKind):
	case q.Measure == PiecesHeld && c.Info.Private:
		c.noteCounter(&Counter{SeenBy: byOwner}, q.Pieces.Side, q.key, found)
	case q.Measure == PiecePoints:
		kindless := &Selector{key: q.key, Like: asChoice, Side: q.Pieces.Side}
		c.noteSelector(kindless, q.Pieces.Is, q.Pieces.Face, found)
	case q.Counter != nil && q.Pieces != nil:
		c.noteCounter(q.Counter, c.sideOf(q.Pieces, q.Pieces.Is), q.key, found)
	case q.Counter != nil:
		c.noteCounter(q.Counter, q.Of, q.key, found)
	}
}

func (c *compiler) noteCounter(k *Counter, of *Whose, at []string, found *secrets) {
	if k.SeenBy == ByAll {
		return
	}
	if found.noteOwn(at); !of.within(c.Sides, func(actor int) SideSet { return c.CounterAudience(k, actor) }) {
		found.note(NoRole, at)
	}
}

// sideOf returns whose the pieces are, as far as that is fixed.
func (c *compiler) sideOf(s *Selector, subject Role) *Whose {
	if subject == AsMover {
		return c.side("own")
	}
	return s.Side
}

func (c *compiler) readsKind(s *Selector, among KindSet) bool {
	among &= c.AllKinds()
	return s.Like != NoRole || s.Ranks != nil || s.Kinds&among != 0 && among&^s.Kinds != 0
}

// readsFaceDown reports a selector that could tell two face-down pieces apart.
func (c *compiler) readsFaceDown(s *Selector, face string) bool {
	down := AnyKind
	if c.SidesShow && !strings.Contains(c.Opening, "~") {
		down &^= c.Kept
	}
	return c.Dark && c.Method != ByPile && face != "up" && (c.readsKind(s, down) || s.Side != nil && !c.SidesShow)
}

func (c *compiler) noteSelector(s *Selector, subject Role, face string, found *secrets) {
	side := c.sideOf(s, subject)
	c.noteBeyondSight(s, side, found)
	if c.readsFaceDown(s, face) && s.Is != AsLastMoved {
		found.note(subject, s.key)
	}
	if c.Concealed && c.readsKind(s, AnyKind) {
		if found.noteOwn(s.key); !side.within(c.Sides, c.Owners) {
			found.note(subject, s.key)
		}
	}
	if c.Concealed && s.readsAttacks() || c.Dark && c.CaptorSees && s.ranksAmongOwn() {
		found.note(NoRole, s.key)
	}
	if c.Dark && (s.Like == AsMover || s.ranksBesideMover()) {
		found.note(AsMover, s.key)
	}
	if (c.Dark || c.Concealed) && s.Like == AsVictim {
		found.note(AsVictim, s.key)
	}
	for _, m := range s.Marks {
		c.noteCounter(m.Counter, side, s.key, found)
	}
}

// hidesMover and hidesVictim report that an action which fits the pattern may have such a piece hidden from the actor.
func (c *compiler) hidesMover(p *Pattern) bool {
	canBeDown := c.MovesFaceDown && p.Types&AnyMove != 0 || c.Flips && p.Types&DoFlip != 0 || c.Method == ByPile && p.Types&DoTake != 0
	onlyKept := p.Piece != nil && c.SidesShow && p.Piece.Kinds&^c.Kept == 0
	return c.Dark && canBeDown && !onlyKept && (p.Piece == nil || p.Piece.Face != "up")
}

func (c *compiler) hidesVictim(p *Pattern) bool {
	blind := slices.ContainsFunc(c.Kinds[1:], func(k Kind) bool {
		return slices.ContainsFunc(k.Rules, func(r *MoveRule) bool { return r.HitsFaceDown })
	})
	return p.Types&DoAttack != 0 && (c.Concealed || c.Dark && blind && (p.Victim == nil || p.Victim.Face != "up"))
}

// checkSecrets refuses whatever would make legality depend on a secret, and warns of an effect that gives one away.
func (c *compiler) checkSecrets() {
	for _, r := range c.trackers {
		c.hideCounter(r, r.Effects[0].Counter)
	}
	for _, r := range c.Sentences {
		if r.Quota != nil && r.Form != FormLimit {
			c.hideCounter(r, r.Quota.Counter)
		}
	}
	for _, r := range c.Sentences {
		r.secrets = c.secretsOf(r.Form == FormAfter, r.everything)
		for _, e := range r.Effects {
			if e.Like == AsMover && c.Dark || e.Like == AsVictim && (c.Dark || c.Concealed) { // It copies what may be hidden.
				r.secrets.note(e.Like, e.key)
			}
		}
		if r.Form <= FormLimit || r.Chosen() {
			c.requireOpen(r.Patterns, r.Key, c.secretsOf(slices.ContainsFunc(r.Patterns, (*Pattern).LooksAhead), r.conditions))
		}
		if r.Quota != nil && r.Quota.Counter.SeenBy == byNobody && (r.Form == FormLimit || r.Chosen()) {
			c.refuseSecret(r.Key)
		}
		c.warnOfLeak(r)
	}
	for _, f := range c.FollowUps {
		c.requireOpen([]*Pattern{f.Pattern}, f.Pattern.key, c.secretsOf(f.Pattern.LooksAhead(), func(v visitor) { v.inPattern(f.Pattern) }))
	}
	for _, w := range c.Ways {
		found := c.secretsOf(false, func(v visitor) { v.inCondition(w.When) })
		if found.own != nil && c.Royals != 0 && w.attacks { // The enemy must know whether it is in check.
			found.other = found.own
		}
		c.requireOpen([]*Pattern{c.patternOf(w)}, w.Key, found)
		if w.Quota != nil && w.Quota.Counter.SeenBy == byNobody {
			c.cure(Below(w.Key, "times"), say("the sides would learn from their legal moves how often the others' secret pieces had made this one"), say(`write per = "side" or per = "piece"`))
		}
	}
	c.checkSecretCounters()
}

func (r *Sentence) conditions(v visitor) { v.inConditions(r) }

func (r *Sentence) everything(v visitor) {
	v.inConditions(r)
	for i := range r.Effects {
		v.inEffect(&r.Effects[i])
	}
}

// patternOf describes the moves of a way, as far as they may involve a hidden piece.
func (c *compiler) patternOf(w *Way) *Pattern {
	p := &Pattern{Types: DoStep, Piece: &Selector{Kinds: 1 << w.Kind, Face: "up"}, Victim: &Selector{Face: "up"}}
	for _, r := range w.rules {
		if r.Lies(true) {
			p.Piece.Face = ""
		}
		if r.HitsFaceDown {
			p.Victim.Face = ""
		}
	}
	if w.attacks {
		p.Types |= DoAttack
	}
	return p
}

func (c *compiler) requireOpen(patterns []*Pattern, at []string, found secrets) {
	for _, p := range patterns {
		secret := found.other
		if secret == nil && c.hidesMover(p) {
			secret = found.mover
		}
		if secret == nil && c.hidesVictim(p) {
			secret = found.victim
		}
		if len(secret) > 0 {
			c.refuseSecret(secret)
		} else if secret != nil {
			c.refuseSecret(at)
		}
	}
}

func (c *compiler) refuseSecret(at []string) {
	cure := say(`add face = "up" to the pieces that it describes, the moving one included`)
	if c.Concealed || !c.Dark {
		cure = say(`describe only the player's own pieces and counters, with side = "own"`)
	}
	c.cure(at, say("this reads what the player cannot see, so the legal actions would give it away"),
		say("%s; or write the rule with shield, after or instead, which may depend on secrets", cure))
}

// unseenAfter returns a key at which a trigger reads what some player still cannot see after the action, or nil.
func (c *compiler) unseenAfter(r *Sentence, found secrets) []string {
	atFallen := !slices.ContainsFunc(r.Patterns, func(p *Pattern) bool { return p.Types != AtFall })
	evident := c.Flags // Everyone can tell when such a piece falls.
	for _, k := range c.Kinds[1:] {
		evident |= 1 << k.ShownOnLossOf
	}
	goal := func(s *Selector) bool { return s != nil && s.Kinds&^evident == 0 }
	ofGoal := !slices.ContainsFunc(r.Patterns, func(p *Pattern) bool {
		goalFalls := atFallen && goal(p.Piece) || p.Fights&^AnyCapture == 0 && goal(p.Victim)
		return !goalFalls
	})
	switch {
	case found.other != nil:
		return found.other
	case c.Fog:
		return append([]string{}, r.Key...)
	case c.Concealed && (ofGoal || c.ShowsBoth && !slices.ContainsFunc(r.Patterns, func(p *Pattern) bool { return p.Types != DoAttack })):
		return nil
	case found.own != nil:
		return found.own
	case c.CaptorSees && atFallen:
		return found.mover
	case c.CaptorSees && slices.ContainsFunc(r.Patterns, c.hidesVictim):
		return found.victim
	}
	return nil
}

// hideCounter keeps a counter that follows secret actions from those who cannot see them.
func (c *compiler) hideCounter(r *Sentence, k *Counter) {
	found := c.secretsOf(false, r.conditions)
	if r.secrets = found; k == c.Moved || c.unseenAfter(r, found) == nil {
		return
	}
	k.SeenBy = byOwner
	if k.Scope == PerGame && k.Lasts != OneTurn || found.other != nil || c.Concealed && found.victim != nil || c.looksIntoFog(r.conditions) {
		k.SeenBy = byNobody
	}
}

func (c *compiler) warnOfLeak(r *Sentence) {
	for i := 0; i < len(r.Effects) && !c.meant[r]; i++ {
		e := &r.Effects[i]
		if e.Op == OpShow || e.Ends() || e.Op == opNothing || e.Counter != nil && e.Counter.SeenBy != ByAll {
			continue
		}
		if c.Fog && (e.Pieces != nil || e.Op == OpAdd) && !c.looksIntoFog(r.conditions) { // Only those who see the point learn of it.
			continue
		}
		found := c.secretsOf(false, func(v visitor) {
			v.inConditions(r)
			v.inEffect(e)
		})
		copies := (e.Like == AsVictim || e.Op == OpToHand) && c.Concealed && !c.ShowsFallen
		if copies || c.unseenAfter(r, found) != nil {
			c.Warnings = append(c.Warnings, ruleset.Problem{Key: e.key, Warning: true}.
				Saying(say("this effect depends on a secret, so players who see it happen learn something of that")).
				Suggesting(say(`if that is meant, add reveals = true to the rule; or describe only pieces that everyone sees`)))
			return
		}
	}
}

// checkSecretCounters refuses what would give a secret counter away, and notes that the game has secrets.
func (c *compiler) checkSecretCounters() {
	for _, k := range c.Counters {
		if k.SeenBy == ByAll || k == c.Hands {
			continue
		}
		if c.Info.Hidden, c.Info.Private = true, true; c.Info.Repetition.Count+c.Info.Repetition.ChaseRepeats > 0 {
			c.cure(k.Key, say("this is kept secret, and a ruling on repetition would give it away"),
				say("set draw.repetitions = 0 and repetition.judged_at = 0, or make it depend only on what everyone sees"))
		}
	}
}
