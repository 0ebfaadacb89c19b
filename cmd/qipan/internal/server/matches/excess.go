package matches

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/refused"
)

// The grounds for drawing a match that has passed a limit. A record holds them in English.
var (
	costlyPly   = phrases.Sprintf("by these rules a ply takes more work, or gives more actions, than the server allows")
	longMatch   = phrases.Sprintf("the match has reached the server's greatest length")
	costlyMatch = phrases.Sprintf("by these rules the match has taken as much work as the server allows")
)

// excess returns the grounds for drawing a match, or nothing.
func (r *replica) excess(newEvents int, verdict error) string {
	switch {
	case refused.For(verdict, core.TooCostly):
		return costlyPly.String()
	case verdict != nil, r.frozen:
	case r.events+newEvents >= MaxEvents:
		return longMatch.String()
	case r.head.House && newEvents > 0 && r.match.Work() > MaxWork:
		return costlyMatch.String()
	}
	return ""
}

// translateGrounds gives those grounds in every language where the last of the events holds them.
func translateGrounds(events []core.Event) []core.Event {
	for _, grounds := range []message.Phrase{costlyPly, longMatch, costlyMatch} {
		if last := len(events) - 1; last >= 0 && events[last].Message[core.English] == grounds.String() {
			events[last].Message = grounds.Text()
		}
	}
	return events
}
