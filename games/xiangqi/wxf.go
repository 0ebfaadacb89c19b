package xiangqi

import "github.com/qipan-go/qipan/core"

// wxf spells C2.5, H++7 and Pb.6. It also reads C2=5, +H+7 and 25.6.
type wxf struct{ board *board }

func (w wxf) read(text string) (p phrase, ok bool) {
	var room [4]rune
	chars := split(text, room[:0])
	if len(chars) != 4 {
		return p, false
	}
	switch chars[2] {
	case '+':
		p.way = 1
	case '-':
		p.way = -1
	case '.', '=':
	default:
		return p, false
	}
	p.amount = numeral(chars[3])
	first, second := chars[0], chars[1]
	switch kind := w.board.lettered(first); {
	case kind != core.NoKind && second >= 'a' && second <= 'e':
		p.kind, p.place = kind, int(second-'a')+1
	case kind != core.NoKind:
		p.kind, p.place, p.file = kind, wxfPlace(second), numeral(second)
	case numeral(first) != 0 && numeral(second) != 0:
		p.kind, p.place, p.file = w.board.soldier, numeral(first), numeral(second)
	case numeral(first) != 0:
		p.kind, p.place = w.board.lettered(second), numeral(first)
	case numeral(second) != 0 && wxfPlace(first) != 0:
		p.kind, p.place, p.file = w.board.soldier, wxfPlace(first), numeral(second)
	default:
		p.kind, p.place = w.board.lettered(second), wxfPlace(first)
	}
	return p, p.kind != core.NoKind && p.amount != 0 && (p.place != 0 || p.file != 0)
}

func wxfPlace(r rune) int {
	switch r {
	case '+':
		return front
	case '.', '=':
		return middle
	case '-':
		return rear
	}
	return 0
}

func (w wxf) write(p phrase, _ core.Side) string {
	letter := w.board.roles[p.kind].wxf
	if letter == 0 || max(p.file, p.place, p.amount) > 9 {
		return ""
	}
	digit := func(n int) byte { return byte('0' + n) }
	var first, second byte
	switch soldier := p.kind == w.board.soldier; {
	case p.place == 0:
		first, second = letter, digit(p.file)
	case soldier && p.file != 0:
		first, second = digit(p.place), digit(p.file)
	case p.file != 0:
		return ""
	case p.word() < 0:
		first, second = letter, "+.-"[front-p.word()]
	default:
		first, second = letter, byte('a'+p.place-1)
	}
	return string([]byte{first, second, "-.+"[p.way+1], digit(p.amount)})
}
