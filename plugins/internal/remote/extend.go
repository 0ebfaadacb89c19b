package remote

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/core/engine"
	"github.com/qipan-go/qipan/core/ruleset"
	pb "github.com/qipan-go/qipan/plugins/proto/qipan/plugin/v1"
)

func (g *game) Ruleset() string { return g.ruleset }

// Extend needs no call for a game that this process can make too.
func (g *game) Extend(rules *ruleset.Resolved, options engine.Options) (core.Game, error) {
	if local, ok := g.Local().(catalog.Extensible); ok {
		return local.Extend(rules, options)
	}
	if _, err := engine.Compile(rules.Spec, engine.Options{}); err != nil { // Here its faults have their places.
		return nil, err
	}
	if len(options.Hooks) > 0 {
		apart := say("a rule plugin cannot be added to %s, which runs in a process of its own", g.name)
		return nil, ruleset.Problems{ruleset.Problem{Key: []string{"plugins"}}.Saying(apart)}
	}
	source := options.Source()
	answer, err := demand(&g.link, "Extend", g.client.Extend, &pb.ExtendRequest{Rules: source.Rules})
	if err != nil {
		return nil, err
	} else if answer.GetProblem() != "" {
		return nil, ruleset.Problems{ruleset.Problem{Key: []string{"played_by"}}.Saying(say("plugin %s: %.300s", g.name, answer.GetProblem()))}
	}
	extended := &game{link: link{name: g.name}, client: g.client, intervenes: g.intervenes, samples: g.samples, extended: &source}
	return extended.describedAs(rules.Spec.Name, answer.GetInfo(), "Extend")
}
