package xiangqi

import "github.com/qipan-go/qipan/core"

// chinese spells 炮二平五, 前马进７ and 三兵平八. It reads both scripts, and writes one.
type chinese struct {
	board  *board
	script int
}

// split puts a short text's characters in buf, folded to ASCII where they are full-width. It is nil for a longer text.
func split(text string, buf []rune) []rune {
	for _, r := range text {
		if len(buf) == cap(buf) {
			return nil
		}
		if r >= '！' && r <= '～' {
			r += '!' - '！'
		}
		buf = append(buf, r)
	}
	return buf
}

func (c chinese) read(text string) (p phrase, ok bool) {
	var room [5]rune
	chars := split(text, room[:0])
	n := len(chars)
	if n < 4 {
		return p, false
	}
	if p.way, ok = chineseWay(chars[n-2]); !ok {
		return p, false
	}
	p.amount = numeral(chars[n-1])
	first, second := c.board.byGlyph[chars[0]], c.board.byGlyph[chars[1]]
	switch place, file := chinesePlace(chars[0]), numeral(chars[n-3]); {
	case n == 5 && place != 0 && file != 0: // 前兵九平八
		p.place, p.kind, p.file = place, second, file
	case n == 5:
	case place != 0 && second != core.NoKind: // 前炮平五
		p.place, p.kind = place, second
	case first != core.NoKind && file != 0: // 炮二平五
		p.kind, p.file = first, file
	case place != 0 && file != 0: // 前九平八
		p.place, p.kind, p.file = place, c.board.soldier, file
	case chinesePlace(chars[1]) < 0: // 炮前平五
		p.place, p.kind = chinesePlace(chars[1]), first
	}
	return p, p.kind != core.NoKind && p.amount != 0
}

func (c chinese) write(p phrase, side core.Side) string {
	glyphs := []rune(c.board.roles[p.kind].glyphs)
	if len(glyphs) < 4 || max(p.file, p.place, p.amount) > 9 {
		return ""
	}
	second := int(side-1) % 2
	var text []rune
	if p.place != 0 {
		if word := p.word(); word < 0 {
			text = append(text, []rune("前中后前中後")[3*c.script+front-word])
		} else {
			text = append(text, numerals(1)[word-1])
		}
	}
	if p.place == 0 || p.file == 0 || p.kind != c.board.soldier {
		text = append(text, glyphs[2*c.script+second])
	}
	if p.file != 0 {
		text = append(text, numerals(side)[p.file-1])
	}
	return string(append(text, []rune("退平进退平進")[3*c.script+p.way+1], numerals(side)[p.amount-1]))
}

// numerals returns those in which a side counts: Chinese for the first, and Arabic for the second.
func numerals(side core.Side) []rune {
	if side%2 == 1 {
		return []rune("一二三四五六七八九")
	}
	return []rune("１２３４５６７８９")
}

func chineseWay(r rune) (way int, ok bool) {
	switch r {
	case '进', '進', '上':
		return 1, true
	case '退', '下':
		return -1, true
	}
	return 0, r == '平'
}

func chinesePlace(r rune) int {
	switch r {
	case '前':
		return front
	case '中':
		return middle
	case '后', '後':
		return rear
	}
	return numeral(r)
}

// numeral returns 1 to 9, or 0 for any other character.
func numeral(r rune) int {
	if r >= '1' && r <= '9' {
		return int(r - '0')
	}
	for i, han := range [...]rune{'一', '二', '三', '四', '五', '六', '七', '八', '九'} {
		if r == han {
			return i + 1
		}
	}
	return 0
}
