package properties_test

import (
	"maps"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset"
)

// judge takes step 4: losses, then wins, then draws.
func (p *position) judge() {
	for side := range p.Sides {
		if !p.out[side] {
			p.testEndings(side)
		}
	}
	var left, winners []int
	for side := range p.Sides {
		if p.out[side] = p.out[side] || p.lost[side]; !p.out[side] {
			left = append(left, side)
		}
		if p.won[side] && !p.out[side] {
			winners = append(winners, side)
		}
	}
	if p.End.ClearLosers {
		maps.DeleteFunc(p.board, func(_ cell, one piece) bool { return p.out[one.side] })
	}
	switch {
	case len(left) == 0:
		p.result = core.Draw
	case p.oneTeam(left):
		p.result = p.teamName(left[0])
	case len(winners) > 0 && p.oneTeam(winners):
		p.result = p.teamName(winners[0])
	case len(winners) > 0 || p.drawn:
		p.result = core.Draw
	}
}

// mourn applies the parent's own rules about a piece that has fallen.
func (p *position) mourn(f fall) {
	if p.kind(f.kind).Royal || p.End.FlagTaken != nil && slices.Contains(p.End.FlagTaken.Piece, f.kind) && p.count(f.side, f.kind) == 0 {
		p.lost[f.side] = true
	}
	if p.End.ScoreReached != nil && len(p.Sides) == 2 {
		p.score[1-f.side] += p.kind(f.kind).Points
	} else if p.End.ScoreReached != nil && !p.allied(f.captor, f.side) && !p.out[f.captor] {
		p.score[f.captor] += p.kind(f.kind).Points
	}
}

func (p *position) testEndings(side int) {
	s := scene{action: moment("ending"), side: side, before: p, after: p}
	for i := range p.Rules {
		rule := &p.Rules[i]
		holds := func(word string, conditions []ruleset.Condition) bool {
			return p.seen.met("Rule."+word, conditions != nil && p.all(conditions, s) && p.inForce(rule, s))
		}
		p.won[side] = holds("win", rule.Win) || p.won[side]
		p.lost[side] = holds("lose", rule.Lose) || p.lost[side]
		p.drawn = holds("draw", rule.Draw) || p.drawn
	}
	if flag := p.End.FlagTaken; flag != nil && p.count(side, flag.Piece[0]) == 0 && len(p.find(&ruleset.Pieces{Kind: flag.Piece}, s)) > 0 {
		p.lost[side] = true
	}
	if p.End.NoPieces && p.count(side, "")+p.sum(&ruleset.Pieces{Side: []string{"own"}}, s, func(h holding) int { return p.hands[h] }) == 0 {
		p.lost[side] = true
	}
	if p.End.ScoreReached != nil && p.score[side] >= forSide(p.End.ScoreReached.Target, side) {
		p.won[side] = true
	}
}

func (p *position) oneTeam(sides []int) bool {
	return !slices.ContainsFunc(sides, func(side int) bool { return !p.allied(side, sides[0]) })
}

func (p *position) teamName(side int) string {
	var names []string
	for other, name := range p.Sides {
		if p.allied(side, other) {
			names = append(names, name)
		}
	}
	return strings.Join(names, "+")
}

// decide lets the team win that has the most on the board.
func (p *position) decide(byPoints bool) {
	worth := make([]int, len(p.Sides))
	for _, one := range p.pieces() {
		for side := range worth {
			if p.allied(side, one.side) && !p.out[one.side] {
				worth[side] += map[bool]int{true: p.kind(one.kind).Points, false: 1}[byPoints]
			}
		}
	}
	var best []int
	for side, n := range worth {
		if n == slices.Max(worth) {
			best = append(best, side)
		}
	}
	for _, side := range best {
		p.won[side] = p.won[side] || p.oneTeam(best)
	}
	p.drawn = p.drawn || !p.oneTeam(best)
}
