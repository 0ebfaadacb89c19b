package program

import "slices"

// This file compiles what a counter's entry says of when it lapses, and of its place in a FEN.

// lapses holds the counters that last only while a condition holds.
type lapses struct {
	Lapsing []*Counter
	// Watched holds the points that those of sides depend on. With WatchesAll they depend on more than points.
	Watched    PointSet
	WatchesAll bool
	// Lettered lists the counters of a FEN's third field, and Passing is that of its fourth.
	Lettered []*Counter
	Passing  *Counter
}

func (c *compiler) compileLapses() {
	for _, spec := range c.spec.Counters {
		k := c.findCounter(spec.Name)
		if spec.FEN != "" {
			c.placeInFEN(k, spec.FEN)
		}
		c.owner = spec.Name
		if k.While = c.allOf(spec.While, Below(k.Key, "while")); k.While != nil {
			c.Lapsing = append(c.Lapsing, k)
		}
	}
}

func (c *compiler) placeInFEN(k *Counter, word string) {
	at := Below(k.Key, "fen")
	isLetter := len(word) == 1 && word[0] >= 'A' && word[0] <= 'Z'
	switch {
	case !c.Fen || c.Sides != 2:
		c.cure(at, say("only a game of two sides whose positions are FEN has these fields"), say("set fen = true, or remove the key"))
	case k.Most > 1:
		c.cure(at, say("a FEN holds only a mark that is set or not"), say("remove the key"))
	case word == "passed" && k.Scope == PerPiece && c.Passing == nil:
		c.Passing, k.InFEN = k, true
	case isLetter && k.Scope == PerSide && !slices.ContainsFunc(c.Lettered, func(other *Counter) bool { return other.Letter == word[0] }):
		c.Lettered, k.Letter, k.InFEN = append(c.Lettered, k), word[0], true
	default:
		c.cure(at, say("%q is no place for this mark", word), say(`give a side's mark a capital letter of its own, and one mark on pieces "passed"`))
	}
}

// checkLapses keeps a counter from telling what its condition reads. In fog, one that would is left to last.
func (c *compiler) checkLapses() {
	for _, k := range c.Lapsing {
		at, visit := Below(k.Key, "while"), func(v visitor) { v.inCondition(k.While) }
		n, found := needsOf(visit), c.secretsOf(false, visit)
		k.LooksAhead = n.deep
		switch {
		case n.Victim || n.Target || n.choice || n.captor || n.mover && k.Scope != PerPiece:
			c.cure(at, say("while is about no action, and only a mark on a piece has a mover"), say("describe the pieces with a table"))
		case c.workOf(visit) > mostWork/100:
			c.cure(at, say("this relates too many pieces to one another"), say("mark the pieces in a rule, and read the mark"))
		case k.SeenBy == byNobody:
		case c.looksIntoFog(visit):
			k.While = nil
		case found.other != nil || found.mover != nil:
			c.cure(at, say("this reads a secret, so the counter would give it away"), say(`describe only pieces that its owner sees, or write seen_by = "nobody"`))
		case found.own != nil || c.Fog && k.Scope != PerPiece:
			k.SeenBy = byOwner
		}
	}
	c.Lapsing = slices.DeleteFunc(c.Lapsing, func(k *Counter) bool { return k.While == nil })
	for _, k := range c.Lapsing {
		if k.Scope != PerPiece {
			c.watch(k)
		}
	}
}

// watch notes the points that a side's counter depends on.
func (c *compiler) watch(k *Counter) {
	c.WatchesAll = c.WatchesAll || slices.ContainsFunc(c.all, func(r *Sentence) bool {
		return slices.ContainsFunc(r.Effects, func(e Effect) bool { return e.Counter == k && e.Op != OpUnmark })
	})
	visitor{
		condition: func(test *Condition) { c.WatchesAll = c.WatchesAll || test.Test > MultipleOf },
		quantity: func(q *Quantity) {
			if q.Measure != PiecesOnBoard || !q.Pieces.ByCode || q.Pieces.In == nil {
				c.WatchesAll = c.WatchesAll || q.Measure != ANumber
				return
			}
			for side := range c.Sides {
				c.Watched.Join(&q.Pieces.In.Points[side])
			}
		},
	}.inCondition(k.While)
}
