package remote

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/engine"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/plugins/internal/wire"
	pb "github.com/qipan-go/qipan/plugins/proto/qipan/plugin/v1"
)

// A rule is a rule plugin at work on one ruleset.
type rule struct {
	link
	client pb.RuleServiceClient
	id     string
	state  []*pb.Declaration
}

// NewRule opens a ruleset in the plugin that it names, and returns the hooks that call it.
func NewRule(conn grpc.ClientConnInterface, named ruleset.Plugin, info *core.Info) (hooks engine.Hooks, err error) {
	open, err := openRequest(named, info)
	if err != nil {
		return hooks, err
	}
	r := &rule{link{name: named.Name, vocabulary: vocabularyOf(info)}, pb.NewRuleServiceClient(reopening{conn, open}), open.GetRuleset(), nil}
	answer, err := demand(&r.link, "Open", r.client.Open, open)
	if err != nil {
		return hooks, err
	} else if answer.GetProblem() != "" {
		return hooks, phrases.Errorf("plugin %s: %.300s", named.Name, answer.GetProblem())
	}
	if answer.GetVetoes() {
		hooks.Actions, hooks.Refuse = r.actions, r.refuse
	}
	if answer.GetFights() {
		hooks.Fight = r.fight
	}
	if answer.GetEnds() {
		hooks.End = r.end
	}
	if answer.GetWatches() {
		hooks.Told = r.told
	}
	r.state = answer.GetState()
	hooks.Counters = wire.Each(r.state, declared)
	return hooks, r.nonsense("Open", checkEach(hooks.Counters, checkDeclared))
}

func declared(m *pb.Declaration) ruleset.Counter {
	k := ruleset.Counter{Name: m.GetName(), Title: wire.Text(m.GetTitle()), Per: "game", Max: int(m.GetMax()), SeenBy: cmp.Or(m.GetSeenBy(), "all")}
	if m.GetPerSide() {
		k.Per = "side"
	}
	return k
}

func checkDeclared(k ruleset.Counter) error {
	if !isWord(k.Name) || !between(k.Max, 0, 1_000_000) || !slices.Contains([]string{"all", "team", "owner", "nobody"}, k.SeenBy) {
		return phrases.Errorf("the state %.40q needs a word for its name, a max of at most 1000000, and all, team, owner or nobody for seen_by", k.Name)
	}
	return nil
}

func (r *rule) told(s *engine.State, event core.Event) ([]core.Counter, error) {
	request := &pb.PlayedRequest{Ruleset: r.id, View: wire.FromView(s.ViewAmong(core.Referee, nil)), Event: wire.FromEvent(event), Seat: int32(event.Seat)}
	answer, err := demand(&r.link, "Played", r.client.Played, request)
	if err != nil {
		return nil, err
	}
	values := wire.Each(answer.GetState(), wire.Counter)
	return values, r.nonsense("Played", checkEach(values, func(value core.Counter) error {
		if !slices.ContainsFunc(r.state, func(m *pb.Declaration) bool { return m.GetName() == value.Name && m.GetPerSide() == (value.Side != "") }) {
			return phrases.Errorf("it has not declared %.40q, or not for that side or the game", value.Name)
		}
		return r.checkSide(value.Side)
	}))
}

func openRequest(named ruleset.Plugin, info *core.Info) (*pb.OpenRequest, error) {
	open := &pb.OpenRequest{Info: wire.FromInfo(info), Settings: "{}"}
	if named.Settings != nil {
		settings, err := json.Marshal(named.Settings)
		if err != nil {
			return nil, phrases.Errorf("the settings cannot be sent to a plugin: %w", err)
		}
		open.Settings = string(settings)
	}
	content, err := proto.Marshal(open)
	sum := sha256.Sum256(content)
	open.Ruleset = hex.EncodeToString(sum[:16])
	return open, err
}

// A reopening connection introduces the ruleset again to a process that is new, or has forgotten it.
type reopening struct {
	grpc.ClientConnInterface
	open *pb.OpenRequest
}

