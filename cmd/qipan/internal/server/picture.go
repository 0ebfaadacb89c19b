package server

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/rulecache"
	"github.com/qipan-go/qipan/cmd/qipan/internal/viewer"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/core/picture"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games/sitting"
	"github.com/qipan-go/qipan/internal/pasted"
)

// longestPainting bounds the making of a GIF.
const longestPainting = 20 * time.Second

const asGIF = "gif"

// pictureRoutes answer the requests for pictures.
type pictureRoutes struct {
	*Server
	painter *picture.Painter
}

func (s *Server) pictureRoutes(api huma.API) {
	st := pictureRoutes{s, &picture.Painter{Fonts: s.config.Fonts}}
	content := map[string]*huma.MediaType{"image/svg+xml": {}, "image/png": {}, "image/gif": {}, "text/plain": {}}
	handle(s, api, route{
		id: "drawMatch", at: "GET /api/matches/{id}/picture", summary: "Draw the viewer's board, or the game so far",
		cost: costly, access: seatOrSpectator, longest: longestPainting, content: content,
	}, st.match)
	handle(s, api, route{id: "drawPosition", at: "POST /api/picture", summary: "Draw a position", cost: costly, large: true, longest: longestPainting, content: content}, st.position)
	handle(s, api, route{
		id: "drawRecord", at: "POST /api/records/picture", summary: "Draw a moment of a recorded game, or all of it", cost: costly, file: true, content: content,
	}, st.record)
}

// Drawing is embedded in a request for a picture.
type Drawing struct {
	Format  string  `query:"format" enum:"svg,png,gif,text" default:"svg" doc:"A GIF shows the whole game."`
	Letters bool    `query:"letters" doc:"Letters on the pieces in place of their glyphs."`
	Scale   float64 `query:"scale" minimum:"0.25" maximum:"2" default:"1"`
	DelayMs int     `query:"delayMs" minimum:"20" maximum:"60000" default:"1000" doc:"How long a GIF shows each action."`
}

type drawn struct {
	Type   string `header:"Content-Type"`
	Policy string `header:"Content-Security-Policy"`
	Body   []byte
}

// draw draws the last frame, or as a GIF all of them.
func (st pictureRoutes) draw(ctx context.Context, asked Drawing, info *core.Info, frames []picture.Frame, style diagram.Options) (d *drawn, err error) {
	style.Letters = asked.Letters
	d, view, options := &drawn{Policy: "default-src 'none'"}, frames[len(frames)-1].View, picture.Options{Options: style, Scale: asked.Scale}
	switch asked.Format {
	case "text":
		d.Type, d.Body = "text/plain; charset=utf-8", []byte(sitting.Board(info, view, style))
	case "png":
		d.Type = "image/png"
		d.Body, err = st.painter.PNG(info, view, options)
	case asGIF:
		d.Type = "image/gif"
		d.Body, err = st.painter.GIF(ctx, info, frames, options, time.Duration(asked.DelayMs)*time.Millisecond)
	default:
		d.Type, d.Body = "image/svg+xml", []byte(diagram.SVG(info, view, style))
	}
	return d, tooMuch(err)
}

func tooMuch(err error) error {
	if errors.Is(err, picture.ErrTooLarge) {
		return invalid("too-large", "large-picture", "frames", picture.MostFrames)
	}
	return err
}

func (st pictureRoutes) match(ctx context.Context, in *struct {
	AtMatch
	Drawing
}) (*drawn, error) {
	var info *core.Info
	var style diagram.Options
	var tooLong error
	frames := make([]picture.Frame, 1)
	err := st.matches.Copy(ctx, in.caller(), func(match *referee.Match, seat core.Seat) (err error) {
		info = match.Game().Info()
		if frames[0].View, style, err = sitting.Scene(match, seat, sitting.UsualStyle(info, in.Language)); err == nil && in.Format == asGIF {
			if frames, err = picture.Frames(match, seat); errors.Is(err, picture.ErrTooLarge) {
				tooLong, err = tooMuch(err), nil
			}
		}
		return err
	})
	if err = cmp.Or(err, tooLong); err != nil {
		return nil, err
	}
	return st.draw(ctx, in.Drawing, info, frames, style)
}

type positionPicture struct {
	rulecache.Rules
	referee.Question
}

func (st pictureRoutes) position(ctx context.Context, in *struct {
	Asked
	Drawing
	Body positionPicture
}) (*drawn, error) {
	question := in.Body.Question
	if len(question.Moves) > matches.MaxEvents {
		return nil, invalid("bad-request", "many-moves", "limit", matches.MaxEvents)
	}
	opened, err := st.open(ctx, in.Body.Rules)
	if err != nil {
		return nil, err
	}
	match, err := reach(opened.Game, question)
	if err != nil {
		return nil, err
	}
	truth, err := match.View(core.Referee)
	if err != nil {
		return nil, err
	}
	seat, err := match.SeatNamed(viewer.Named(question.Seat, truth))
	if err != nil {
		return nil, invalid("bad-request", "bad-request", "cause", causeOf(err))
	}
	info := opened.Game.Info()
	view, style, err := sitting.Scene(match, seat, sitting.UsualStyle(info, cmp.Or(in.Language, clip(question.Language, 35))))
	frames := []picture.Frame{{View: view}}
	if err == nil && in.Format == asGIF {
		frames, err = picture.Frames(match, seat)
	}
	if err != nil {
		return nil, tooMuch(err)
	}
	return st.draw(ctx, in.Drawing, info, frames, style)
}

type recordPicture struct {
	RecordLine
	Ply *int `json:"ply,omitempty" minimum:"0" doc:"The last by default."`
}

func (st pictureRoutes) record(ctx context.Context, in *struct {
	Asked
	Drawing
	Body recordPicture
}) (*drawn, error) {
	game, _, err := st.line(ctx, in.Body.RecordLine)
	if err != nil {
		return nil, err
	}
	replay, ply := viewer.Replay{Game: game, Style: sitting.UsualStyle(game.Rules.Info(), in.Language)}, *cmp.Or(in.Body.Ply, new(viewer.End))
	start, err := replay.Frame(0)
	if err != nil {
		return nil, recordFailure(err)
	}
	replay.Viewer = viewer.Named("", start.View)
	last, err := replay.Frame(ply)
	frames := []picture.Frame{{View: last.View}}
	if replay.Style.Marks = diagram.LastMove(last.Event); err == nil && in.Format == asGIF {
		frames, err = replay.Pictures(ply)
	}
	if err != nil {
		return nil, recordFailure(err)
	}
	return st.draw(ctx, in.Drawing, game.Rules.Info(), frames, replay.Style)
}

// reach returns the match in which a question's moves have been played from its position, past any draw that must be claimed.
func reach(game core.Game, q referee.Question) (*referee.Match, error) {
	start, err := pasted.Read(game, core.Setup{Position: q.Position, Seed: core.SeedOf(q.Seed), Told: q.Told}, q.Moves...)
	if err != nil {
		return nil, err
	}
	options := []referee.Option{referee.WithSeed(core.SeedOf(q.Seed)), referee.WithPosition(start.Position), referee.Unclaimed()}
	if q.Told {
		options = append(options, referee.Told())
	}
	match, err := referee.New(game, options...)
	if err != nil {
		return nil, err
	}
	return match, start.Play(func(move string) error { return match.Replay(record.Entry{Action: move}) })
}
