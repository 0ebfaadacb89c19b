package ruleset

import "github.com/qipan-go/qipan/core"

// A Spec is a resolved ruleset: parent, mixins and file merged, and every key bound.
//
// Its struct tags define the language, for the loader, the JSON Schema and the reference alike:
//
//	toml     the key; ",name" receives the name of a named entry
//	doc      what the key means
//	enum     the values that it takes
//	default  its value when it is left out
//	range    the least and the greatest number
//	ref      what its strings name: "piece" (a glyph is turned into the name) or "side"
//	as       "entries": a table of named entries, kept in order; "list": one value may stand for a list of one
//	short    a plain value in place of the table stands for this key
//	word     this word in place of the table switches the key on, for the side's own self where it names sides
//	each     a number may also be a list, which goes to the field that this names
//	numeral  a number may stand for the string
//	adds     the values of two mixins are joined, and do not clash
//
// Setting a key to false removes an entry or an optional table, and returns any other key to its default.
// Setting an optional table to true gives it its defaults.
type Spec struct {
	Format  int        `toml:"format" default:"1" range:"1,1" doc:"The version of the ruleset language."`
	Name    string     `toml:"name" doc:"The ruleset's name; the file's name by default. Never inherited."`
	Title   core.Text  `toml:"title" doc:"The name that players see. Never inherited."`
	Summary core.Text  `toml:"summary" doc:"One sentence about it. Never inherited."`
	Family  string     `toml:"family" doc:"Selects the notations, file formats and mixins that apply."`
	Sides   []string   `toml:"sides" doc:"The names of the two to four armies, in seat order."`
	Teams   [][]string `toml:"teams" ref:"side" doc:"Sides that win together. Any other plays alone."`
	Colors  []string   `toml:"colors" enum:"red,black,white,blue,green,yellow,purple" doc:"The colour in which each side is drawn."`
	FEN     bool       `toml:"fen" doc:"Write positions with the six fields of FEN."`

	Board      Board      `toml:"board" doc:"The points and what joins them."`
	Pieces     []Piece    `toml:"pieces" as:"entries" doc:"The kinds of piece. An entry may be named by one of its glyphs."`
	Setup      Setup      `toml:"setup" doc:"How the pieces get onto the board."`
	Turn       Turn       `toml:"turn" doc:"Who acts, and what they must do."`
	Chain      *Chain     `toml:"chain" doc:"A piece that has captured may capture again."`
	FaceDown   FaceDown   `toml:"face_down" doc:"What can be done with a face-down piece."`
	Combat     Combat     `toml:"combat" doc:"Who falls when two pieces fight."`
	View       View       `toml:"view" doc:"Who may know what."`
	Rules      []Rule     `toml:"rules" as:"entries" doc:"Sentences, which apply in the order in which they are written."`
	Counters   []Counter  `toml:"counters" as:"entries" doc:"What the sentences remember."`
	End        End        `toml:"end" doc:"The ways to win and lose."`
	Draw       Draw       `toml:"draw" doc:"The limits that stop a game."`
	Repetition Repetition `toml:"repetition" doc:"Who is at fault when a position repeats."`
	Conduct    Conduct    `toml:"conduct" doc:"Rules about clocks and offers."`
	Titles     Titles     `toml:"titles" doc:"What players see in place of the ruleset's own names."`
	Plugins    []Plugin   `toml:"plugins" as:"entries" doc:"Installed rule plugins, by name, each with its settings."`
	PlayedBy   string     `toml:"played_by" doc:"The game plugin whose code goes with these rules. Extending such a game sets it."`
	Tests      []Test     `toml:"test" doc:"Examples that rules check runs. Never inherited."`
}

// Plugin names a rule plugin and what to tell it.
type Plugin struct {
	Name     string         `toml:",name"`
	Settings map[string]any `toml:"settings" doc:"Passed to the plugin as they are."`
}

// Test is an example of the rules at work.
type Test struct {
	Name     string `toml:"name" doc:"What the example shows."`
	Position string `toml:"position" doc:"Where it starts; the ruleset's start by default."`
	Seed     int    `toml:"seed" range:"0,2147483647" doc:"The seed of the deal."`
	Moves    string `toml:"moves" doc:"The actions, with spaces between them."`
	Seat     string `toml:"seat" doc:"Judge by what this seat sees: a side's name or a seat's number."`
	Expect   Expect `toml:"expect" doc:"What must hold afterwards."`
}

// Expect is what a test checks. A nil list is not checked.
type Expect struct {
	Position string   `toml:"position" doc:"The position. Only the fields that are given are compared."`
	Result   string   `toml:"result" doc:"ongoing, draw, illegal, or the winner."`
	Reason   string   `toml:"reason" doc:"The code of the ending or the refusal."`
	Legal    []string `toml:"legal" as:"list" doc:"All the legal actions, in any order; a list, or one string with spaces."`
	Turn     []int    `toml:"turn" as:"list" doc:"The seats that may act."`
	Scores   []int    `toml:"scores" doc:"Each seat's points."`
	Allows   []string `toml:"allows" as:"list" doc:"Some actions that must be among the legal ones, written likewise."`
	Refuses  []string `toml:"refuses" as:"list" doc:"Some that must not be."`
	Fallen   string   `toml:"fallen" doc:"The letters of the fallen pieces, oldest first, with x for an unknown one."`
}
