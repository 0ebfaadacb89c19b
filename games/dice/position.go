package dice

import (
	"strconv"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/textfile"
)

// mostMoney bounds the sum of the purses in a position. A set holds 242 jiao.
const mostMoney = 100_000

// read reads "RED/BLACK SIDE [TURNS]".
func (s *state) read(position string) (err error) {
	fields := strings.Fields(textfile.Fold(position))
	if len(fields) < 2 || len(fields) > 3 {
		return message.Malformed(phrases.Sprintf("text"), phrases.Sprintf(`write both purses, the side to throw and the turns played, as in "121/121 w 0"`))
	}
	red, black, _ := strings.Cut(fields[0], "/")
	if s.purses[0], err = readCount(phrases.Sprintf("red's purse"), red, mostMoney); err != nil {
		return err
	}
	if s.purses[1], err = readCount(phrases.Sprintf("black's purse"), black, mostMoney-s.purses[0]); err != nil {
		return err
	}
	if s.purses == [2]int{} {
		return message.Malformed(phrases.Sprintf("purses"), phrases.Sprintf("both are empty"))
	}
	if s.seat = map[string]core.Seat{"w": 1, "r": 1, "b": 2}[fields[1]]; s.seat == 0 {
		return message.Malformed(phrases.Sprintf("side to move"), phrases.Sprintf("%.20q is not w or b", fields[1]))
	}
	if len(fields) == 3 {
		s.turns, err = readCount(phrases.Sprintf("turns"), fields[2], mostTurns)
	}
	return err
}

func readCount(place message.Phrase, word string, most int) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < 0 || n > most {
		return 0, message.Malformed(place, phrases.Sprintf("%.20q is not a number from 0 to %d", word, most))
	}
	return n, nil
}
