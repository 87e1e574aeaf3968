package report

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"image/jpeg"
	"maps"
	"math"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/image/draw"
	"golang.org/x/sync/errgroup"

	"github.com/ghostloop/ghostloop/trace"
)

// tileSide is a multiple of JPEG's 16-pixel block, so that what is the same in two pictures decodes the same.
const tileSide = 160

// albumBudget is the most bytes of tiles that a report holds before it gives up sharpness. Base64 adds a third.
const albumBudget = 7 << 20

// grades are tried in order, until the tiles fit the budget.
var grades = []grade{{1, 72}, {1, 45}, {2, 60}, {4, 50}}

type grade struct{ shrink, quality int }

// Album holds an experiment's pictures as tiles. Most pictures differ from another by a typed word or a ticked box,
// so they share nearly all of their tiles.
type Album struct {
	// Tiles are JPEGs, each of a square of TileSide pixels or of what is left at an edge.
	Tiles    [][]byte          `json:"tiles"`
	TileSide int               `json:"tile_side"`
	Pictures map[string]Mosaic `json:"pictures"`
}

// Mosaic is one picture: its tiles' places in the album, row by row.
type Mosaic struct {
	Width  int   `json:"width"`
	Height int   `json:"height"`
	Tiles  []int `json:"tiles"`
}

func newAlbum(in Input, budget int) (album Album, err error) {
	hashes := pictureHashes(in.Experiment)
	for i, g := range grades {
		if i == len(grades)-1 {
			budget = math.MaxInt
		}
		c := cutter{grade: g, budget: budget, encoded: map[digest][]byte{}}
		if album, err = c.cutAll(hashes, in.Picture); err != nil || !c.full() {
			break
		}
	}
	return album, err
}

func pictureHashes(e *trace.Experiment) []string {
	set := map[string]bool{}
	for _, t := range e.Trials {
		set[t.LastScreenshot] = true
		for _, s := range t.Steps {
			set[s.Screenshot] = true
		}
	}
	for _, f := range e.Flows {
		for _, s := range f.Stops {
			set[s.Screenshot] = true
		}
	}
	for _, s := range e.Suggestions {
		set[s.Before], set[s.After] = true, true
	}
	delete(set, "")
	return slices.Sorted(maps.Keys(set))
}

type digest [sha256.Size]byte

// cutter cuts pictures into tiles at one grade, and encodes each distinct tile once.
type cutter struct {
	grade
	budget int

	mu      sync.Mutex
	encoded map[digest][]byte
	size    int
}

func (c *cutter) full() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.size > c.budget
}

func (c *cutter) cutAll(hashes []string, load func(string) ([]byte, error)) (Album, error) {
	sizes, tiles := make([]image.Point, len(hashes)), make([][]digest, len(hashes))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, hash := range hashes {
		group.Go(func() error {
			if c.full() {
				return nil
			}
			data, err := load(hash)
			if err == nil {
				sizes[i], tiles[i], err = c.cut(data)
			}
			if err != nil {
				return fmt.Errorf("picture %s: %w", hash, err)
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return Album{}, err
	}

	// Numbering comes last, so that the same experiment gives the same file.
	album := Album{TileSide: tileSide, Pictures: map[string]Mosaic{}}
	places := map[digest]int{}
	for i, hash := range hashes {
		mosaic := Mosaic{Width: sizes[i].X, Height: sizes[i].Y}
		for _, d := range tiles[i] {
			if _, ok := places[d]; !ok {
				places[d] = len(album.Tiles)
				album.Tiles = append(album.Tiles, c.encoded[d])
			}
			mosaic.Tiles = append(mosaic.Tiles, places[d])
		}
		album.Pictures[hash] = mosaic
	}
	return album, nil
}

func (c *cutter) cut(data []byte) (size image.Point, tiles []digest, err error) {
	picture, err := jpeg.Decode(bytes.NewReader(data))
	if err != nil {
		return size, nil, err
	}
	size = picture.Bounds().Size()
	side := tileSide * c.shrink
	pixels := make([]byte, 4*side*side)
	for y := 0; y < size.Y; y += side {
		for x := 0; x < size.X; x += side {
			w, h := min(side, size.X-x), min(side, size.Y-y)
			tile := &image.RGBA{Pix: pixels[:4*w*h], Stride: 4 * w, Rect: image.Rect(0, 0, w, h)}
			draw.Draw(tile, tile.Rect, picture, image.Pt(x, y), draw.Src)
			d, err := c.keep(tile)
			if err != nil {
				return size, nil, err
			}
			tiles = append(tiles, d)
		}
	}
	return c.shrunk(size), tiles, nil
}

func (g grade) shrunk(size image.Point) image.Point {
	return size.Add(image.Pt(g.shrink-1, g.shrink-1)).Div(g.shrink)
}

func (c *cutter) keep(tile *image.RGBA) (digest, error) {
	d := digest(sha256.Sum256(tile.Pix))
	// Blank tiles of two shapes can have the same bytes.
	d = sha256.Sum256(fmt.Append(d[:], tile.Rect))
	c.mu.Lock()
	_, known := c.encoded[d]
	if !known {
		c.encoded[d] = nil
	}
	c.mu.Unlock()
	if known {
		return d, nil
	}

	if c.shrink > 1 {
		small := image.NewRGBA(image.Rectangle{Max: c.shrunk(tile.Rect.Size())})
		draw.BiLinear.Scale(small, small.Rect, tile, tile.Rect, draw.Src, nil)
		tile = small
	}
	var out bytes.Buffer
	err := jpeg.Encode(&out, tile, &jpeg.Options{Quality: c.quality})
	c.mu.Lock()
	defer c.mu.Unlock()
	c.encoded[d] = out.Bytes()
	c.size += out.Len()
	return d, err
}
