package matches

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core/arena"
)

func TestThePoolIsBoundedAndKeepsWhatCannotStartAgain(t *testing.T) {
	pool := enginePool{running: map[engineSeat]*runningEngine{}}
	use := func(match string, lasting bool) error {
		engine, err := pool.take(engineSeat{match, 1}, arena.Entrant{OwnMovesOnly: lasting})
		if err == nil {
			pool.put(engine)
		}
		return err
	}
	for n := range mostEngines / 2 {
		require.NoError(t, use(fmt.Sprint("lasting ", n), true))
	}
	require.ErrorIs(t, use("one more", true), errManyEngines)
	for n := range 3 * mostEngines {
		require.NoError(t, use(fmt.Sprint("passing ", n), false))
	}
	lasting, _ := pool.survey()
	assert.Equal(t, []int{mostEngines, mostEngines / 2}, []int{len(pool.running), lasting})
}
