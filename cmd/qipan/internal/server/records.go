package server

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/qipan-go/qipan/games/records"
	"github.com/qipan-go/qipan/internal/pace"
)

const (
	// largestFile is the largest record file, in bytes, and keptFiles how many stay in memory.
	largestFile = 8 << 20
	keptFiles   = 8
	// largestGame bounds the work of checking one game, in the units of [records.Entry.Size].
	largestGame = 50_000
	gamesAPage  = 100
)

func (s *Server) recordRoutes(api huma.API) {
	handle(s, api, route{id: "listRecords", at: "POST /api/records", summary: "List the games of a record file", cost: costly, file: true}, s.listRecords)
	handle(s, api, route{id: "replayRecord", at: "POST /api/records/replay", summary: "Replay a line of a recorded game", cost: costly, file: true}, s.replayRecord)
	handle(s, api, route{id: "analyseRecord", at: "POST /api/records/analyse", summary: "Analyse a line of a recorded game", cost: costly, file: true}, s.analyseRecord)
}

// RecordFile is embedded in a request about a file of games. The server stores none, but remembers the last few.
type RecordFile struct {
	File []byte `json:"file,omitempty" doc:"A file of any format that qipan verify reads."`
	ID   string `json:"id,omitempty" maxLength:"64" doc:"Instead of a file that was sent before. On 404, send the file again."`
}

// file returns the file's bytes, and the id by which it can be asked for again.
func (s *Server) file(asked RecordFile) (data []byte, id string, err error) {
	if asked.File == nil && asked.ID != "" {
		data, kept := s.files.Get(asked.ID)
		if !kept {
			return nil, "", fail(http.StatusNotFound, "not-found", "no-file")
		}
		return data, asked.ID, nil
	}
	if len(asked.File) > largestFile {
		return nil, "", tooLarge(largestFile)
	}
	sum := sha256.Sum256(asked.File)
	id = hex.EncodeToString(sum[:])
	s.files.Add(id, asked.File)
	return asked.File, id, nil
}

// checker serves one request, so that the rules which a stranger's record holds do not stay in memory.
func (s *Server) checker(ctx context.Context) *records.Checker {
	return records.NewChecker(s.rulecache.Catalog(ctx), nil)
}

type listRequest struct {
	RecordFile
	Search string `json:"search,omitempty" maxLength:"200" doc:"Words that a game's tags must hold."`
	Skip   int    `json:"skip,omitempty" minimum:"0" doc:"How many of the games that are found to leave out."`
}

type recordList struct {
	ID    string            `json:"id"`
	Total int               `json:"total"`
	Found int               `json:"found"`
	Games []records.Summary `json:"games" doc:"At most 100."`
}

func (s *Server) listRecords(ctx context.Context, in *struct{ Body listRequest }) (*reply[recordList], error) {
	data, id, err := s.file(in.Body.RecordFile)
	if err != nil {
		return nil, err
	}
	list, checker := recordList{ID: id, Games: []records.Summary{}}, s.checker(ctx)
	for entry := range records.Read(bytes.NewReader(data)) {
		switch list.Total++; {
		case pace.Check(ctx) != nil:
			return answer(list, ctx.Err())
		case entry.Format == "":
			return answer(list, badRecord(checker.Check(entry).Fault))
		case (entry.Format == records.Native || entry.Format == records.JGS) && entry.Size() > largestGame: // A summary plays these.
			return answer(list, invalid("bad-record", "large-game", "limit", largestGame))
		}
		if summary := checker.Summary(entry); summary.Matches(in.Body.Search) {
			if list.Found++; list.Found > in.Body.Skip && len(list.Games) < gamesAPage {
				list.Games = append(list.Games, summary)
			}
		}
	}
	return answer(list, nil)
}

func badRecord(fault *records.Fault) *Failure {
	if fault.Line > 0 {
		return invalid("bad-record", "bad-record-line", "line", fault.Line, "cause", fault.Message)
	}
	return invalid("bad-record", "bad-record", "cause", fault.Message)
}
