package remote

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"google.golang.org/grpc"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/plugins/internal/fault"
	"github.com/qipan-go/qipan/plugins/internal/wire"
	pb "github.com/qipan-go/qipan/plugins/proto/qipan/plugin/v1"
)

// longestPosition bounds a position's text, in bytes.
const longestPosition = 32 << 10

type game struct {
	link
	client     pb.GameServiceClient
	version    string
	intervenes bool
	local      func() core.Game
	actions    *lexicon
	samples    bool
	// ruleset is what the plugin is built on, and extended the source of a game that it has made of other rules.
	ruleset  string
	extended *core.Source
}

// NewGame returns the game that a plugin has described. Local may be nil; it gives the same game in this process.
func NewGame(conn grpc.ClientConnInterface, described *pb.DescribeResponse, local func() core.Game) (core.Game, error) {
	role := described.GetGame()
	g := &game{
		client: pb.NewGameServiceClient(conn), version: described.GetVersion(), local: local,
		intervenes: role.GetIntervenes(), samples: role.GetSamples(), ruleset: role.GetRuleset(),
	}
	g.name = described.GetName()
	return g.describedAs(g.name, role.GetInfo(), "Describe")
}

// describedAs completes a game with the description that a call gave.
func (g *game) describedAs(name string, described *pb.Info, call string) (core.Game, error) {
	info := wire.Info(described)
	info.Name = name
	wrong := completeInfo(info)
	for i, n := range described.GetNotations() {
		if !isWord(n.GetName()) {
			wrong = phrases.Errorf("notation %d needs a name", i+1)
		}
		info.Notations = append(info.Notations, notation{name: n.GetName(), language: n.GetLanguage()})
	}
	if wrong != nil {
		return nil, fault.Senseless(g.name, call, wrong)
	}
	g.vocabulary, g.actions = vocabularyOf(info), &lexicon{}
	return g.front(), nil
}

// front adds the ability that bots must be able to find missing.
func (g *game) front() core.Game {
	if g.samples {
		return sampler{g}
	}
	return g
}

// Within returns the same game for one piece of work: once the context has ended, it makes no further call.
func (g *game) Within(ctx context.Context) core.Game {
	within := *g
	within.ctx = ctx
	return within.front()
}

func (g *game) Info() *core.Info { return g.info }

func (g *game) Source() core.Source {
	if g.extended != nil {
		return *g.extended
	}
	return core.Source{Plugins: []core.PluginRef{{Name: g.name, Version: g.version}}}
}

// Local returns the same game in this process, where bots search it faster, or nil.
func (g *game) Local() core.Game {
	if g.local == nil {
		return nil
	} else if g.ctx != nil {
		return catalog.GameWithin(g.ctx, g.local())
	}
	return g.local()
}

func (g *game) setup(setup core.Setup) (*pb.Setup, error) {
	if len(setup.Position) > longestPosition {
		return nil, message.Malformed(say("text"), say("it is longer than %d bytes", longestPosition))
	}
	setup.Position = clean(setup.Position)
	request := wire.FromSetup(setup)
	request.Rules = g.Source().Rules
	return request, nil
}

func (g *game) Start(setup core.Setup) (core.State, error) {
	request, err := g.setup(setup)
	if err != nil {
		return nil, err
	}
	answer, err := demand(&g.link, "Start", g.client.Start, &pb.StartRequest{Setup: request})
	if err != nil {
		return nil, err
	}
	if malformed := answer.GetMalformed(); malformed != nil && setup.Position != "" {
		return nil, g.translated(&core.PositionError{Place: malformed.GetPlace(), Cause: malformed.GetCause()}, setup)
	}
	return g.begin("Start", answer.GetSnapshot(), setup.Rulings)
}

// translated returns a position's fault with its translations, if this process finds the same one by the plugin's rules.
// The protocol carries one language.
func (g *game) translated(told *core.PositionError, setup core.Setup) error {
	if twin := g.Local(); twin != nil {
		if _, err := twin.Start(setup); err != nil && err.Error() == told.Error() {
			return err
		}
	}
	return told
}

func (g *game) begin(call string, m *pb.Snapshot, rulings int) (core.State, error) {
	now, err := g.snapshot(call, m)
	if err != nil {
		return nil, err
	}
	return g.wrap(&state{g: g, now: now, firstRulings: rulings == core.FirstRulings}), nil
}

// wrap adds the abilities that the referee must be able to find missing.
func (g *game) wrap(s *state) core.State {
	switch {
	case s.firstRulings && g.intervenes:
		return steward{s}
	case s.firstRulings:
		return s
	case g.intervenes:
		return keepingSteward{steward{s}}
	}
	return keeper{s}
}

// Playout plays a whole game of random players in one call, or gives [errors.ErrUnsupported].
// The outcome is not over if the game reached maxPlies.
func (g *game) Playout(setup core.Setup, choices core.Seed, maxPlies int) (outcome core.Outcome, plies int, err error) {
	request, err := g.setup(setup)
	if err != nil {
		return outcome, 0, err
	}
	answer, err := ask(&g.link, g.client.Playout, &pb.PlayoutRequest{Setup: request, Choices: choices[:], MaxPlies: int32(min(maxPlies, 1<<30))})
	if errors.Is(err, errUnimplemented) {
		return outcome, 0, errors.ErrUnsupported
	} else if err != nil {
		return outcome, 0, err
	}
	outcome, plies = wire.Outcome(answer.GetOutcome()), int(answer.GetPlies())
	sides, wrong := g.sideNames(answer.GetSides())
	if wrong == nil {
		wrong = g.completeOutcome(&outcome, sides)
	}
	if wrong == nil && !between(plies, 0, maxPlies) {
		wrong = phrases.Errorf("it played %d plies of at most %d", plies, maxPlies)
	}
	return outcome, plies, g.nonsense("Playout", wrong)
}

// sideNames names each seat's side. By default seat n plays side n.
func (g *game) sideNames(sides []int32) ([]string, error) {
	names := make([]string, g.info.Seats())
	for i := range names {
		switch {
		case len(sides) == 0:
			names[i] = g.info.Sides[i].Name
		case len(sides) != len(names) || !between(sides[i], 0, len(names)) || sides[i] != 0 && slices.Index(sides, sides[i]) != i:
			return nil, phrases.Errorf("the seats cannot have the sides %v", sides[:min(len(sides), core.MaxSeats+1)])
		case sides[i] != 0:
			names[i] = g.info.Sides[sides[i]-1].Name
		}
	}
	return names, nil
}

// A sampler is a game that serves Sample.
type sampler struct{ *game }

func (g sampler) Sample(view core.View, rng *rand.Rand) (core.State, error) {
	seed := core.SeedOf(rng.Uint64())
	answer, err := demand(&g.link, "Sample", g.client.Sample, &pb.SampleRequest{View: wire.FromView(view), Seed: seed[:], Rules: g.Source().Rules})
	if err != nil {
		return nil, err
	}
	return g.begin("Sample", answer.GetSnapshot(), 0)
}
