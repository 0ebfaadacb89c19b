package rulesheet

import (
	"strings"

	"github.com/qipan-go/qipan/core/diagram"
)

// lineWidth is in terminal cells.
const lineWidth = 80

type textWriter struct{ strings.Builder }

// Text returns the sheet for a terminal or a message.
func (s *Sheet) Text() string {
	var w textWriter
	w.heading(s.title, "=")
	w.paragraph("", s.summary)
	for _, section := range s.sections {
		w.WriteString("\n")
		w.heading(section.Heading, "-")
		w.list(section.Lines, section.Figure)
		if section.Table != nil {
			w.table(section.Table.Rows)
		}
		w.paragraph("", section.Legend)
		for _, card := range section.Cards {
			w.WriteString("\n")
			w.paragraph("", card.Heading)
			w.list(card.Lines, card.Figure)
		}
	}
	return w.String()
}

func (w *textWriter) heading(text, rule string) {
	w.WriteString(text + "\n" + strings.Repeat(rule, min(diagram.Width(text), lineWidth)) + "\n")
}

func (w *textWriter) list(lines []string, f *figure) {
	for _, line := range lines {
		w.paragraph("- ", line)
	}
	if f != nil {
		w.WriteString("\n" + diagram.Text(f.info, f.view, f.options))
	}
}

func (w *textWriter) table(rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], diagram.Width(cell))
		}
	}
	w.WriteString("\n")
	for _, row := range rows {
		line := ""
		for i, cell := range row {
			line += " " + cell + strings.Repeat(" ", widths[i]+1-diagram.Width(cell))
		}
		w.WriteString(strings.TrimRight(line, " ") + "\n")
	}
}

// paragraph wraps text after a marker, and indents the lines that follow.
func (w *textWriter) paragraph(marker, text string) {
	for text != "" {
		end := lineEnd(text, lineWidth-len(marker))
		w.WriteString(marker + strings.TrimRight(text[:end], " ") + "\n")
		marker, text = strings.Repeat(" ", len(marker)), strings.TrimLeft(text[end:], " ")
	}
}

// lineEnd finds the last place to break within a width: at a space, or before a Chinese character but not a mark.
func lineEnd(text string, width int) int {
	last := 0
	for i, r := range text {
		cells := diagram.Width(string(r))
		if r == ' ' || cells == 2 && !strings.ContainsRune("，。、；：）」”", r) {
			last = i
		}
		if width -= cells; width < 0 && last > 0 {
			return last
		}
	}
	return len(text)
}
