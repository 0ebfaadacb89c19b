package core

// An Inspector is a [State] whose pieces can be read quickly. It shows the truth, secrets included.
type Inspector interface {
	// At returns the piece on a point, or the zero Unit.
	At(Point) Unit
	// Units appends every piece on the board to buf.
	Units(buf []Unit) []Unit
	// Describe takes a legal action apart.
	Describe(Action) Move
	// InCheck reports whether the royal piece of the side to move is attacked.
	InCheck() bool
}

// A Searcher is a [State] that can step forward and back in place, without allocating.
type Searcher interface {
	State
	Inspector
	// Make plays a legal action of the first seat to act, and reports nothing.
	Make(Action)
	// Unmake takes back the last Make. A clone cannot go back past its own start.
	Unmake()
}

// A Holder is a [State] in which sides may have pieces in hand.
type Holder interface {
	// Held appends them to buf. Their points are NoPoint.
	Held(buf []Unit) []Unit
}

// A Unit is a piece on the board.
type Unit struct {
	Point    Point
	Side     Side
	Kind     Kind
	FaceDown bool
	// MovesAs is the kind whose moves it has. For a face-down piece that is no secret, and may be NoKind.
	MovesAs Kind
}

// A Move is an action taken apart.
type Move struct {
	// Type is the type of the event that it causes.
	Type string
	// From is set for a move; To for a move, a flip and a placement. Otherwise they are NoPoint.
	From, To Point
	// Kind is the piece placed or promoted to.
	Kind Kind
}

// A QuietCounter is a [State] of a game that ends after a run of plies without progress.
type QuietCounter interface {
	// Quiet returns the length of the present run.
	Quiet() int
	// QuietLimit returns the length that ends the game, or 0 if none does.
	QuietLimit() int
}
