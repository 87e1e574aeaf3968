package browser

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"slices"
	"sync"

	"github.com/ghostloop/ghostloop/trace"
)

const (
	quality = 70
	// albumSize is how many bytes of pictures are kept for other pages to use.
	albumSize = 32 << 20
)

// album holds a picture for each distinct look, since taking one costs more than all the rest of a step.
type album struct {
	mu sync.Mutex
	// When recent is half full it becomes older, so that looks in use stay and one-off looks pass through.
	recent, older map[[sha256.Size]byte][]byte
	size          int
}

func (a *album) get(look [sha256.Size]byte) []byte {
	a.mu.Lock()
	picture, fading := a.recent[look], a.older[look]
	a.mu.Unlock()
	if picture == nil && fading != nil {
		a.put(look, fading)
		return fading
	}
	return picture
}

func (a *album) put(look [sha256.Size]byte, picture []byte) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.recent == nil || a.size > albumSize/2 {
		a.older, a.recent, a.size = a.recent, map[[sha256.Size]byte][]byte{}, 0
	}
	a.recent[look] = picture
	a.size += len(picture)
}

// picture returns the viewport as a JPEG, with secrets painted over.
func (p *Page) picture(ctx context.Context, s survey) ([]byte, error) {
	known := !slices.Contains(s.looks, "")
	look := p.look(s)
	if picture := p.browser.pictures.get(look); known && picture != nil {
		return picture, nil
	}
	picture, err := p.capture(ctx, "jpeg")
	if err != nil {
		return nil, err
	}
	if len(s.Masks) > 0 {
		pixels, err := masked(picture, s.Masks)
		if err != nil {
			return nil, err
		}
		picture = encode(pixels)
	}
	// The page may have changed between being read and being pictured.
	for i := 0; known && i < len(s.frames); i++ {
		var now string
		known = p.ask(ctx, s.frames[i], "look", nil, &now) == nil && now == s.looks[i]
	}
	if known && p.look(s) == look {
		p.browser.pictures.put(look, picture)
	}
	return picture, nil
}

// look stands for everything that decides the picture.
func (p *Page) look(s survey) [sha256.Size]byte {
	p.mu.Lock()
	defer p.mu.Unlock()
	return sha256.Sum256(fmt.Append(nil, s.looks, s.Masks, p.traffic.looks, p.visit.Device, p.visit.Settings))
}

func (p *Page) capture(ctx context.Context, format string) ([]byte, error) {
	top := p.top()
	if p.browser.headed {
		defer tell(top, "showOverlay", true)
		tell(top, "showOverlay", false)
	}
	if size := devices[p.visit.Device]; p.resizeFolded(size.width, size.height) {
		defer p.resizeFolded(foldedSize, foldedSize)
		// A layer that changed outside the tiny window can be missing from the first whole frame, so that one is let pass.
		if err := p.await(ctx, evaluate(top, `matchMedia("(scripting: none)").matches || __ghostloop("rendered")`), nil); err != nil {
			return nil, err
		}
	}
	var shot struct{ Data []byte }
	err := p.await(ctx, top.session.Send("Page.captureScreenshot", args{"format": format, "quality": quality, "optimizeForSpeed": true}), &shot)
	return shot.Data, err
}

func masked(picture []byte, masks []trace.Rect) (*image.RGBA, error) {
	source, _, err := image.Decode(bytes.NewReader(picture))
	if err != nil {
		return nil, err
	}
	pixels := image.NewRGBA(source.Bounds())
	draw.Draw(pixels, pixels.Rect, source, image.Point{}, draw.Src)
	for _, m := range masks {
		draw.Draw(pixels, pixelsOf(m).Inset(-1), image.Black, image.Point{}, draw.Src)
	}
	return pixels, nil
}

func pixelsOf(r trace.Rect) image.Rectangle {
	return image.Rect(int(r.X+0.5), int(r.Y+0.5), int(r.X+r.W+0.5), int(r.Y+r.H+0.5))
}

func blankPicture(d device) []byte {
	pixels := image.NewGray(image.Rect(0, 0, d.width, d.height))
	draw.Draw(pixels, pixels.Rect, image.White, image.Point{}, draw.Src)
	return encode(pixels)
}

func encode(pixels image.Image) []byte {
	var out bytes.Buffer
	_ = jpeg.Encode(&out, pixels, &jpeg.Options{Quality: quality}) // a buffer takes every write
	return out.Bytes()
}
