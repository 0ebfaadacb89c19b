package ruleset

// End lists the ways to win and lose. Its keys are the endings' reason codes.
type End struct {
	FlagTaken    *FlagTaken    `toml:"flag-taken" doc:"A side loses when a certain piece falls."`
	NoPieces     bool          `toml:"no-pieces" doc:"A side loses with its last piece."`
	GoalReached  *GoalReached  `toml:"goal-reached" doc:"A side wins by reaching an area."`
	ScoreReached *ScoreReached `toml:"score-reached" doc:"A side wins by scoring enough points."`
	// Where a file gives one number for each side, those are in ChecksBySide and ChecksGiven is the greatest.
	ChecksGiven  int `toml:"checks-given" each:"ChecksBySide" range:"0,100" doc:"A side wins by giving check this many times, 0 for never: one number for all sides, or one for each."`
	ChecksBySide []int

	NoMoves      NoMoves       `toml:"no-moves" doc:"What happens to a player who has no action. In check it is always a loss."`
	BareRoyal    bool          `toml:"bare-royal" doc:"A side left with its royal piece alone loses, unless it can bare the other at once, which draws."`
	QuietLimit   Limit         `toml:"quiet-limit" doc:"What happens at draw.quiet_plies."`
	LengthLimit  Limit         `toml:"length-limit" doc:"What happens at draw.max_plies."`
	Repetition   Limit         `toml:"repetition" doc:"What happens at draw.repetitions, if nobody is at fault."`
	DeadPosition *DeadPosition `toml:"dead-position" doc:"A draw when nobody can win. It is off where a sentence might still decide such a game."`
	Order        []string      `toml:"order" enum:"no-moves,bare-royal,dead-position,quiet-limit,length-limit" doc:"Which of these endings are tested first. The others follow in the order listed here, and all come after a fallen piece, a goal or a score."`
	Results      Results       `toml:"results" doc:"Other results for the endings that have no result of their own."`
	ClearLosers  bool          `toml:"clear_losers" doc:"With more than two sides, a loser's pieces leave the board."`
	ExtraPoints  []string      `toml:"extra_points" as:"list" numeral:"true" doc:"A handicap for each side, such as [0, 1.5], which most-points adds to its pieces' points."`
	Margin       bool          `toml:"margin" doc:"The winner scores the points of its pieces that are left."`
}

// FlagTaken makes a piece the goal.
type FlagTaken struct {
	Piece []string `toml:"piece" adds:"true" as:"list" ref:"piece" doc:"The piece that a side cannot do without. Of several, losing any one kind is enough."`
}

// GoalReached makes an area the goal.
type GoalReached struct {
	In     string   `toml:"in" doc:"The area to reach."`
	Pieces []string `toml:"pieces" as:"list" ref:"piece" doc:"The pieces that count; all by default."`
}

// ScoreReached makes the game a race for points.
type ScoreReached struct {
	Target []int `toml:"target" as:"list" range:"1,1000000" doc:"The points that win: one number for all sides, or one for each."`
}

// NoMoves deals with a player who cannot act.
type NoMoves struct {
	Result string `toml:"result" default:"loss" enum:"loss,draw,win,skip,most-pieces,most-points" doc:"The result for that player."`
	Stuck  bool   `toml:"stuck" doc:"A side that has moved or been attacked loses at once if no piece of its own has anywhere to go, shelters aside."`
}

// Limit says how a game ends that has reached a limit.
type Limit struct {
	Result string `toml:"result" default:"draw" enum:"draw,most-pieces,most-points,mover-loses,first-loses" doc:"A draw; a win for the team with more pieces, or more points, on the board; or a loss for whoever moved last, or for the seat that begins."`
}

// Results changes who wins. With reversed, those win who would have lost; the other words are those of a [Limit].
type Results struct {
	Checkmate    string `toml:"checkmate" enum:"reversed,draw,most-pieces,most-points,mover-loses,first-loses" doc:"At a mate. With reversed, the side that is mated wins."`
	FlagTaken    string `toml:"flag-taken" enum:"reversed,draw,most-pieces,most-points,mover-loses,first-loses" doc:"When the goal piece falls."`
	NoPieces     string `toml:"no-pieces" enum:"reversed,draw,most-pieces,most-points,mover-loses,first-loses" doc:"When the last piece falls."`
	GoalReached  string `toml:"goal-reached" enum:"reversed,draw,most-pieces,most-points,mover-loses,first-loses" doc:"When the goal is reached."`
	ScoreReached string `toml:"score-reached" enum:"reversed,draw,most-pieces,most-points,mover-loses,first-loses" doc:"When the score is reached."`
	ChecksGiven  string `toml:"checks-given" enum:"reversed,draw,most-pieces,most-points,mover-loses,first-loses" doc:"At the last check."`
	BareRoyal    string `toml:"bare-royal" enum:"reversed,draw,most-pieces,most-points,mover-loses,first-loses" doc:"When a royal piece is left alone."`
	DeadPosition string `toml:"dead-position" enum:"most-pieces,most-points,mover-loses,first-loses" doc:"When nobody can win."`
}

// DeadPosition lists the material that cannot win.
type DeadPosition struct {
	Only []string `toml:"only" as:"list" ref:"piece" doc:"The game is drawn when only these pieces are left."`
}

// Draw holds the limits that stop a game.
type Draw struct {
	QuietPlies    int      `toml:"quiet_plies" range:"0,1000000" doc:"Plies without a flip or a capture that end the game; 0 for never."`
	ResetBy       []string `toml:"reset_by" as:"list" default:"capture,flip,place" enum:"capture,flip,place" doc:"What sets the quiet count back to 0."`
	ResetByMoving []string `toml:"reset_by_moving" adds:"true" as:"list" ref:"piece" doc:"Pieces whose every move does so too."`
	ChecksCounted int      `toml:"checks_counted" range:"0,1000" doc:"A side's checks beyond this many do not count towards its claim of the quiet limit; 0 counts all."`
	MaxPlies      int      `toml:"max_plies" range:"0,1000000" doc:"The most plies in a game, set-up aside; 0 for any number."`
	Repetitions   int      `toml:"repetitions" range:"0,100" doc:"The occurrence of a position that ends the game; 0 for never."`
	Cycles        bool     `toml:"cycles" doc:"Count only one run of moves played that many times running."`
}
