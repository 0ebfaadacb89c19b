package pgn

// judgeEnd looks for signs that a game which has just ended was cut short. The last game of a text is the likeliest.
func (r *Reader) judgeEnd(last bool) {
	switch d := &r.draft; {
	case d.empty():
	case d.part != outsideWXF:
		d.fail(r.lines.Number(), "cut-wxf")
	case d.closed:
	case d.bareNumber > 0 && last && d.Tagged:
		d.fail(d.bareNumber, "cut-number")
	case d.bareNumber > 0:
		d.Oddities = append(d.Oddities, messages.Text("bare-number", "line", d.bareNumber))
	case last && d.Tagged:
		// The closing result is optional, but a writer that gives it as a tag seldom leaves it out.
		d.Unclosed = r.named["Result"] || d.moves == 0 && d.Position == ""
	}
}
