package server

import (
	"slices"

	"github.com/qipan-go/qipan/cmd/qipan/internal/roster"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/rulecache"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/bot"
)

// engineFor looks a client's word up among the operator's names, and does nothing else with it.
// House rules get no engine: they may take any name, and their points' names would be written to the program.
func (s *Server) engineFor(name string, opened rulecache.Opened, position string) (entrant arena.Entrant, known bool, err error) {
	i := slices.IndexFunc(s.config.Engines, func(e roster.Engine) bool { return e.Name == name })
	if i < 0 {
		return entrant, false, nil
	}
	engine := s.config.Engines[i]
	if opened.Changed || !engine.Plays(opened.Game.Info()) || position != "" && engine.OwnStartOnly {
		return entrant, true, invalid("bad-request", "unfit-engine", "name", name)
	}
	return engine.Entrant, true, nil
}

// enginesFor names the engines that play a ruleset of the catalogue.
func (s *Server) enginesFor(info *core.Info) (names []string) {
	for _, engine := range s.config.Engines {
		if engine.Plays(info) {
			names = append(names, engine.Name)
		}
	}
	return names
}

func (s *Server) playerNames() []string {
	names := bot.Names()
	for _, engine := range s.config.Engines {
		names = append(names, engine.Name)
	}
	return names
}

func (s *Server) entrants() map[string]arena.Entrant {
	entrants := map[string]arena.Entrant{}
	for _, engine := range s.config.Engines {
		entrants[engine.Name] = engine.Entrant
	}
	return entrants
}
