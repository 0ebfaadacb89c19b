// Package suggest finds the word that was probably meant. It may import internal/message.
package suggest

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"github.com/qipan-go/qipan/internal/message"
)

const (
	longestWord = 64
	mostListed  = 14
)

// Closest returns the choice that is a slip of the hand away from a word, or "".
func Closest(word string, choices []string) string {
	if len(word) > longestWord || word == "" {
		return ""
	}
	word = plain(word)
	length := utf8.RuneCountInString(word)
	best, least := "", min(max(2, length/3), length/2)+1
	for _, choice := range choices {
		if len(choice) > longestWord {
			continue
		}
		if distance := levenshtein.ComputeDistance(word, plain(choice)); distance < least {
			best, least = choice, distance
		}
	}
	if best == "" && len(word) >= 4 {
		if at := slices.IndexFunc(choices, func(choice string) bool { return strings.Contains(plain(choice), word) }); at >= 0 {
			return choices[at]
		}
	}
	return best
}

func plain(word string) string {
	return strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(word), "_", "-"), " ", "-")
}

// Guess asks whether the choices that start with a word were meant, or else the closest one. It may say nothing.
func Guess(word string, choices []string) message.Phrase {
	var meant []string
	for _, choice := range choices {
		if strings.HasPrefix(plain(choice), plain(word)+"-") && word != "" {
			meant = append(meant, strconv.Quote(choice))
		}
	}
	closest := Closest(word, choices)
	switch last := len(meant) - 1; {
	case last == 0 && plain(closest) != plain(word):
		return say("did you mean %s?", meant[0])
	case last > 0 && last < mostListed && plain(closest) != plain(word):
		return say("did you mean %s or %s?", message.List(meant[:last]), meant[last])
	case closest != "":
		return say("did you mean %q?", closest)
	}
	return message.Phrase{}
}

// Hint makes a guess. Failing that it lists the choices, if they are few.
func Hint(word string, choices []string) message.Phrase {
	if guess := Guess(word, choices); !guess.Empty() {
		return guess
	}
	if len(choices) == 1 {
		return say("the only choice is %s", choices[0])
	}
	if len(choices) == 0 || len(choices) > mostListed {
		return message.Phrase{}
	}
	return say("the choices are %s", message.List(choices))
}
