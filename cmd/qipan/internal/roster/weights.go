package roster

import (
	"fmt"
	"os"

	"github.com/qipan-go/qipan/core/bot"
)

// ReadWeights reads a file that qipan train wrote.
func ReadWeights(path string) (*bot.Weights, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	weights, err := bot.ReadWeights(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return weights, nil
}
