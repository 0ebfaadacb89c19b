package store

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/store/storetest"
)

// A killed process loses nothing that the system has cached, so only the settings show that a power cut would not.

func TestSQLiteSyncsEachCommit(t *testing.T) {
	s, err := Open(t.Context(), storetest.SQLite(t))
	require.NoError(t, err)
	defer s.Close()
	const full = 2
	var level int
	require.NoError(t, s.backend.(*sqlite).writer.QueryRow(`PRAGMA synchronous`).Scan(&level))
	assert.Equal(t, full, level)
}

func TestPostgresSyncsEachCommitWhateverItIsTold(t *testing.T) {
	s, err := Open(t.Context(), storetest.Postgres(t)+"&synchronous_commit=off")
	require.NoError(t, err)
	defer s.Close()
	rows, err := s.write(t.Context(), sqlOf(`SELECT 1 WHERE current_setting('synchronous_commit') = 'on'`))
	require.NoError(t, err)
	assert.EqualValues(t, 1, rows)
}
