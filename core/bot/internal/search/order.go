package search

import (
	"math"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot/internal/eval"
	"github.com/qipan-go/qipan/core/internal/program"
)

const noAction = core.Action(math.MaxUint32)

// The order in which options are tried. Calm ones lie about 0, by their merits.
const (
	hinted  = 1 << 30
	gaining = 1 << 28
	killing = 1 << 26
	losing  = -1 << 20
)

// A stage is how much of a position's actions has been listed.
type stage uint8

const (
	hintListed stage = iota
	capturesListed
	allListed
)

// A menu gives a position's options, the most promising first. It lists no more of them than it has to.
type menu struct {
	legal   []core.Action
	options []eval.Option
	// taken counts the options that have been given, which lie first.
	taken int
	stage stage
	// staged: the actions may leave the royal piece attacked. forcing: calm ones are no longer wanted.
	staged, forcing bool
	// least is the gain that an option must exceed to be listed, if only forcing ones are.
	least int32
	// hint is to be tried first. early is the same if it could be listed before all others, as only a move can.
	hint, early core.Action
	killers     [2]core.Action
	merits      merits
}

// open begins a position's menu. With forcing it has only the options that gain more than the least.
func (s *searcher) open(here *frame, hint core.Action, forcing bool, least int) {
	m := &here.menu
	m.least, m.early = int32(least), noAction
	m.options, m.taken, m.stage, m.hint, m.forcing = m.options[:0], 0, hintListed, hint, forcing
	if m.staged = here.staged && !here.check; !m.staged {
		m.stage, m.legal = allListed, s.State.Legal(here.seat, m.legal[:0])
		s.add(m, m.legal)
	} else if hint != noAction && s.Direct().Offers(hint) {
		m.legal = append(m.legal[:0], hint)
		s.add(m, m.legal)
		m.early = hint
	}
}

func (s *searcher) add(m *menu, actions []core.Action) {
	flipped := false
	for _, action := range actions {
		if flipped && s.IsFlip(action) { // Unseen, one flip is as good as another.
			continue
		}
		var o eval.Option
		stake := s.Weigh(&o, action)
		if flipped = flipped || o.Nature == eval.Flip; action == m.early || o.Nature == eval.Peek || m.forcing && o.Gain <= m.least {
			continue
		}
		switch {
		case action == m.hint:
			o.Order = hinted
		case o.Gain > 0:
			o.Order = gaining + 8*o.Gain - int32(stake/2)
		case action == m.killers[0] || o.Nature == eval.Flip:
			o.Order = killing + 1
		case action == m.killers[1]:
			o.Order = killing
		default:
			o.Order = m.merits.of(o.Trace) + o.Gain
		}
		m.options = append(m.options, o)
	}
}

// next returns the best of the remaining options, or nil. It is valid until the next call.
func (s *searcher) next(m *menu) *eval.Option {
	for {
		best, order := -1, int32(math.MinInt32)
		for n := m.taken; n < len(m.options); n++ {
			if m.options[n].Order > order {
				best, order = n, m.options[n].Order
			}
		}
		switch {
		case order >= gaining/2 && order < hinted && s.Costs(m.options[best].Action, s.margin/2):
			m.options[best].Order += losing - gaining
		case order < gaining/2 && m.stage == hintListed:
			m.stage, m.legal = capturesListed, s.Direct().Captures(m.legal[:0])
			s.add(m, m.legal)
		case order < gaining/2 && m.stage == capturesListed && !m.forcing:
			m.stage, m.legal = allListed, s.Direct().Calm(m.legal[:0])
			s.add(m, m.legal)
		case best < 0:
			return nil
		default:
			m.options[m.taken], m.options[best] = m.options[best], m.options[m.taken]
			m.taken++
			return &m.options[m.taken-1]
		}
	}
}

// dropCalm takes the remaining calm options off the menu, but for those that give check.
func (s *searcher) dropCalm(m *menu) {
	n, state, enemy := m.taken, s.Direct(), program.Unsettled
	if state != nil {
		enemy = state.Quarry()
	}
	for _, o := range m.options[n:] {
		step := enemy != program.Unsettled && o.Action&program.VerbMask == program.VerbMove && !state.Changes(o.Action)
		if o.Nature != eval.Calm || step && state.Checks(o.Action, state.Mover(), enemy) {
			m.options[n] = o
			n++
		}
	}
	m.options = m.options[:n]
}

func (s *searcher) allows(m *menu, o *eval.Option) bool {
	return !m.staged || s.Direct().Allows(o.Action)
}

// remember favours the calm option that has just refuted a line, and marks down those that were tried before it.
func (m *menu) remember(depth int) {
	best := &m.options[m.taken-1]
	if best.Nature != eval.Calm {
		return
	}
	if m.killers[0] != best.Action {
		m.killers[0], m.killers[1] = best.Action, m.killers[0]
	}
	bonus := int32(min(150*depth-50, 1400))
	m.merits.add(best.Trace, bonus)
	for _, o := range m.options[:min(m.taken-1, 24)] {
		if o.Nature == eval.Calm {
			m.merits.add(o.Trace, -bonus)
		}
	}
}

// hope is what a gamble counts for without being played. It is less than its gain, since no reply is seen.
func hope(o *eval.Option) int {
	if o.Gain < 0 {
		return int(o.Gain)
	}
	return int(o.Gain) / 2
}
