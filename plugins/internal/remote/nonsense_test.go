package remote_test

import (
	"context"
	"errors"
	"hash/crc32"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/bot"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games/chess"
	"github.com/qipan-go/qipan/plugins/internal/fault"
	pb "github.com/qipan-go/qipan/plugins/proto/qipan/plugin/v1"
)

const cornered = "2k5/8/8/8/8/1p6/p7/K7 w"

// use does what the commands do with a game: it referees it, draws it, tells it, and lets a bot think.
func use(link *loopback) error {
	game, err := link.open()
	if err != nil {
		return err
	}
	match, err := referee.New(game, referee.WithSeed(core.Seed{}), referee.WithPosition(cornered))
	if err != nil {
		return err
	}
	if _, err := match.Play(1, "a1c3"); !errors.As(err, new(*core.Refusal)) && err != nil {
		return err
	}
	seat := match.Turn().First()
	view, err := match.View(seat)
	if err != nil {
		return err
	}
	diagram.Text(game.Info(), view, diagram.Options{})
	diagram.SVG(game.Info(), view, diagram.Options{})
	player, _ := bot.New("greedy", game, core.Seed{})
	choice, err := player.Choose(context.Background(), view)
	if err != nil {
		return err
	}
	events, err := match.Play(seat, choice)
	if err != nil {
		return err
	}
	diagram.Sentence(game.Info(), view.Sides, events[0], diagram.Options{})
	_, err = match.Save()
	return err
}

// edit returns a tamper that changes each response of one call.
func edit[T any, M interface {
	*T
	proto.Message
}](call string, change func(M)) func(string, []byte) []byte {
	return func(made string, response []byte) []byte {
		if m := M(new(T)); made == call && proto.Unmarshal(response, m) == nil {
			change(m)
			response, _ = proto.Marshal(m)
		}
		return response
	}
}

func TestNonsenseIsAFaultThatSaysWhatIsWrong(t *testing.T) {
	game := chess.New()
	require.NoError(t, use(newLoopback(game)))
	info := func(change func(*pb.Info)) func(string, []byte) []byte {
		return edit("Describe", func(m *pb.DescribeResponse) { change(m.GetGame().GetInfo()) })
	}
	start := func(change func(*pb.Snapshot)) func(string, []byte) []byte {
		return edit("Start", func(m *pb.StartResponse) { change(m.GetSnapshot()) })
	}
	ending := func(outcome *pb.Outcome) func(string, []byte) []byte {
		return start(func(s *pb.Snapshot) { s.Turns, s.Outcome = nil, outcome })
	}
	for want, tamper := range map[string]func(string, []byte) []byte{
		"has 1 sides":          info(func(i *pb.Info) { i.Sides = i.Sides[:1] }),
		"color":                info(func(i *pb.Info) { i.Sides[0].Color = `"><script>` }),
		"a glyph and a count":  info(func(i *pb.Info) { i.Kinds[0].Glyphs = i.Kinds[0].Glyphs[:1] }),
		"a cell of its own":    info(func(i *pb.Info) { i.Board.Points[3].X = 99 }),
		"not two points":       info(func(i *pb.Info) { i.Board.Links = []*pb.Link{{To: -1}} }),
		"off the board":        info(func(i *pb.Info) { i.Board.Labels = []*pb.Label{{X: math.NaN()}} }),
		"needs a position":     edit("Start", func(m *pb.StartResponse) { m.Result = nil }),
		"seat 3 is to act":     start(func(s *pb.Snapshot) { s.Turns[0].Seat = 3 }),
		"has no action":        start(func(s *pb.Snapshot) { s.Turns[0].Actions = nil }),
		"is listed twice":      start(func(s *pb.Snapshot) { s.Turns[0].Actions = []string{"a", "a"} }),
		"is not a word":        start(func(s *pb.Snapshot) { s.Turns[0].Actions = []string{"\x1b[2J"} }),
		"cannot have the side": start(func(s *pb.Snapshot) { s.Sides = []int32{1, 1} }),
		"either a seat to act": ending(nil),
		"seat 9 does not":      ending(&pb.Outcome{Reason: "x", Winners: []int32{9}}),
		"the winners make it":  ending(&pb.Outcome{Reason: "x", Winners: []int32{1}, Result: "black"}),
		"1 labels or threats":  ending(&pb.Outcome{Reason: "x", Verdict: &pb.Verdict{Cycle: []string{"a", "b"}, Labels: []string{"idle"}}}),
		"3 scores":             ending(&pb.Outcome{Reason: "x", Scores: []int32{1, 2, 3}}),
		"0 notations":          edit("Play", func(m *pb.PlayResponse) { m.Written = nil }),
		`no point "z9"`:        edit("Play", func(m *pb.PlayResponse) { m.Event.To = "z9" }),
		`no kind "dragon"`:     edit("View", func(m *pb.ViewResponse) { m.View.Pieces[0].Kind = "dragon" }),
		"a code and a message": edit("Parse", func(m *pb.ParseResponse) { m.GetRefusal().Code = "" }),
		"is not listed":        edit("Parse", func(m *pb.ParseResponse) { m.Result = &pb.ParseResponse_Action{Action: "a1c3"} }),
	} {
		link := newLoopback(game)
		link.tamper = tamper
		f, ok := errors.AsType[*fault.Fault](use(link))
		if assert.True(t, ok, want) {
			assert.Equal(t, []string{"chess", fault.Nonsense}, []string{f.Plugin, f.Kind}, want)
			assert.Contains(t, f.Detail, want)
		}
	}
}

