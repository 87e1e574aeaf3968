package browser

import "github.com/ghostloop/ghostloop/trace"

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
