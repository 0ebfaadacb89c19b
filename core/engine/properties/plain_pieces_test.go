package properties_test

import (
	"cmp"
	"slices"

	"github.com/qipan-go/qipan/core/ruleset"
)

// find lists the pieces on the board that fit a description.
func (p *position) find(d *ruleset.Pieces, s scene) []piece {
	return slices.DeleteFunc(p.pieces(), func(one piece) bool { return !p.fits(d, one, s) })
}

// findEvenFallen also finds the mover or the victim that a description names, if that has fallen.
func (p *position) findEvenFallen(d *ruleset.Pieces, s scene) []piece {
	return slices.DeleteFunc(p.withFallen(d, s), func(one piece) bool { return !p.fits(d, one, s) })
}

func (p *position) fits(d *ruleset.Pieces, one piece, s scene) bool {
	test, oneOf := p.seen.test, p.seen.oneOf
	return (d.Is == "" || test("Pieces.is="+d.Is, p.plays(d.Is, one, s))) &&
		(d.Face == "" || test("Pieces.face="+d.Face, one.down == (d.Face == "down"))) &&
		p.isOf(d, holding{one.side, one.kind}, s) &&
		(d.In == "" || test("Pieces.in", slices.Contains(p.place(d.In, s), one.at))) &&
		(d.Rank == nil || oneOf("Pieces.rank", d.Rank, func(word string) bool { return p.ranks(word, one, s) })) &&
		(d.Moved == nil || test("Pieces.moved", one.moved == *d.Moved)) &&
		(d.Marked == "" || test("Pieces.marked", p.marked(d, one))) &&
		(d.Unmarked == "" || test("Pieces.unmarked", p.tallies[tally{d.Unmarked, "piece", one.id}] == 0)) &&
		p.standsAmong(d, one, s) && p.threatens(d, one, s) &&
		(d.Any == nil || test("Pieces.any", slices.ContainsFunc(d.Any, func(d ruleset.Pieces) bool { return p.fits(&d, one, s) }))) &&
		(d.Not == nil || test("Pieces.not", !p.fits(d.Not, one, s)))
}

// isOf judges the keys that go by kind and side alone.
func (p *position) isOf(d *ruleset.Pieces, h holding, s scene) bool {
	test := p.seen.test
	return (d.Kind == nil || test("Pieces.kind", slices.Contains(d.Kind, h.kind))) &&
		(d.Except == nil || test("Pieces.except", !slices.Contains(d.Except, h.kind))) &&
		(d.Like == "" || test("Pieces.like="+d.Like, h.kind == s.kindNamed(d.Like))) &&
		(d.Side == nil || test("Pieces.side", slices.Contains(p.sides(d.Side, s), h.side)))
}

func (s scene) kindNamed(word string) string {
	switch word {
	case "mover":
		return s.mover.kind
	case "victim":
		return s.victim.kind
	case "choice":
		return s.kind
	}
	return word
}

func (p *position) plays(role string, one piece, s scene) bool {
	switch role {
	case "mover", "victim", "winner", "loser":
		return one.id == s.role(role).id
	case "origin":
		return one == p.board[s.from]
	case "target":
		return one == p.board[s.to]
	}
	return one.at == p.lastOf(one.side).to && p.lastOf(one.side).verb != "" && !one.down
}

func (p *position) ranks(word string, one piece, s scene) bool {
	rank, movers := p.rank(one.kind), p.rank(s.mover.kind)
	if word == "highest" || word == "lowest" {
		return (rank > 0 || word == "lowest") && !slices.ContainsFunc(p.pieces(), func(other piece) bool {
			r := p.rank(other.kind)
			return other.side == one.side && r > 0 && (word == "highest" && r > rank || word == "lowest" && (r < rank || rank == 0))
		})
	}
	return rank > 0 && movers > 0 && word == [...]string{"lower", "equal", "higher"}[cmp.Compare(rank, movers)+1]
}

func (p *position) marked(d *ruleset.Pieces, one piece) bool {
	value := p.tallies[tally{d.Marked, "piece", one.id}]
	if d.AtLeast == nil && d.AtMost == nil {
		return value > 0
	}
	return (d.AtLeast == nil || p.seen.test("Pieces.at_least", value >= *d.AtLeast)) && (d.AtMost == nil || p.seen.test("Pieces.at_most", value <= *d.AtMost))
}

func (p *position) standsAmong(d *ruleset.Pieces, one piece, s scene) bool {
	beside := func(word string, other *ruleset.Pieces, placed func(cell) bool) bool {
		if other == nil {
			return true
		}
		if c, ok := map[string]cell{"origin": s.from, "target": s.to}[other.Is]; ok && !p.taken(c) { // The point will do.
			return p.seen.test(word, p.has(c) && c != one.at && placed(c))
		}
		return p.seen.test(word, p.related(other, one, s, p.withFallen(other, s), func(o piece) bool { return placed(o.at) }))
	}
	near := func(c cell) bool {
		if d.Distance == nil {
			return one.at.towards(c).length() == 1
		}
		return p.seen.test("Pieces.distance", p.inRange(d.Distance, one.at.towards(c).length()))
	}
	return beside("Pieces.next_to", d.NextTo, func(c cell) bool { return p.adjacent(one.at, c) }) &&
		beside("Pieces.near", d.Near, near) &&
		beside("Pieces.on_file_of", d.OnFile, func(c cell) bool { return c.x == one.at.x }) &&
		beside("Pieces.on_rank_of", d.OnRank, func(c cell) bool { return c.y == one.at.y }) &&
		beside("Pieces.faces", d.Faces, func(c cell) bool { return p.inSight(one.at, c) })
}

// inSight reports two points of one file or rank, with only empty points between them.
func (p *position) inSight(a, b cell) bool {
	for x := min(a.x, b.x); x <= max(a.x, b.x); x++ {
		for y := min(a.y, b.y); y <= max(a.y, b.y); y++ {
			if c := (cell{x, y}); c != a && c != b && (p.taken(c) || !p.has(c)) {
				return false
			}
		}
	}
	return a.x == b.x || a.y == b.y
}

// withFallen lists the pieces, and the mover or the victim that a description names if that has fallen.
func (p *position) withFallen(d *ruleset.Pieces, s scene) []piece {
	all := p.pieces()
	if role := s.role(d.Is); role.id != 0 && p.now(role).id == 0 {
		all = append(all, p.latest(role))
	}
	return all
}

func (p *position) related(d *ruleset.Pieces, one piece, s scene, others []piece, stands func(piece) bool) bool {
	s.described = one
	return slices.ContainsFunc(others, func(other piece) bool { return other.at != one.at && stands(other) && p.fits(d, other, s) })
}

func (p *position) threatens(d *ruleset.Pieces, one piece, s scene) bool {
	test := p.seen.test
	return (d.Attacked == nil || test("Pieces.attacked", p.attacked(one) == *d.Attacked)) &&
		(d.Protected == nil || test("Pieces.protected", p.protected(one, s) == *d.Protected)) &&
		(d.AttackedBy == nil || test("Pieces.attacked_by", p.related(d.AttackedBy, one, s, p.pieces(), func(o piece) bool { return p.attacks(o, one) }))) &&
		(d.Attacks == nil || test("Pieces.attacks", p.related(d.Attacks, one, s, p.withFallen(d.Attacks, s), func(o piece) bool { return p.attacks(one, o) })))
}
