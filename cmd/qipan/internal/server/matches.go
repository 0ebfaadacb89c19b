package server

import (
	"context"
	"crypto/rand"
	"net/http"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/rulecache"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/internal/pasted"
	"github.com/qipan-go/qipan/internal/textfile"
)

func (s *Server) matchRoutes(api huma.API) {
	under := func(id, at, summary string, cost int, access access) route {
		return route{id: id, at: strings.Replace(at, " ", " /api/matches/{id}", 1), summary: summary, cost: cost, access: access}
	}
	create := route{id: "createMatch", at: "POST /api/matches", summary: "Create a match", status: http.StatusCreated, cost: costly, large: true}
	handle(s, api, create, s.create)
	handle(s, api, under("join", "POST /join", "Take a seat by invitation", cheap, anyone), s.join)
	handle(s, api, under("getMatch", "GET ", "Read a match as a seat or a spectator", cheap, seatOrSpectator), s.state)
	handle(s, api, under("act", "POST /actions", "Play an action, at most once", cheap, seatOnly), s.act)
	handle(s, api, under("offer", "POST /offers", "Offer a draw or a take-back, or answer one", cheap, seatOnly), s.offer)
	handle(s, api, under("resign", "POST /resign", "Resign", cheap, seatOnly), s.resign)
	handle(s, api, under("hint", "POST /hint", "Ask what a bot would play with the seat's view", costly, seatOnly), s.hint)
	handle(s, api, under("layout", "POST /layout", "Check or draw a layout without playing it", cheap, seatOnly), s.layout)
	handle(s, api, under("cancel", "POST /cancel", "Delete a match that has not begun, or one of bots alone", cheap, seatOnly), s.cancel)
	earlier := under("getView", "GET /views/{ply}", "Read the view of an earlier ply", cheap, seatOrSpectator)
	earlier.long = true
	handle(s, api, earlier, s.viewAt)
	handle(s, api, under("getRules", "GET /rules", "Read the resolved rules", cheap, seatOrSpectator), s.rules)
	download := under("getRecord", "GET /record", "Download the record, or until the end what the viewer has seen of it", cheap, seatOrSpectator)
	download.content = map[string]*huma.MediaType{"application/json": {Schema: &huma.Schema{Type: huma.TypeObject}}}
	handle(s, api, download, s.record)
}

// Asked is embedded in a request whose answer holds a link. Huma reads only exported types.
type Asked struct {
	Language string `query:"language" maxLength:"35" doc:"The language in which to word the answer, where it has words."`
	host     string
}

// Resolve notes the host that the client asked.
func (a *Asked) Resolve(ctx huma.Context) []error {
	a.host = ctx.Host()
	return nil
}

// AtMatch is embedded in each request about a match.
type AtMatch struct {
	Asked
	ID            string `path:"id"`
	Authorization string `header:"Authorization" hidden:"true"`
}

func (a *AtMatch) caller() matches.Caller {
	who := matches.Caller{Match: a.ID, Token: a.Authorization} // A header of another form is a token of no seat.
	if scheme, token, _ := strings.Cut(a.Authorization, " "); strings.EqualFold(scheme, "Bearer") && token != "" {
		who.Token = strings.TrimSpace(token)
	}
	if len(a.ID) > 64 || strings.Trim(a.ID, "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
		who.Match = "" // No match has such an id, and PostgreSQL could not even look for some.
	}
	return who
}

// stated completes a state for a client.
func (s *Server) stated(asked Asked, state matches.State) matches.State {
	state.Watch = s.link(asked.host, state.ID)
	if asked.Language != "" {
		state.Tell(asked.Language)
	}
	return state
}

type matchRequest struct {
	rulecache.Rules
	Clock    string   `json:"clock,omitempty" maxLength:"100" doc:"Such as 10m+5s, move=30s or 5m,byoyomi=3x20s. None by default."`
	Position string   `json:"position,omitempty" maxLength:"8192" doc:"The game's own start by default."`
	Players  []string `json:"players,omitempty" maxItems:"4" doc:"By seat: human, a bot's name, or one of the game's engines. All human by default."`
}

