package server

import (
	"slices"

	"github.com/qipan-go/qipan/cmd/qipan/internal/roster"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/shelf"
	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/bot"
)

// engineFor looks a client's word up among the operator's names, and does nothing else with it.
// House rules get no engine: they may take any name, and their points' names would be written to the program.
func (s *Server) engineFor(name string, opened shelf.Opened) (entrant arena.Entrant, known bool, err error) {
	i := slices.IndexFunc(s.config.Engines, func(e roster.Engine) bool { return e.Name == name })
	if i < 0 {
		return entrant, false, nil
	}
	if opened.Changed || !s.config.Engines[i].Plays(opened.Game.Info().Name) {
		return entrant, true, invalid("bad-request", "unfit-engine", "name", name)
	}
	return s.config.Engines[i].Entrant, true, nil
}

// enginesFor names the engines that play a ruleset of the catalogue.
func (s *Server) enginesFor(ruleset string) (names []string) {
	for _, engine := range s.config.Engines {
		if engine.Plays(ruleset) {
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
