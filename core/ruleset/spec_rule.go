package ruleset

import "github.com/qipan-go/qipan/core"

// A Rule is one sentence. It has one of Forbid, Require, Allow, Limit, Shield, After, Instead, Win, Lose and Draw.
type Rule struct {
	Name  string    `toml:",name"`
	Title core.Text `toml:"title" doc:"What refusals, events and the rule sheet call it; by default its name."`
	Text  core.Text `toml:"text" doc:"Your own wording, shown in place of the one that is made from the sentence."`
	By    []string  `toml:"by" as:"list" ref:"side" doc:"The sides that it applies to; all by default."`

	Forbid  []Action    `toml:"forbid" as:"list" doc:"These actions are illegal. A forbidden attack still gives check."`
	Require []Action    `toml:"require" as:"list" doc:"While one of these actions is legal, no other is."`
	Allow   []Action    `toml:"allow" as:"list" doc:"These actions are legal even if they leave the royal piece attacked."`
	Limit   []Action    `toml:"limit" as:"list" doc:"These actions may be made only so many times; give times and per."`
	Shield  []Action    `toml:"shield" as:"list" doc:"These attacks cannot succeed, and give no check. One is illegal where the attacker can tell; otherwise it is made, and nobody falls."`
	After   []Action    `toml:"after" as:"list" doc:"These actions have the further effects in do."`
	Instead []Action    `toml:"instead" as:"list" doc:"These moves have the effects in do, and not their usual ones."`
	Win     []Condition `toml:"win" as:"list" doc:"A side wins as soon as all this holds for it. If enemies win together, it is a draw."`
	Lose    []Condition `toml:"lose" as:"list" doc:"A side loses as soon as all this holds for it."`
	Draw    []Condition `toml:"draw" as:"list" doc:"The game is drawn as soon as all this holds for any side."`

	If      []Condition `toml:"if" as:"list" doc:"The rule applies only if all this holds: with after, once the action is made; otherwise before it."`
	Unless  []Condition `toml:"unless" as:"list" doc:"The rule does not apply if all this holds."`
	Do      []Effect    `toml:"do" as:"list" doc:"With after and instead: what happens, in order."`
	Times   []int       `toml:"times" as:"list" range:"0,255" doc:"With limit, after and instead: how often; one number for all sides, or one for each."`
	Per     string      `toml:"per" enum:"game,team,side,piece,turn" doc:"For whom times is counted. With after and instead it is the whole game by default."`
	Choice  []string    `toml:"choice" as:"list" ref:"piece" doc:"With after and instead: the rule applies only if the player ends the move with the letter of one of these pieces, or with mover the moving piece's own. Its if is then judged before the move."`
	Reveals bool        `toml:"reveals" doc:"The rule is meant to give a secret away, so rules check does not warn of that."`
}

// An Action describes some actions. Every key that is given must hold.
type Action struct {
	Action    []string    `toml:"action" as:"list" short:"true" enum:"move,step,attack,capture,flip,drop,pass,any,turn-start,turn-end,fall" doc:"A move is a step to an empty point, or an attack, or goes onto a friend; a capture is an attack in which the victim falls. The last three words are for after alone. Left out, it is move if the table speaks of pieces or points, and otherwise any."`
	Piece     *Pieces     `toml:"piece" doc:"The piece that is moved, flipped or dropped, or that falls, as it was before."`
	Victim    *Pieces     `toml:"victim" doc:"The piece on the point that it goes to, as it was before."`
	From      string      `toml:"from" doc:"The place that it starts in."`
	To        string      `toml:"to" doc:"The place that it ends in."`
	Distance  *Range      `toml:"distance" doc:"How far it goes, in files or in ranks, whichever is more."`
	Direction []string    `toml:"direction" as:"list" enum:"forward,backward,left,right,sideways,vertical,orthogonal,diagonal,forward-diagonal,backward-diagonal,onward,in-line,back" doc:"Which way it goes. Beside the side's last move: onward is the same way, in-line that or its opposite, and back that very move undone."`
	Using     []string    `toml:"using" as:"list" doc:"The names of ways to move, one of which it is made by."`
	Falls     []string    `toml:"falls" as:"list" enum:"defender,attacker,both,nobody" doc:"Who falls in the attack."`
	Check     *bool       `toml:"check" doc:"Whether it gives check."`
	Mate      *bool       `toml:"mate" doc:"Whether it gives mate."`
	While     []Condition `toml:"while" as:"list" doc:"What holds before it."`
	Leaves    []Condition `toml:"leaves" as:"list" doc:"What holds after it."`
}

