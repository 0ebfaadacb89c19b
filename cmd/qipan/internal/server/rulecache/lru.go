package rulecache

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

// An lru holds the games that were asked for last.
type lru struct {
	mu    sync.Mutex
	games *simplelru.LRU[string, kept]
	bytes int
}

type kept struct {
	Opened
	bytes int
}

func newLRU() *lru {
	c := &lru{}
	c.games, _ = simplelru.NewLRU(math.MaxInt, func(_ string, game kept) { c.bytes -= game.bytes }) // Only a capacity below one fails.
	return c
}

func (c *lru) get(key string) (Opened, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	game, ok := c.games.Get(key)
	return game.Opened, ok
}

// add returns the game that is kept under the key, which may have been added first.
func (c *lru) add(key string, opened Opened) Opened {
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

// Bytes returns about how much memory the games in the cache take.
func (c *Cache) Bytes() int {
	c.games.mu.Lock()
	defer c.games.mu.Unlock()
	return c.games.bytes
}
