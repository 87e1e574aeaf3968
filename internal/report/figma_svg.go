package report

import (
	"cmp"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"strconv"
	"strings"

	"github.com/ghostloop/ghostloop/internal/browser"
)

// frame draws layers with the few parts of SVG that Figma turns into layers of its own: rect, text and image.
// Figma names each layer after its id.
func frame(name string, width, height float64, layers []browser.Layer) string {
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" id="%s" width="%.0f" height="%.0f" viewBox="0 0 %.0[2]f %.0[3]f">`+"\n", name, width, height)
	fmt.Fprintf(&svg, `<rect id="Page" width="%.0f" height="%.0f" fill="#ffffff"/>`+"\n", width, height)
	taken := map[string]int{name: 1, "Page": 1}
	for _, layer := range layers {
		id := cmp.Or(layer.Name, layer.Kind)
		if taken[id]++; taken[id] > 1 {
			id += fmt.Sprintf(" (%d)", taken[id])
		}
		common := fmt.Sprintf(`id="%s"`, xmlText(id))
		if layer.Opacity < 1 {
			common += fmt.Sprintf(` opacity="%.2f"`, layer.Opacity)
		}
		switch b := layer.Box; layer.Kind {
		case "text":
			svg.WriteString(textLayer(common, layer))
		case "picture":
			fmt.Fprintf(&svg, `<image %s x="%.1f" y="%.1f" width="%.1f" height="%.1f" preserveAspectRatio="none" xlink:href="data:image/png;base64,%s"/>`,
				common, b.X, b.Y, b.W, b.H, base64.StdEncoding.EncodeToString(layer.Picture))
		default:
			// A border lies inside its box, and a stroke astride its edge.
			inset := min(layer.StrokeWidth, b.W, b.H) / 2
			w, h := b.W-2*inset, b.H-2*inset
			fmt.Fprintf(&svg, `<rect %s x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%.1f" %s %s stroke-width="%.1f"/>`,
				common, b.X+inset, b.Y+inset, w, h, min(layer.Radius, w/2, h/2), paint("fill", layer.Fill), paint("stroke", layer.Stroke), layer.StrokeWidth)
		}
		svg.WriteByte('\n')
	}
	return svg.String() + "</svg>\n"
}

func textLayer(common string, layer browser.Layer) string {
	if layer.Italic {
		common += ` font-style="italic"`
	}
	// Where the font is missing, a viewer that knows textLength still keeps the line's width.
	if layer.Box.W > 0 {
		common += fmt.Sprintf(` textLength="%.1f"`, layer.Box.W)
	}
	baseline := layer.Box.Y + layer.Box.H/2 + 0.35*layer.Size
	return fmt.Sprintf(`<text %s x="%.1f" y="%.1f" font-family="%s" font-size="%.1f" font-weight="%d" %s>%s</text>`,
		common, layer.Box.X, baseline, xmlText(figmaFont(layer.Font)), layer.Size, cmp.Or(layer.Weight, 400), paint("fill", layer.Fill), xmlText(layer.Text))
}

// figmaFont puts a font that Figma has before a list that starts with a keyword, which it would not know.
func figmaFont(families string) string {
	first, _, _ := strings.Cut(families, ",")
	standIn := map[string]string{
		"ui-sans-serif": "Inter", "system-ui": "Inter", "-apple-system": "Inter", "sans-serif": "Inter", "": "Inter",
		"ui-serif": "Georgia", "serif": "Georgia", "ui-monospace": "Roboto Mono", "monospace": "Roboto Mono",
	}[first]
	return strings.Trim(standIn+", "+families, ", ")
}

// paint splits #rrggbbaa, since SVG 1.1 has no colours with alpha.
func paint(property, colour string) string {
	rgba, err := strconv.ParseUint(strings.TrimPrefix(colour, "#"), 16, 32)
	if err != nil {
		return property + `="none"`
	}
	attribute := fmt.Sprintf(`%s="#%06x"`, property, rgba>>8)
	if alpha := rgba & 255; alpha < 255 {
		attribute += fmt.Sprintf(` %s-opacity="%.2f"`, property, float64(alpha)/255)
	}
	return attribute
}

func xmlText(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a Builder takes every write
	return escaped.String()
}
