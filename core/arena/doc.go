// Package arena plays many matches: a [Simulation] measures a ruleset's balance, and a [Tournament] ranks players.
// A [Session] lends one of its players to a match that is refereed elsewhere.
//
// A player gets its own seat's views and events, and nothing else. The package starts no process itself:
// engines come in as values of [Entrant]. It may import core and the packages under it.
package arena
