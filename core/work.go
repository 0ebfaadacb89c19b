package core

// TooCostly is the code of a [Refusal] for an action that takes more work than a ply may, or leads to a position
// with more actions than one may have. Only extreme house rules come near either.
const TooCostly = "too-costly"

// A Meter is a [State] that counts its work, so that whoever plays many actions on it can bound them all.
type Meter interface {
	// Work returns the steps that this state and those that it was cloned from have taken. It only grows.
	// The count is the same on every machine, and a step takes a few nanoseconds.
	Work() int64
}

// PlyWork is the most steps that one ply may take, with the listing of the next actions.
const PlyWork = 4_000_000

// WorkOf returns a state's work, or 0 if it counts none.
func WorkOf(state State) int64 {
	if meter, ok := state.(Meter); ok {
		return meter.Work()
	}
	return 0
}
