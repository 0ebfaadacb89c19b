package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core/arena"
	"github.com/qipan-go/qipan/core/arena/stats"
	"github.com/qipan-go/qipan/core/diagram"
)

// Standings returns the result of a match or a round robin.
func (in In) Standings(s *arena.Standings) string {
	var lines []string
	if len(s.Players) == 2 {
		first := s.Players[0]
		lines = append(lines, in.scoreLine(s),
			in.say("match.elo", "elo", rating(first.Elo), "name", first.Name, "likelihood", percent(first.Superiority)))
	}
	if s.SPRT != nil {
		lines = append(lines, in.testLine(s.SPRT))
	}
	var endings []string
	games := in.byTitle(s.NamedEndings)
	for _, title := range commonestFirst(games) {
		endings = append(endings, fmt.Sprint(title, " ", games[title]))
	}
	if len(endings) > 0 {
		lines = append(lines, in.say("match.endings", "endings", strings.Join(endings, ", ")))
	}
	lines = append(lines, in.forfeits(s.Forfeits)...)
	lines = append(lines, in.say("match.games", "games", s.Games, "ruleset", s.Ruleset, "seed", s.Seed)+" "+in.say("note.intervals"))
	if s.Interrupted {
		lines = append(lines, in.say("note.interrupted"))
	}
	text := ""
	if len(s.Players) > 2 {
		text = in.ranking(s).String() + "\n"
	}
	for _, line := range lines {
		text += diagram.Plain(line) + "\n"
	}
	return text
}

func (in In) scoreLine(s *arena.Standings) string {
	first := s.Players[0]
	return in.say("match.score", "first", first.Name, "second", s.Players[1].Name,
		"wins", first.Wins, "draws", first.Draws, "losses", first.Losses, "score", rate(first.Score))
}

func (in In) testLine(v *stats.Verdict) string {
	state := in.say("sprt.open")
	if v.Accepted != "" {
		state = in.say("sprt."+v.Accepted, "elo0", v.Elo0, "elo1", v.Elo1)
	}
	return fmt.Sprintf("SPRT: LLR %.2f (%.2f, %.2f), %s", v.LLR, v.Lower, v.Upper, state)
}

func (in In) ranking(s *arena.Standings) table {
	row := func(name string, score arena.Score) []string {
		return []string{name, fmt.Sprint(score.Wins), fmt.Sprint(score.Draws), fmt.Sprint(score.Losses), rate(score.Score), rating(score.Elo)}
	}
	t := table{{"", in.say("won"), in.say("drawn"), in.say("lost"), in.say("score"), "Elo"}}
	better := func(a, b arena.Score) int { return cmp.Compare(b.Score.Value, a.Score.Value) }
	for i, player := range slices.SortedStableFunc(slices.Values(s.Players), better) {
		t = append(t, row(fmt.Sprintf("%d. %s", i+1, player.Name), player))
	}
	t = append(t, nil)
	for _, pair := range s.Pairs {
		t = append(t, row(pair.Name+" - "+pair.Opponent, pair))
	}
	return t
}

func (in In) forfeits(all []arena.Forfeit) []string {
	const most = 10
	var lines []string
	for _, f := range all[:min(len(all), most)] {
		lines = append(lines, in.forfeit(f))
	}
	if len(all) > most {
		lines = append(lines, in.say("match.more-forfeits", "count", len(all)-most))
	}
	return lines
}

func (in In) forfeit(f arena.Forfeit) string {
	return in.say("match.forfeit", "game", f.Game, "name", f.Player, "kind", in.say("fault."+f.Kind), "detail", f.Detail)
}

// Progress tells of one game of a match that goes on.
func (in In) Progress(result arena.Result, s *arena.Standings) string {
	var winners []string
	for _, seat := range result.Outcome.Winners {
		winners = append(winners, result.Players[seat-1])
	}
	outcome := in.say("match.drawn")
	if len(winners) > 0 {
		outcome = in.say("match.won", "name", strings.Join(slices.Compact(winners), "+"))
	}
	line := in.say("match.game", "game", result.Game, "planned", s.Planned, "players", strings.Join(result.Players, " - "),
		"outcome", outcome, "reason", result.Ending.In(string(in)), "plies", result.Plies)
	if first := s.Players[0]; len(s.Players) == 2 {
		line += fmt.Sprintf("  +%d =%d -%d", first.Wins, first.Draws, first.Losses)
	}
	if s.SPRT != nil {
		line += fmt.Sprintf("  LLR %.2f", s.SPRT.LLR)
	}
	text := diagram.Plain(line) + "\n"
	for _, f := range result.Forfeits {
		text += "  " + diagram.Plain(in.forfeit(f)) + "\n"
	}
	return text
}

// Simulated tells how far a simulation has come.
func (in In) Simulated(done, total, secondsLeft int) string {
	return in.say("progress", "done", done, "total", total, "seconds", secondsLeft)
}