func (c reopening) Invoke(ctx context.Context, method string, request, response any, options ...grpc.CallOption) error {
	err := c.ClientConnInterface.Invoke(ctx, method, request, response, options...)
	for tries := 0; tries < 3 && status.Code(err) == codes.NotFound; tries++ {
		if _, err = pb.NewRuleServiceClient(c.ClientConnInterface).Open(ctx, c.open); err == nil {
			err = c.ClientConnInterface.Invoke(ctx, method, request, response, options...)
		}
	}
	return err
}

func (r *rule) point(p core.Point) string {
	if p == core.NoPoint {
		return ""
	}
	return r.info.Board.Points[p].Name
}

// vetoes returns the plugin's refusals among these actions, by their text.
func (r *rule) vetoes(s *engine.State, legal []core.Action) (map[string]*pb.Refusal, error) {
	if len(legal) == 0 {
		return nil, nil
	}
	view := s.ViewAmong(s.Seat(), legal)
	request := &pb.VetoRequest{Ruleset: r.id, View: wire.FromView(view), Actions: wire.Each(legal, func(a core.Action) *pb.Action {
		move := s.Describe(a)
		return &pb.Action{Text: s.Format(a), Type: move.Type, From: r.point(move.From), To: r.point(move.To)}
	})}
	answer, err := demand(&r.link, "Veto", r.client.Veto, request)
	if err != nil {
		return nil, err
	}
	for text, refusal := range answer.GetRefusals() {
		wrong := r.checkRefusal(wire.Refusal(refusal))
		if !slices.Contains(view.Legal, text) {
			wrong = phrases.Errorf("it was not asked about the action %q", text)
		}
		if wrong != nil {
			return nil, r.nonsense("Veto", wrong)
		}
	}
	return answer.GetRefusals(), nil
}

func (r *rule) actions(s *engine.State, legal []core.Action) ([]core.Action, error) {
	refusals, err := r.vetoes(s, legal)
	if len(refusals) == 0 {
		return legal, err
	}
	return slices.DeleteFunc(legal, func(a core.Action) bool { return refusals[s.Format(a)] != nil }), nil
}

func (r *rule) refuse(s *engine.State, a core.Action) (*core.Refusal, error) {
	legal := s.Unhooked()
	listed := slices.IndexFunc(legal, func(other core.Action) bool { return s.Describe(other) == s.Describe(a) })
	if listed < 0 {
		return nil, nil
	}
	refusals, err := r.vetoes(s, legal)
	vetoed := refusals[s.Format(legal[listed])]
	if vetoed == nil {
		return nil, err
	}
	refusal := wire.Refusal(vetoed)
	refusal.Rule = "plugins." + r.name
	return refusal, nil
}

func (r *rule) fight(s *engine.State, a core.Action, table core.Fight) (core.Fight, error) {
	view, move := wire.FromView(s.ViewAmong(core.Referee, nil)), s.Describe(a)
	on := func(p core.Point) *pb.Piece {
		return view.Pieces[slices.IndexFunc(view.Pieces, func(piece *pb.Piece) bool { return piece.Point == r.point(p) })]
	}
	request := &pb.FightRequest{Ruleset: r.id, View: view, Attacker: on(move.From), Defender: on(move.To), Falls: table.String()}
	answer, err := demand(&r.link, "Fight", r.client.Fight, request)
	if err != nil {
		return table, err
	}
	if fight, known := core.ParseFight(answer.GetFalls()); known {
		return fight, nil
	}
	return table, r.nonsense("Fight", phrases.Errorf("who falls is one of defender, attacker, both and nobody"))
}

func (r *rule) end(s *engine.State, own core.Outcome) (core.Outcome, error) {
	view, err := s.View(core.Referee)
	if err != nil {
		return own, err
	}
	view.Outcome = own // An earlier plugin may have changed it.
	answer, err := demand(&r.link, "End", r.client.End, &pb.EndRequest{Ruleset: r.id, View: wire.FromView(view)})
	if err != nil {
		return own, err
	}
	outcome := wire.Outcome(answer.GetOutcome())
	if err := r.nonsense("End", r.completeOutcome(&outcome, view.Sides)); err != nil || !outcome.Over() {
		return own, err
	}
	return outcome, nil
}
