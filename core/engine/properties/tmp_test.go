package properties_test

import (
	"slices"
	"testing"
)

func TestTmp(t *testing.T) {
	gain := map[uint64]coverage{}
	all := coverage{}
	for seed := uint64(0); seed < 1500 && all.idle() != nil; seed++ {
		c := coverage{}
		in := invent(seed, withoutLimits)
		if err := in.check(func(in invention) error { return agrees(in, c) }); err != nil {
			t.Error(err)
			continue
		}
		gain[seed] = c
		for w, v := range c {
			if v[0] {
				all.test(w, true)
			}
			if v[1] {
				all.test(w, false)
			}
		}
	}
	t.Log(all.idle(), len(gain))
	have := coverage{}
	var picked []uint64
	for have.idle() != nil {
		best, most := uint64(0), 0
		idle := have.idle()
		for s, c := range gain {
			n := 0
			for w, v := range c {
				if !slices.Contains(idle, w) {
					continue
				}
				for i := range 2 {
					if v[i] && (have[w] == nil || !have[w][i]) {
						n++
					}
				}
			}
			if n > most {
				best, most = s, n
			}
		}
		if most == 0 {
			break
		}
		picked = append(picked, best)
		for w, v := range gain[best] {
			if v[0] {
				have.test(w, true)
			}
			if v[1] {
				have.test(w, false)
			}
		}
	}
	t.Log(picked)
}
