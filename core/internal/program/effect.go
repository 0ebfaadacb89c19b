package program

import (
	"cmp"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/internal/message"
)

// An Effect is one thing that a sentence makes happen.
type Effect struct {
	Op  op
	key []string
	// Pieces are those that it acts on, and Partner the other one of a swap.
	Pieces, Partner *Selector
	// Kind is what is added or become, unless Like says whose kind that is.
	Kind  int
	Like  Role
	Sides *Whose
	Place *Place

	Counter *Counter
	Amount  *Quantity
	Turns   int32
	// FollowUp is set where the next action must fit a pattern.
	FollowUp *FollowUp
	// By is what decides the game.
	By Result
}

// An op is a kind of effect.
type op uint8

// The effects. Those up to OpTurnDown change the board.
const (
	OpRemove op = iota
	OpAdd
	OpMove
	OpSwap
	OpBecome
	OpGive
	OpToHand
	OpTurnUp
	OpTurnDown
	OpShow
	OpMark
	OpUnmark
	opRaise
	OpLower
	opScore
	OpActAgain
	OpEndTurn
	OpLoseTurn
	OpWin
	opLose
	opDraw
	OpDecide
	opNothing
)

func opKeys() []string {
	return strings.Fields(`remove add move swap become give to_hand turn_up turn_down show mark unmark raise lower score
		act_again end_turn lose_turn win lose draw decide nothing`)
}

// String returns the effect's key.
func (o op) String() string { return opKeys()[o] }

func (e Effect) changesBoard() bool { return e.Op <= OpTurnDown }

// Ends reports whether the effect decides a result.
func (e Effect) Ends() bool { return e.Op >= OpWin && e.Op <= OpDecide }

// A FollowUp is an action that a player is owed, and that must fit a pattern.
type FollowUp struct {
	Rule    *Sentence
	Pattern *Pattern
	// Number counts the game's follow-ups from 1. Field is its name in position text.
	Number int32
	Field  string
	// Optional: the player may pass, and QuietPass that this does not add to the quiet count.
	Optional, QuietPass bool
	// IsChain: it is the key chain, which goes on through a check and has its own refusals.
	IsChain bool
}

// SamePiece reports that only the piece which has just moved may make it.
func (f *FollowUp) SamePiece() bool {
	return f.Pattern.Piece != nil && f.Pattern.Piece.Is == AsLastMoved && f.Pattern.Types&^AnyMove == 0
}

// NeedsOrigin reports that it matters where that piece came from.
func (f *FollowUp) NeedsOrigin() bool { return !f.IsChain || f.Pattern.Directions != nil }

func (c *compiler) effect(r *Sentence, spec *ruleset.Effect, at []string) Effect {
	given := []bool{
		spec.Remove != nil, spec.Add != "", spec.Move != nil, spec.Swap != nil, spec.Become != "", spec.Give != nil, spec.ToHand != nil,
		spec.TurnUp != nil, spec.TurnDown != nil, spec.Show != nil, spec.Mark != "", spec.Unmark != "", spec.Raise != "", spec.Lower != "",
		spec.Score != nil, spec.ActAgain != nil, spec.EndTurn, spec.LoseTurn != nil, spec.Win != nil, spec.Lose != nil, spec.Draw, spec.Decide != "", spec.Nothing,
	}
	e, count := Effect{key: at, Op: opNothing}, 0
	for o, is := range given {
		if is {
			e.Op, count = op(o), count+1
		}
	}
	if count != 1 {
		c.cure(at, say("an effect has exactly one of %s", message.List(opKeys())), say("put several effects in a list: do = [{ ... }, { ... }]"))
		return Effect{key: at, Op: opNothing}
	}
	c.checkDetails(e.Op, spec, at)
	main := Below(at, e.Op.String())
	e.Pieces = c.selector(cmp.Or(spec.Remove, spec.Move, spec.Swap, spec.Give, spec.ToHand, spec.TurnUp, spec.TurnDown, spec.Show), main)
	switch {
	case e.Op <= OpShow:
		c.pieceEffect(&e, spec)
	case e.Op <= opScore:
		c.counterEffect(&e, spec)
	case e.Op == OpActAgain:
		c.actAgain(r, &e, spec)
	case e.Op == OpLoseTurn:
		e.Sides, e.Turns = c.whose(spec.LoseTurn, main), int32(max(spec.Turns, 1))
		c.builtIn(&c.Skips, Counter{Name: "skips", Scope: PerSide, Most: 100, Title: messages.Text("counter.skips")})
	case e.Op == OpDecide:
		e.By = resultNamed(spec.Decide)
	case e.Op == OpWin || e.Op == opLose:
		e.Sides = c.whoseOrOwn(append(spec.Win, spec.Lose...), main)
	}
	return e
}

