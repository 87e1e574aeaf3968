package main

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/goccy/go-yaml"
	_ "modernc.org/sqlite" // the driver of a data folder's database

	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/internal/rater/fitted"
	"github.com/ghostloop/ghostloop/trace"
)

// sample is a situation with a model's reading of it.
type sample struct {
	rater.Situation
	reading trace.Reading
	// app names the study, or the made-up menu.
	app    string
	weight float32
	source string
	model  fitted.Model
	held   bool
}

// The sources of a sample.
const (
	live    = "a real app, live"
	written = "a real app's screens"
	madeUp  = "a made-up app"
	mapped  = "a made-up map"
	menu    = "a made-up menu"
	phrased = "the lexicon"
)

// sources are in the order that train.py numbers them.
var sources = []string{live, written, madeUp, mapped, menu, phrased, written + astray, madeUp + astray, mapped + astray}

func (s sample) isReal() bool { return s.source == live || strings.HasPrefix(s.source, written) }

// dealt gives each sample its sentence model, adds copies for the rater that has none, and marks those that are held out.
func dealt(samples []sample, hold bool) (all []sample) {
	const wordsShare, realHeld, othersHeld = 0.25, 4, 25
	random := chance("")
	for _, s := range samples {
		if len(s.Controls) == 0 {
			continue
		}
		oneIn := uint32(othersHeld)
		if s.isReal() {
			oneIn = realHeld
		}
		s.held = hold && s.source != phrased && crc32.ChecksumIEEE([]byte(s.app))%oneIn == 0
		if s.model = fitted.Multilingual; fitted.InEnglish(s.Question) {
			s.model = fitted.English
		}
		if all = append(all, s); (s.isReal() || strings.HasPrefix(s.source, madeUp)) && s.weight > 0.5 && random.Float64() < wordsShare {
			s.model = fitted.NoModel
			all = append(all, s)
		}
	}
	return all
}

// tuningGoal is a goal of the tuning set, with its other wordings.
type tuningGoal struct {
	app      string
	wordings []string
}

func tuningGoals() (map[string]tuningGoal, error) {
	var wordings map[string]map[string][]string
	if err := readYAML(os.DirFS("bench/fit"), "wordings.yaml", &wordings); err != nil {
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
		sheets, err := sheetsIn(ctx, folder)
		if err != nil {
			return nil, fmt.Errorf("reading %s: %w", folder, err)
		}
		for _, sheet := range sheets {
			goal, tuning := goals[strings.TrimSpace(sheet.Situation.Goal)]
			if !tuning {
				continue
			}
			s := sample{Situation: *sheet.Situation, reading: sheet.Reading, app: goal.app, weight: 1, source: live}
			samples = append(samples, s)
			for _, s.Goal = range goal.wordings {
				s.weight = 0.25
				samples = append(samples, s)
			}
		}
	}
	return samples, nil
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
