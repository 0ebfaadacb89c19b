package server

import (
	"context"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/hall"
)

// What a request takes from its client's allowance.
const (
	cheap  = 1
	costly = 5
)

const (
	// savedSeconds is how many seconds' allowance a client may spend at once.
	savedSeconds = 10
	mostClients  = 1 << 16
	// freeWork is how long a request may keep a processor at no further cost.
	freeWork = 100 * time.Millisecond
	// longestQueue is how long a request waits for a processor.
	longestQueue = 3 * time.Second
)

// A limiter keeps an allowance for each client. The nil limiter allows everything.
type limiter struct {
	perSecond int
	clients   *lru.Cache[netip.Addr, *rate.Limiter]
}

func newLimiter(perSecond int) *limiter {
	if perSecond <= 0 {
		return nil
	}
	clients, _ := lru.New[netip.Addr, *rate.Limiter](mostClients) // Only a capacity below one fails.
	return &limiter{perSecond, clients}
}

func (l *limiter) allows(client netip.Addr, cost int, now time.Time) bool {
	return l == nil || cost == 0 || l.allowance(client).AllowN(now, cost)
}

// bill takes a second's allowance for each second that long work took, even into debt, so that
// one client cannot keep more than one processor busy.
func (l *limiter) bill(client netip.Addr, work time.Duration, now time.Time) {
	if l != nil && work > freeWork {
		l.allowance(client).ReserveN(now, int(min(work.Seconds(), savedSeconds)*float64(l.perSecond)))
	}
}

func (l *limiter) allowance(client netip.Addr) *rate.Limiter {
	if client.Is6() { // One household has a whole /64.
		client = netip.PrefixFrom(client, 64).Masked().Addr()
	}
	allowance, ok := l.clients.Get(client)
	if !ok {
		allowance = rate.NewLimiter(rate.Limit(l.perSecond), l.perSecond*savedSeconds)
		if earlier, ok, _ := l.clients.PeekOrAdd(client, allowance); ok {
			allowance = earlier
		}
	}
	return allowance
}

// client returns the address that a request came from. Behind a proxy that is the last one forwarded, since a client writes the others.
func (s *Server) client(r *http.Request) netip.Addr {
	if hops := r.Header.Values("X-Forwarded-For"); s.config.TrustProxy && len(hops) > 0 {
		last := hops[len(hops)-1]
		if address, err := netip.ParseAddr(strings.TrimSpace(last[strings.LastIndexByte(last, ',')+1:])); err == nil {
			return address.Unmap()
		}
	}
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // Peers without an address share an allowance.
	return peer.Addr().Unmap()
}

type clientKey struct{}

// charging refuses a request that is too soon or says that it is too large, before its body is read.
func (s *Server) charging(cost int) func(huma.Context, func(huma.Context)) {
	return func(ctx huma.Context, next func(huma.Context)) {
		r, w := humago.Unwrap(ctx)
		switch client, limit := s.client(r), ctx.Operation().MaxBodyBytes; {
		case !s.limiter.allows(client, cost, s.config.Now()):
			fail(http.StatusTooManyRequests, "too-fast", "too-fast", "rate", s.config.Rate).write(w)
		case r.ContentLength > limit:
			tooLarge(limit).write(w)
		default:
			// A body is JSON whatever it is called: curl calls it a form.
			r.Header.Set("Content-Type", "application/json")
			w.Header().Set("Cache-Control", "no-store")
			next(huma.WithValue(ctx, clientKey{}, client))
		}
	}
}

// labouring does heavy work when a processor is free for it, so that such work cannot pile up and crowd out moves.
func labouring[T any](ctx context.Context, s *Server, work func() (T, error)) (result T, err error) {
	ctx, cancel := context.WithTimeout(ctx, longestQueue)
	defer cancel()
	if s.labour.Acquire(ctx, 1) != nil {
		return result, hall.ErrBusy
	}
	defer s.labour.Release(1)
	began := s.config.Now()
	result, err = work()
	client, _ := ctx.Value(clientKey{}).(netip.Addr)
	s.limiter.bill(client, s.config.Now().Sub(began), s.config.Now())
	return result, err
}
