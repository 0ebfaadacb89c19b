package matches

import (
	"errors"
	"sync"
	"time"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/arena"
)

// mostEngines bounds the engines that run at once for matches. Half of them may be ones that cannot be started again.
const mostEngines = 16

var errManyEngines = errors.New("as many engines are running as the server allows")

type engineSeat struct {
	match string
	seat  core.Seat
}

type runningEngine struct {
	*arena.Session
	// lasting marks one that would lose its match if it were stopped.
	lasting bool
	busy    bool
	used    time.Time
}

// An enginePool keeps engines running between their moves.
type enginePool struct {
	mu      sync.Mutex
	running map[engineSeat]*runningEngine
}

// take returns a seat's engine, which stays until it is put back. It may stop the one that has been idle longest.
func (p *enginePool) take(at engineSeat, entrant arena.Entrant) (*runningEngine, error) {
	var evicted *runningEngine
	defer func() { // Stopping takes time, so the lock is released first.
		if evicted != nil {
			evicted.Close()
		}
	}()
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.running[at] == nil {
		lasting, idlest := p.survey()
		full := len(p.running) >= mostEngines
		if entrant.OwnMovesOnly && lasting >= mostEngines/2 || full && p.running[idlest] == nil {
			return nil, errManyEngines
		}
		if full {
			evicted = p.running[idlest]
			delete(p.running, idlest)
		}
		p.running[at] = &runningEngine{Session: arena.NewSession(entrant, core.NewSeed()), lasting: entrant.OwnMovesOnly}
	}
	p.running[at].busy = true
	return p.running[at], nil
}

// survey counts the lasting engines, and finds the idlest of the others.
func (p *enginePool) survey() (lasting int, idlest engineSeat) {
	for at, engine := range p.running {
		if engine.lasting {
			lasting++
		} else if other := p.running[idlest]; !engine.busy && (other == nil || engine.used.Before(other.used)) {
			idlest = at
		}
	}
	return lasting, idlest
}

func (p *enginePool) put(engine *runningEngine) {
	p.mu.Lock()
	defer p.mu.Unlock()
	engine.busy, engine.used = false, time.Now()
}

// remove hands over the engines that are chosen, for the caller to stop.
func (p *enginePool) remove(chosen func(engineSeat, *runningEngine) bool) map[engineSeat]*runningEngine {
	p.mu.Lock()
	defer p.mu.Unlock()
	removed := map[engineSeat]*runningEngine{}
	for at, engine := range p.running {
		if chosen(at, engine) {
			removed[at] = engine
			delete(p.running, at)
		}
	}
	return removed
}

func (p *enginePool) stop(chosen func(engineSeat, *runningEngine) bool) {
	var stopping sync.WaitGroup
	for _, engine := range p.remove(chosen) {
		stopping.Go(engine.Close)
	}
	stopping.Wait()
}

func idleEngine(_ engineSeat, engine *runningEngine) bool {
	idle := time.Since(engine.used)
	return !engine.busy && (idle > openFor || idle > longestIdle && !engine.lasting)
}

func anyEngine(engineSeat, *runningEngine) bool { return true }
