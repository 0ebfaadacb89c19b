package ruleset

import "github.com/qipan-go/qipan/core"

// Board describes the points and what joins them.
//
// An area is a string of terms: a point ("e4"), a rectangle ("d0:f2"), a zone or terrain's name, or "all".
// A term is read as the first side sees it and turned for the others. "enemy." before it means
// the enemies' instead, "every." that of all sides, and "-" takes it away: "home -camp".
type Board struct {
	Grid      string    `toml:"grid" doc:"Files by ranks, such as 9x10; at most 26x26."`
	FirstRank int       `toml:"first_rank" default:"1" range:"0,1" doc:"The number of the lowest rank."`
	Symmetry  int       `toml:"symmetry" default:"2" enum:"1,2,4" doc:"Points, paths and terrain are written once and repeated by turning the board this many times."`
	Mirror    bool      `toml:"mirror" doc:"The second side's zones are mirrored, not turned half a circle."`
	Facing    []string  `toml:"facing" enum:"south,east,north,west" doc:"Where each side sits; its forward, and its zones, are turned to match. By default two sit south and north, four all round a square board, and three all south."`
	Points    string    `toml:"points" default:"all" doc:"The area whose cells are points."`
	Zones     []Zone    `toml:"zones" as:"entries" doc:"Named areas, as the first side sees them."`
	Terrain   []Terrain `toml:"terrain" as:"entries" doc:"Points with rules of their own. Each also serves as a zone."`
	Paths     []Path    `toml:"paths" as:"entries" doc:"Links that pieces can follow. Where two join the same points, a line wins over a mesh."`
	Look      string    `toml:"look" default:"cells" enum:"cells,checkered,lines,stations" doc:"How the board is drawn."`
	River     int       `toml:"river" range:"0,25" doc:"Draw a river above this many ranks."`
	Crosses   string    `toml:"crosses" doc:"Draw the diagonals of this rectangular area, for each side."`
	Labels    []Label   `toml:"labels" as:"entries" doc:"Words printed on the board."`
}

// Zone is a named area. Its entry is the area itself, not a table.
type Zone struct {
	Name string `toml:",name"`
	Area string `toml:",value" doc:"An area."`
}

// Terrain is a kind of point.
type Terrain struct {
	Name     string    `toml:",name"`
	At       string    `toml:"at" doc:"The first side's points of this kind."`
	Title    core.Text `toml:"title" doc:"What is printed on them."`
	Shape    string    `toml:"shape" enum:"circle,arch,water,cross" doc:"How they are drawn."`
	Shelters string    `toml:"shelters" default:"nobody" enum:"nobody,anyone,owner" doc:"Whose pieces cannot be attacked here."`
	Locks    bool      `toml:"locks" doc:"A piece here can never move again."`
	Admits   []string  `toml:"admits" as:"list" ref:"piece" doc:"Only these pieces may stop here."`
	Bars     string    `toml:"bars" default:"nobody" enum:"nobody,owner,enemy" doc:"Whose pieces may not stop here."`
	Traps    bool      `toml:"traps" doc:"Any piece can take an enemy of the owner that stands here."`
	Apart    bool      `toml:"apart" doc:"No attack crosses this terrain's edge."`
}

// Path is a set of links of one kind.
type Path struct {
	Name      string `toml:",name"`
	Kind      string `toml:"kind" doc:"The word by which moves follow these links, such as road or rail."`
	Lines     string `toml:"lines" doc:"Runs that a slider follows, each given by its ends and bends: a2-a11 k2-k6-l7-p7."`
	Mesh      string `toml:"mesh" doc:"Link every point of this area to its orthogonal neighbours in it."`
	Diagonals string `toml:"diagonals" doc:"Link every point of this area to its four diagonal neighbours."`
}

// Label is a caption on the board.
type Label struct {
	Name string    `toml:",name"`
	At   string    `toml:"at" doc:"The area on whose middle it is printed."`
	Text core.Text `toml:"text" doc:"The words."`
}