// FuzzReplies replaces the responses to one of the calls. Whatever they hold, nothing that uses the game may panic.
func FuzzReplies(f *testing.F) {
	game, calls := chess.New(), []string{"Describe", "Start", "Play", "View", "Parse", "Sample"}
	link := newLoopback(game)
	link.tamper = func(call string, response []byte) []byte {
		if link.calls[call] == 1 {
			f.Add(uint8(slices.Index(calls, call)), response)
		}
		return response
	}
	require.NoError(f, use(link))
	link.answers, link.tamper = map[string][]byte{}, nil
	honest, err := link.open()
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, which uint8, reply []byte) {
		faulty := calls[int(which)%len(calls)]
		link.tamper = func(call string, response []byte) []byte {
			if call == faulty {
				return reply
			}
			return response
		}
		if len(link.answers) > 1000 {
			clear(link.answers)
		}
		err := useAnswer(link, honest, faulty)
		if err == nil && crc32.ChecksumIEEE(reply)%64 == 0 { // That takes far longer.
			err = use(link)
		}
		if err != nil {
			assert.NotEmpty(t, err.Error())
		}
	})
}

// useAnswer does the part of use that reads the answer to one call.
func useAnswer(link *loopback, game core.Game, call string) (err error) {
	if call == "Describe" {
		if game, err = link.open(); err != nil {
			return err
		}
	}
	match, err := referee.New(game, referee.WithSeed(core.Seed{}), referee.WithPosition(cornered))
	if err != nil {
		return err
	}
	if call == "Parse" {
		_, err = match.Play(1, "a1c3")
		return err
	}
	seat := match.Turn().First()
	view, err := match.View(seat)
	switch {
	case err != nil:
		return err
	case call == "View" || call == "Describe":
		diagram.Text(game.Info(), view, diagram.Options{})
		diagram.SVG(game.Info(), view, diagram.Options{})
		return nil
	case call == "Sample":
		sample, err := game.(core.Sampler).Sample(view, core.Seed{}.Rand())
		if err == nil && sample.Turn() != 0 {
			_, err = sample.Play(sample.Turn().First(), sample.Legal(sample.Turn().First(), nil)[0])
		}
		return err
	case len(view.Legal) == 0:
		return nil
	}
	events, err := match.Play(seat, view.Legal[0])
	if err == nil {
		diagram.Sentence(game.Info(), view.Sides, events[0], diagram.Options{})
	}
	return err
}
