package core

// EncodingVersion changes whenever the same rules would give another [Encoding], or fill it in another way.
const EncodingVersion = 1

// An Encoding is a game in numbers, for programs that learn or search: an id for every action that its rules could ever
// allow, and the layout of what one seat knows. An observation is Size bytes: each plane in turn, and then the scalars.
type Encoding struct {
	Version int `json:"version"`
	// Actions holds the text of each action, by its id.
	Actions []string `json:"actions"`
	// Points is the length of a plane, which runs in the order of [Geometry.Points].
	Points  int       `json:"points"`
	Planes  []Feature `json:"planes"`
	Scalars []Feature `json:"scalars"`
}

// A Feature is a plane or a scalar of an observation. Its bytes are never above Max.
type Feature struct {
	Name string `json:"name"`
	Max  uint8  `json:"max"`
}

// FeatureRepeats is how often the position has stood before. Where it is the last scalar, the referee fills it in.
const FeatureRepeats = "repeats"

// Size returns the length of an observation.
func (e *Encoding) Size() int { return len(e.Planes)*e.Points + len(e.Scalars) }

// An Encoder is a [Game] whose states are [Observer]s. Every ruleset is one.
type Encoder interface {
	// Encoding fails if the rules have too many actions to number. Callers must not change what it returns.
	Encoding() (*Encoding, error)
}

// An Observer is a [State] that can be read by its game's [Encoding]. None of its methods allocates.
type Observer interface {
	// Observe writes what a viewer knows over an observation. Two states that give equal views give equal bytes.
	Observe(viewer Seat, observation []uint8) error
	// Mask writes over a list, by id, whether the seat may play each action.
	Mask(seat Seat, mask []bool) error
	// ActionID returns the id of a legal action, or -1 if it has none.
	ActionID(Action) int
	// ActionByID returns the seat's action with this id, if that is legal.
	ActionByID(seat Seat, id int) (Action, bool)
}
