// Package stats is the arithmetic of match results: confidence intervals, Elo and the sequential test.
// It may import internal/message.
package stats

import "math"

// z is the normal quantile of a two-sided 95% interval.
const z = 1.959963984540054

// An Interval is an estimate with its 95% confidence interval.
type Interval struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Proportion estimates how often something happens, with Wilson's interval, which holds near 0 and 1 too.
func Proportion(count, trials int) Interval {
	if trials == 0 {
		return Interval{High: 1}
	}
	return wilson(float64(count)/float64(trials), float64(trials))
}

func wilson(p, n float64) Interval {
	centre, spread := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	scale := 1 + z*z/n
	// Rounding must not push a bound past the estimate, or out of the range.
	return Interval{Value: p, Low: min(max((centre-spread)/scale, 0), p), High: max(min((centre+spread)/scale, 1), p)}
}

// Minus estimates the difference between two independent proportions, by Newcombe's method.
func (a Interval) Minus(b Interval) Interval {
	d := a.Value - b.Value
	return Interval{
		Value: d,
		Low:   d - math.Hypot(a.Value-a.Low, b.High-b.Value),
		High:  d + math.Hypot(a.High-a.Value, b.Value-b.Low),
	}
}
