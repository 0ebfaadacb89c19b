package web_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/internal/browsertest"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/servertest"
	"github.com/qipan-go/qipan/games"
)

var (
	desktop = browsertest.Device{Width: 1000, Height: 700, Language: "en-GB"}
	phone   = browsertest.Device{Width: 360, Height: 700, Touch: true, Language: "en-US"}
	// small is the room that an iPhone SE leaves a page.
	small = browsertest.Device{Width: 375, Height: 553, Touch: true, Language: "zh-CN"}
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
		{"a family rule from the menus to a friend", familyRule},
		{"faults in the page's language", faultsInChinese},
		{"the menus change a written rule", menusChangeARule},
		{"the menus hold every example", menusHoldEveryExample},
		{"an invitation tells the rules", anInvitationTellsTheRules},
		{"a known deal, and a cancelled match", aKnownDealAndACancelledMatch},
		{"rules are searched and clash", rulesAreSearchedAndClash},
		{"the lobby keeps its choices", lobbyKeepsItsChoices},
		{"a position is judged in place", positionIsJudgedInPlace},
		{"your games and a rematch", yourGamesAndARematch},
		{"two people at one device", twoPeopleAtOneDevice},
		{"short files and encodings", shortFilesAndEncodings},
		{"no work is lost", noWorkIsLost},
		{"a replay shows every piece", replayShowsEveryPiece},
		{"three players", threePlayers},
		{"double taps", doubleTaps},
		{"a fallen flag", aFallenFlag},
		{"a layout is kept", aLayoutIsKept},
		{"the network comes back", theNetworkComesBack},
		{"hidden tabs hang up", hiddenTabsHangUp},
		{"an older phone", anOlderPhone},
		{"the board is plain to see", boardIsPlainToSee},
		{"words say what happened", wordsSayWhatHappened},
		{"fog", fog},
		{"janggi", janggi},
		{"games with hands", gamesWithHands},
	} {
		t.Run(scenario.name, func(t *testing.T) {
			scenario.run(t, club{t, browser, servertest.Start(t, server.Config{Catalog: games.Linked()}).URL})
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

// create makes a match over HTTP, and returns its invitations.
func (c club) create(request map[string]any) (links []string) {
	body, err := json.Marshal(request)
	require.NoError(c.t, err)
	response, err := http.Post(c.url+"/api/matches", "application/json", bytes.NewReader(body))
	require.NoError(c.t, err)
	defer response.Body.Close()
	require.Equal(c.t, http.StatusCreated, response.StatusCode)
	var created struct{ Invitations []struct{ Link string } }
	require.NoError(c.t, json.NewDecoder(response.Body).Decode(&created))
	for _, invitation := range created.Invitations {
		links = append(links, invitation.Link)
	}
	return links
}

func (c club) join(device browsertest.Device, link, name string) player {
	p := c.visit(device, link)
	p.Type("#name", name)
	p.Press("#join")
	p.Wait(".match")
	return p
}

// alone seats a person first, against bots that move at random.
func (c club) alone(device browsertest.Device, seats int, request map[string]any) player {
	request["players"] = append([]string{"human"}, slices.Repeat([]string{"random"}, seats-1)...)
	return c.join(device, c.create(request)[0], "小梅")
}

// holds waits until a JavaScript expression is true.
func (p player) holds(expression string) {
	p.t.Helper()
	browsertest.Await[bool](p.Page, "Boolean("+expression+")")
}

var englishWords = regexp.MustCompile(`[A-Za-z]{2,} [A-Za-z]{2,}.*|\b(pass|random|throw|undefined|null)\b`)

// look checks that a Chinese screen fits the phone and says nothing in English, but for commands and the ruleset's file.
func (p player) look(name string) {
	p.t.Helper()
	p.Screenshot(name)
	assert.LessOrEqual(p.t, browsertest.Await[int64](p.Page, "Math.max(...[document.documentElement, ...document.querySelectorAll('dialog')].map((each) => each.scrollWidth))"),
		small.Width, "%s sticks out", name)
	text := browsertest.Await[string](p.Page, `((body) => {
		for (const written of body.querySelectorAll("code, pre, .sheet")) written.remove();
		const labels = [...body.querySelectorAll("*")].flatMap((each) => ["aria-label", "title", "alt", "placeholder"].map((name) => each.getAttribute(name)));
		return [body.textContent, ...labels].join("\n");
	})(document.body.cloneNode(true))`)
	assert.Empty(p.t, englishWords.FindAllString(strings.ReplaceAll(text, "qipan verify", ""), 3), name)
}
