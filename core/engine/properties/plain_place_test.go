package properties_test

import "slices"

// place lists the points of a place, from the rear left of the side that the sentence speaks to.
func (p *position) place(word string, s scene) (cells []cell) {
	var step cell
	if s.verb == "move" {
		step = s.from.towards(s.to).unit()
	}
	switch word {
	case "origin":
		cells = []cell{s.from}
	case "target":
		cells = []cell{s.to}
	case "beyond":
		if step != (cell{}) {
			cells = []cell{s.to.plus(step)}
		}
	case "behind":
		if step != (cell{}) {
			cells = []cell{s.from.plus(step.towards(cell{}))}
		}
	case "vacated":
		for _, enemy := range p.playing([]string{"enemy"}, s) {
			if p.last[enemy].verb == "move" {
				cells = append(cells, p.last[enemy].from)
			}
		}
	case "between":
		for c := s.from.plus(step); step != (cell{}) && c != s.to && p.has(c); c = c.plus(step) {
			cells = append(cells, c)
		}
	default:
		return p.area(word, s.side)
	}
	cells = slices.DeleteFunc(cells, func(c cell) bool { return !p.has(c) })
	p.seen.met("place="+word, len(cells) > 0)
	return cells
}

// away returns the point one step from a piece, straight away from the mover.
func (p *position) away(one piece, s scene) []cell {
	to := one.at.plus(p.latest(s.mover).at.towards(one.at).unit())
	if !p.seen.met("place=away", p.has(to) && to != one.at) {
		return nil
	}
	return []cell{to}
}

// room returns the first empty point of a place.
func (p *position) room(cells []cell) (cell, bool) {
	for _, c := range cells {
		if !p.taken(c) {
			return c, true
		}
	}
	return nowhere, false
}

func (g *plainGame) mayStand(h holding, c cell) bool {
	within := g.kind(h.kind).Within
	return within == "" || g.in(within, h.side, c)
}
