package server

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/share"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/internal/message"
)

//go:embed messages
var messageFiles embed.FS

var messages = message.New(messageFiles)

// A Failure is the body of every answer that is not a success.
type Failure struct {
	Status      int                 `json:"status"`
	Code        string              `json:"code" doc:"A stable code: the server's own, or the referee's for an illegal action."`
	Message     core.Text           `json:"message"`
	Points      []string            `json:"points,omitempty" doc:"The points involved in an illegal action."`
	Rule        string              `json:"rule,omitempty" doc:"The ruleset key that forbids an illegal action."`
	Diagnostics ruleset.Diagnostics `json:"diagnostics,omitempty" doc:"The faults of a ruleset."`
}

func fail(status int, code, key string, args ...any) *Failure {
	return &Failure{Status: status, Code: code, Message: messages.Text(key, args...)}
}

func invalid(code, key string, args ...any) *Failure {
	return fail(http.StatusUnprocessableEntity, code, key, args...)
}

func (f *Failure) Error() string { return f.Message.In(core.English) }

// GetStatus tells huma the status.
func (f *Failure) GetStatus() int { return f.Status }

// GetHeaders tells huma the headers that the status calls for.
func (f *Failure) GetHeaders() http.Header {
	switch f.Status {
	case http.StatusUnauthorized:
		return http.Header{"Www-Authenticate": {"Bearer"}}
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		return http.Header{"Retry-After": {"1"}}
	}
	return nil
}

func (f *Failure) write(w http.ResponseWriter) {
	for name, values := range f.GetHeaders() {
		w.Header()[name] = values
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(f.Status)
	_ = json.NewEncoder(w).Encode(f) // The client may have gone.
}

// failure words an error for the client. One that is not the client's doing is logged instead.
func (s *Server) failure(ctx context.Context, err error) *Failure {
	switch { // Work that was stopped may have taken that for a fault of the request.
	case errors.Is(context.Cause(ctx), errTooLong):
		return invalid(core.TooCostly, "too-long")
	case ctx.Err() != nil || errors.Is(err, share.ErrBusy):
		return fail(http.StatusServiceUnavailable, "busy", "busy")
	}
	if f, ok := errors.AsType[*Failure](err); ok {
		return f
	}
	if denial, ok := errors.AsType[matches.Denial](err); ok {
		status, code := classify(denial)
		return fail(status, code, string(denial), "offers", matches.MaxOffers)
	}
	if refusal, ok := errors.AsType[*core.Refusal](err); ok {
		return &Failure{Status: http.StatusUnprocessableEntity, Code: refusal.Code, Message: refusal.Message, Points: refusal.Points, Rule: refusal.Rule}
	}
	if position, ok := errors.AsType[*core.PositionError](err); ok {
		return invalid("bad-position", "bad-position", "cause", placeAndCause(position))
	}
	s.config.Log.Error("request failed", "error", err)
	if _, ok := errors.AsType[*matches.StoreError](err); ok {
		return fail(http.StatusServiceUnavailable, "busy", "store")
	}
	return fail(http.StatusInternalServerError, "internal", "internal")
}

func placeAndCause(position *core.PositionError) core.Text {
	if position.Message != nil {
		return message.Of(position.Message).Text()
	}
	return say("%s: %s", position.Place, position.Cause).Text()
}

// causeOf returns an error's text in every language, shortened, since a client had a hand in it.
func causeOf(err error) core.Text {
	text := message.OfError(err).Text()
	for language := range text {
		text[language] = clip(text[language], 600)
	}
	return text
}

func classify(denial matches.Denial) (status int, code string) {
	switch denial {
	case matches.ErrNoMatch, matches.ErrNoPly:
		return http.StatusNotFound, "not-found"
	case matches.ErrToken:
		return http.StatusUnauthorized, "bad-token"
	case matches.ErrInvite, matches.ErrSeatsOnly, matches.ErrNotOver:
		return http.StatusForbidden, string(denial)
	case matches.ErrSeatTaken, matches.ErrBegun, matches.ErrWaiting, matches.ErrUnfinished:
		return http.StatusConflict, string(denial)
	case matches.ErrStale, matches.ErrTakenBack:
		return http.StatusConflict, "stale"
	case matches.ErrNoTurn:
		return http.StatusUnprocessableEntity, core.NotYourTurn
	case matches.ErrFrozen:
		return http.StatusUnprocessableEntity, core.TooCostly
	case matches.ErrNoSetup, matches.ErrManyOffers:
		return http.StatusUnprocessableEntity, core.NotAllowed
	case matches.ErrManyMatches, matches.ErrManyFollowers, matches.ErrOwnMatches, matches.ErrOwnFollowers:
		return http.StatusServiceUnavailable, "full"
	}
	return http.StatusServiceUnavailable, "busy"
}

// oneShape rewrites the errors that huma finds in a request. They lose its echo of the values, which may be secrets.
func oneShape(ctx huma.Context, _ string, body any) (any, error) {
	model, ok := body.(*huma.ErrorModel)
	if !ok {
		return body, nil
	}
	ctx.SetHeader("Content-Type", "application/json")
	causes := message.Foreign(model.Detail)
	for i, detail := range model.Errors[:min(len(model.Errors), 5)] {
		cause := message.Foreign(clip(detail.Message, 200))
		if detail.Message == errNotUTF8.Error() {
			cause = message.OfError(errNotUTF8)
		}
		if detail.Location != "" {
			cause = say("%s: %s", clip(detail.Location, 100), cause)
		}
		if i > 0 {
			cause = say("%s; %s", causes, cause)
		}
		causes = cause
	}
	return fail(model.Status, "bad-request", "bad-request", "cause", causes.Text()), nil
}

// inLanguage puts a failure's diagnostics into the language that the query asks for, on any route.
func inLanguage(ctx huma.Context, _ string, body any) (any, error) {
	if f, ok := body.(*Failure); ok {
		translated := *f
		translated.Diagnostics = f.Diagnostics.Translate(ctx.Query("language"))
		return &translated, nil
	}
	return body, nil
}

func tooLarge(limit int64) *Failure {
	return fail(http.StatusRequestEntityTooLarge, "too-large", "too-large", "limit", limit>>10)
}

// clip shortens a text that a client had a hand in.
func clip(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "..."
	}
	return text
}
