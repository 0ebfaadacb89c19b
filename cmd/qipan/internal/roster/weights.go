package roster

import (
	"errors"
	"io/fs"
	"os"

	"github.com/qipan-go/qipan/core/bot"
)

// ReadWeights reads a file that qipan train wrote. Its errors leave it to the caller to name the file.
func ReadWeights(path string) (*bot.Weights, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, withoutPath(err)
	}
	defer file.Close()
	weights, err := bot.ReadWeights(file)
	return weights, withoutPath(err)
}

func withoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}
