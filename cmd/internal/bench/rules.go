package main

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/games/chess"
)

// A ruleset is timed for about enough seconds at a go. A perft may be as short as shortest, and is then run more often.
const enough, shortest = 0.6, 0.08

// earlierRows sets chess, and each ruleset that an earlier build ships, beside that build.
func earlierRows(q, earlier qipan, only string) (rows []row, err error) {
	for _, name := range games.Catalog().Loader.Rulesets() {
		if !wanted(name, only) || exec.Command(string(earlier), "perft", name, "0").Run() != nil {
			continue
		}
		pair, err := rulesetRows(q, name, earlier, name, "the earlier build", 0.95)
		if err != nil {
			return nil, err
		}
		rows = append(rows, pair...)
	}
	pair, err := rulesetRows(q, chess.Name, earlier, chess.Name, "the earlier build", 0.8)
	return append(rows, pair...), err
}

// wanted reports that the name of one of a ruleset's rows may hold a text.
func wanted(name, only string) bool {
	only, _, _ = strings.Cut(only, "(") // The depth is not known yet.
	return strings.Contains(name+" perft", only) || strings.Contains("random "+name, only)
}

// houseRows sets each example of a house rule beside its parent.
func houseRows(q qipan, only string) (rows []row, err error) {
	paths, _ := filepath.Glob("rulesets/examples/house/*.toml") // The pattern is sound.
	for _, path := range paths {
		if !wanted(strings.TrimSuffix(filepath.Base(path), ".toml"), only) {
			continue
		}
		resolved, err := games.Catalog().Resolve(path)
		if err != nil {
			return nil, err
		}
		pair, err := rulesetRows(q, path, q, resolved.Extends, resolved.Extends, 0.5)
		if err != nil {
			return nil, err
		}
		rows = append(rows, pair...)
	}
	return rows, nil
}

// rulesetRows compares perft, from the first position after any set-up, and random games.
func rulesetRows(ours qipan, game string, theirs qipan, other, beside string, least float64) ([]row, error) {
	position, err := theirs.firstPosition(other)
	if err != nil {
		return nil, err
	}
	perft := func(q qipan, game string, depth int) *exec.Cmd {
		return q.count(game, depth, "--position", position)
	}
	depth, count, seconds := 2, 200, 0.0
	for seconds < shortest && err == nil {
		depth++
		_, seconds, err = timed(perft(theirs, other, depth))
	}
	repeat := int(enough / max(seconds, shortest))
	_, seconds, _ = timed(theirs.simulate(other, count)) // A fault shows when the row is measured.
	count = max(int(float64(count)*enough/seconds), count)
	name := strings.TrimSuffix(filepath.Base(game), ".toml")
	return []row{{
		work: fmt.Sprintf("%s perft(%d)", name, depth), beside: beside, unit: unit{"M nodes/s", 1e6}, target: target{least: least}, repeat: repeat,
		ours:   func() (float64, error) { return nodeRate(perft(ours, game, depth)) },
		theirs: func() (float64, error) { return nodeRate(perft(theirs, other, depth)) },
	}, {
		work: "random " + name, beside: beside, unit: unit{"k plies/s", 1e3}, target: target{least: least},
		ours: ours.random(game, count), theirs: theirs.random(other, count),
	}}, err
}

// firstPosition returns the one that play begins from, once every seat has laid its pieces out.
func (q qipan) firstPosition(game string) (string, error) {
	for moves := ""; ; moves += "random " {
		out, err := exec.Command(string(q), "judge", game, "--moves", moves, "--json").Output()
		var answer struct{ Position string }
		if err == nil {
			err = json.Unmarshal(out, &answer)
		}
		if err != nil || !strings.HasSuffix(answer.Position, " setup") {
			return answer.Position, err
		}
	}
}
