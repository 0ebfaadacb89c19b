package search

import (
	"context"
	"time"

	"github.com/qipan-go/qipan/core/bot/internal/deal"
	"github.com/qipan-go/qipan/internal/pace"
)

const (
	// Between two looks at the time lie about workBetween steps, and at most nodesBetween nodes.
	workBetween  = 100_000
	nodesBetween = 64
)

// A meter counts nodes and says when to stop.
type meter struct {
	ctx   context.Context
	deals *deal.Deals
	// deadline is read from the clock, since a timer cannot interrupt a search in WebAssembly.
	deadline        time.Time
	nodes, limit    int
	work, workLimit int64
	// every is the number of nodes between looks at the time, and due the number to the next.
	every, due int
	stopped    bool
}

func newMeter(ctx context.Context, budget Budget, deals *deal.Deals) meter {
	deadline, _ := ctx.Deadline()
	return meter{ctx: ctx, deals: deals, deadline: deadline, limit: budget.Nodes, work: deals.Work(), workLimit: budget.Work, every: 1}
}

func (m *meter) tick() {
	if m.stopped {
		return
	}
	if m.nodes++; m.nodes == m.limit {
		m.stopped = true
	}
	m.glance()
}

// glance counts work that is about a node's, and looks at the time when that is due.
func (m *meter) glance() {
	if m.due--; m.due <= 0 {
		m.stopped = m.spent() || m.stopped
		m.due = m.every
	}
}

// spent reports that the time or the work is used up, and settles how soon to look again: the sooner, the dearer a node.
func (m *meter) spent() bool {
	work := m.deals.Work()
	fit := int64(m.every) * workBetween / max(work-m.work, 1)
	m.work, m.every = work, max(int(min(fit, int64(2*m.every), int64(nodesBetween/m.deals.Cost))), 1)
	return m.workLimit > 0 && work > m.workLimit || pace.Check(m.ctx) != nil || !m.deadline.IsZero() && time.Now().After(m.deadline)
}
