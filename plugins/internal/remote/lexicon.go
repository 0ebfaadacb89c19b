package remote

import (
	"sync"

	"github.com/qipan-go/qipan/core"
)

// mostActions bounds the different actions of one game, over all its positions, and so the memory that they take.
const mostActions = 1 << 20

// A lexicon numbers the actions that a plugin has listed, which the protocol knows by their text.
type lexicon struct {
	mu      sync.RWMutex
	numbers map[string]core.Action
	texts   []string
}

// number returns the actions' numbers, and checks each text the first time that it is seen.
func (l *lexicon) number(texts []string) ([]core.Action, error) {
	actions := make([]core.Action, len(texts))
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.numbers == nil {
		l.numbers = map[string]core.Action{}
	}
	for i, text := range texts {
		action, known := l.numbers[text]
		switch {
		case known:
		case !isWord(text):
			return nil, phrases.Errorf("the action %q is not a word of at most %d bytes", text, longestWord)
		case len(l.texts) == mostActions:
			return nil, phrases.Errorf("the game has more than %d different actions", mostActions)
		default:
			action = core.Action(len(l.texts))
			l.numbers[text], l.texts = action, append(l.texts, text)
		}
		actions[i] = action
	}
	return actions, nil
}

func (l *lexicon) find(text string) (core.Action, bool) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	action, known := l.numbers[text]
	return action, known
}

// text is empty for a number that was never given out.
func (l *lexicon) text(action core.Action) string {
	l.mu.RLock()
	defer l.mu.RUnlock()
	if int(action) >= len(l.texts) {
		return ""
	}
	return l.texts[action]
}
