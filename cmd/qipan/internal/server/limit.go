package server

import (
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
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

func (l *limiter) allowance(client netip.Addr) *rate.Limiter {
	allowance, ok := l.clients.Get(client)
	if !ok {
		allowance = rate.NewLimiter(rate.Limit(l.perSecond), l.perSecond*savedSeconds)
		if earlier, ok, _ := l.clients.PeekOrAdd(client, allowance); ok {
			allowance = earlier
		}
	}
	return allowance
}

// client returns the address that a request came from, or for IPv6 its /64, of which one household has the whole.
// Behind a proxy that is the last one forwarded, since a client writes the others.
func (s *Server) client(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // Peers without an address share an allowance.
	client := peer.Addr()
	if hops := r.Header.Values("X-Forwarded-For"); s.config.TrustProxy && len(hops) > 0 {
		last := hops[len(hops)-1]
		if address, err := netip.ParseAddr(strings.TrimSpace(last[strings.LastIndexByte(last, ',')+1:])); err == nil {
			client = address
		}
	}
	if client = client.Unmap(); client.Is6() {
		return netip.PrefixFrom(client, 64).Masked().Addr()
	}
	return client
}

// nameOf is how the scheduler and the store know a client.
func nameOf(client netip.Addr) string {
	sum := sha256.Sum256(client.AsSlice())
	return hex.EncodeToString(sum[:8])
}

// The most bytes of bodies on their way in and answers on their way out: for one client, and of large bodies for all.
const mostHeldEach, mostHeld = 32 << 20, 256 << 20

// heldBytes counts those bytes.
type heldBytes struct {
	mu       sync.Mutex
	byClient map[string]int
	all      int
}

// admit reports whether a client may send a request with so large a body, and counts it if so.
func (h *heldBytes) admit(client string, bytes int) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if own := h.byClient[client]; own > mostHeldEach || bytes > smallBody && (own+bytes > mostHeldEach*3/4 || h.all+bytes > mostHeld) {
		return false
	}
	h.count(client, bytes)
	return true
}

func (h *heldBytes) add(client string, bytes int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.count(client, bytes)
}

func (h *heldBytes) count(client string, bytes int) {
	h.all += bytes
	if h.byClient[client] += bytes; h.byClient[client] == 0 {
		delete(h.byClient, client)
	}
}
