package program

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"github.com/qipan-go/qipan/core/ruleset"
)

// This file finds the counters that a ruleset needs, checks them, and gives each its room in a state.

// comparedBy notes what a comparison can tell about the counter.
func (k *Counter) comparedBy(t Test, right *Quantity) {
	for _, n := range right.Numbers {
		switch {
		case right.Measure != ANumber:
			k.ReadWhole = true
		case t == MultipleOf:
			k.Periods = append(k.Periods, n)
		default: // A trial of an action looks one ahead.
			k.enough = max(k.enough, n+int32(OneIf(t != AtLeast && t != LessThan)))
			k.Steps = append(k.Steps, n-2, n-1, n)
		}
	}
	slices.Sort(k.Steps)
	k.Steps, k.Periods = slices.Compact(k.Steps), slices.Compact(k.Periods)
}

func (c *compiler) declare(k *Counter) *Counter {
	c.Counters = append(c.Counters, k)
	return k
}

// builtIn declares one of the engine's own counters when it is first needed.
func (c *compiler) builtIn(k **Counter, as Counter) *Counter {
	if *k == nil {
		*k = c.declare(&as)
	}
	return *k
}

func (c *compiler) countActions() *Counter {
	return c.builtIn(&c.Acted, Counter{Name: "acted", Least: -100, Most: slices.Max(c.Actions[:]) - 1, Lasts: OneTurn, SeenBy: c.privateInFog()})
}

func (c *compiler) rememberLastMove() *Counter {
	return c.builtIn(&c.LastMove, Counter{Name: "last", Scope: PerSide, Notation: asMove, Most: Unbounded, SeenBy: c.privateInFog()})
}

func (c *compiler) allowHands() {
	k := c.builtIn(&c.Hands, Counter{Name: "hand", Scope: PerSide, Notation: AsHand, Most: 255})
	if c.Info.Private {
		k.SeenBy = byOwner
	}
}

func fieldNames() []string {
	return strings.Fields(`setup chain captures pile drawn shown out seats flips barred checks hand last played turns skips begun moved again
		ply turn acted score`)
}

// fieldName returns a free name in position text for a counter that the present rule needs.
func (c *compiler) fieldName(what string) string {
	stem := strings.Map(func(r rune) rune {
		if unfitForField(r) {
			return '-'
		}
		return r
	}, c.owner) + "." + what
	name := stem
	for n := 2; c.taken[name]; n++ {
		name = fmt.Sprint(stem, n)
	}
	c.taken[name] = true
	return name
}

func unfitForField(r rune) bool {
	return unicode.IsSpace(r) || !unicode.IsGraphic(r) || strings.ContainsRune("=,:/.[]", r)
}

// declareCounters finds the ruleset's own counters before any sentence reads one: from their entries, and from their effects.
func (c *compiler) declareCounters() {
	raised := map[*Counter]bool{}
	for i, spec := range slices.Concat(c.spec.Counters, c.hooked.Counters) {
		hooks := i >= len(c.spec.Counters)
		if hooks && (c.findCounter(spec.Name) != nil || spec.Per == "piece") {
			c.fault(key("plugins"), "a plugin's counter %q is kept on pieces, or has the name of another", spec.Name)
		}
		k := c.newCounter(spec.Name, key("counters", spec.Name))
		k.Hooks, k.written, raised[k] = hooks, hooks, hooks
		k.Title, k.Most, k.Start = titled(spec.Title, spec.Name), int32(spec.Max), c.byActor(spec.Start, Below(k.Key, "start"))
		k.Capped = spec.Max > 0
		k.SeenBy = seenBy(max(slices.Index([]string{"all", "team", "owner", "nobody"}, spec.SeenBy), 0))
		k.Scope, c.scoped[k] = scopeNamed(spec.Per), spec.Per != ""
	}
	for _, rule := range c.spec.Rules {
		for i := range rule.Do {
			c.noteEffect(&rule.Do[i], item(key("rules", rule.Name, "do"), i), raised)
		}
	}
	for _, k := range c.named {
		c.boundCounter(k, raised[k])
	}
}

// checkCountersUsed refuses an entry that no rule has to do with, which is more often a wrong name than anything else.
func (c *compiler) checkCountersUsed() {
	for _, k := range c.named {
		if !k.read && !k.written {
			c.cure(k.Key, say("no rule sets or reads the counter %q", k.Name), say("use it in a rule, spelt the same way, or remove it"))
		}
	}
}

func (c *compiler) newCounter(name string, at []string) *Counter {
	if strings.ContainsFunc(name, unfitForField) || slices.Contains(fieldNames(), name) {
		c.cure(at, say("%q cannot name a counter or a mark", name), say("use no space or punctuation but -, and none of %s", strings.Join(fieldNames(), " ")))
	}
	if len(c.named) == mostCounters {
		c.cure(at, say("a ruleset may have at most %d counters and marks", mostCounters), say("let rules share one"))
	}
	k := c.declare(&Counter{Name: name, Title: titled(nil, name), Key: at})
	c.named = append(c.named, k)
	return k
}

