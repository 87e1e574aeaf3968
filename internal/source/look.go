package source

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const roomForWords = "display: inline-flex; align-items: center; gap: 6px; width: auto; padding-inline: 10px; white-space: nowrap"

// fills are the named colours, and the hues of Tailwind's classes, each dark enough for white text.
var fills = map[string]string{
	"dark": "#111827", "light": "#f9fafb",
	"red": "#dc2626", "orange": "#c2410c", "amber": "#b45309", "yellow": "#a16207", "lime": "#4d7c0f", "green": "#15803d",
	"emerald": "#047857", "teal": "#0f766e", "cyan": "#0e7490", "sky": "#0369a1", "blue": "#2563eb", "indigo": "#4f46e5",
	"violet": "#7c3aed", "purple": "#9333ea", "fuchsia": "#c026d3", "pink": "#db2777", "rose": "#e11d48",
}

// look returns the CSS for an operation. Sizes are relative to the control as it was seen, so that they always differ.
func (p *Project) look(t *target, op, value string) string {
	switch op + " " + value {
	case "emphasis strong":
		css := p.brand() + "; font-weight: 600; text-decoration: none; opacity: 1"
		if t.Emphasis < 0.05 && t.Name != "" && t.Box.H < 32 { // a bare link needs room for its fill
			css += "; padding: 8px 16px; height: auto"
		}
		if t.Emphasis < 0.05 && !slices.ContainsFunc(t.chain, isShaped) {
			css += "; border-radius: 8px"
		}
		return css
	case "emphasis quiet":
		return "background: transparent; color: inherit; border: 1px solid #9ca3af; box-shadow: none; font-weight: 400"
	case "colour brand":
		return p.brand()
	case "size larger":
		return "zoom: 1.25"
	case "size smaller":
		return "zoom: 0.8"
	case "spacing roomy":
		return fmt.Sprintf("padding-block: 12px; min-height: %.0fpx; align-content: center", t.Box.H+16)
	case "spacing tight":
		return "padding-block: 2px; height: auto; min-height: 0; align-self: center"
	case "spacing apart":
		return "margin-block: 28px"
	case "layout full-width":
		return "display: flex; align-items: center; justify-content: center; box-sizing: border-box; width: 100%; max-width: none; grid-column: 1 / -1"
	case "layout pinned":
		return fmt.Sprintf("position: fixed; top: auto; bottom: 16px; z-index: 40; width: %.0fpx; max-width: calc(100vw - 32px); box-shadow: 0 4px 16px #0004", math.Ceil(t.Box.W))
	case "hide ":
		return "display: none"
	}
	return filled(cmp.Or(fills[value], fills["blue"]))
}

func isShaped(element *node) bool {
	return strings.Contains(element.get("openingElement").source(), "rounded")
}

// filled is a fill, with whichever of white and near-black reads better on it.
func filled(hex string) string {
	ink := "#ffffff"
	if luminance(hex) > 0.19 {
		ink = fills["dark"]
	}
	return "background: " + hex + "; color: " + ink
}

func channels(hex string) []float64 {
	rgb, _ := strconv.ParseUint(hex[1:], 16, 32)
	return []float64{float64(rgb>>16) / 255, float64(rgb>>8&255) / 255, float64(rgb&255) / 255}
}

func luminance(hex string) float64 {
	c := channels(hex)
	return 0.2126*math.Pow(c[0], 2.2) + 0.7152*math.Pow(c[1], 2.2) + 0.0722*math.Pow(c[2], 2.2)
}

var (
	fillInSource = regexp.MustCompile(`[\s"'\x60](?:bg|from)-(?:\[(#[[:xdigit:]]{6})\]|([a-z]+)-[5-9]00|([a-z][\w-]*))[\s"'\x60]|(?i:background(?:-?color)?|--(?:brand|accent|primary)[\w-]*):\s*["']?(#[[:xdigit:]]{6})\b`)
	themeColour  = regexp.MustCompile(`--(?:color-)?([\w-]+):\s*([^;}]+)`)
	hexColour    = regexp.MustCompile(`^#[[:xdigit:]]{6}$`)
)

// brand returns the fill that the app uses most, of its theme's primary and those that have any colour to them.
func (p *Project) brand() string {
	if p.brandFill != "" {
		return p.brandFill
	}
	texts, theme := slices.Collect(maps.Values(p.texts)), map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(p.tree)) {
		if strings.HasSuffix(name, ".css") {
			texts = append(texts, string(p.tree[name]))
			for _, m := range themeColour.FindAllStringSubmatch(string(p.tree[name]), -1) {
				if theme[m[1]] == "" && !strings.HasPrefix(m[2], "var(") { // the light theme comes first
					theme[m[1]] = strings.TrimSpace(m[2])
				}
			}
		}
	}
	primary := ""
	if fill, ink := theme["primary"], theme["primary-foreground"]; fill != "" && ink != "" {
		primary = "background: " + cssColour(fill) + "; color: " + cssColour(ink)
	}
	votes := map[string]int{filled(fills["blue"]): 0}
	for _, text := range texts {
		for _, m := range fillInSource.FindAllStringSubmatch(text, -1) {
			if hex := strings.ToLower(cmp.Or(m[1], m[4], fills[m[2]], theme[m[3]])); m[3] == "primary" && primary != "" {
				votes[primary]++
			} else if hexColour.MatchString(hex) && slices.Max(channels(hex))-slices.Min(channels(hex)) > 0.2 && luminance(hex) < 0.7 {
				votes[filled(hex)]++
			}
		}
	}
	p.brandFill = slices.MaxFunc(slices.Sorted(maps.Keys(votes)), func(a, b string) int { return votes[a] - votes[b] })
	return p.brandFill
}

// cssColour completes the bare HSL numbers that Tailwind 3 themes hold.
func cssColour(value string) string {
	if value = squeeze(value); strings.HasSuffix(value, "%") {
		return "hsl(" + value + ")"
	}
	return value
}
