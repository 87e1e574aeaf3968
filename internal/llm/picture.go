package llm

import (
	"bytes"
	"fmt"
	"image"
	_ "image/gif" // Screenshots come in any of these formats.
	"image/jpeg"
	_ "image/png"
	"math"

	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp"

	"github.com/ghostloop/ghostloop/trace"
)

const (
	// patch is the side, in pixels, of the square that costs one token.
	patch = 28
	// Past maxSide pixels or MaxPictureTokens some models shrink a picture silently, which would shift every point in it.
	maxSide          = 1568
	MaxPictureTokens = 1568
	// maxPixels is above an 8K screen or a very long page, and bounds the memory that decoding takes.
	maxPixels = 64 << 20
)

// Picture is a JPEG sized for a model.
type Picture struct {
	JPEG          []byte
	Width, Height int
}

// Decode reads a JPEG, PNG, WebP or GIF.
func Decode(data []byte) (image.Image, error) {
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if pixels := int64(size.Width) * int64(size.Height); pixels == 0 || pixels > maxPixels {
		return nil, fmt.Errorf("it is %d by %d pixels, and the limit is %d million", size.Width, size.Height, maxPixels>>20)
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	return decoded, err
}

// Fit scales a picture down, never up, to the largest size that costs no more than tokens.
func Fit(source image.Image, tokens int) (*Picture, error) {
	w, h := float64(source.Bounds().Dx()), float64(source.Bounds().Dy())
	tokens = min(tokens, MaxPictureTokens)
	var scale float64
	for columns := 1; columns <= tokens; columns++ {
		scale = max(scale, min(float64(columns*patch)/w, float64(tokens/columns*patch)/h))
	}
	return newPicture(source, min(scale, 1, maxSide/max(w, h)))
}

func newPicture(source image.Image, scale float64) (*Picture, error) {
	side := func(pixels int) int { return max(1, int(math.Round(float64(pixels)*scale))) }
	scaled := image.NewRGBA(image.Rect(0, 0, side(source.Bounds().Dx()), side(source.Bounds().Dy())))
	draw.Draw(scaled, scaled.Rect, image.White, image.Point{}, draw.Src) // A browser shows white behind what is transparent.
	draw.CatmullRom.Scale(scaled, scaled.Rect, source, source.Bounds(), draw.Over, nil)
	var encoded bytes.Buffer
	// Bytes cost no tokens, and small text suffers first from compression.
	err := jpeg.Encode(&encoded, scaled, &jpeg.Options{Quality: 90})
	return &Picture{JPEG: encoded.Bytes(), Width: scaled.Rect.Dx(), Height: scaled.Rect.Dy()}, err
}

// PictureTokens is what a picture of this size costs on Anthropic's models. Other services are near it.
func PictureTokens(width, height float64) int {
	return int(math.Ceil(width/patch) * math.Ceil(height/patch))
}

// Tokens is what the picture costs.
func (p *Picture) Tokens() int { return PictureTokens(float64(p.Width), float64(p.Height)) }

// OnScreen turns a point in the picture of a screen into CSS pixels, whatever the device's pixel ratio.
// It reports false for a point outside the picture.
func (p *Picture) OnScreen(at trace.Point, screen trace.Screen) (trace.Point, bool) {
	x, y := at.X/float64(p.Width), at.Y/float64(p.Height)
	return trace.Point{X: x * screen.Width, Y: y * screen.Height}, x >= 0 && x < 1 && y >= 0 && y < 1
}
