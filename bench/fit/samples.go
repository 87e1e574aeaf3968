package main

import (
	"bytes"
	"context"
	"database/sql"
	"embed"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"
	_ "modernc.org/sqlite" // the driver of a data folder's database

	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/trace"
)

//go:embed wordings.yaml examples
var files embed.FS

// sample is a situation with a model's reading of it.
type sample struct {
	rater.Situation
	reading trace.Reading
	// app names the study, or the made-up menu.
	app    string
	weight float32
	// source is "live", "written" or "menu".
	source string
}

func (s sample) heldOut() bool { return crc32.ChecksumIEEE([]byte(s.app))%4 == 0 }

// tuningGoal is a goal of the tuning set, with its other wordings.
type tuningGoal struct {
	app      string
	wordings []string
}

func tuningGoals() (map[string]tuningGoal, error) {
	var wordings map[string]map[string][]string
	if err := readYAML(files, "wordings.yaml", &wordings); err != nil {
		return nil, err
	}
	goals := map[string]tuningGoal{}
	for app, byTask := range wordings {
		var s struct{ Tasks []struct{ ID, Goal string } }
		if err := readYAML(os.DirFS("bench/corpus/tuning"), app+".yaml", &s); err != nil {
			return nil, err
		}
		for _, task := range s.Tasks {
			goals[strings.TrimSpace(task.Goal)] = tuningGoal{app, byTask[task.ID]}
		}
	}
	return goals, nil
}

func readYAML(from fs.FS, name string, into any) error {
	content, err := fs.ReadFile(from, name)
	if err != nil {
		return err
	}
	return yaml.Unmarshal(content, into)
}

// storedReadings gives each reading once for every wording of its goal. It leaves out any other goal, which keeps the sets apart.
func storedReadings(ctx context.Context, folders []string) (samples []sample, _ error) {
	goals, err := tuningGoals()
	if err != nil {
		return nil, err
	}
	for _, folder := range folders {
		if filepath.Ext(folder) == ".jsonl" {
			written, err := writtenReadings(folder)
			if err != nil {
				return nil, fmt.Errorf("reading %s: %w", folder, err)
			}
			samples = append(samples, written...)
			continue
		}
		sheets, err := sheetsIn(ctx, folder)
		if err != nil {
			return nil, fmt.Errorf("reading %s: %w", folder, err)
		}
		for _, sheet := range sheets {
			goal, tuning := goals[strings.TrimSpace(sheet.Situation.Goal)]
			if !tuning {
				continue
			}
			s := sample{Situation: *sheet.Situation, reading: sheet.Reading, app: goal.app, weight: 1, source: "live"}
			samples = append(samples, s)
			for _, s.Goal = range goal.wordings {
				s.weight = 0.25
				samples = append(samples, s)
			}
		}
	}
	return samples, nil
}

// writtenReadings reads a file of sheets, each with the name of its app, that a model wrote with no browser.
func writtenReadings(name string) (samples []sample, _ error) {
	content, err := os.ReadFile(name)
	for line := range bytes.Lines(content) {
		var written struct {
			App       string
			Situation rater.Situation
			Reading   trace.Reading
		}
		if err := json.Unmarshal(line, &written); err != nil {
			return nil, err
		}
		samples = append(samples, sample{Situation: written.Situation, reading: written.Reading, app: written.App, weight: 1, source: "written"})
	}
	return samples, err
}

func sheetsIn(ctx context.Context, folder string) (sheets []rater.Sheet, _ error) {
	db, err := sql.Open("sqlite", "file:"+filepath.Join(folder, "ghostloop.db")+"?mode=ro")
	if err != nil {
		return nil, err
	}
	defer db.Close()
	rows, err := db.QueryContext(ctx, `SELECT data FROM ratings ORDER BY key, scope`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var data []byte
		var sheet rater.Sheet
		if err := rows.Scan(&data); err != nil {
			return nil, err
		}
		if json.Unmarshal(data, &sheet) == nil && sheet.Situation != nil && len(sheet.Situation.Controls) > 0 {
			sheets = append(sheets, sheet)
		}
	}
	return sheets, rows.Err()
}

// madeUpMenus reads the examples folder, whose format is at the top of sites.txt.
func madeUpMenus() (samples []sample, _ error) {
	names, err := fs.Glob(files, "examples/*.txt")
	for _, name := range names {
		content, _ := files.ReadFile(name) // it was just listed
		var menu sample
		for line := range strings.Lines(string(content)) {
			switch line = strings.TrimSpace(line); {
			case line == "" || line[0] == '#':
			case line[0] == '=':
				heading, controls, _ := strings.Cut(line[2:], ": ")
				menu = sample{app: line, weight: 1, source: "menu"}
				menu.Heading, menu.Text = heading, heading
				menu.add(controls)
			case line[0] == '+':
				menu.add(line[2:])
			default:
				s := menu
				if err := s.rate(line); err != nil {
					return nil, fmt.Errorf("%s: %w", name, err)
				}
				samples = append(samples, s)
			}
		}
	}
	return samples, err
}

func (s *sample) add(controls string) {
	for control := range strings.SplitSeq(controls, " | ") {
		name, context, _ := strings.Cut(control, " @ ")
		role := []string{"link", "button"}[crc32.ChecksumIEEE([]byte(s.app))>>2%2]
		s.Controls, s.Looks = append(s.Controls, trace.Choice{Name: name, Context: context, Role: role}), append(s.Looks, rater.Looks{})
		s.Text += "\n" + strings.TrimSpace(context+"\n"+name)
	}
}

func (s *sample) rate(line string) error {
	goal, ratings, _ := strings.Cut(line, " =>")
	s.Goal, s.Parts = goal, []string{goal}
	for rating := range strings.SplitSeq(ratings, " | ") {
		if rating = strings.TrimSpace(rating); rating == "" {
			continue
		}
		cut := max(0, strings.LastIndexByte(rating, ' '))
		i := slices.IndexFunc(s.Controls, func(c trace.Choice) bool { return c.Name == rating[:cut] })
		if i < 0 {
			i = slices.IndexFunc(s.Controls, func(c trace.Choice) bool { return strings.HasPrefix(c.Context, rating[:cut]) })
		}
		people, err := strconv.Atoi(rating[cut+1:])
		if i < 0 || err != nil {
			return fmt.Errorf("%q is not the rating of a control", rating)
		}
		s.reading.Controls = append(s.reading.Controls, trace.Appraisal{Control: i + 1, Appeal: float64(people)})
	}
	return nil
}