// Pieces describes some pieces. Every key that is given must hold.
type Pieces struct {
	Is     string   `toml:"is" short:"true" enum:"mover,victim,winner,loser,last-moved,origin,target" doc:"The action's own piece or its victim, wherever they are now; of those two, the one that alone stays or falls; a piece that its side moved last; or whatever is on the point that the move starts or ends on."`
	Kind   []string `toml:"kind" as:"list" short:"true" ref:"piece" doc:"It is one of these."`
	Except []string `toml:"except" as:"list" ref:"piece" doc:"It is none of these."`
	Like   string   `toml:"like" enum:"mover,victim,choice" doc:"It is of the same kind as that piece."`
	Side   []string `toml:"side" as:"list" ref:"side" doc:"Whose it is."`
	Face   string   `toml:"face" enum:"up,down" doc:"How it lies; either way by default."`
	In     string   `toml:"in" doc:"The place in which it stands."`
	Rank   []string `toml:"rank" as:"list" enum:"higher,equal,lower,highest,lowest" doc:"Its rank beside the mover's, or among those that its side has left. A piece without a rank is not higher, equal or lower."`
	Moved  *bool    `toml:"moved" doc:"Whether it has moved in this game."`

	Marked   string `toml:"marked" doc:"It has this mark, or this counter is above 0 on it."`
	Unmarked string `toml:"unmarked" doc:"It does not."`
	AtLeast  *int   `toml:"at_least" range:"0,255" doc:"With marked: the least value of that counter."`
	AtMost   *int   `toml:"at_most" range:"0,255" doc:"With marked: its greatest value."`

	NextTo   *Pieces `toml:"next_to" doc:"It is one step along a rank or file from such a piece, or on a board with paths one link."`
	Near     *Pieces `toml:"near" doc:"It is within distance of such a piece, diagonals included."`
	Distance *Range  `toml:"distance" doc:"With near: how far; 1 by default."`
	OnFile   *Pieces `toml:"on_file_of" doc:"It shares a file with such a piece."`
	OnRank   *Pieces `toml:"on_rank_of" doc:"It shares a rank with such a piece."`
	Faces    *Pieces `toml:"faces" doc:"It shares a file or a rank with such a piece, and no piece stands between them."`

	Attacked   *bool   `toml:"attacked" doc:"Whether an enemy could capture it, were it that side's turn. Pins and forbid are ignored."`
	Protected  *bool   `toml:"protected" doc:"Whether a piece that captured it would then be attacked."`
	AttackedBy *Pieces `toml:"attacked_by" doc:"Such a piece attacks it."`
	Attacks    *Pieces `toml:"attacks" doc:"It attacks such a piece."`

	Any []Pieces `toml:"any" as:"list" doc:"It fits one of these."`
	Not *Pieces  `toml:"not" doc:"It does not fit this."`
}

// A Range is some whole numbers.
type Range struct {
	Exactly int `toml:"exactly" short:"true" range:"1,25" doc:"This number."`
	AtLeast int `toml:"at_least" range:"1,25" doc:"This or more."`
	AtMost  int `toml:"at_most" range:"1,25" doc:"This or less."`
}

