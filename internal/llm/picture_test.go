package llm

import (
	"image"
	"image/draw"
	"math"
	"testing"

	"github.com/ghostloop/ghostloop/trace"
)

func TestAPointInThePictureLandsOnItsButton(t *testing.T) {
	for _, screen := range []trace.Screen{{Width: 1280, Height: 800}, {Width: 390, Height: 844}} {
		button := image.Rect(int(screen.Width)-14, int(screen.Height)-14, int(screen.Width)-2, int(screen.Height)-2)
		for ratio := 1; ratio <= 3; ratio++ {
			shot := image.NewRGBA(image.Rect(0, 0, int(screen.Width)*ratio, int(screen.Height)*ratio))
			draw.Draw(shot, image.Rectangle{button.Min.Mul(ratio), button.Max.Mul(ratio)}, image.Black, image.Point{}, draw.Src)
			picture, err := Fit(shot, 400)
			if err != nil {
				t.Fatal(err)
			}
			got, inside := picture.OnScreen(middleOfDark(t, picture), screen)
			if !inside || math.Hypot(got.X-(screen.Width-8), got.Y-(screen.Height-8)) > 1.5 {
				t.Errorf("%v at ratio %d: landed on %v", button, ratio, got)
			}
			if _, inside := picture.OnScreen(trace.Point{X: float64(picture.Width)}, screen); inside {
				t.Error("a point past the edge is inside")
			}
		}
	}
}

func middleOfDark(t *testing.T, p *Picture) trace.Point {
	sent, err := Decode(p.JPEG)
	if err != nil {
		t.Fatal(err)
	}
	var dark image.Rectangle
	for y := range p.Height {
		for x := range p.Width {
			if red, _, _, _ := sent.At(x, y).RGBA(); red < 0x8000 {
				dark = dark.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return trace.Point{X: float64(dark.Min.X+dark.Max.X) / 2, Y: float64(dark.Min.Y+dark.Max.Y) / 2}
}

func TestFit(t *testing.T) {
	for _, c := range []struct{ width, height, tokens, wantWidth, wantHeight int }{
		{1280, 800, 400, 700, 438},
		{100, 50, 400, 100, 50},
		{3000, 10, 400, 1568, 5},
		{1, 20000, 400, 1, 1568},
		{1400, 1400, 9999, 1092, 1092},
	} {
		p, err := Fit(image.NewGray(image.Rect(0, 0, c.width, c.height)), c.tokens)
		if err != nil || p.Width != c.wantWidth || p.Height != c.wantHeight || p.Tokens() > c.tokens {
			t.Errorf("%+v: got %d by %d, %v", c, p.Width, p.Height, err)
		}
	}
}

func TestDecodeRefusesAHugePicture(t *testing.T) {
	if _, err := Decode([]byte("GIF89a\xff\xff\xff\xff\x00\x00\x00")); err == nil || err.Error() != "it is 65535 by 65535 pixels, and the limit is 64 million" {
		t.Errorf("got %v", err)
	}
}
