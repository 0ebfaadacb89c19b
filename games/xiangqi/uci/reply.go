package uci

import (
	"slices"
	"strconv"
	"strings"

	"github.com/qipan-go/qipan/core/arena"
)

// An offer is an option that an engine has.
type offer struct {
	name    string
	choices []string
}

// readOffer reads "option name Hash type spin ..." and UCCI's "option hashsize type spin ...".
func readOffer(line string) (offer, bool) {
	words := strings.Fields(line)
	end := slices.Index(words, "type")
	if end < 2 || words[0] != "option" {
		return offer{}, false
	}
	name := words[1:end]
	if len(name) > 1 && name[0] == "name" {
		name = name[1:]
	}
	o := offer{name: strings.Join(name, " ")}
	for i := end; i+1 < len(words); i++ {
		if words[i] == "var" {
			o.choices = append(o.choices, words[i+1])
		}
	}
	return o, true
}

// readThought adds one line of a search to the choice, and reports whether it was the answer.
func readThought(line string, choice *arena.Choice, ucciScores bool) (answered bool) {
	words := strings.Fields(line)
	if len(words) == 0 {
		return false
	}
	switch words[0] {
	case "info":
		readInfo(words[1:], choice, ucciScores)
	case "nobestmove":
		choice.Action = words[0]
		return true
	case "bestmove":
		if len(words) > 1 {
			choice.Action = words[1]
		}
		choice.Resign = slices.Contains(words, "resign")
		return true
	}
	return false
}

func readInfo(words []string, choice *arena.Choice, ucciScores bool) {
	if text := slices.Index(words, "string"); text >= 0 {
		words = words[:text]
	}
	if line, ok := numberAfter(words, "multipv"); ok && line > 1 {
		return
	}
	score, ok := numberAfter(words, "score")
	if !ok {
		score, ok = numberAfter(words, "cp")
	} else if ucciScores {
		score = fromUCCI(score)
	}
	if moves, mates := numberAfter(words, "mate"); mates && moves > 0 {
		score, ok = arena.Mate-moves, true
	} else if mates {
		score, ok = -arena.Mate-moves, true
	}
	if ok {
		choice.Score = new(min(max(score, -arena.Mate), arena.Mate))
		choice.Depth, _ = numberAfter(words, "depth")
	}
}

func numberAfter(words []string, key string) (int, bool) {
	at := slices.Index(words, key)
	if at < 0 || at+1 == len(words) {
		return 0, false
	}
	n, err := strconv.ParseInt(words[at+1], 10, 64)
	const most = 1 << 30
	return int(min(max(n, -most), most)), err == nil
}
