package vector

import (
	"errors"
	"io"
	"os"
)

// A memory is a mapped file that only its owner can open.
type memory struct {
	path  string
	bytes []byte
}

// newMemory prefers the folder that Linux keeps in memory. That is small in a container, so the usual one comes next.
func newMemory(size int) (*memory, error) {
	m, err := memoryIn("/dev/shm", size)
	if err != nil {
		return memoryIn(os.TempDir(), size)
	}
	return m, nil
}

func memoryIn(folder string, size int) (*memory, error) {
	file, err := os.CreateTemp(folder, "qipan-vector-")
	if err != nil {
		return nil, err
	}
	defer file.Close()
	m := &memory{path: file.Name()}
	// With holes in the file, a full disk would show only later, as a crash.
	if _, err = io.CopyN(file, zeros{}, int64(size)); err == nil {
		m.bytes, err = mapFile(file, size)
	}
	if err != nil {
		return nil, errors.Join(err, file.Close(), os.Remove(m.path))
	}
	return m, nil
}

type zeros struct{}

func (zeros) Read(p []byte) (int, error) {
	clear(p)
	return len(p), nil
}

func (m *memory) close() error {
	err := unmap(m.bytes)
	_ = os.Remove(m.path) // The client has usually done so.
	return err
}
