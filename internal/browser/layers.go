package browser

import (
	"bytes"
	"cmp"
	"context"
	"image/png"
	"slices"

	"github.com/ghostloop/ghostloop/trace"
)

// Layer is one painted part of the viewport. Layers are listed from back to front.
type Layer struct {
	// Kind is "box", "text" or "picture".
	Kind string     `json:"kind"`
	Name string     `json:"name"`
	Box  trace.Rect `json:"box"`
	// Fill is a box's background or a text's colour. Colours are #rrggbbaa, or empty for none.
	Fill        string  `json:"fill,omitempty"`
	Stroke      string  `json:"stroke,omitempty"`
	StrokeWidth float64 `json:"stroke_width,omitempty"`
	Radius      float64 `json:"radius,omitempty"`
	Opacity     float64 `json:"opacity"`

	// Text is one line, as it is drawn. Font is a CSS font-family list.
	Text   string  `json:"text,omitempty"`
	Font   string  `json:"font,omitempty"`
	Size   float64 `json:"size,omitempty"`
	Weight int     `json:"weight,omitempty"`
	Italic bool    `json:"italic,omitempty"`

	// Picture is a PNG of an image, icon, canvas or painted background, as it shows in Box.
	Picture []byte `json:"picture,omitempty"`
}

// Layers takes the viewport apart, for rebuilding it in a design tool.
func (p *Page) Layers(ctx context.Context) ([]Layer, error) {
	s, err := p.survey(ctx)
	if err != nil {
		return nil, err
	}
	var layers []Layer
	if err := p.ask(ctx, s.frames[0], "layers", nil, &layers); err != nil {
		return nil, err
	}
	// Pictures are cut from a capture without the text, which has layers of its own.
	tell(s.frames[0], "showText", false)
	shot, err := p.capture(ctx, "png")
	if err = cmp.Or(err, p.ask(ctx, s.frames[0], "showText", true, nil)); err != nil {
		return nil, err
	}
	pixels, err := masked(shot, s.Masks)
	if err != nil {
		return nil, err
	}
	for i := range layers {
		l := &layers[i]
		l.Name, l.Text = p.visit.Secrets.Redact(l.Name), p.visit.Secrets.Redact(l.Text)
		area := pixelsOf(l.Box)
		if l.Kind == "text" && slices.ContainsFunc(s.Masks, func(m trace.Rect) bool { return pixelsOf(m).Inset(2).Overlaps(area) }) {
			l.Name, l.Text = "hidden", "••••••" // a secret that wraps is in no one line whole
		}
		if area = area.Intersect(pixels.Rect); l.Kind == "picture" && !area.Empty() {
			var out bytes.Buffer
			if err := png.Encode(&out, pixels.SubImage(area)); err != nil {
				return nil, err
			}
			l.Picture = out.Bytes()
		}
	}
	return layers, nil
}
