package stats

import "math"

// An SPRT is a sequential probability ratio test: is a player Elo0 stronger (H0), or Elo1 (H1)?
// Alpha is the chance of wrongly accepting H1, and Beta that of wrongly accepting H0.
type SPRT struct {
	Elo0  float64 `json:"elo0"`
	Elo1  float64 `json:"elo1"`
	Alpha float64 `json:"alpha"`
	Beta  float64 `json:"beta"`
}

// Check reports a test that makes no sense.
func (t SPRT) Check() error {
	if ordered := -1000 <= t.Elo0 && t.Elo0 < t.Elo1 && t.Elo1 <= 1000; !ordered {
		return phrases.Errorf("elo0 must be less than elo1, and both within 1000 of zero")
	}
	if likely := t.Alpha > 0 && t.Alpha < 0.5 && t.Beta > 0 && t.Beta < 0.5; !likely {
		return phrases.Errorf("alpha and beta must lie between 0 and 0.5")
	}
	return nil
}

// A Verdict says where a test stands.
type Verdict struct {
	SPRT
	// LLR is the log-likelihood ratio. The test ends when it reaches Lower or Upper.
	LLR   float64 `json:"llr"`
	Lower float64 `json:"lower"`
	Upper float64 `json:"upper"`
	// Accepted is "H0" or "H1" once it has.
	Accepted string `json:"accepted,omitempty"`
}

// Judge applies the test, in its generalised form with the normal approximation.
func (t SPRT) Judge(s *Sample) Verdict {
	v := Verdict{SPRT: t, Lower: math.Log(t.Beta / (1 - t.Alpha)), Upper: math.Log((1 - t.Beta) / t.Alpha)}
	if s.g == 0 {
		return v
	}
	mean, variance := s.moments()
	s0, s1 := Elo(t.Elo0).Score(), Elo(t.Elo1).Score()
	v.LLR = (s1 - s0) * (2*mean - s0 - s1) / (2 * variance)
	if v.LLR >= v.Upper {
		v.Accepted = "H1"
	} else if v.LLR <= v.Lower {
		v.Accepted = "H0"
	}
	return v
}
