package wire_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/plugins/internal/wire"
)

// filled returns a value in which every field is set, but for those named.
func filled[T any](except ...string) T {
	var value T
	count := 0
	fill(reflect.ValueOf(&value).Elem(), &count)
	for _, name := range except {
		reflect.ValueOf(&value).Elem().FieldByName(name).SetZero()
	}
	return value
}

func fill(v reflect.Value, count *int) {
	switch *count++; v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			fill(v.Field(i), count)
		}
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), count)
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(v.Index(0), count)
	case reflect.Array:
		fill(v.Index(0), count)
	case reflect.Map:
		v.Set(reflect.ValueOf(core.Text{core.English: "one", core.Simplified: "两", core.Traditional: "叄"}).Convert(v.Type()))
	case reflect.String:
		v.SetString(string(slices.Repeat([]byte{'a'}, *count)))
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Interface:
	default:
		v.Set(reflect.ValueOf(*count).Convert(v.Type()))
	}
}

// A field that is added to core must be added to the protocol, or named here as the referee's.
func TestEveryFieldCrossesTheWire(t *testing.T) {
	info := filled[core.Info]("Notations")
	info.Repetition.ChaseLimit, info.Repetition.ChaseRepeats = 0, 0 // The SDK refuses a game that has these.
	assert.Equal(t, &info, wire.Info(wire.FromInfo(&info)))

	view := filled[core.View]("Ply", "Events", "Repeats", "Recent", "Warning", "Clocks", "Offer")
	view.Phase = core.PhaseSetup
	assert.Equal(t, view, wire.View(wire.FromView(view)))

	event := filled[core.Event]("Number", "Ply", "Seat", "Written", "Offer", "Outcome")
	assert.Equal(t, event, wire.Event(wire.FromEvent(event)))

	refusal := filled[core.Refusal]()
	assert.Equal(t, &refusal, wire.Refusal(wire.FromRefusal(&refusal)))

	setup := filled[core.Setup]()
	assert.Equal(t, setup, wire.Setup(wire.FromSetup(setup)))
}
