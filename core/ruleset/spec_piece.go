package ruleset

import "github.com/qipan-go/qipan/core"

// Piece is a kind of piece.
type Piece struct {
	Name       string    `toml:",name"`
	Letter     string    `toml:"letter" doc:"Its letter in positions, A to Z but not X. With + before another piece's letter it is that piece promoted, and goes to a hand as that piece."`
	Aliases    []string  `toml:"aliases" as:"list" doc:"Other letters that are read as this piece."`
	Title      core.Text `toml:"title" doc:"What messages call it; by default its name, or in Chinese its glyph."`
	Glyphs     []string  `toml:"glyphs" as:"list" doc:"What is written on it: one for all sides, or one for each."`
	Simplified []string  `toml:"simplified" as:"list" doc:"The glyphs in simplified Chinese, where they differ."`
	Count      []int     `toml:"count" as:"list" range:"0,255" doc:"How many a side is dealt: one number for all sides, or one for each."`
	Value      int       `toml:"value" range:"0,100000" doc:"Its worth to a bot, on any scale; worked out from the rules if left out."`
	Points     int       `toml:"points" range:"0,10000" doc:"What it scores."`
	Royal      bool      `toml:"royal" doc:"No move may leave it attacked, and it is never captured."`
	Within     string    `toml:"within" doc:"The area that it never leaves."`
	StartsIn   string    `toml:"starts_in" doc:"The area in which it must be set up."`
	Moves      []Move    `toml:"moves" as:"entries" doc:"Its ways to move. Without any it is immobile."`
	MovesLike  []string  `toml:"moves_like" adds:"true" as:"list" ref:"piece" doc:"It also has the moves of these pieces."`
	Promote    *Promote  `toml:"promote" doc:"It becomes another piece on reaching an area."`

	TakenBy        []string `toml:"taken_by" as:"list" ref:"piece" doc:"Only these pieces may attack it."`
	TakenByWeakest bool     `toml:"taken_by_weakest" doc:"Only the lowest rank that its enemy has left may attack it."`
	GuardedBy      []string `toml:"guarded_by" adds:"true" as:"list" ref:"piece" doc:"It cannot be attacked while its side has one of these."`
	GuardedByFlips bool     `toml:"guarded_by_face_down" doc:"It cannot be attacked while any piece is face down."`
	ShownWithout   string   `toml:"shown_without" ref:"piece" doc:"Everyone sees it once its side has lost this piece."`
}

