package arena

import (
	"context"
	"slices"
	"sync"

	"github.com/qipan-go/qipan/core"
)

// A Session seats an entrant in one match that is refereed elsewhere: against a person, or for an analysis.
// It starts the player when it is first needed, and again after a take-back or a fault. It is safe for concurrent use.
type Session struct {
	entrant Entrant
	seed    core.Seed
	life    context.Context
	end     context.CancelFunc

	mu     sync.Mutex
	player Player
	// told counts the actions that the player has heard, and last is the number of the event of the latest.
	told, last int
	// answer is the player's latest choice, until it hears what became of it.
	answer *Choice
}

// NewSession starts nothing yet. The seed is for the player's own choices.
func NewSession(entrant Entrant, seed core.Seed) *Session {
	s := &Session{entrant: entrant, seed: seed}
	s.life, s.end = context.WithCancel(context.Background())
	return s
}

// Prepare starts the player and tells it the match so far, which [Session.Choose] would do on the seat's clock.
func (s *Session) Prepare(ctx context.Context, request Request) error {
	return s.use(ctx, func(ctx context.Context) error { return s.catchUp(ctx, request) })
}

// Choose asks the player to act. Asked again before anything is played, it gives the same answer.
func (s *Session) Choose(ctx context.Context, request Request) (choice Choice, err error) {
	err = s.use(ctx, func(ctx context.Context) error {
		if s.answerStands(request) {
			choice = *s.answer
			return nil
		}
		if err := s.catchUp(ctx, request); err != nil {
			return err
		}
		if numeric, ok := s.player.(NumericPlayer); ok {
			numeric.SetObservation(request.observation)
		}
		if choice, err = s.player.Choose(ctx, request.View); err == nil {
			s.answer = new(choice)
		}
		return err
	})
	return choice, err
}

// Finish tells a player that is running how the match has ended, if it has, and closes the session.
func (s *Session) Finish(ctx context.Context, request Request) {
	defer s.Close()
	if !s.mu.TryLock() {
		return // It is still searching, and nobody waits for that.
	}
	s.mu.Unlock()
	_ = s.use(ctx, func(ctx context.Context) error { // A player that fails now changes no result.
		if !s.follows(request) || !request.View.Outcome.Over() {
			return nil
		}
		if err := s.catchUp(ctx, request); err != nil {
			return err
		}
		return s.player.End(ctx, request.View.Outcome)
	})
}

// Close breaks off any search and stops the player for good.
func (s *Session) Close() {
	s.end()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dismiss()
}

// use gives work the player to itself. A player that fails is closed.
func (s *Session) use(ctx context.Context, work func(context.Context) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.life.Err(); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(s.life, cancel)()
	err := work(ctx)
	if err != nil {
		s.dismiss()
	}
	return err
}

func (s *Session) dismiss() {
	if s.player != nil {
		s.player.Close()
	}
	s.player = nil
}

// follows reports that the player is running, and that all it has heard still stands.
func (s *Session) follows(r Request) bool {
	return s.player != nil && s.told <= len(r.actions) && (s.told == 0 || r.actions[s.told-1].Number == s.last)
}

// answerStands allows for a set-up, in which the other seats place their pieces meanwhile.
func (s *Session) answerStands(r Request) bool {
	return s.answer != nil && s.follows(r) && !slices.ContainsFunc(r.actions[s.told:], func(event core.Event) bool {
		return event.Seat == r.View.Seat || r.View.Phase != core.PhaseSetup
	})
}

func (s *Session) catchUp(ctx context.Context, r Request) error {
	if !s.follows(r) {
		if s.player == nil {
			s.player = s.entrant.New()
		}
		s.told, s.answer, r.briefing.Seed = 0, nil, s.seed
		if err := s.player.Begin(ctx, r.briefing); err != nil {
			return err
		}
	}
	news := r.actions[s.told:]
	if len(news) == 0 {
		return nil
	}
	s.told, s.last, s.answer = len(r.actions), news[len(news)-1].Number, nil
	return s.player.Observe(ctx, news)
}
