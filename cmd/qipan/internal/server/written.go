package server

import (
	"cmp"
	"context"

	"github.com/danielgtaylor/huma/v2"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/games/records"
	"github.com/qipan-go/qipan/games/sitting"
)

// writtenRoutes give actions and games as other programs write them.
func (s *Server) writtenRoutes(api huma.API) {
	handle(s, api, route{id: "getLegal", at: "GET /api/matches/{id}/legal", summary: "List the seat's actions, in any notation", cost: cheap, access: seatOrSpectator},
		s.legal)
	handle(s, api, route{id: "convertRecord", at: "POST /api/records/convert", summary: "Write a recorded game in another format", cost: costly, file: true},
		s.convertRecord)
}

type legalActions struct {
	Legal []string `json:"legal"`
	Ply   int      `json:"ply" doc:"What to send with one of them."`
}

func (s *Server) legal(ctx context.Context, in *struct {
	AtMatch
	Notation string `query:"notation" maxLength:"35" default:"coordinates" doc:"One of the game's, such as chinese, wxf or san."`
}) (*reply[legalActions], error) {
	legal, ply, err := s.matches.Legal(ctx, in.caller(), func(info *core.Info) (string, error) {
		style, err := sitting.Style(info, diagram.Options{Language: in.Language, Notation: in.Notation})
		return style.Notation, err
	})
	return answer(legalActions{legal, ply}, err)
}

type convertRequest struct {
	RecordLine
	Format   records.Format `json:"format,omitempty" enum:"pgn,dhtmlxq,record,jql,layout" doc:"PGN by default."`
	Notation string         `json:"notation,omitempty" maxLength:"35"`
	Encoding string         `json:"encoding,omitempty" enum:"utf-8,gbk,big5"`
	Seat     core.Seat      `json:"seat,omitempty" minimum:"1" maximum:"4" doc:"Whose layout is taken from a whole game."`
}

type convertedRecord struct {
	File []byte      `json:"file"`
	Lost []core.Text `json:"lost" doc:"What of the game the format cannot hold."`
}

func (s *Server) convertRecord(ctx context.Context, in *struct{ Body convertRequest }) (*reply[convertedRecord], error) {
	target := records.Target{Format: cmp.Or(in.Body.Format, records.PGN), Notation: in.Body.Notation, Encoding: in.Body.Encoding, Seat: in.Body.Seat}
	if err := target.Check(); err != nil {
		return nil, invalid("bad-request", "bad-request", "cause", causeOf(err))
	}
	game, _, err := s.line(ctx, in.Body.RecordLine)
	if err != nil {
		return nil, err
	}
	file, lost, err := game.Convert(target)
	return answer(convertedRecord{file, append([]core.Text{}, lost...)}, recordFailure(err))
}
