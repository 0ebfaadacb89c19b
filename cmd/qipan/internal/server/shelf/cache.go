package shelf

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/qipan-go/qipan/core"
)

const (
	// mostBytes bounds the compiled games that are kept. Those of over largeGame go first.
	mostBytes, largeGame = 128 << 20, 4 << 20
	// A game takes about baseBytes besides its tables, and sourceBytes for each byte of its rules.
	baseBytes, sourceBytes = 256 << 10, 40
)

// A cache holds the games that were asked for last.
type cache struct {
	mu    sync.Mutex
	games *simplelru.LRU[string, kept]
	bytes int
}

type kept struct {
	Opened
	bytes int
}

func newCache() *cache {
	c := &cache{}
	c.games, _ = simplelru.NewLRU(math.MaxInt, func(_ string, game kept) { c.bytes -= game.bytes }) // Only a capacity below one fails.
	return c
}

func (c *cache) get(key string) (Opened, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	game, ok := c.games.Get(key)
	return game.Opened, ok
}

// add returns the game that is kept under the key, which may have been added first.
func (c *cache) add(key string, opened Opened) Opened {
	bytes := bytesOf(opened.Game)
	c.mu.Lock()
	defer c.mu.Unlock()
	if earlier, ok := c.games.Get(key); ok {
		return earlier.Opened
	}
	for _, old := range c.games.Keys() {
		if game, _ := c.games.Peek(old); c.bytes+bytes > mostBytes && game.bytes > largeGame {
			c.games.Remove(old)
		}
	}
	for c.bytes+bytes > mostBytes && c.games.Len() > 0 {
		c.games.RemoveOldest()
	}
	c.games.Add(key, kept{opened, bytes})
	c.bytes += bytes
	return opened
}

func bytesOf(game core.Game) int {
	bytes := baseBytes
	if sized, ok := game.(interface{ Bytes() int }); ok {
		bytes += sized.Bytes()
	}
	if sourced, ok := game.(core.Sourced); ok {
		bytes += sourceBytes * len(sourced.Source().Rules)
	}
	return bytes
}

// Bytes returns about how much memory the games on the shelf take.
func (s *Shelf) Bytes() int {
	s.games.mu.Lock()
	defer s.games.mu.Unlock()
	return s.games.bytes
}
