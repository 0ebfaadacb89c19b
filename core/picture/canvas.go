package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

// A canvas turns one SVG after another into layers. It keeps those of the last, of which the next has most again.
type canvas struct {
	scale  float64
	fonts  *fonts
	raster vector.Rasterizer

	bounds image.Rectangle
	layers []layer
	// now and before hold the layers of each element of this SVG and the last, by all that decides how it looks.
	now, before map[string][]layer
}

// A layer is a colour, and how much of each pixel it covers.
type layer struct {
	cover  *image.Alpha
	colour color.NRGBA
}

// changed returns the part of the picture that differs from the last.
func (c *canvas) changed() (box image.Rectangle) {
	for _, pair := range [][2]map[string][]layer{{c.now, c.before}, {c.before, c.now}} {
		for look, layers := range pair[0] {
			if _, both := pair[1][look]; !both {
				for _, l := range layers {
					box = box.Union(l.cover.Rect)
				}
			}
		}
	}
	return box
}

// paint lays the layers over a part of an image.
func (c *canvas) paint(onto *image.RGBA, part image.Rectangle) {
	for _, l := range c.layers {
		box := l.cover.Rect.Intersect(part)
		draw.DrawMask(onto, box, image.NewUniform(l.colour), image.Point{}, l.cover, box.Min, draw.Over)
	}
}

func (c *canvas) fill(s shape, colour color.NRGBA) {
	if colour.A == 0 || len(s) == 0 {
		return
	}
	low, high := point{math.Inf(1), math.Inf(1)}, point{math.Inf(-1), math.Inf(-1)}
	for _, l := range s {
		for _, p := range l.points {
			low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
		}
	}
	box := image.Rect(int(low.x*c.scale)-1, int(low.y*c.scale)-1, int(high.x*c.scale)+2, int(high.y*c.scale)+2).Intersect(c.bounds)
	if box.Empty() {
		return
	}
	c.raster.Reset(box.Dx(), box.Dy())
	at := func(p point) (x, y float32) {
		return float32(p.x*c.scale - float64(box.Min.X)), float32(p.y*c.scale - float64(box.Min.Y))
	}
	for _, l := range s {
		c.raster.MoveTo(at(l.points[0]))
		for _, p := range l.points[1:] {
			c.raster.LineTo(at(p))
		}
		c.raster.ClosePath()
	}
	cover := image.NewAlpha(box)
	c.raster.DrawOp = draw.Src
	c.raster.Draw(cover, box, image.Opaque, image.Point{})
	c.layers = append(c.layers, layer{cover, colour})
}