// A Quantity is a number that the position gives. It has one of Count, Lost, Held, Points, Counter and Last.
type Quantity struct {
	Count   *Pieces  `toml:"count" doc:"How many such pieces are on the board."`
	Lost    *Pieces  `toml:"lost" doc:"How many fewer there are than in a full set. It goes by kind, except, like and side alone."`
	Held    *Pieces  `toml:"held" doc:"How many are in hand, described likewise."`
	Points  *Pieces  `toml:"points" doc:"The points of such pieces on the board, added up."`
	Counter string   `toml:"counter" doc:"A counter or a mark; or ply, the number of the present action from 1; turn, that of the side's present turn; acted, the actions already made in it; or score."`
	Last    []Action `toml:"last" as:"list" doc:"How many of a side's latest actions running were like this."`
	Of      []string `toml:"of" as:"list" ref:"side" doc:"Whose counter, last actions, check or legal actions; own by default. Several sides are added up."`
	On      *Pieces  `toml:"on" doc:"For a counter on pieces: which, added up; the mover by default."`
}

// An Amount is a number, written or read from the position.
type Amount struct {
	Number []int `toml:"number" as:"list" short:"true" range:"0,1000000" doc:"One number for all sides, or one for each."`
	Quantity
}

// A Condition is true or false of a position. Every key that is given must hold.
type Condition struct {
	Quantity
	AtLeast  *Amount `toml:"at_least" doc:"The quantity is this or more. Without any comparison it is at least 1."`
	AtMost   *Amount `toml:"at_most" doc:"It is this or less."`
	Exactly  *Amount `toml:"exactly" doc:"It is this."`
	MoreThan *Amount `toml:"more_than" doc:"It is more than this."`
	LessThan *Amount `toml:"less_than" doc:"It is less than this."`
	Every    int     `toml:"every" range:"2,1000" doc:"It is a multiple of this."`

	InCheck *bool    `toml:"in_check" doc:"Whether the side is in check."`
	Piece   *Pieces  `toml:"piece" doc:"The action's own piece fits this."`
	Victim  *Pieces  `toml:"victim" doc:"Its victim fits this."`
	Can     []Action `toml:"can" as:"list" doc:"The side would have a legal action like this, were its turn to begin now."`
	Safe    string   `toml:"safe" doc:"The side's royal piece would not be in check on any point of this place."`
	Empty   string   `toml:"empty" doc:"This place is on the board, and no piece is in it."`

	All []Condition `toml:"all" as:"list" doc:"All of these hold."`
	Any []Condition `toml:"any" as:"list" doc:"One of these holds."`
	Not *Condition  `toml:"not" doc:"This does not hold."`
}

// A Proviso is a condition of a way to move, with what a refusal says when it fails.
type Proviso struct {
	Condition
	Text core.Text `toml:"text" doc:"Your own wording for that refusal."`
	Code string    `toml:"code" default:"house-rule" enum:"house-rule,not-allowed,no-path,blocked,exposes-royal" doc:"Its code, for programs."`
}