// checkDetails refuses a key that says more of another effect than this one.
func (c *compiler) checkDetails(o op, spec *ruleset.Effect, at []string) {
	for _, detail := range []struct {
		name   string
		given  bool
		owners string
	}{
		{"on", spec.On != nil, "swap, become, mark, unmark, raise, lower"}, {"of", spec.Of != nil, "mark, unmark, raise, lower, score"},
		{"at", spec.At != "", "add"}, {"side", spec.Side != "", "add"}, {"to", spec.To != nil, "move, give, to_hand, show"},
		{"by", spec.By != nil, "raise, lower"}, {"turns", spec.Turns > 0, "mark, lose_turn"}, {"optional", spec.Optional, "act_again"},
	} {
		owners := strings.Split(detail.owners, ", ")
		c.belongs(at, message.List(owners), slices.Contains(owners, o.String()), map[string]bool{detail.name: detail.given})
	}
}

func (c *compiler) pieceEffect(e *Effect, spec *ruleset.Effect) {
	on := cmp.Or(c.selector(spec.On, Below(e.key, "on")), c.ofRole(AsMover))
	switch e.Op {
	case OpAdd:
		c.readKind(e, spec.Add)
		e.Sides, e.Place = c.whose([]string{cmp.Or(spec.Side, "own")}, Below(e.key, "side")), c.place(spec.At, Below(e.key, "at"), InHand)
	case OpMove:
		e.Place = c.place(strings.Join(spec.To, " "), Below(e.key, "to"), Away)
	case OpSwap:
		e.Partner = on
	case OpBecome:
		c.readKind(e, spec.Become)
		e.Pieces = on
	case OpGive, OpToHand:
		e.Sides = c.whoseOrOwn(spec.To, Below(e.key, "to"))
	case OpShow:
		e.Sides = c.whose(spec.To, Below(e.key, "to"))
	}
	switch {
	case e.Op == OpAdd && e.Place == nil, e.Op == OpMove && e.Place == nil:
		c.cure(e.key, say("say where the piece goes"), say(`add takes at = "origin", and move takes to = "origin"; an area will do too`))
		e.Place = &Place{Spot: AtOrigin}
	case e.Op == OpToHand || e.Op == OpAdd && e.Place.Spot == InHand:
		c.allowHands()
	case (e.Op == OpTurnUp || e.Op == OpTurnDown) && !c.Dark, e.Op == OpTurnDown && (c.MovesFaceDown || !c.Flips):
		c.cure(e.key, say("this needs a game whose pieces lie face down until they are flipped"), say("to let players see a secret piece, write show"))
	case e.Op == OpShow && !c.Dark && !c.Concealed:
		c.cure(e.key, say("every piece is in sight in this game"), say("remove the effect"))
	}
}

func (c *compiler) readKind(e *Effect, name string) {
	at := Below(e.key, e.Op.String())
	if e.Like = roleNamed(name); e.Like > asChoice || e.Like == NoRole {
		e.Like, e.Kind = NoRole, c.kindNamed(name, at)
	}
	if c.Royals.Has(e.Kind) {
		c.cure(at, say("a side has one royal piece, and cannot gain another"), say("name another piece"))
	}
}

func (c *compiler) counterEffect(e *Effect, spec *ruleset.Effect) {
	main, by := Below(e.key, e.Op.String()), spec.By
	if e.Op == opScore {
		e.Counter, by = c.counterNamed("score", main), spec.Score
	} else if e.Counter = c.counterNamed(cmp.Or(spec.Mark, spec.Unmark, spec.Raise, spec.Lower), main); e.Counter.Title == nil && e.Counter != c.Score {
		c.cure(main, say("the game itself keeps %s", e.Counter.Name), say("give your counter another name"))
	}
	if e.Amount, e.Turns = Number(1), int32(spec.Turns); by != nil {
		e.Amount = c.amount(by, main)
	}
	e.Counter.written = true
	e.Pieces, e.Sides = c.holders(e.Counter, spec.On, spec.Of, e.key)
}

func (c *compiler) actAgain(r *Sentence, e *Effect, spec *ruleset.Effect) {
	defer c.countActions()
	outer := c.inFollowUp
	c.inFollowUp = true
	p := c.pattern(spec.ActAgain, Below(e.key, "act_again"))
	if c.inFollowUp = outer; p.Piece != nil && p.Piece.Is == AsMover { // Any action's piece is its mover, so this one's is meant.
		p.Piece.Is = AsLastMoved
	}
	free := p.Types == AnyAction && !p.LooksAhead() && p.Before == nil
	if !free || spec.Optional {
		e.FollowUp = c.newFollowUp(r, p, c.fieldName("again"))
		e.FollowUp.Optional = spec.Optional
	}
}

func (c *compiler) newFollowUp(r *Sentence, p *Pattern, field string) *FollowUp {
	c.builtIn(&c.Owed, Counter{Name: "again", Notation: AsFollowUp, Most: Unbounded, Lasts: OneAction, SeenBy: c.privateInFog()})
	p.Rule = r
	f := &FollowUp{Rule: r, Pattern: p, Number: int32(len(c.FollowUps) + 1), Field: field}
	c.FollowUps = append(c.FollowUps, f)
	return f
}
