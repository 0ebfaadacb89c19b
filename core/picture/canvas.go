package picture

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"
)

// A canvas is a picture in the making.
type canvas struct {
	image  *image.RGBA
	scale  float64
	fonts  *fonts
	raster vector.Rasterizer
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
	box := image.Rect(int(low.x*c.scale)-1, int(low.y*c.scale)-1, int(high.x*c.scale)+2, int(high.y*c.scale)+2).Intersect(c.image.Rect)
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
	c.raster.Draw(c.image, box, image.NewUniform(colour), image.Point{})
}
