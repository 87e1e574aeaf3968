package main

import (
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/ghostloop/ghostloop/internal/rater"
	"github.com/ghostloop/ghostloop/trace"
)

// readExamples reads all that is made up, and any further journeys on the screens of real apps.
func readExamples(further []string, recorded map[string][]rater.Situation) ([]sample, error) {
	in := func(folder string) []string {
		files, _ := filepath.Glob("bench/fit/" + folder + "/*.txt") // the pattern is sound
		return files
	}
	m, j, a, l := &menus{}, &journeys{recorded: recorded}, &atlas{}, &lexicon{}
	err := errors.Join(eachLine(in("menus"), m.read), eachLine(append(in("journeys"), further...), j.read), eachLine(in("maps"), a.read), eachLine(in("lexicon"), l.read))
	if err != nil {
		return nil, err
	}
	fmt.Printf("%d of the maps' %d ways break off\n", a.skipped, len(a.walks))
	samples := append(m.samples, l.samples()...)
	for _, w := range append(j.walks, a.walks...) {
		samples = append(samples, w.samples()...)
	}
	return samples, nil
}

func eachLine(files []string, read func(string) error) error {
	var flaws []string
	for _, name := range files {
		content, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		for n, line := range strings.Split(string(content), "\n") {
			if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
				continue
			}
			if err := read(line); err != nil {
				flaws = append(flaws, fmt.Sprintf("%s:%d: %v", name, n+1, err))
			}
		}
	}
	if len(flaws) > 0 {
		return fmt.Errorf("some lines cannot be read:\n%s", strings.Join(flaws, "\n"))
	}
	return nil
}

// menus reads the format that README.md gives: a screen's labels, and their appeal for each of some goals.
type menus struct {
	screen  sample
	samples []sample
}

func (m *menus) read(line string) error {
	switch line[0] {
	case '=':
		heading, controls, _ := strings.Cut(line[2:], ": ")
		m.screen = sample{app: line, weight: 1, source: menu}
		m.screen.Heading, m.screen.Text = heading, heading
		m.screen.add(controls)
	case '+':
		m.screen.add(line[2:])
	default:
		s := m.screen
		if err := s.rate(line); err != nil {
			return err
		}
		m.samples = append(m.samples, s)
	}
	return nil
}

func (s *sample) add(controls string) {
	for control := range strings.SplitSeq(controls, " | ") {
		name, context, _ := strings.Cut(control, " @ ")
		// A menu names no roles, and the network must not learn that links or buttons are what menus have.
		role := []string{"link", "button"}[crc32.ChecksumIEEE([]byte(s.app+s.Goal))>>2%2]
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
			i = slices.IndexFunc(s.Controls, func(c trace.Choice) bool {
				return strings.HasPrefix(c.Context, rating[:cut]) || strings.HasPrefix(c.Name+" @ "+c.Context, rating[:cut])
			})
		}
		people, err := strconv.Atoi(rating[cut+1:])
		if i < 0 || err != nil {
			return fmt.Errorf("%q is not the rating of a control", rating)
		}
		s.reading.Controls = append(s.reading.Controls, trace.Appraisal{Control: i + 1, Appeal: float64(people)})
	}
	return nil
}
