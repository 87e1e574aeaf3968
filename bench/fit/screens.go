package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/trace"
)

// recordedScreens gives each real app's distinct screens, those nearest its start first.
func recordedScreens(samples []sample) map[string][]rater.Situation {
	const mostControls = 130
	screens := map[string][]rater.Situation{}
	for _, s := range slices.SortedStableFunc(slices.Values(samples), func(a, b sample) int { return len(a.Trail) - len(b.Trail) }) {
		alike := func(other rater.Situation) bool {
			return other.Heading == s.Heading && len(other.Messages) == len(s.Messages) &&
				slices.EqualFunc(other.Controls, s.Controls, func(a, b trace.Choice) bool { return a.Name == b.Name })
		}
		if len(s.Controls) <= mostControls && !slices.ContainsFunc(screens[s.app], alike) {
			screens[s.app] = append(screens[s.app], s.Situation)
		}
	}
	return screens
}

// writeScreens lists each app's screens in a file, for a model to write more journeys on.
func writeScreens(folder string, apps map[string][]rater.Situation) error {
	for app, screens := range apps {
		var out strings.Builder
		fmt.Fprintln(&out, "APP", app)
		for i, s := range screens {
			way := []string{"start"}
			for _, deed := range s.Trail {
				if !deed.Entry {
					way = append(way, fmt.Sprintf("%.25s", deed.Control.Name))
				}
			}
			fmt.Fprintf(&out, "S%d %s “%s”, reached by %s\n  %.260q %.120q\n ", i+1, s.Layer, s.Heading, strings.Join(way[max(0, len(way)-4):], " > "), s.Text, s.Messages)
			for n, c := range s.Controls {
				fmt.Fprintf(&out, " | %d %s", n+1, rater.Describe(c, n > 0 && c.Context == s.Controls[n-1].Context))
			}
			fmt.Fprintln(&out)
		}
		if err := os.WriteFile(filepath.Join(folder, app+".txt"), []byte(out.String()), 0o600); err != nil {
			return err
		}
	}
	return nil
}
