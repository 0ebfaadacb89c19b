package diagram

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
)

// The room that a stack in hand takes, and the size and spacing of notes.
const (
	stackWidth, stackHeight = 76.0, 62.0
	noteSize, noteHeight    = 18.0, 26.0
)

// A foot is what a picture shows under its board, row by row.
type foot struct {
	hands [][]stack
	notes []string
}

func (p *picture) layOutFoot(view core.View, width float64) (f foot) {
	f.hands = slices.Collect(slices.Chunk(stacks(p.info, view.Held), max(int(width/stackWidth), 1)))
	for _, note := range Notes(p.info, view, p.options.Language) {
		f.notes = append(f.notes, wrap(note, max(int(1.8*width/noteSize), 2))...)
	}
	return f
}

func (f foot) height() float64 {
	height := stackHeight*float64(len(f.hands)) + noteHeight*float64(len(f.notes))
	if height > 0 {
		height += noteHeight / 2
	}
	return height
}

func (p *picture) drawFoot(f foot, width, top float64) {
	for _, row := range f.hands {
		for i, stack := range row {
			x, y := (width+stackWidth*float64(2*i+1-len(row)))/2, top+stackHeight/2
			if p.drawPiece(stack.piece, x, y); stack.count > 1 {
				p.write(x+35, y+20, noteSize, ink, stack.number())
			}
		}
		top += stackHeight
	}
	for i, line := range f.notes {
		p.write(width/2, top+noteHeight*(float64(i)+0.5), noteSize, ink, line)
	}
}

// wrap breaks text into lines of at most so many cells, at a space where there is one. It needs two cells or more.
func wrap(text string, cells int) (lines []string) {
	for text != "" {
		line := clip(text, cells)
		if space := strings.LastIndexByte(line, ' '); line != text && space > 0 {
			line = line[:space]
		}
		lines, text = append(lines, line), strings.TrimLeft(text[len(line):], " ")
	}
	return lines
}
