package review

import (
	"fmt"
	"html/template"
	"io"
	"strings"

	"github.com/qipan-go/qipan/core/analysis"
	"github.com/qipan-go/qipan/core/diagram"
)

// The plot's place in chart.svg.
const (
	plotLeft, plotWidth = 20.0, 760.0
	plotMiddle, plotArm = 150.0, 110.0
	mostTicks           = 20
)

type chart struct {
	Language, Title, Above, Below, Axis string
	// Curve holds the points of the line, and Area the same closed along the middle.
	Curve, Area  string
	Ticks, Marks []spot
	Legend       []spot
}

type spot struct {
	X, Y        string
	Kind, Label string
}

// Chart draws the balance after each ply as SVG, with a dot on each mistake.
func (r Review) Chart(out io.Writer, plies []analysis.Ply) error {
	page, err := template.ParseFS(files, "chart.svg")
	if err != nil {
		return err
	}
	c := chart{Language: r.Language, Title: diagram.Plain(r.Info.Title.In(r.Language)), Axis: r.say("ply")}
	first := r.mover(analysis.Ply{Seat: 1})
	var curve []string
	var left, right string
	step := tickStep(len(plies))
	for i, p := range plies {
		x := coordinate(plotLeft + plotWidth*float64(i)/float64(max(len(plies)-1, 1)))
		if p.Ply%step == 0 {
			c.Ticks = append(c.Ticks, spot{X: x, Label: fmt.Sprint(p.Ply)})
		}
		if p.Seat == 1 {
			first = r.mover(p)
		}
		if p.Balance == nil {
			continue
		}
		y := coordinate(plotMiddle - plotArm**p.Balance)
		if right, curve = x, append(curve, x+","+y); left == "" {
			left = x
		}
		if p.Mistake != "" {
			label := fmt.Sprintf("%d. %s%s %s", p.Ply, r.move(p.Played, p.Written), signs[p.Mistake], r.Comment(p))
			c.Marks = append(c.Marks, spot{x, y, p.Mistake, label})
		}
	}
	if c.Curve = strings.Join(curve, " "); curve != nil {
		c.Area = fmt.Sprintf("%s,%v %s %s,%[2]v", left, plotMiddle, c.Curve, right)
	}
	c.Above, c.Below = r.say("chart.ahead", "who", first), r.say("chart.behind", "who", first)
	for i, kind := range []string{analysis.Inaccuracy, analysis.Mistake, analysis.Blunder} {
		c.Legend = append(c.Legend, spot{X: coordinate(float64(490 + 105*i)), Kind: kind, Label: r.say(kind)})
	}
	return page.Execute(out, c)
}

func coordinate(value float64) string { return fmt.Sprintf("%.1f", value) }

// tickStep is the least of 1, 2, 5, 10, 20 and so on that leaves few enough ticks.
func tickStep(plies int) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if plies <= step*mostTicks {
				return step
			}
		}
	}
}