// An Effect is one thing that happens. It has one of the keys from Remove to Nothing, and those after them say more.
type Effect struct {
	Remove   *Pieces  `toml:"remove" doc:"These pieces fall."`
	Add      string   `toml:"add" ref:"piece" doc:"A new face-up piece of this kind appears at the first empty point of a place; mover, victim and choice stand for their kinds."`
	Move     *Pieces  `toml:"move" doc:"Each goes to the first empty point of a place, if there is one."`
	Swap     *Pieces  `toml:"swap" doc:"The first of these changes places with the piece in on."`
	Become   string   `toml:"become" ref:"piece" doc:"The pieces in on become this kind, or that of mover, victim or choice."`
	Give     *Pieces  `toml:"give" doc:"They change to the side in to; own by default."`
	ToHand   *Pieces  `toml:"to_hand" doc:"They go to the hand of the side in to, own by default, from where a player may drop them in place of a move."`
	TurnUp   *Pieces  `toml:"turn_up" doc:"They are turned face up."`
	TurnDown *Pieces  `toml:"turn_down" doc:"They are turned face down. Everyone still knows them."`
	Show     *Pieces  `toml:"show" doc:"The sides in to, everyone by default, learn for good what they are."`
	Mark     string   `toml:"mark" doc:"Sets this mark: on the pieces in on, the mover by default, or for the sides in of."`
	Unmark   string   `toml:"unmark" doc:"Clears this mark, or sets this counter to 0."`
	Raise    string   `toml:"raise" doc:"Raises this counter: on the pieces in on, or for the sides in of, own by default."`
	Lower    string   `toml:"lower" doc:"Lowers it, but not below 0."`
	Score    *Amount  `toml:"score" doc:"The sides in of, own by default, score so many points."`
	ActAgain *Action  `toml:"act_again" word:"act-again" doc:"The player acts once more, unless the action gave check. Given a table, the next action must fit it. If none can, it is lost."`
	EndTurn  bool     `toml:"end_turn" word:"end-turn" doc:"The turn ends here."`
	LoseTurn []string `toml:"lose_turn" as:"list" word:"lose-turn" ref:"side" doc:"These sides miss their next turn, or if they are in check the one after."`
	Win      []string `toml:"win" as:"list" word:"win" ref:"side" doc:"These sides win."`
	Lose     []string `toml:"lose" as:"list" word:"lose" ref:"side" doc:"These sides lose."`
	Draw     bool     `toml:"draw" word:"draw" doc:"The game is drawn."`
	Decide   string   `toml:"decide" enum:"most-pieces,most-points" doc:"The team with more pieces, or more points, on the board wins. Equal teams draw."`
	Nothing  bool     `toml:"nothing" word:"nothing" doc:"With instead: nothing happens, and the action is spent."`

	On       *Pieces  `toml:"on" doc:"With swap, become, mark, unmark, raise and lower: which pieces."`
	Of       []string `toml:"of" as:"list" ref:"side" doc:"With mark, unmark, raise, lower and score: which sides."`
	At       string   `toml:"at" doc:"With add: the place, or hand."`
	Side     string   `toml:"side" ref:"side" doc:"With add: whose the new piece is; own by default."`
	To       []string `toml:"to" as:"list" ref:"side" doc:"With move: the place, or away, one step straight away from the mover. With give, to_hand and show: the side."`
	By       *Amount  `toml:"by" doc:"With raise and lower: by how much; 1 by default."`
	Turns    int      `toml:"turns" range:"1,100" doc:"With mark: it wears off when its owner has had so many more turns. With lose_turn: how many."`
	Optional bool     `toml:"optional" doc:"With act_again: the player may pass instead."`
}

// Counter says more of a counter or a mark than its effects do. Without an entry it is public, and starts at 0.
type Counter struct {
	Name   string    `toml:",name"`
	Title  core.Text `toml:"title" doc:"What players see it called; by default its name."`
	Per    string    `toml:"per" enum:"game,team,side,piece" doc:"Who has one. By default a piece if an effect puts it on pieces, and otherwise a side."`
	Start  []int     `toml:"start" as:"list" range:"0,1000000" doc:"Its first value: one number for all sides, or one for each. On a piece it is 0."`
	Max    int       `toml:"max" range:"1,1000000" doc:"Its greatest value; on a piece at most 255."`
	SeenBy string    `toml:"seen_by" default:"all" enum:"all,team,owner,nobody" doc:"Who knows its value."`

	While []Condition `toml:"while" as:"list" doc:"It goes back to 0 as soon as this does not hold: for its side, or with its piece as the mover. A given position is held to it too."`
	FEN   string      `toml:"fen" doc:"Where a FEN holds this mark. For one on sides: a letter of the third field. For one on pieces: passed, and the fourth field names the point that the marked piece has just passed over."`
}

// Titles gives the ruleset's own names in each language.
type Titles struct {
	Sides []Title `toml:"sides" as:"entries" doc:"By the side's name."`
	Zones []Title `toml:"zones" as:"entries" doc:"By the zone's name."`
	Paths []Title `toml:"paths" as:"entries" doc:"By the path's kind."`
	Moves []Title `toml:"moves" as:"entries" doc:"By the name of a way to move."`
}

// A Title is what players see in place of a name. Its entry is the phrase itself.
type Title struct {
	Name string    `toml:",name"`
	Text core.Text `toml:",value" doc:"A phrase."`
}
