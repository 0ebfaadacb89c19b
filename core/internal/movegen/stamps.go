package movegen

import (
	"github.com/qipan-go/qipan/core/internal/program"
)

// stamps are a set of points that is emptied without being cleared.
type stamps struct {
	at  *[program.PointMask + 1]uint8
	now uint8
}

func (s *stamps) renew() {
	if s.at == nil {
		s.at = new([program.PointMask + 1]uint8)
	}
	if s.now++; s.now == 0 {
		*s.at, s.now = [program.PointMask + 1]uint8{}, 1
	}
}

func (s *stamps) add(p program.Point)      { s.at[p&program.PointMask] = s.now }
func (s *stamps) has(p program.Point) bool { return s.at[p&program.PointMask] == s.now }