func (c *compiler) findCounter(name string) *Counter {
	if i := slices.IndexFunc(c.named, func(k *Counter) bool { return k.Name == name }); i >= 0 {
		return c.named[i]
	}
	return nil
}

// noteEffect learns from an effect who has its counter, and how high that goes.
func (c *compiler) noteEffect(e *ruleset.Effect, at []string, raised map[*Counter]bool) {
	name := e.Mark + e.Raise
	if name == "" || name == "score" || len(c.named) > mostCounters {
		return
	}
	k := c.findCounter(name)
	if k == nil {
		k = c.newCounter(name, at)
	}
	if !c.scoped[k] {
		if k.Scope, c.scoped[k] = PerSide, true; e.On != nil || e.Mark != "" && e.Of == nil {
			k.Scope = PerPiece
		}
	}
	if k.written && (k.Lasts == SomeTurns) != (e.Turns > 0) {
		c.cure(at, say("%q wears off in one rule and not in another", name), say("give turns wherever it is set, or use two marks"))
	}
	if k.written, raised[k] = true, raised[k] || e.Raise != ""; e.Turns > 0 {
		k.Lasts, k.Most = SomeTurns, max(k.Most, int32(e.Turns)+1)
	}
}

func (c *compiler) boundCounter(k *Counter, raised bool) {
	if !c.scoped[k] {
		k.Scope = PerSide
	}
	switch {
	case k.Most > 0:
	case !raised:
		k.Most = max(slices.Max(k.Start[:]), 1)
	case k.Scope == PerPiece:
		k.Most = 255
	default:
		k.Most = 1_000_000
	}
	switch first := slices.Max(k.Start[:]); {
	case k.Scope == PerPiece && (first > 0 || k.Most > 255):
		c.cure(k.Key, say("a counter on a piece starts at 0 and goes no higher than 255"), say("count what a piece has used, not what it has left"))
	case first > k.Most:
		c.cure(k.Key, say("this counter starts above its max"), say("raise max"))
	case k.Scope == PerGame && k.SeenBy != ByAll && k.SeenBy != byNobody:
		c.cure(k.Key, say("a counter of the whole game has no owner"), say(`write seen_by = "all" or "nobody"`))
	}
}

func (c *compiler) counterNamed(name string, at []string) *Counter {
	switch name {
	case "ply":
		return c.builtIn(&c.Played, Counter{Name: "played", IsClock: true, Most: LargestCount})
	case "turn":
		return c.builtIn(&c.TurnsTaken, Counter{Name: "turns", Scope: PerSide, IsClock: true, Most: LargestCount})
	case "acted":
		return c.countActions()
	case "score":
		return c.builtIn(&c.Score, Counter{Name: "score", Scope: PerSide, Most: LargestCount, AlwaysWritten: true})
	}
	if k := c.findCounter(name); k != nil {
		return k
	}
	if len(c.named) > mostCounters { // That fault has been told, and the rest were not read.
		return &Counter{Name: name, Title: titled(nil, name), Scope: PerSide}
	}
	problem := ruleset.Problem{Key: at, Got: name}.Saying(say("no rule sets a mark or raises a counter called %q", name))
	problem.Choices = []string{"ply", "turn", "acted", "score"}
	for _, k := range c.named {
		problem.Choices = append(problem.Choices, k.Name)
	}
	c.report(problem)
	return &Counter{Name: name, Title: titled(nil, name), Scope: PerPiece}
}

func (c *compiler) markNamed(name string, at []string) *Counter {
	k := c.counterNamed(name, at)
	if k.read = true; k.Scope != PerPiece {
		c.cure(at, say("%q is not kept on pieces", name), say("read it in a condition: { counter = %q }", name))
	}
	return k
}

// placeCounters gives each counter its room in a state.
func (c *compiler) placeCounters() {
	shift := FirstMarkBit
	for _, k := range c.Counters {
		switch k.Slot, k.Width = c.Slots, c.Sides; {
		case k.Scope == PerPiece:
			size := bits.Len32(uint32(k.Most))
			k.Width, k.shift, k.mask = 0, uint8(min(shift, 63)), 1<<size-1
			if shift += size; shift > 64 {
				c.cure(k.Key, say("the marks and counters on a piece need more than %d bits", 64-FirstMarkBit),
					say("a mark takes 1 and a counter 8; give a counter a lower max under [counters]"))
			}
		case k.Notation == AsHand:
			k.Width *= len(c.Kinds)
		case k.Scope == PerGame:
			k.Width = 1
		}
		c.Slots += k.Width
	}
	if c.Surplus = c.Slots; c.ArmiesChange && c.Info.Hidden {
		c.Slots += c.Sides << 5
	}
}
