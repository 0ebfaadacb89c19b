package server

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"reflect"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/qipan-go/qipan/cmd/qipan/internal/web"
)

// The largest bodies, in bytes: of a request that may hold a record file in base 64, of one that may hold a ruleset,
// and of any other.
const (
	fileBody  = largestFile/3*4 + smallBody
	largeBody = 512 << 10
	smallBody = 16 << 10
)

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	api := humago.New(mux, s.apiConfig())
	s.ruleRoutes(api)
	s.matchRoutes(api)
	s.sheetRoutes(api)
	s.seatRoutes(api)
	s.workshopRoutes(api)
	s.recordRoutes(api)
	s.pictureRoutes(api)
	s.writtenRoutes(api)
	s.streamRoute(api)
	handle(s, api, route{id: "health", at: "GET /healthz", summary: "Say whether the server can store moves"}, s.health)

	// Huma's own route for the description is not safe for concurrent first requests.
	description := sync.OnceValues(func() ([]byte, error) { return json.Marshal(api.OpenAPI()) })
	mux.HandleFunc("GET /openapi.json", func(w http.ResponseWriter, r *http.Request) {
		if body, err := description(); err != nil {
			s.failure(r.Context(), err).write(w)
		} else {
			w.Header().Set("Content-Type", "application/json")
			_, _ = w.Write(body) // The client may have gone.
		}
	})
	mux.Handle("GET /metrics", s.metrics.handler())
	board := web.Handler()
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/api/") {
			unrouted(mux, w, r)
		} else {
			board.ServeHTTP(w, r)
		}
	})
	return mux
}

func unrouted(mux *http.ServeMux, w http.ResponseWriter, r *http.Request) {
	for _, method := range []string{http.MethodGet, http.MethodPost} {
		if _, pattern := mux.Handler(&http.Request{Method: method, Host: r.Host, URL: r.URL}); strings.HasPrefix(pattern, method) {
			w.Header().Set("Allow", method)
			fail(http.StatusMethodNotAllowed, "bad-request", "wrong-method", "method", method).write(w)
			return
		}
	}
	fail(http.StatusNotFound, "not-found", "no-route").write(w)
}

func (s *Server) apiConfig() huma.Config {
	config := huma.DefaultConfig("qipan", cmp.Or(s.config.Version, "devel"))
	config.Info.Description = "A referee for xiangqi, banqi, junqi and their relatives."
	config.OpenAPIPath, config.DocsPath, config.SchemasPath, config.CreateHooks = "", "", "", nil
	format := huma.Format{Marshal: huma.DefaultJSONFormat.Marshal, Unmarshal: readJSON}
	config.Formats = map[string]huma.Format{"application/json": format, "json": format}
	config.Transformers = []huma.Transformer{oneShape, inLanguage}
	config.Components.Schemas.RegisterTypeAlias(reflect.TypeFor[huma.ErrorModel](), reflect.TypeFor[Failure]())
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{
		"seat": {Type: "http", Scheme: "bearer", Description: "The token that joining a match gives."},
	}
	return config
}

var errNotUTF8 = phrases.Errorf("JSON must be in UTF-8")

// readJSON refuses other encodings, whose characters the decoder would replace without a word.
func readJSON(data []byte, value any) error {
	if !utf8.Valid(data) {
		return errNotUTF8
	}
	return json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), value)
}

// A route describes an operation.
type route struct {
	id, summary string
	// at is the method and the path.
	at     string
	status int
	// cost is what a request takes from its client's allowance; see [limiter]. One that costs nothing takes no processor either.
	cost int
	// large and file allow a larger body. They, a cost above cheap, and long make it wait behind the client's prompt requests.
	large, file, long bool
	// longest replaces longestWork.
	longest time.Duration
	access  access
	// content is the answer's, where the handler's type cannot say it.
	content map[string]*huma.MediaType
}

type access int

const (
	anyone access = iota
	seatOrSpectator
	seatOnly
)

// A reply is a JSON answer.
type reply[T any] struct{ Body T }

func answer[T any](body T, err error) (*reply[T], error) {
	if err != nil {
		return nil, err
	}
	return &reply[T]{body}, nil
}

// handle registers a handler, which runs in its client's share of the processors, and whose errors become failures.
func handle[In, Out any](s *Server, api huma.API, r route, handler func(context.Context, *In) (*Out, error)) {
	method, path, _ := strings.Cut(r.at, " ")
	failure := api.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[Failure](), true, "")
	op := huma.Operation{
		OperationID: r.id, Summary: r.summary, Method: method, Path: path, DefaultStatus: r.status,
		MaxBodyBytes: -1, BodyReadTimeout: -1, Middlewares: huma.Middlewares{s.admitting(r)}, // That sees to the body.
		Responses: map[string]*huma.Response{
			"default": {Description: "A failure", Content: map[string]*huma.MediaType{"application/json": {Schema: failure}}},
		},
	}
	if r.content != nil {
		op.Responses["200"] = &huma.Response{Description: "OK", Content: r.content}
	}
	if r.access != anyone {
		op.Security = []map[string][]string{{"seat": {}}}
	}
	if r.access == seatOrSpectator {
		op.Security = append(op.Security, map[string][]string{})
	}
	huma.Register(api, op, func(ctx context.Context, in *In) (*Out, error) {
		out, err := handler(ctx, in)
		if err == nil && (r.large || r.file) && r.status != http.StatusCreated {
			err = ctx.Err() // An answer may tell of stopped work as if it were a fault in the rules or the file.
		}
		if err != nil {
			return nil, s.failure(ctx, err)
		}
		return out, nil
	})
}

type health struct {
	Status string `json:"status" enum:"ok"`
}

func (s *Server) health(ctx context.Context, _ *struct{}) (*reply[health], error) {
	ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	if !s.matches.Well(ctx) || s.draining.Err() != nil {
		return nil, fail(http.StatusServiceUnavailable, "busy", "unwell")
	}
	return answer(health{"ok"}, nil)
}
