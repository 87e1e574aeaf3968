package browser

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"net/http"
	"net/http/httptest"

	"github.com/ghostloop/ghostloop/internal/fault"
)

// testCard is white, with a black picture in the corner that a tiny window is furthest from.
const testCard = `<!doctype html><h1>GhostLoop</h1><img style="position:fixed;right:0;bottom:0;width:80px;height:80px"
	src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><path d='M0 0h1v1H0'/></svg>">`

// Check opens a page as a trial would, and looks at its picture. It returns the name of the browser that drew it.
func (b *Browser) Check(ctx context.Context) (string, error) {
	process, err := b.running(ctx)
	if err != nil {
		return "", err
	}
	if err := b.drawTestCard(ctx); err != nil {
		return "", fault.New(fault.Unavailable, "%s starts, but takes no true picture: %w", process.Path, err).
			Try("Update it, or set GHOSTLOOP_BROWSER to another Chrome, Chromium or Edge.")
	}
	return fmt.Sprintf("%s (%s) took a picture", process.Path, process.Product), nil
}

func (b *Browser) drawTestCard(ctx context.Context) error {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, testCard) }))
	defer server.Close()
	page, err := b.Open(ctx, Visit{URL: server.URL, Preview: true})
	if err != nil {
		return err
	}
	defer page.Close()
	o, err := page.Observe(ctx)
	if err != nil {
		return err
	}
	if o.Broken != "" {
		return errors.New(o.Broken)
	}
	picture, _, err := image.Decode(bytes.NewReader(o.Picture))
	if err != nil {
		return err
	}
	dark := func(inset int) bool {
		return color.GrayModel.Convert(picture.At(desktop.width-inset, desktop.height-inset)).(color.Gray).Y < 128
	}
	if picture.Bounds() != image.Rect(0, 0, desktop.width, desktop.height) || !dark(40) || dark(120) {
		return errors.New("it does not show the page")
	}
	return nil
}
