package records

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/message"
)

func TestTheGroundsThatQipanWritesCanBeToldInChinese(t *testing.T) {
	assert.True(t, messages.Has("grounds."+resultNote))
	junqi := message.New(os.DirFS("../junqi"))
	for _, key := range []string{"jgs.left", "jgs.removed", "jgs.drawn"} {
		assert.Equal(t, junqi.Text(key), messages.Text("grounds."+junqi.In(core.English, key)))
	}
}
