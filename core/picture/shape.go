package picture

import (
	"math"
	"strconv"
	"strings"
	"unicode"
)

type point struct{ x, y float64 }

func (p point) plus(q point) point               { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point              { return point{p.x - q.x, p.y - q.y} }
func (p point) times(n float64) point            { return point{p.x * n, p.y * n} }
func (p point) length() float64                  { return math.Hypot(p.x, p.y) }
func (p point) towards(q point, t float64) point { return p.plus(q.minus(p).times(t)) }

// A shape is lines of straight pieces. Curves are cut into such as they are added.
type shape []line

type line struct {
	points []point
	closed bool
}

func (s *shape) moveTo(p point) { *s = append(*s, line{points: []point{p}}) }

func (s shape) lineTo(p point) { s[len(s)-1].points = append(s[len(s)-1].points, p) }

func (s shape) last() point { return s[len(s)-1].points[len(s[len(s)-1].points)-1] }

func (s shape) close() {
	s.lineTo(s[len(s)-1].points[0])
	s[len(s)-1].closed = true
}

// mostSteps bounds the pieces of one curve.
const mostSteps = 64

// curveTo adds a Bézier curve, given its one or two control points and its end.
func (s shape) curveTo(points ...point) {
	from := s.last()
	steps := 2 + min(max(int(2*math.Sqrt(points[len(points)-1].minus(from).length())), 0), mostSteps)
	for step := 1; step <= steps; step++ {
		between := [4]point{from}
		copy(between[1:], points)
		for n := len(points); n > 0; n-- {
			for i := range n {
				between[i] = between[i].towards(between[i+1], float64(step)/float64(steps))
			}
		}
		s.lineTo(between[0])
	}
}

// arc adds a quarter of an ellipse, clockwise from a number of quarter turns past the east.
func (s shape) arc(centre point, rx, ry float64, quarter int) {
	steps := 1 + int(3*math.Sqrt(max(rx, ry)))
	for step := range steps + 1 {
		sin, cos := math.Sincos((float64(quarter) + float64(step)/float64(steps)) * math.Pi / 2)
		s.lineTo(centre.plus(point{rx * cos, ry * sin}))
	}
}

func (s *shape) ellipse(centre point, rx, ry float64) {
	s.moveTo(centre.plus(point{rx, 0}))
	for quarter := range 4 {
		s.arc(centre, rx, ry, quarter)
	}
	s.close()
}

func (s *shape) rectangle(corner point, width, height, radius float64) {
	r := min(radius, width/2, height/2)
	s.moveTo(corner.plus(point{width, height - r}))
	for quarter, centre := range []point{{width - r, height - r}, {r, height - r}, {r, r}, {width - r, r}} {
		s.arc(corner.plus(centre), r, r, quarter)
	}
	s.close()
}

// readPath reads SVG's path data, but for its arcs and its short forms of curves.
func readPath(data string) (s shape, err error) {
	for data = strings.TrimSpace(data); data != ""; {
		end := strings.IndexFunc(data[1:]+"z", func(r rune) bool { return unicode.IsLetter(r) && r != 'e' }) + 1
		var numbers []float64
		for word := range strings.FieldsSeq(strings.NewReplacer(",", " ", "e-", "e-", "-", " -").Replace(data[1:end])) {
			n, err := strconv.ParseFloat(word, 64)
			if err != nil {
				return nil, err
			}
			numbers = append(numbers, n)
		}
		if !s.follow(data[0], numbers) {
			return nil, phrases.Errorf("cannot paint the path %q", data[:end])
		}
		data = data[end:]
	}
	return s, nil
}

// follow adds one command of path data, which may be repeated over its numbers.
func (s *shape) follow(letter byte, numbers []float64) bool {
	command, relative := letter|0x20, letter&0x20 != 0
	takes, known := map[byte]int{'m': 2, 'l': 2, 'h': 1, 'v': 1, 'q': 4, 'c': 6, 'z': 0}[command]
	if !known || len(*s) == 0 && command != 'm' || takes > 0 && len(numbers)%takes != 0 {
		return false
	}
	if command == 'z' {
		s.close()
		return true
	}
	for ; len(numbers) > 0; numbers = numbers[takes:] {
		var origin point
		if relative && len(*s) > 0 {
			origin = s.last()
		}
		var points []point
		for i := 0; i+1 < takes; i += 2 {
			points = append(points, origin.plus(point{numbers[i], numbers[i+1]}))
		}
		switch command {
		case 'm':
			s.moveTo(points[0])
			command = 'l'
		case 'l':
			s.lineTo(points[0])
		case 'h':
			s.lineTo(point{origin.x + numbers[0], s.last().y})
		case 'v':
			s.lineTo(point{s.last().x, origin.y + numbers[0]})
		default:
			s.curveTo(points...)
		}
	}
	return true
}
