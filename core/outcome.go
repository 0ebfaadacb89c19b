package core

// An Outcome says whether and how a game has ended. The zero value is a game that goes on.
type Outcome struct {
	// Result is [Draw], a side's name, or a team's names joined by "+". The referee writes [Ongoing] before the end.
	Result string `json:"result"`
	// Reason is a stable code: one of the constants below, or a plugin's own. It is empty before the end.
	Reason string `json:"reason,omitempty"`
	// Rule is the key of the sentence that ended the game, where the reason is [HouseRule].
	Rule    string `json:"rule,omitempty"`
	Winners []Seat `json:"winners,omitempty"`
	// Scores holds each seat's points, in games that count them.
	Scores []int `json:"scores,omitempty"`
	// Message is the ending as a sentence. A game may leave it to the referee.
	Message Text `json:"message,omitempty"`
	// Verdict explains a ruling on a repetition.
	Verdict *Verdict `json:"verdict,omitempty"`
	// Claim is the reason for which the game would have ended here, had it been claimed; see [Setup.Unclaimed].
	Claim string `json:"claim,omitempty"`
}

// Over reports whether the game has ended.
func (o Outcome) Over() bool { return o.Reason != "" }

// A Verdict says who is at fault in a repetition, and why.
type Verdict struct {
	// Offender is the name of the side at fault; empty in a draw.
	Offender string `json:"offender,omitempty"`
	// Chased lists the pieces that the offender kept chasing, where they stand now.
	Chased []Piece `json:"chased,omitempty"`
	// Cycle lists the actions since the position first stood.
	Cycle []string `json:"cycle"`
	// Rule names the rule that was applied.
	Rule string `json:"rule"`
	// Labels says what each action of the cycle does: [LabelCheck], [LabelMate], [LabelChase] or [LabelIdle].
	// Threats says more of each. A game that labels no moves leaves both empty.
	Labels  []string `json:"labels,omitempty"`
	Threats []Threat `json:"threats,omitempty"`
}

// A Threat is what one action of a cycle threatens.
type Threat struct {
	// Action is the one with which a mate or a chase would be carried out, or begin.
	Action string `json:"action,omitempty"`
	// Pieces lists the pieces chased, where they stand at that moment.
	Pieces []Piece `json:"pieces,omitempty"`
	// Message gives the label and the threat in words.
	Message Text `json:"message,omitempty"`
}

// The labels of the actions in a cycle: 将, 杀, 捉 and 闲.
const (
	LabelCheck = "check"
	LabelMate  = "mate"
	LabelChase = "chase"
	LabelIdle  = "idle"
)

// The results that name no winner.
const (
	Ongoing = "ongoing"
	Draw    = "draw"
)

// The reasons for endings.
const (
	Checkmate      = "checkmate"
	NoMoves        = "no-moves"
	NoPieces       = "no-pieces"
	FlagTaken      = "flag-taken"
	GoalReached    = "goal-reached"
	ScoreReached   = "score-reached"
	ChecksGiven    = "checks-given"
	BareRoyal      = "bare-royal"
	QuietLimit     = "quiet-limit"
	LengthLimit    = "length-limit"
	DeadPosition   = "dead-position"
	Repetition     = "repetition"
	PerpetualCheck = "perpetual-check"
	PerpetualChase = "perpetual-chase"
	Resignation    = "resignation"
	Timeout        = "timeout"
	Agreement      = "agreement"
	Forfeit        = "forfeit"
	Adjudication   = "adjudication"
)
