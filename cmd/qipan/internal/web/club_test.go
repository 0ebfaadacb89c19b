package web_test

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/qipan-go/qipan/cmd/internal/browsertest"
	"github.com/qipan-go/qipan/cmd/internal/linked"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/servertest"
)

var (
	desktop = browsertest.Device{Width: 1000, Height: 700, Language: "en-GB"}
	phone   = browsertest.Device{Width: 360, Height: 700, Touch: true, Language: "en-US"}
)

// TestInChromium shares one browser, which is slow to start, among scenarios that each have a server of their own.
func TestInChromium(t *testing.T) {
	if testing.Short() {
		t.Skip("plays whole games in a browser")
	}
	browser := browsertest.Start(t)
	for _, scenario := range []struct {
		name string
		run  func(*testing.T, club)
	}{
		{"xiangqi to the end", xiangqiToTheEnd},
		{"banqi to the end", banqiToTheEnd},
		{"hidden junqi to the end", hiddenJunqiToTheEnd},
		{"a round of junqi for four", roundOfJunqiForFour},
		{"house rules, chains and piles", houseRules},
		{"a drop", aDrop},
		{"a choice and a swap", aChoiceAndASwap},
		{"a mark", aMark},
		{"a rule in place of a move", aRuleInPlaceOfAMove},
		{"offers and repetition", offersAndRepetition},
		{"a ruling labels its cycle", aRulingLabelsItsCycle},
		{"plugins and bots", pluginsAndBots},
		{"the operator's engine", operatorsEngine},
		{"keyboard and languages", keyboardAndLanguages},
		{"a server that restarts", serverRestarts},
		{"the editor", editor},
		{"a record file", recordFile},
	} {
		t.Run(scenario.name, func(t *testing.T) {
			scenario.run(t, club{t, browser, servertest.Start(t, server.Config{Catalog: linked.Catalog()}).URL})
		})
	}
}

// A club is a server, and a browser from which to visit it.
type club struct {
	t       *testing.T
	browser browsertest.Browser
	url     string
}

// A player is somebody at the page, in a browser context of their own.
type player struct {
	*browsertest.Page
	t *testing.T
}

func (c club) visit(device browsertest.Device, address string) player {
	return player{c.browser.Open(c.t, device, address), c.t}
}

func (c club) lobby(device browsertest.Device, game string) player {
	return c.visit(device, c.url+"/#game="+game)
}

// invite has somebody follow the link that the host's page shows for a seat.
func (c club) invite(host player, seat int, device browsertest.Device, name string) player {
	guest := c.visit(device, host.Text(fmt.Sprintf(`.invitation[data-seat="%d"] input`, seat)))
	guest.Type("#name", name)
	guest.Press("#join")
	guest.Wait(".match")
	return guest
}

// pair starts the game that the host has picked, and seats a guest with a phone.
func (c club) pair(host player) (first, second player) {
	host.Type("#name", "Mei")
	host.Press("#start")
	return host, c.invite(host, 2, phone, "Jun")
}

func (p player) startFrom(position string) player {
	p.Press("summary")
	p.Type("#position", position)
	return p
}

func point(name string) string { return `[data-point="` + name + `"]` }

func (p player) tap(points ...string) {
	p.t.Helper()
	for _, name := range points {
		p.Press(point(name))
	}
}

// awaitTurn waits until the page has the turn, and returns the ply.
func (p player) awaitTurn() int {
	p.t.Helper()
	return browsertest.Await[int](p.Page, `+document.querySelector(".match[aria-busy=false]:has(.yours)")?.dataset.ply + 1 || false`) - 1
}

func (p player) awaitPly(ply int) {
	p.t.Helper()
	p.Wait(`.match[aria-busy=false][data-ply="` + strconv.Itoa(ply) + `"]`)
}

var pointNames = regexp.MustCompile(`[a-z]\d+`)

// play waits for the turn and taps out a move or a flip.
func (p player) play(action string) {
	p.t.Helper()
	ply := p.awaitTurn()
	p.tap(pointNames.FindAllString(action, -1)...)
	p.Wait(fmt.Sprintf(`.match:not([data-ply="%d"])`, ply))
}

func alternate(actions string, players ...player) {
	for i, action := range strings.Fields(actions) {
		players[i%len(players)].play(action)
	}
}

// sees waits until a point is read out with a phrase.
func (p player) sees(name, phrase string) {
	p.t.Helper()
	p.Expect(point(name), phrase)
}

// pointsWith lists the points that are read out with a phrase.
func (p player) pointsWith(phrase string) (names []string) {
	for _, text := range p.Texts("[data-point]") {
		if strings.Contains(text, phrase) {
			names = append(names, pointNames.FindString(text))
		}
	}
	return names
}
