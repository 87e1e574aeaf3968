package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/trace"
)

// separator joins the labels of a path through a menu.
const separator = " > "

// humanStudy is a tree test or a closed card sort of real people.
type humanStudy struct {
	Name  string `json:"study"`
	Tree  node   `json:"tree"`
	Tasks []task `json:"tasks"`
}

type node struct {
	Label    string `json:"label"`
	Children []node `json:"children"`
}

type task struct {
	Text    string     `json:"text"`
	Correct [][]string `json:"correct"`
	// Success is the share of people who chose correctly, where the study gives it.
	Success *float64 `json:"success"`
	// The studies report people's first choices in one of three ways.
	Shares     map[string]float64 `json:"shares"`
	FirstClick map[string]float64 `json:"first_click"`
	TopLevel   map[string]float64 `json:"top_level"`
	// Destinations counts the people who ended at each path.
	Destinations map[string]float64 `json:"destinations"`
	// ModelRatings are a language model's, by path.
	ModelRatings ratings `json:"model_ratings"`
}

// ratings maps a path through a menu to its scent.
type ratings map[string]float64

func readStudies(dir string) ([]humanStudy, error) {
	files, err := filepath.Glob(filepath.Join(dir, "*.json"))
	if err != nil {
		return nil, err
	}
	if len(files) < 2 {
		return nil, fmt.Errorf("%s holds %d studies, and holding one out takes two", dir, len(files))
	}
	studies := make([]humanStudy, len(files))
	for i, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		if err := json.Unmarshal(data, &studies[i]); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
	}
	return studies, nil
}

// favourite is the label that most people chose first, or "" if the study does not say.
func (t task) favourite() string {
	for _, counts := range []map[string]float64{t.Shares, t.FirstClick, t.TopLevel} {
		if len(counts) > 0 {
			return commonest(counts)
		}
	}
	return ""
}

func commonest(counts map[string]float64) string {
	best := ""
	for _, key := range slices.Sorted(maps.Keys(counts)) {
		if counts[key] > counts[best] {
			best = key
		}
	}
	return best
}

func (t task) isCorrect(path string) bool {
	return slices.ContainsFunc(t.Correct, func(labels []string) bool { return strings.Join(labels, separator) == path })
}

// menuScreen shows one level of a menu as a plain list of links. A control's key is its path.
func menuScreen(at node, path []string) trace.Screen {
	here := strings.Join(path, separator)
	screen := trace.Screen{ID: "/" + here, URL: "/" + here, Heading: at.Label, Text: at.Label, Width: 1280, Height: 800}
	for i, child := range at.Children {
		screen.Text += "\n" + child.Label
		screen.Controls = append(screen.Controls, trace.Control{
			ID: i + 1, Key: strings.Join(append(slices.Clone(path), child.Label), separator), Role: "link", Name: child.Label,
			Region: "main", InView: true, Contrast: 10, TabOrder: i + 1,
			Box: trace.Rect{X: 40, Y: 100 + 44*float64(i), W: 320, H: 36},
		})
	}
	screen.TextInView = screen.Text
	return screen
}
