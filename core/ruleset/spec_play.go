package ruleset

// Setup says how the pieces get onto the board.
type Setup struct {
	Method    string   `toml:"method" default:"position" enum:"position,shuffle,shuffle-each,players,pile,arrange" doc:"position: as written. shuffle: all armies mixed over the area. shuffle-each: each army over its own area, or over its points in the position. players: each lays out their own. pile: drawn and placed during play. arrange: each player rearranges a part of the position."`
	Position  string   `toml:"position" doc:"The starting position."`
	Remove    string   `toml:"remove" adds:"true" doc:"Points of the position that start empty, as in a handicap."`
	Area      string   `toml:"area" doc:"Where pieces are dealt or laid out; the whole board by default."`
	FaceDown  bool     `toml:"face_down" doc:"Shuffled pieces lie face down."`
	FaceUp    string   `toml:"face_up" adds:"true" doc:"Points whose pieces start face up all the same."`
	Keep      []string `toml:"keep" adds:"true" as:"list" ref:"piece" doc:"Pieces of the position that are not shuffled."`
	Groups    []string `toml:"groups" as:"list" doc:"With arrange: areas, within each of which a side's pieces may change places. All others stay."`
	PileFirst bool     `toml:"pile_first" doc:"Nothing moves until the pile is empty."`
}

// Turn says who acts.
type Turn struct {
	Sides     string   `toml:"sides" default:"fixed" enum:"fixed,first-flip,matching-flips" doc:"How a seat gets its side: by its place, by the first piece that it turns up, or by turning up one side twice running."`
	DecidedBy []string `toml:"decided_by" as:"list" ref:"piece" doc:"Only turning up one of these pieces decides a side."`
	First     string   `toml:"first" default:"in-order" enum:"in-order,random,anyone" doc:"Who acts first. anyone needs sides that a flip decides."`
	Order     []string `toml:"order" ref:"side" doc:"The order of play; that of sides by default."`
	Pass      bool     `toml:"pass" doc:"A player may pass instead of moving."`
	// Where a file gives one number for each side, those are in ActionsBySide and Actions is the greatest.
	Actions       int `toml:"actions" each:"ActionsBySide" default:"1" range:"1,9" doc:"How many actions make a turn: one number for all sides, or one for each. A check or a pass ends it early."`
	ActionsBySide []int

	AgainAfter  []string `toml:"again_after" adds:"true" as:"list" enum:"capture,flip,own-flip" doc:"What earns another action, with any piece. own-flip is turning up a piece of one's own."`
	NoReturn    bool     `toml:"no_return" doc:"The piece that a player moved last may not go straight back, unless it attacks."`
	MustCapture bool     `toml:"must_capture" doc:"A player who can attack a face-up piece must do so."`
}

// Chain lets a turn go on after a capture.
type Chain struct {
	Pieces     []string `toml:"pieces" as:"list" ref:"piece" doc:"The pieces that may chain; all by default."`
	Direction  string   `toml:"direction" default:"any" enum:"any,line,same" doc:"Where the next capture may lie: anywhere, on the same line, or straight on."`
	Max        int      `toml:"max" range:"0,255" doc:"The most captures in one turn; 0 for any number."`
	Compulsory bool     `toml:"compulsory" doc:"The player may not stop with pass."`
	PassCounts bool     `toml:"pass_counts" doc:"Stopping with pass counts as a quiet ply."`
}

// FaceDown says what can be done with face-down pieces.
type FaceDown struct {
	Flip         bool     `toml:"flip" default:"true" doc:"Turning one up is a turn."`
	MovesAsStart bool     `toml:"moves_as_start" doc:"It moves as the piece that starts on its point, and is turned up by moving. Needs setup.method shuffle-each."`
	Attack       string   `toml:"attack" default:"never" enum:"never,always,in-chain,last-resort" doc:"When one may be attacked. last-resort: only when no piece has another move."`
	Attackers    []string `toml:"attackers" as:"list" ref:"piece" doc:"The pieces that may attack one; all by default."`
	FriendlyFire []string `toml:"friendly_fire" adds:"true" as:"list" ref:"piece" doc:"Attackers that kill a face-down piece even if it proves to be their own."`
	VictimSeenBy string   `toml:"victim_seen_by" default:"all" enum:"all,captor" doc:"Who learns what a piece was that fell face down."`
}

// View says who may know what.
type View struct {
	Pieces string `toml:"pieces" default:"all" enum:"all,team,owner" doc:"Who sees what a face-up piece is."`
	Fallen string `toml:"fallen" default:"all" enum:"all,captor" doc:"Whose view keeps listing a fallen piece by name."`
	Fog    bool   `toml:"fog" doc:"A side sees only its own pieces and the points on which its moves depend. Then there is no check, a royal piece is captured to win, and no repetition or dead position is judged."`
	AtEnd  bool   `toml:"all_at_end" doc:"Everything is shown when the game is over."`
}

// Conduct holds the rules about clocks and offers.
type Conduct struct {
	Skips       int `toml:"skips" range:"0,100" doc:"How many turns a player may lose on time and still play on."`
	DrawAfter   int `toml:"draw_after" range:"0,100000" doc:"Plies before a draw may be offered."`
	ResignAfter int `toml:"resign_after" range:"0,100000" doc:"Plies before a player may resign."`

	BareRoyalDraws bool `toml:"bare_royal_draws" doc:"Of two players, one who runs out of time draws if the other has nothing but its royal piece."`
}
