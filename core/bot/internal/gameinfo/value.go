package gameinfo

import (
	"math"

	"github.com/qipan-go/qipan/core"
)

// What the pieces are worth that do not fight for a living.
const (
	goalValue     = 30 * Unit
	obstacleValue = 2 * Unit
	guardValue    = 3 * Unit
)

// A Census counts the pieces in play by side and kind. For unseen pieces it holds what is expected.
type Census [][]float64

// NewCensus returns an empty census.
func (l *Facts) NewCensus() Census { return Grid[float64](l.Sides()+1, l.Kinds()+1) }

// FullSet counts the pieces that a game starts with.
func (l *Facts) FullSet() Census {
	census := l.NewCensus()
	for kind, info := range l.EachKind {
		for n, count := range info.Counts[:min(len(info.Counts), l.Sides())] {
			census[n+1][kind] = float64(count)
		}
	}
	return census
}

// Values returns the worth of a piece by side and kind. The ruleset's own values come first.
// Others follow from mobility or, where pieces have ranks, from what is left for them to take.
// In a giveaway game each is the same burden.
func (l *Facts) Values(census Census) [][]int {
	derived := l.byMobility()
	if l.Ranked {
		derived = l.byRank(census)
	}
	scale := l.hintScale(derived[1])
	values := Grid[int](l.Sides()+1, l.Kinds()+1)
	for side := range l.EachSide {
		for kind, info := range l.EachKind {
			switch {
			case info.Royal:
			case l.Giveaway:
				values[side][kind] = -l.MeanPiece
			case info.Goal:
				values[side][kind] = goalValue
			case info.Value > 0:
				values[side][kind] = int(float64(info.Value) * scale)
			default:
				values[side][kind] = int(derived[side][kind] + l.pointsValue(info))
			}
		}
	}
	return values
}

func (l *Facts) meanPiece() int {
	census := l.FullSet()
	values := l.Values(census)
	var worth, count float64
	for side := range l.EachSide {
		for kind, info := range l.EachKind {
			if !info.Royal && !info.Goal {
				worth, count = worth+census[side][kind]*float64(values[side][kind]), count+census[side][kind]
			}
		}
	}
	return max(int(worth/max(count, 1)), Unit)
}

// hintScale brings the ruleset's values to ours: the cheapest is one Unit, or if some are left out, they match the derived ones.
func (l *Facts) hintScale(derived []float64) float64 {
	least, hints, ours, complete := math.MaxInt, 0.0, 0.0, true
	for kind, info := range l.EachKind {
		switch {
		case info.Royal || info.Goal:
		case info.Value > 0:
			least, hints, ours = min(least, info.Value), hints+float64(info.Value), ours+derived[kind]
		default:
			complete = false
		}
	}
	if complete || hints == 0 {
		return Unit / float64(least)
	}
	return ours / hints
}

// pointsValue is what a piece's score adds, in games that count points.
func (l *Facts) pointsValue(info *core.KindInfo) float64 {
	most := 1
	for _, other := range l.EachKind {
		most = max(most, other.Points)
	}
	return 6 * Unit * float64(info.Points) / float64(most)
}

func (l *Facts) byMobility() [][]float64 {
	values := Grid[float64](l.Sides()+1, l.Kinds()+1)
	for side := range l.EachSide {
		for kind := range l.EachKind {
			values[side][kind] = Unit * max(1, 0.5*l.mobility[kind])
		}
	}
	return values
}

// byRank values a piece by the share of the enemy's worth that it can take, which in turn depends on its own side's.
func (l *Facts) byRank(census Census) [][]float64 {
	const rounds, top = 5, 16
	values, crowd, least := l.byMobility(), l.crowding(census), 0.8
	if l.Info.Private { // A secret piece threatens, guards and tests an enemy whatever its rank.
		least = 3.3
	}
	for range rounds {
		next := Grid[float64](l.Sides()+1, l.Kinds()+1)
		for side := range l.EachSide {
			for kind, info := range l.EachKind {
				share := l.share(side, kind, census, values)
				if l.IgnoresRank[kind] {
					share = 0.3 + 0.35*crowd // Such moves need other pieces, to jump over or to corner.
				}
				next[side][kind] = Unit*(least+top*share*share) + l.digging(side, kind, census)
				if info.Immobile {
					next[side][kind] = l.standing()
				}
			}
		}
		values = next
	}
	return values
}

func (l *Facts) standing() float64 {
	if l.Guarded {
		return guardValue
	}
	return obstacleValue
}

// crowding is how much of the full set is still in play.
func (l *Facts) crowding(census Census) float64 {
	full, left, all := l.FullSet(), 0.0, 1.0
	for side := range l.EachSide {
		for kind := range l.EachKind {
			left, all = left+census[side][kind], all+full[side][kind]
		}
	}
	return min(left/all, 1)
}

// share counts a trade, and a fight that either can win by striking first, as half.
func (l *Facts) share(side core.Side, kind core.Kind, census Census, values [][]float64) float64 {
	taken, all := 0.0, float64(Unit)
	for enemy := range l.EachSide {
		for other, info := range l.EachKind {
			if l.Allied(side, enemy) || info.Goal || info.Royal || info.Immobile {
				continue
			}
			worth := census[enemy][other] * values[enemy][other]
			all += worth
			switch fight := l.fights[kind][other]; {
			case fight == core.BothFall, fight == core.DefenderFalls && l.fights[other][kind] == core.DefenderFalls:
				taken += worth / 2
			case fight == core.DefenderFalls:
				taken += worth
			}
		}
	}
	return taken / all
}

// digging is the extra worth of a kind that removes the enemy's immobile pieces, the more so the fewer can.
func (l *Facts) digging(side core.Side, kind core.Kind, census Census) float64 {
	extra := 0.0
	for obstacle, info := range l.EachKind {
		if !info.Immobile || info.Goal || l.fights[kind][obstacle] != core.DefenderFalls {
			continue
		}
		diggers, obstacles := 0.0, 0.0
		for other, info := range l.EachKind {
			if !info.Immobile && l.fights[other][obstacle] == core.DefenderFalls {
				diggers += census[side][other]
			}
		}
		for enemy := range l.EachSide {
			if !l.Allied(side, enemy) {
				obstacles += census[enemy][obstacle]
			}
		}
		extra += min(obstacles, 1) * l.standing() * 1.5 / max(diggers, 1)
	}
	return extra
}
