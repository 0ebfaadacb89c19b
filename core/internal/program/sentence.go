package program

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset"
)

// A form is what a sentence does with the actions or the position that it describes.
type form uint8

// The forms of sentence.
const (
	formForbid form = iota
	FormRequire
	formAllow
	FormLimit
	formShield
	FormAfter
	formInstead
	FormWin
	formLose
	formDraw
)

// String returns the form's key.
func (f form) String() string {
	return [...]string{"forbid", "require", "allow", "limit", "shield", "after", "instead", "win", "lose", "draw"}[f]
}

// A Sentence is one rule: written under [rules], or lowered from another key.
type Sentence struct {
	Form form
	// Key is the ruleset's key that is responsible.
	Key []string
	// Title is empty for a lowered sentence, and Text unless the author gave one.
	Title, Text core.Text
	By          SideSet

	// Patterns are the actions that it is about, and Goal the position that ends the game.
	Patterns []*Pattern
	Goal     *Condition
	// When must hold, and Unless must not. Either may be nil.
	When, Unless *Condition
	Effects      []Effect
	Quota        *Quota
	// Run is a counter that goes back to 0 after any action that does not set the trigger off.
	Run *Counter

	// Choices holds the kinds by whose letters a player asks for the rule, and OwnLetter adds the mover's.
	Choices   KindSet
	OwnLetter bool
	// Bits holds its patterns in the index for its form.
	Bits uint64
	// Among holds the types of action that a requirement drops; others are left alone.
	Among ActionTypes
	// Reason is the ending that its effects bring.
	Reason Reason
	// Refusal is set where a lowered key has a code and a sentence of its own.
	Refusal keyRefusal
	secrets secrets
	// ReadsAttacks is set on a shield that asks what attacks what.
	ReadsAttacks bool
}

// A keyRefusal is a refusal's code, its message, and the kind that the message names.
type keyRefusal struct {
	Code, Message string
	Kind          int
}

// Written reports a sentence that the ruleset spells out.
func (r *Sentence) Written() bool { return r.Title != nil }

// Chosen reports a rule that applies only if the player asks for it.
func (r *Sentence) Chosen() bool { return r.Choices != 0 || r.OwnLetter }

// OnAction reports that the rule's conditions look at the action.
func (r *Sentence) OnAction() bool {
	return r.When != nil && r.When.onAction || r.Unless != nil && r.Unless.onAction || r.Quota != nil && r.Quota.Counter.Scope == PerPiece
}

// needsMark reports a trigger that does nothing while no piece has a mark.
func (r *Sentence) needsMark() bool {
	return r.Quota == nil && !slices.ContainsFunc(r.Effects, func(e Effect) bool { return e.Pieces == nil || e.Op != OpUnmark && !e.Pieces.needsMark() })
}

// A rulebook holds every sentence, and finds those that an action may concern.
type rulebook struct {
	// Sentences lists those that are written, in order.
	Sentences []*Sentence
	// Forbids takes in the limits, and Triggers the sentences with after.
	Forbids, Requires, Allows, Shields, Insteads, Triggers Index
	// OnFall, OnTurnStart and OnTurnEnd hold the triggers that no action sets off directly.
	OnFall, OnTurnStart, OnTurnEnd Index
	// Trials repeats the patterns of the actions that must be made to see whether they leave the royal piece safe.
	Trials Index
	// Choosers repeats the rules that a player asks for.
	Choosers  Index
	FollowUps []*FollowUp
	// Drops holds the points on which a piece in hand may be dropped, by code. It is nil in a game without hands.
	Drops []PointSet
	// RunTriggers lists the triggers that count a run.
	RunTriggers []*Sentence
	// all lists the written and the lowered sentences.
	all []*Sentence
}

// mostRules bounds the sentences of a ruleset, and the patterns in one index.
const mostRules = 64

func (c *compiler) compileSentences() {
	for i := range c.spec.Rules {
		if r := c.sentence(&c.spec.Rules[i]); r != nil {
			c.Sentences = append(c.Sentences, r)
			c.add(r)
		}
	}
}

func (c *compiler) add(r *Sentence) *Sentence {
	if r.By == 0 {
		r.By = c.AllSides | 1<<NoActor
	}
	for _, p := range r.Patterns {
		p.Rule = r
	}
	c.all = append(c.all, r)
	return r
}