type createdMatch struct {
	ID          string       `json:"id"`
	Invitations []invitation `json:"invitations" doc:"One for each human seat. They are shown only this once."`
	Watch       string       `json:"watch" doc:"A link for spectators."`
	CancelKey   string       `json:"cancelKey" doc:"The token with which the creator may cancel the match."`
}

type invitation struct {
	Seat   core.Seat `json:"seat"`
	Invite string    `json:"invite"`
	Link   string    `json:"link"`
}

func (s *Server) create(ctx context.Context, in *struct {
	Asked
	Body matchRequest
}) (*reply[createdMatch], error) {
	plan, err := s.plan(ctx, in.Body)
	if err != nil {
		return nil, err
	}
	plan.CancelKey = rand.Text()
	id, invites, err := s.matches.Create(ctx, plan)
	created := createdMatch{ID: id, Invitations: []invitation{}, Watch: s.link(in.host, id), CancelKey: plan.CancelKey}
	for seat := core.Seat(1); seat <= core.MaxSeats; seat++ {
		if invite := invites[seat]; invite != "" {
			created.Invitations = append(created.Invitations, invitation{seat, invite, created.Watch + "&invite=" + invite})
		}
	}
	return answer(created, err)
}

func (s *Server) plan(ctx context.Context, request matchRequest) (plan matches.Plan, err error) {
	if plan.Clock, err = record.ParseTimeControl(textfile.Fold(request.Clock)); err != nil {
		return plan, invalid("bad-request", "bad-request", "cause", causeOf(err))
	}
	opened, err := s.open(ctx, request.Rules)
	if err != nil {
		return plan, err
	}
	// The match is played by the rules as they will be stored.
	if plan.Game, err = s.rulecache.Reopen(ctx, opened.Game.Info().Name, sourceOf(opened.Game), true); err != nil {
		return plan, badRules(err)
	}
	start, err := pasted.Reached(opened.Game, core.Setup{Position: request.Position, Seed: core.NewSeed()})
	if err != nil {
		return plan, err
	}
	plan.House, plan.Parent, plan.Position = opened.House, opened.Parent, start.Position
	plan.Bots = make([]string, plan.Game.Info().Seats())
	if given := len(request.Players); given > 0 && given != len(plan.Bots) {
		return plan, invalid("bad-request", "player-count", "given", given, "seats", len(plan.Bots))
	}
	for i, name := range request.Players {
		_, isEngine, err := s.engineFor(name, opened, plan.Position)
		switch {
		case err != nil:
			return plan, err
		case isEngine || slices.Contains(bot.Names(), name):
			plan.Bots[i] = name
		case name != "human":
			return plan, invalid("bad-request", "no-bot", "name", clip(name, 40), "bots", strings.Join(s.playerNames(), ", "))
		}
	}
	return plan, nil
}

type cancelled struct {
	Cancelled bool `json:"cancelled"`
}

func (s *Server) cancel(ctx context.Context, in *AtMatch) (*reply[cancelled], error) {
	return answer(cancelled{true}, s.matches.Cancel(ctx, in.caller()))
}

type joinRequest struct {
	Invite   string `json:"invite" maxLength:"64"`
	Name     string `json:"name,omitempty" maxLength:"40"`
	RetryKey string `json:"retryKey,omitempty" minLength:"16" maxLength:"64" doc:"Random characters, with which the same client may join again after a lost answer."`
}

type joined struct {
	Seat  core.Seat     `json:"seat"`
	Token string        `json:"token" doc:"Proves the seat. The server keeps only its hash."`
	State matches.State `json:"state"`
}

func (s *Server) join(ctx context.Context, in *struct {
	AtMatch
	Body joinRequest
}) (*reply[joined], error) {
	name := strings.TrimSpace(textfile.Printable(in.Body.Name))
	token, state, err := s.matches.Join(ctx, in.caller().Match, in.Body.Invite, name, in.Body.RetryKey)
	return answer(joined{state.Seat, token, s.stated(in.Asked, state)}, err)
}
