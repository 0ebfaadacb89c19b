package server

import (
	"context"

	"github.com/qipan-go/qipan/games/sitting"
)

type decodeRequest struct {
	File     []byte `json:"file"`
	Encoding string `json:"encoding,omitempty" maxLength:"20" doc:"UTF-8, GB18030, Big5, UTF-16LE or UTF-16BE. The likeliest by default."`
}

type decodedFile struct {
	Text     string `json:"text"`
	Encoding string `json:"encoding"`
}

func (s *Server) decode(_ context.Context, in *struct{ Body decodeRequest }) (*reply[decodedFile], error) {
	text, encoding, err := sitting.Decode(in.Body.File, in.Body.Encoding)
	return answer(decodedFile{text, encoding}, err)
}
