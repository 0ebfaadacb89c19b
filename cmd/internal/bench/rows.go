package main

import (
	"fmt"
	"os/exec"
	"strconv"
)

// A gauge runs something once and returns a figure.
type gauge func() (float64, error)

// A row sets two gauges side by side.
type row struct {
	work, beside string
	ours, theirs gauge
	unit         unit
	target       target
	// repeat multiplies the runs of something that is over in a moment.
	repeat int
}

type unit struct {
	name string
	size float64
}

// A target bounds the ratio of our figure to theirs, or with above their difference.
type target struct{ least, most, above float64 }

func rows(q qipan) []row {
	nodes, plies := unit{"M nodes/s", 1e6}, unit{"k plies/s", 1e3}
	perft := func(game string, depth int, least float64) row {
		return row{
			work: fmt.Sprintf("%s perft(%d)", game, depth), beside: "fairy-stockfish", unit: nodes, target: target{least: least},
			ours: q.perft(game, depth), theirs: fairyPerft(game, depth),
		}
	}
	random := func(work, beside string, ours, theirs gauge, least float64) row {
		return row{work: work, beside: beside, ours: ours, theirs: theirs, unit: plies, target: target{least: least}}
	}
	// No piece can be taken in these games, so a ply is the same work however long they last.
	peaceful := func(games, length int) gauge {
		return q.random("xiangqi", games, "--set", `combat.exceptions.peace.falls="forbidden"`, "--set", "draw.quiet_plies="+strconv.Itoa(length))
	}
	casual := q.random("xiangqi-casual", 4000)
	return []row{
		perft("xiangqi", 5, 12),
		{
			work: "xiangqi perft(5), once started", beside: "Pikafish", unit: nodes, target: target{least: 1.7}, repeat: 2,
			ours: afterStart(5, func(depth int) *exec.Cmd { return q.count("xiangqi", depth) }), theirs: pikafishPerft(5),
		},
		perft("minixiangqi", 6, 8),
		perft("manchu", 5, 8),
		perft("chess", 5, 1),
		perft("janggi", 5, 4),
		perft("shogi", 5, 4),
		random("random xiangqi, chase rules on", "ffish", q.random("xiangqi", 4000), ffishRandom(40), 50),
		random("random banqi", "xiangqi-casual", q.random("banqi", 10_000), casual, 2),
		random("random junqi-flip", "xiangqi-casual", q.random("junqi-flip", 4000), casual, 1),
		random("house rule: banqi, equals both fall", "banqi", q.random("banqi", 10_000, "--set", "combat.equal=both"), q.random("banqi", 10_000), 0.9),
		random("house rule: xiangqi, 120 quiet plies", "xiangqi", q.random("xiangqi", 4000, "--set", "draw.quiet_plies=120"), q.random("xiangqi", 4000), 0.9),
		random("simulate on two threads", "one thread", q.random("xiangqi", 8000, "--threads", "2"), q.random("xiangqi", 8000), 1.8),
		random("games of 3,500 plies", "of 350", peaceful(400, 3500), peaceful(4000, 350), 0.9),
		{
			work: "memory for 100,000 games", beside: "for 10,000", unit: unit{"MB", 1e6}, target: target{most: 1.1},
			ours: q.memory(100_000), theirs: q.memory(10_000),
		},
		{
			work: "qipan judge xiangqi", beside: "qipan --version", unit: unit{"ms", 1e-3}, target: target{above: 10e-3}, repeat: 10,
			ours: q.seconds("judge", "xiangqi"), theirs: q.seconds("--version"),
		},
	}
}

func (r row) line(ours, theirs float64) string {
	ratio := ours / theirs
	wanted, met := fmt.Sprintf("≥ %g", r.target.least), ratio >= r.target.least
	if r.target.most > 0 {
		wanted, met = fmt.Sprintf("≤ %g", r.target.most), ratio <= r.target.most
	} else if r.target.above > 0 {
		wanted, met = "within "+r.unit.show(r.target.above), ours-theirs <= r.target.above
	}
	verdict := "yes"
	if !met {
		verdict = "**missed**"
	}
	return fmt.Sprintf("| %s | %s | %s | %s | %.2f | %s | %s |", r.work, r.beside, r.unit.show(ours), r.unit.show(theirs), ratio, wanted, verdict)
}

func (u unit) show(value float64) string { return fmt.Sprintf("%.4g %s", value/u.size, u.name) }