func (c *compiler) sentence(spec *ruleset.Rule) *Sentence {
	r := &Sentence{Key: key("rules", spec.Name), Title: titled(spec.Title, spec.Name), Text: spec.Text, Among: AnyAction}
	c.owner = spec.Name
	actions := [][]ruleset.Action{spec.Forbid, spec.Require, spec.Allow, spec.Limit, spec.Shield, spec.After, spec.Instead}
	goals := [][]ruleset.Condition{spec.Win, spec.Lose, spec.Draw}
	var forms []form
	for f := formForbid; f <= formDraw; f++ {
		if f < FormWin && len(actions[f]) > 0 || f >= FormWin && len(goals[f-FormWin]) > 0 {
			forms = append(forms, f)
		}
	}
	if len(forms) != 1 {
		c.cure(r.Key, say("a rule has exactly one of forbid, require, allow, limit, shield, after, instead, win, lose and draw"),
			say(`write one, and give a second sentence a rule of its own; to end the game after an action, write after = ... and do = "win"`))
		return nil
	}
	r.Form = forms[0]
	at := Below(r.Key, r.Form.String())
	for _, name := range spec.By {
		r.By |= 1 << c.sideNamed(name, Below(r.Key, "by"))
	}
	if r.Form >= FormWin {
		r.Goal = c.allOf(goals[r.Form-FormWin], at)
	} else {
		r.Patterns = c.patterns(actions[r.Form], at)
	}
	r.When, r.Unless = c.allOf(spec.If, Below(r.Key, "if")), c.allOf(spec.Unless, Below(r.Key, "unless"))
	if r.By == 0 && r.Form < formShield && readsSides(r) { // It waits until the player has one.
		r.By = c.AllSides
	}
	c.finishSentence(r, spec)
	return r
}

// readsSides reports a rule whose conditions count the pieces of its own side, or of that side's enemies.
func readsSides(r *Sentence) (reads bool) {
	v := visitor{selector: func(s *Selector, subject Role, _ string) {
		reads = reads || subject == NoRole && s.Side != nil && s.Side.Fixed[0] != s.Side.Fixed[1]
	}}
	v.inCondition(r.When)
	v.inCondition(r.Unless)
	return reads
}

// finishSentence compiles the keys that only some forms have.
func (c *compiler) finishSentence(r *Sentence, spec *ruleset.Rule) {
	acts := r.Form == FormAfter || r.Form == formInstead
	c.belongs(r.Key, say("after and instead"), acts, map[string]bool{"do": spec.Do != nil, "choice": spec.Choice != nil, "reveals": spec.Reveals})
	c.belongs(r.Key, say("limit, after and instead"), acts || r.Form == FormLimit, map[string]bool{"times": spec.Times != nil, "per": spec.Per != ""})
	if acts && len(spec.Do) == 0 {
		c.cure(r.Key, say("say what happens with do"), say(`such as do = "act-again", or do = { remove = "victim" }`))
	}
	for _, name := range spec.Choice {
		if name == "mover" {
			r.OwnLetter = true
		} else {
			r.Choices |= 1 << c.kindNamed(name, Below(r.Key, "choice"))
		}
	}
	c.checkLetters(r.Choices, Below(r.Key, "choice"))
	per := spec.Per
	if acts && per == "" && spec.Times != nil {
		per = "game"
	}
	if r.Form == FormLimit || acts && (spec.Times != nil || per != "") {
		r.Quota = c.quota(spec.Times, per, r.Title, r.Key)
	}
	for i := range spec.Do {
		r.Effects = append(r.Effects, c.effect(r, &spec.Do[i], item(Below(r.Key, "do"), i)))
	}
	if r.Form >= FormWin || slices.ContainsFunc(r.Effects, Effect.Ends) {
		r.Reason = c.newReason(r)
	}
	c.checkSentence(r)
	c.meant[r] = spec.Reveals
}

// A Quota is how often something may happen, and the counter of how often it has.
type Quota struct {
	Counter *Counter
	Most    [Actors]int32
}

func (c *compiler) quota(times []int, per string, title core.Text, at []string) *Quota {
	if times == nil || per == "" {
		c.cure(at, say("say both how often, with times, and for whom that is counted, with per"), say(`such as times = 1 and per = "side"`))
		times, per = []int{1}, "side"
	}
	q := &Quota{Most: c.byActor(times, Below(at, "times"))}
	q.Counter = c.declare(&Counter{Name: c.fieldName("times"), Title: title, Scope: scopeNamed(per), Most: max(slices.Max(q.Most[:]), 1), Key: at, Used: true})
	if per == "turn" {
		q.Counter.Lasts = OneTurn
	}
	return q
}

// titled makes a missing title from the name.
func titled(title core.Text, name string) core.Text {
	if len(title) == 0 {
		return core.Text{core.English: strings.ReplaceAll(name, "-", " ")}
	}
	return title
}