// Move is one way to move. It has exactly one of Step, Slide, Path, Jump, Roam, Anywhere and Like.
//
// A direction is forward, backward, left, right, sideways, vertical, orthogonal, diagonal, forward-diagonal,
// backward-diagonal or any. After a path's first step it may also be onward, diagonal-outward or
// orthogonal-outward. Step and Slide also take the kind of a board's paths.
type Move struct {
	Name  string   `toml:",name"`
	Step  []string `toml:"step" as:"list" doc:"One point in these directions, or along one link of this kind."`
	Slide []string `toml:"slide" as:"list" doc:"Any distance in these directions, or along one line of this kind."`
	Path  []string `toml:"path" doc:"One step in each direction in turn. A piece on the way blocks it."`
	Jump  []int    `toml:"jump" range:"0,25" doc:"Straight to a point so far one way and so far the other, such as [1, 2]."`
	Roam  string   `toml:"roam" doc:"To any point that links of this kind reach, turning freely."`

	Anywhere bool   `toml:"anywhere" doc:"Straight to any other point, or with within to any point of that area."`
	Like     string `toml:"like" ref:"piece" doc:"All the ways of that piece, under this entry's if, times and sides."`

	To         string   `toml:"to" default:"any" enum:"any,empty,enemy,friend" doc:"What it may end on: any is an empty point or an enemy. With a face-up friend it changes places."`
	Min        int      `toml:"min" default:"1" range:"1,676" doc:"The least distance of a slide."`
	Max        int      `toml:"max" range:"0,676" doc:"The greatest distance of a slide; 0 for any."`
	Screens    int      `toml:"screens" range:"0,8" doc:"How many pieces a slide must jump over."`
	ScreenedBy []string `toml:"screened_by" as:"list" ref:"piece" doc:"Only these pieces, or face-down ones, may be its screens. Any other blocks it."`
	OverPieces bool     `toml:"over_pieces" doc:"Pieces on the way do not block it."`
	Across     string   `toml:"across" doc:"A slide crosses this area and stops on the first point beyond it."`
	Inside     string   `toml:"inside" doc:"Only from a point inside this area."`
	Outside    string   `toml:"outside" doc:"Only from a point outside this area."`
	Within     string   `toml:"within" doc:"Only to a point in this area."`
	Takes      []string `toml:"takes" as:"list" ref:"piece" doc:"It attacks only these pieces."`
	IgnoreRank bool     `toml:"ignore_rank" doc:"It takes any piece, whatever the combat table says."`
	FaceDown   string   `toml:"face_down" default:"usual" enum:"usual,never,always" doc:"Whether it may attack a face-down piece; usual follows face_down.attack."`
	Sides      []string `toml:"sides" as:"list" ref:"side" doc:"Only these sides have the move; all by default."`
	When       string   `toml:"when" default:"always" enum:"always,face-up,face-down" doc:"Only while the mover lies this way."`

	If    []Proviso `toml:"if" as:"list" doc:"It exists only while all this holds, and only then attacks and gives check."`
	Times []int     `toml:"times" as:"list" range:"0,255" doc:"It is gone once it has been used so often: one number for all sides, or one for each."`
	Per   string    `toml:"per" enum:"game,team,side,piece,turn" doc:"For whom times is counted."`

	BlockedAs core.Text `toml:"blocked_as" doc:"The players' term for this move being blocked, added to the refusal."`
}

// Promote turns a piece into another.
type Promote struct {
	In       string   `toml:"in" doc:"The area in which it is promoted."`
	To       []string `toml:"to" as:"list" ref:"piece" doc:"What it may become. With a choice, the action ends in that letter, or in + for a letter that has one."`
	Leaving  bool     `toml:"leaving" doc:"A move that starts in the area promotes too."`
	Optional bool     `toml:"optional" doc:"It may also stay as it is."`
	ForcedIn string   `toml:"forced_in" doc:"With optional: the part of the area in which it may not."`
}

// Combat is the table of who falls.
type Combat struct {
	Order      []string    `toml:"order" ref:"piece" doc:"The ranks, strongest first. Without a rank a piece takes any other and falls to any."`
	SameRank   [][]string  `toml:"same_rank" ref:"piece" doc:"Groups of pieces that all have the rank of the group's first."`
	Equal      string      `toml:"equal" default:"defender" enum:"defender,both,forbidden,attacker,nobody" doc:"Who falls when equal ranks fight."`
	Weaker     string      `toml:"weaker" default:"forbidden" enum:"forbidden,attacker,both,nobody" doc:"Who falls when the attacker is the weaker."`
	Unseen     string      `toml:"unseen" default:"nobody" enum:"nobody,attacker" doc:"Who falls when an attack on an unseen piece meets one that it may not take. Equal ranks always bounce."`
	Exceptions []Exception `toml:"exceptions" as:"entries" doc:"Fights that do not go by rank. Where two cover one fight, the later decides."`
	Shows      string      `toml:"shows" default:"nothing" enum:"nothing,fallen,both" doc:"Which secret pieces a fight shows to all."`
}

// Exception overrides the ranks for some pairs.
type Exception struct {
	Name     string   `toml:",name"`
	Attacker []string `toml:"attacker" as:"list" ref:"piece" doc:"The attacking pieces; any by default."`
	Defender []string `toml:"defender" as:"list" ref:"piece" doc:"The defending pieces; any by default."`
	Falls    string   `toml:"falls" default:"defender" enum:"defender,attacker,both,nobody,forbidden" doc:"Who falls, or that the attack is forbidden."`
}
