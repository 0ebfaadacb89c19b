package picture

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"
)

// An element is a part of the SVG that package diagram writes. This file reads no more of the format than that uses.
type element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Text       string     `xml:",chardata"`
	Children   []*element `xml:",any"`
	parent     *element
}

func (e *element) attribute(name string) string {
	for _, a := range e.Attributes {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func (e *element) inherited(name string) string {
	if value := e.attribute(name); value != "" || e.parent == nil {
		return value
	}
	return e.parent.inherited(name)
}

func (e *element) number(name string) float64 { return numberOr(e.attribute(name), 0) }

func numberOr(text string, otherwise float64) float64 {
	if n, err := strconv.ParseFloat(text, 64); err == nil {
		return n
	}
	return otherwise
}

// colour returns an element's fill or stroke, which is clear if it has none.
func (e *element) colour(name, usual string) color.NRGBA {
	digits, isColour := strings.CutPrefix(cmp.Or(e.inherited(name), usual), "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if !isColour || err != nil {
		return color.NRGBA{}
	}
	return color.NRGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), uint8(255 * numberOr(e.inherited(name+"-opacity"), 1))}
}

// size returns the pixels that an SVG takes. It reads only the first tag.
func size(svg string, scale float64) (image.Point, error) {
	token, err := xml.NewDecoder(strings.NewReader(svg)).Token()
	start, _ := token.(xml.StartElement)
	root := element{Attributes: start.Attr}
	width, height := math.Ceil(root.number("width")*scale), math.Ceil(root.number("height")*scale)
	if err == nil && width*height > mostPixels {
		err = phrases.Errorf("%w: it would be %g by %g pixels and may have %d, so choose a smaller scale", ErrTooLarge, width, height, mostPixels)
	}
	return image.Pt(int(width), int(height)), err
}

// read makes the layers of an SVG.
func (c *canvas) read(svg string) error {
	pixels, err := size(svg, c.scale)
	if err != nil {
		return err
	}
	var root element
	if err := xml.Unmarshal([]byte(svg), &root); err != nil {
		return err
	}
	c.bounds, c.layers, c.before, c.now = image.Rectangle{Max: pixels}, nil, c.now, map[string][]layer{}
	return c.add(&root, "")
}

// add adds the layers of an element, given the look of those round it.
func (c *canvas) add(e *element, look string) (err error) {
	for _, a := range e.Attributes {
		look += a.Name.Local + "=" + a.Value + "\x00"
	}
	switch name := e.XMLName.Local; name {
	case "title", "desc":
	case "svg", "g":
		for i := 0; err == nil && i < len(e.Children); i++ {
			e.Children[i].parent = e
			err = c.add(e.Children[i], look)
		}
	default:
		first := len(c.layers)
		look += name + "\x00" + e.Text
		if layers, kept := c.before[look]; kept {
			c.layers = append(c.layers, layers...)
		} else {
			err = c.draw(e)
		}
		c.now[look] = slices.Clone(c.layers[first:])
	}
	return err
}

func (c *canvas) draw(e *element) (err error) {
	var outline shape
	switch e.XMLName.Local {
	case "rect":
		outline.rectangle(point{e.number("x"), e.number("y")}, e.number("width"), e.number("height"), e.number("rx"))
	case "circle":
		outline.ellipse(point{e.number("cx"), e.number("cy")}, e.number("r"), e.number("r"))
	case "ellipse":
		outline.ellipse(point{e.number("cx"), e.number("cy")}, e.number("rx"), e.number("ry"))
	case "line":
		outline.moveTo(point{e.number("x1"), e.number("y1")})
		outline.lineTo(point{e.number("x2"), e.number("y2")})
	case "polygon":
		outline, err = readPath("M" + e.attribute("points") + "z")
	case "path":
		outline, err = readPath(e.attribute("d"))
	case "text":
		style := textStyle{families: e.inherited("font-family"), language: e.inherited("lang"), bold: e.inherited("font-weight") == "bold"}
		outline = c.fonts.write(e.Text, style, point{e.number("x"), e.number("y")}, e.number("font-size"))
	default:
		err = phrases.Errorf("cannot paint the element <%s>", e.XMLName.Local)
	}
	if err == nil {
		err = outline.transform(e)
	}
	if err == nil {
		c.fillAndStroke(e, outline)
	}
	return err
}

// transform turns a shape as its element and the groups round it say.
func (s shape) transform(e *element) error {
	for ; e != nil; e = e.parent {
		given := e.attribute("transform")
		if given == "" {
			continue
		}
		var degrees float64
		var centre point
		if _, err := fmt.Sscanf(given, "rotate(%g %g %g)", &degrees, &centre.x, &centre.y); err != nil {
			return phrases.Errorf("cannot paint the transform %s", given)
		}
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		for _, l := range s {
			for i, p := range l.points {
				d := p.minus(centre)
				l.points[i] = centre.plus(point{d.x*cos - d.y*sin, d.x*sin + d.y*cos})
			}
		}
	}
	return nil
}

func (c *canvas) fillAndStroke(e *element, outline shape) {
	fill, ink := e.colour("fill", "#000"), e.colour("stroke", "")
	var stroke shape
	if ink.A > 0 {
		dash, _, _ := strings.Cut(e.inherited("stroke-dasharray"), " ")
		stroke = outline.dashed(numberOr(dash, 0)).stroked(numberOr(e.inherited("stroke-width"), 1), e.inherited("stroke-linecap"))
	}
	if e.attribute("paint-order") == "stroke" {
		c.fill(stroke, ink)
		stroke = nil
	}
	c.fill(outline, fill)
	c.fill(stroke, ink)
}
