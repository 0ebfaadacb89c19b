package properties_test

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/qipan-go/qipan/core/ruleset"
)

// hidden reports whether a piece lies face down, or is one that the side does not know.
func (p *position) hidden(side int, one piece) bool {
	return one.id != 0 && (one.down || !p.knows(side, one))
}

// readsSecret reports whether a rule reads something that the side which acts cannot see.
func (p *position) readsSecret(rule *ruleset.Rule, s scene) bool {
	if p.secrets[rule] == nil {
		p.secrets[rule] = p.secretsOf(rule)
	}
	reads := p.secrets[rule]
	return reads[""] || reads["mover"] && s.mover.down || reads["victim"] && p.hidden(s.side, s.victim)
}

// A subject is what is known of the piece that a table describes: its role, and how it lies.
type subject struct{ role, face string }

// secretsOf returns the roles of the pieces that a rule must know in order to be judged; "" stands for any other secret.
func (g *plainGame) secretsOf(rule *ruleset.Rule) map[string]bool {
	reads, subjects, open := map[string]bool{}, map[*ruleset.Pieces]subject{}, map[*ruleset.Pieces]bool{}
	dark, private := g.Setup.FaceDown, g.View.Pieces != "all"
	inner := map[*ruleset.Action]bool{} // These are about another action than the rule's.
	visit(rule, func(q *ruleset.Quantity) { visit(q.Last, func(a *ruleset.Action) { inner[a] = true }) })
	visit(rule, func(c *ruleset.Condition) { visit(c.Can, func(a *ruleset.Action) { inner[a] = true }) })
	visit(rule, func(e *ruleset.Effect) { visit(e.ActAgain, func(a *ruleset.Action) { inner[a] = true }) })
	visit(rule, func(a *ruleset.Action) {
		subjects[a.Piece], subjects[a.Victim] = subject{role: "mover"}, subject{role: "victim"}
		reads["mover"] = reads["mover"] || dark && !inner[a] && (a.Check != nil || a.Mate != nil)
	})
	visit(rule, func(c *ruleset.Condition) {
		subjects[c.Piece], subjects[c.Victim] = subject{role: "mover"}, subject{role: "victim"}
	})
	visit(rule, func(c *ruleset.Condition) {
		visit(c.Can, func(d *ruleset.Pieces) { open[d] = true })
		reads[""] = reads[""] || private && c.Can != nil && c.Of != nil && c.Of[0] != "own"
	})
	visit(rule, func(e *ruleset.Effect) {
		if copied := cmp.Or(e.Add, e.Become); copied == "mover" || copied == "victim" {
			reads[copied] = true
		}
		visit(e.ActAgain, func(d *ruleset.Pieces) { open[d] = true })
	})
	visit(rule, func(q *ruleset.Quantity) {
		if visit(q.Last, func(d *ruleset.Pieces) { open[d] = true }); q.Last != nil { // A run that follows secret pieces is a secret.
			follows, theirs := g.secretsOf(&ruleset.Rule{Limit: q.Last}), q.Of != nil && q.Of[0] != "own"
			owners := private && mentions(q.Last, g.byKind) || g.info.Private && follows["victim"]
			reads[""] = reads[""] || follows[""] || private && follows["victim"] || owners && theirs
		}
		if d := cmp.Or(q.Count, q.Lost, q.Held, q.Points); d != nil && !g.info.Private && !changesUnseen(g.Spec) && byKindAndSide(d) { // Every fall is seen.
			open[d] = true
			reads["victim"] = reads["victim"] || rule.After != nil && g.tellsApart(d, d.Face)
		}
		if d := q.Points; d != nil && (dark && d.Face != "up" || private && !slices.Equal(d.Side, []string{"own"}) && d.Is != "mover") {
			reads[roleOf(d, "")] = true
		}
		if seenBy := g.counter(q.Counter).SeenBy; seenBy == "nobody" || seenBy != "all" && seenBy != "" && q.Of != nil && q.Of[0] != "own" {
			reads[""] = true
		}
	})
	visit(rule, func(d *ruleset.Pieces) {
		is := subject{roleOf(d, subjects[d].role), cmp.Or(d.Face, subjects[d].face)}
		for i := range d.Any {
			subjects[&d.Any[i]] = is
		}
		if subjects[d.Not] = is; !open[d] {
			g.noteSecrets(d, is, reads)
		}
	})
	return reads
}

func (g *plainGame) noteSecrets(d *ruleset.Pieces, is subject, reads map[string]bool) {
	note := func(role string, secret bool) { reads[role] = reads[role] || secret }
	dark, private := g.Setup.FaceDown, g.View.Pieces != "all"
	extreme := slices.Contains(d.Rank, "highest") || slices.Contains(d.Rank, "lowest")
	note(is.role, g.tellsApart(d, is.face) && d.Is != "last-moved")
	note(is.role, private && g.byKind(d) && is.role != "mover" && !slices.Equal(d.Side, []string{"own"}))
	note("", private && asksAttacks(d) || dark && g.FaceDown.VictimSeenBy == "captor" && extreme)
	note("mover", d.Like == "mover" || d.Rank != nil && !extreme)
	note("victim", d.Like == "victim" || slices.Contains(d.Side, "victim") && g.Setup.Method == "shuffle")
}

// changesUnseen reports an effect that may give another kind or side to a piece that not everyone knows.
func changesUnseen(spec *ruleset.Spec) bool {
	return mentions(spec, func(e *ruleset.Effect) bool {
		d := cmp.Or(e.Give, orMover(e.On))
		open := d.Face == "up" || d.Is != "" && d.Is != "origin" && d.Is != "target"
		return (e.Give != nil || e.Become != "") && (spec.View.Pieces != "all" || spec.Setup.FaceDown && !open)
	})
}

func roleOf(d *ruleset.Pieces, otherwise string) string {
	if d.Is == "mover" || d.Is == "victim" {
		return d.Is
	}
	return otherwise
}

func byKindAndSide(d *ruleset.Pieces) bool {
	return reflect.DeepEqual(*d, ruleset.Pieces{Kind: d.Kind, Except: d.Except, Like: d.Like, Side: d.Side, Face: d.Face})
}

// byKind reports whether a description tells apart kinds that may be hidden.
func (g *plainGame) byKind(d *ruleset.Pieces) bool {
	shuffled := func(kind string) bool { return !slices.Contains(g.Setup.Keep, kind) }
	return d.Like != "" || d.Rank != nil || slices.ContainsFunc(d.Kind, shuffled) || slices.ContainsFunc(d.Except, shuffled)
}

// tellsApart reports whether a description could tell two face-down pieces apart.
func (g *plainGame) tellsApart(d *ruleset.Pieces, face string) bool {
	return g.Setup.FaceDown && face != "up" && (g.byKind(d) || d.Side != nil && g.Setup.Method == "shuffle")
}
