package properties_test

import "strings"

// A parent is a shipped game, and the words that an inventor may use of it.
type parent struct {
	name                      string
	sides, kinds, areas, ways []string
	// faceDown and private say what kind of secrets it has.
	faceDown, private bool
}

func (p parent) royal() bool { return p.name == "xiangqi" || p.name == "jieqi" }

var parents = func() []parent {
	words, two := strings.Fields, []string{"red", "black"}
	chinese := words("general advisor elephant horse chariot cannon soldier soldier")
	army := words("commander general colonel captain lieutenant engineer engineer mine bomb flag")
	river := []string{"home", "enemy.home", "every.palace", "a3:i6", "all -palace", "a0:d9", "e4"}
	half := []string{"a1:d4", "a1:h2", "c2:f3", "all -a1:h1", "enemy.a1:c4", "d2"}
	camps := []string{"home", "enemy.home", "every.camp", "all -every.camp", "every.front-row", "home -back-rows", "camp"}
	return []parent{
		{"xiangqi", two, chinese, river, words("roll jump leap advance"), false, false},
		{"banqi", two, chinese, half, words("step jump"), true, false},
		{"junqi-flip", two, army, camps, words("road rail fly"), true, false},
		{"jieqi", two, chinese, river, words("roll jump leap advance"), true, false},
		{"banqi-dark", two, chinese, half, words("step jump"), true, false},
		{"junqi-hidden", two, army, camps, words("road rail fly"), false, true},
		{"junqi-four", words("1 2 3 4"), army, camps, words("road rail fly"), false, true},
	}
}()
