package serve

import (
	"context"
	"errors"
	"reflect"
	"sync"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/core/engine"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/plugins/internal/wire"
	pb "github.com/qipan-go/qipan/plugins/proto/qipan/plugin/v1"
)

// mostVariants bounds the games of other rules that are kept compiled.
const mostVariants = 16

// variants are the games that a plugin has made of other rules than its own. It is safe to share.
type variants struct {
	// base is nil for a game that cannot be extended.
	base  catalog.Extensible
	mu    sync.Mutex
	games map[string]core.Game
}

// extensible returns nil for a game whose Extend, taken over from a game that it wraps, would leave its own code out.
func extensible(game core.Game) catalog.Extensible {
	base, ok := game.(catalog.Extensible)
	if !ok || base.Ruleset() == "" {
		return nil
	}
	if same, err := extend(base, base.Ruleset()); err != nil || reflect.TypeOf(same) != reflect.TypeOf(game) {
		return nil
	}
	return base
}

func extend(base catalog.Extensible, rules string) (core.Game, error) {
	resolved, err := ruleset.Loader{NoFiles: true}.LoadBytes("rules.toml", []byte(rules))
	if err != nil {
		return nil, err
	}
	game, err := base.Extend(resolved, engine.Options{})
	if err == nil && game.Info().Repetition.ChaseLimit+game.Info().Repetition.ChaseRepeats > 0 {
		return nil, errors.New("a game plugin cannot ban chases: remove repetition.ban")
	}
	return game, err
}

// gameBy returns the game of some rules, which are empty for the plugin's own.
func (s *service) gameBy(rules string) (core.Game, error) {
	v := &s.variants
	if rules == "" {
		return s.game, nil
	} else if v.base == nil {
		return nil, errUnimplemented
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	if game, ok := v.games[rules]; ok {
		return game, nil
	}
	game, err := extend(v.base, rules)
	if err != nil {
		return nil, err
	}
	if len(v.games)%mostVariants == 0 {
		v.games = map[string]core.Game{}
	}
	v.games[rules] = game
	return game, nil
}

// infoOf describes the game of a sound trail, whose first step holds its rules.
func (s *service) infoOf(t trail) *core.Info {
	var first interface {
		proto.Message
		GetRules() string
	} = new(pb.Setup)
	step, _, n := protowire.ConsumeTag(t)
	if s.variants.base == nil || n < 0 {
		return s.game.Info()
	} else if step == stepSample {
		first = new(pb.SampleRequest)
	}
	content, _ := protowire.ConsumeBytes(t[n:])
	if proto.Unmarshal(content, first) == nil {
		if game, err := s.gameBy(first.GetRules()); err == nil {
			return game.Info()
		}
	}
	return s.game.Info()
}

func (s *service) Extend(_ context.Context, request *pb.ExtendRequest) (*pb.ExtendResponse, error) {
	game, problem := s.gameBy(request.GetRules())
	if problem != nil {
		return &pb.ExtendResponse{Problem: problem.Error()}, nil
	}
	return &pb.ExtendResponse{Info: wire.FromInfo(game.Info())}, nil
}
