package picture

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPathDataIsRead(t *testing.T) {
	s, err := readPath("M1 2v-2l3,1 1-1H9z")
	require.NoError(t, err)
	assert.Equal(t, shape{{[]point{{1, 2}, {1, 0}, {4, 1}, {5, 0}, {9, 0}, {1, 2}}, true}}, s)
}

func FuzzReadPath(f *testing.F) {
	for _, data := range []string{"M1 2v-24q0 -10 12 -10z", "M", "L1 1", "m1 1c1 2 3 4 5 6", "M0 0Q0 0 1e30 0", "Mz"} {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data string) {
		s, _ := readPath(data)
		for _, l := range s {
			require.NotEmpty(t, l.points)
		}
	})
}
