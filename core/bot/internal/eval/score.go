package eval

// Material is the balance of the pieces' worth.
func (p *Position) Material() int {
	p.units = p.State.Units(p.units[:0])
	material := p.ledger + p.inHand()
	for _, unit := range p.units {
		material += p.figures[p.figureOf(unit, p.veils)].worth
	}
	return material
}

// Score judges a game that goes on.
func (p *Position) Score() int {
	if p.network == nil {
		return p.fade(p.plain())
	}
	return p.fade(p.plain() + p.learnt())
}

// plain is the part of the score that follows from the rules alone.
func (p *Position) plain() int {
	if p.Quick() {
		return p.layers[len(p.layers)-1].plain + p.ledger + p.inHand()
	}
	p.units = p.State.Units(p.units[:0])
	var material, force, placing int
	if p.facts.Royal {
		material, force, placing = p.scoreSiege()
	} else {
		material, force, placing = p.scoreHunt()
	}
	material += p.ledger + p.inHand()
	// A lead counts for more as the board empties, so the leader trades.
	trading := material * (p.force - force) / (4*p.force + 1)
	return material + trading + placing
}

// fade draws a score towards a draw as the quiet limit nears, so the side that leads pays to make progress.
func (p *Position) fade(score int) int {
	plies, limit := p.Quiet()
	if limit == 0 {
		return score
	}
	spent := 256 * min(plies, limit) / limit
	return score - (score-Draw)*(spent/8+spent*spent/512)/256
}
