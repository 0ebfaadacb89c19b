package picture

// dashed cuts lines into dashes and gaps of one length. With 0 they stay whole.
func (s shape) dashed(length float64) (dashes shape) {
	if length <= 0 {
		return s
	}
	for _, l := range s {
		at, left, inked := l.points[0], length, true
		dashes.moveTo(at)
		for _, next := range l.points[1:] {
			for ; next.minus(at).length() > left; left, inked = length, !inked {
				if at = at.towards(next, left/next.minus(at).length()); inked {
					dashes.lineTo(at)
				} else {
					dashes.moveTo(at)
				}
			}
			if left, at = left-next.minus(at).length(), next; inked {
				dashes.lineTo(at)
			}
		}
	}
	return dashes
}

// stroked returns the area that a pen covers along the lines. Its parts all wind the same way, so overlaps do not cancel.
func (s shape) stroked(width float64, ends string) (area shape) {
	for _, l := range s {
		var before point
		for i := 1; i < len(l.points); i++ {
			from, to := l.points[i-1], l.points[i]
			length := to.minus(from).length()
			if length < 1e-6 {
				continue
			}
			along := to.minus(from).times(width / 2 / length)
			across := point{along.y, -along.x}
			area.join(from, before, across)
			if before = across; ends == "square" && !l.closed {
				from, to = from.minus(along), to.plus(along)
			}
			area.polygon(from.plus(across), to.plus(across), to.minus(across), from.minus(across))
		}
		if last := l.points[len(l.points)-1]; ends == "round" || l.closed {
			area.ellipse(l.points[0], width/2, width/2)
			area.ellipse(last, width/2, width/2)
		}
	}
	return area
}

// join fills the wedge on the outside of a bend. Before and after reach from the line to the pen's edge.
func (s *shape) join(at, before, after point) {
	switch turn := before.x*after.y - before.y*after.x; {
	case turn > 0:
		s.polygon(at, at.plus(before), at.plus(after))
	case turn < 0:
		s.polygon(at, at.minus(after), at.minus(before))
	}
}

func (s *shape) polygon(points ...point) { *s = append(*s, line{points: points, closed: true}) }
