// Phalanx is an example of a rule plugin, with one of each hook. In any game on a grid it makes pieces stronger
// for the face-up friends that stand beside them.
//
//	go build ./plugins/examples/phalanx
//	qipan plugin install ./phalanx
//	qipan play plugins/examples/phalanx/phalanx.toml
package main

import (
	_ "embed"
	"errors"
	"fmt"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/plugins/sdk"
)

//go:embed phalanx.toml
var example string

func main() {
	summary := core.Text{core.English: "Pieces are stronger shoulder to shoulder.", core.Simplified: "棋子并肩则更强。", core.Traditional: "棋子並肩則更強。"}
	sdk.ServeRule("1.0.0", sdk.Rule{Name: "phalanx", Summary: summary, Example: example, Open: open})
}

// A phalanx holds the settings. One that is 0 is off.
type phalanx struct {
	// Avenge is how many friends make a piece take its attacker with it, and Shield how many keep it from being attacked.
	Avenge int `json:"avenge"`
	Shield int `json:"shield"`
	// Line is how many pieces abreast win.
	Line int `json:"line"`
	// Glory is how many times a side must be avenged to win.
	Glory int `json:"glory"`

	cells map[string]cell
}

type cell struct{ x, y int }

func open(game *core.Info, settings sdk.Settings) (hooks sdk.Hooks, err error) {
	p := &phalanx{cells: map[string]cell{}}
	if err := settings.Decode(p); err != nil {
		return hooks, err
	}
	if min(p.Avenge, p.Shield, p.Line, p.Glory) < 0 || max(p.Avenge, p.Shield) > 4 {
		return hooks, errors.New("avenge and shield are 0 to 4, and line and glory are 0 or more")
	}
	for _, point := range game.Board.Points {
		p.cells[point.Name] = cell{point.X, point.Y}
	}
	// A hook that is nil costs no call.
	if p.Shield > 0 {
		hooks.Veto = p.veto
	}
	if p.Avenge > 0 {
		hooks.Fight = p.fight
	}
	if p.Glory > 0 {
		title := core.Text{core.English: "glory", core.Simplified: "战功", core.Traditional: "戰功"}
		hooks.State, hooks.Played = []sdk.State{{Name: "glory", Title: title, PerSide: true, Max: p.Glory}}, played
	}
	if p.Line > 0 || p.Glory > 0 {
		hooks.End = p.end
	}
	return hooks, nil
}

// friends counts the face-up pieces of its own side beside the face-up piece on a point.
func (p *phalanx) friends(view core.View, point string) (count int) {
	var side string
	near, at := map[string]int{}, p.cells[point]
	for _, piece := range view.Pieces {
		switch dx, dy := p.cells[piece.Point].x-at.x, p.cells[piece.Point].y-at.y; {
		case piece.FaceDown:
		case piece.Point == point:
			side = piece.Side
		case dx*dx+dy*dy == 1:
			near[piece.Side]++
		}
	}
	return near[side]
}

func (p *phalanx) veto(view core.View, action sdk.Action) *core.Refusal {
	if action.Type != core.EventMove || p.friends(view, action.To) < p.Shield {
		return nil
	}
	return &core.Refusal{Code: core.Guarded, Points: []string{action.From, action.To}, Message: core.Text{
		core.English:     fmt.Sprintf("the piece on %s is shielded by its friends", action.To),
		core.Simplified:  fmt.Sprintf("%s 上的棋子有同伴护卫", action.To),
		core.Traditional: fmt.Sprintf("%s 上的棋子有同伴護衛", action.To),
	}}
}

func (p *phalanx) fight(view core.View, attack sdk.Attack) core.Fight {
	if attack.Falls == core.DefenderFalls && p.friends(view, attack.Defender.Point) >= p.Avenge {
		return core.BothFall
	}
	return attack.Falls
}

// played counts a fight in which the defender took its attacker with it.
func played(view core.View, event core.Event) []core.Counter {
	for _, counter := range view.Counters {
		if event.Fight == core.BothFall.String() && counter.Name == "glory" && counter.Side == event.Target.Side {
			counter.Value++
			return []core.Counter{counter}
		}
	}
	return nil
}

func (p *phalanx) end(view core.View) core.Outcome {
	for _, counter := range view.Counters {
		if counter.Name == "glory" && counter.Value == p.Glory {
			return core.Outcome{Result: counter.Side, Reason: "glory", Message: core.Text{
				core.English: "the side that was avenged often enough wins", core.Simplified: "战功已满者胜", core.Traditional: "戰功已滿者勝",
			}}
		}
	}
	// The pieces come rank by rank, from the left.
	var last core.Piece
	run := 0
	for _, piece := range view.Pieces {
		at := p.cells[piece.Point]
		if run++; piece.FaceDown {
			run = 0
		} else if piece.Side != last.Side || p.cells[last.Point] != (cell{at.x - 1, at.y}) {
			run = 1
		}
		if last = piece; p.Line > 0 && run >= p.Line {
			return core.Outcome{Result: piece.Side, Reason: "phalanx", Message: core.Text{
				core.English: "a full line abreast wins", core.Simplified: "并排成阵者胜", core.Traditional: "並排成陣者勝",
			}}
		}
	}
	return core.Outcome{}
}
