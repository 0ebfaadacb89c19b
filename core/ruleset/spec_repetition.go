package ruleset

// Repetition says who is at fault when a position repeats.
type Repetition struct {
	PerpetualCheck bool      `toml:"perpetual_check" doc:"A side that checks with every move of the cycle loses."`
	PerpetualChase bool      `toml:"perpetual_chase" doc:"A side that chases with every move of the cycle loses."`
	JudgedAt       int       `toml:"judged_at" range:"0,100" doc:"Where draw.repetitions is 0: the occurrence of a position at which an offender loses. Without one the game goes on."`
	OpeningPlies   int       `toml:"opening_plies" range:"0,1000" doc:"Within this many plies of the start, the side that moves first loses a repetition that would be drawn."`
	Chase          Chase     `toml:"chase" doc:"What counts as a chase: a new threat to take a piece that is not royal."`
	Ban            Ban       `toml:"ban" doc:"Chases that the referee refuses as illegal moves, unless the player has no other."`
	Exchange       *Exchange `toml:"exchange" doc:"Judge chases by the material that they would win. A side is then at fault if each of its moves is a check, a threat of mate or a chase of any piece."`
}

// Chase defines a chase.
type Chase struct {
	Exempt    []string  `toml:"exempt" as:"list" ref:"piece" doc:"Pieces whose own attacks are no chase."`
	Spared    []Spared  `toml:"spared" as:"entries" doc:"Pieces that may be attacked for ever."`
	Protected bool      `toml:"protected" doc:"Attacking a protected piece is a chase too."`
	MoverOnly bool      `toml:"mover_only" doc:"Only the piece that has moved can chase."`
	Unequal   []Matchup `toml:"unequal" as:"entries" doc:"Attacks that are chases even if the victim is protected."`
	Pinned    []Matchup `toml:"pinned" as:"entries" doc:"Chasing a victim that such an attacker pins is worse than any other chase."`
}

// Ban limits chasing while the game goes on.
type Ban struct {
	After   int `toml:"after" range:"0,1000" doc:"The most moves in a row with which a player may chase one piece; 0 for any number."`
	Repeats int `toml:"repeats" range:"0,100" doc:"No chase may bring a position about for this many times in all; 0 for no such ban."`
}

// Spared names pieces that cannot be chased.
type Spared struct {
	Name   string   `toml:",name"`
	Pieces []string `toml:"pieces" as:"list" ref:"piece" doc:"The pieces."`
	Inside string   `toml:"inside" doc:"Only while they stand in this area, as their own side sees it."`
}

// Matchup pairs attackers with victims.
type Matchup struct {
	Name     string   `toml:",name"`
	Attacker []string `toml:"attacker" as:"list" ref:"piece" doc:"The attacking pieces."`
	Victim   []string `toml:"victim" as:"list" ref:"piece" doc:"The pieces attacked."`
}

// Exchange says how threats are weighed.
type Exchange struct {
	Worth    []Worth  `toml:"worth" as:"entries" doc:"What pieces are worth in an exchange. One that is not listed is worth its value, or failing that as much as the best."`
	Floating []string `toml:"floating" as:"list" ref:"piece" doc:"Pieces of no fixed worth: exchanging them for others is even for either side, unless a major piece changes hands."`
	Guards   []string `toml:"guards" as:"list" ref:"piece" doc:"Pieces that only defend, and count in an exchange only where the others tie. A side's last attacking piece does not chase them from the point that holds the draw."`
	Major    []string `toml:"major" as:"list" ref:"piece" doc:"Chasing one of these, like chasing an unprotected piece, is worse than a joint chase."`
	Checks   int      `toml:"checks" default:"7" range:"0,12" doc:"The longest run of checks that is searched for a mate."`
}

// Worth gives pieces a price.
type Worth struct {
	Name   string   `toml:",name"`
	Pieces []string `toml:"pieces" as:"list" ref:"piece" doc:"The pieces."`
	Value  int      `toml:"value" range:"0,100000" doc:"What each is worth, on the scale of the pieces' own values."`
}
