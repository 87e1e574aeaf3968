package study

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/trace"
)

// Wordings lists the goal and then its phrasings.
func (t Task) Wordings() []string { return append([]string{t.Goal}, t.Phrasings...) }

// Task returns the task with the given id.
func (s Study) Task(id string) Task {
	return s.Tasks[slices.IndexFunc(s.Tasks, func(t Task) bool { return t.ID == id })]
}

func (s *Study) resolveTasks() error {
	if len(s.Tasks) == 0 || len(s.Tasks) > MaxTasks {
		return s.origin.bad("tasks", "the study has %d tasks", len(s.Tasks)).
			Try("List 1 to %d under `tasks`, each like `- goal: Order a coffee`.", MaxTasks)
	}
	taken := map[string]bool{}
	for i := range s.Tasks {
		t, at := &s.Tasks[i], fmt.Sprintf("tasks[%d]", i)
		t.ID = cmp.Or(t.ID, fmt.Sprintf("task-%d", i+1))
		if taken[fold(t.ID)] {
			return s.origin.bad(at+".id", "two tasks have the id %q", t.ID).Try("Rename one.")
		}
		taken[fold(t.ID)] = true
		if err := s.resolveTask(at, t); err != nil {
			return err
		}
	}
	return nil
}

var (
	placeholder = regexp.MustCompile(`\{\{\s*([^{}]*?)\s*\}\}`)
	envName     = regexp.MustCompile(`^[A-Za-z_]\w*$`)
)

func (s *Study) resolveTask(at string, t *Task) (err error) {
	if t.Goal = strings.TrimSpace(t.Goal); slices.Contains(t.Wordings(), "") {
		return s.origin.bad(at+".goal", "task %q has an empty goal or phrasing", t.ID).
			Try("Say in plain words what the user wants, such as `goal: Order a coffee`.")
	}
	t.Secrets, t.Files = maps.Clone(t.Secrets), maps.Clone(t.Files)
	for name, variable := range t.Secrets {
		// The message leaves out the value, which may be the secret itself.
		if t.Secrets[name] = strings.Trim(variable, "${}"); !envName.MatchString(t.Secrets[name]) {
			return s.origin.bad(at+".secrets."+fold(name), "secret %q does not name an environment variable", name).
				Try("Keep the value out of the study: write `%s: APP_PASSWORD`, and set that variable.", name)
		}
	}
	for name, path := range t.Files {
		if t.Files[name], err = s.file(at+".files."+fold(name), cmp.Or(path, name)); err != nil {
			return err
		}
	}
	if t.Expect, err = s.resolveChecks(at+".expect", t.Expect); err != nil {
		return err
	}
	if s.Mind == PathMind && len(t.Path) == 0 {
		return s.origin.bad(at, "the path mind needs a path, and task %q has none", t.ID).
			Try("Give the task a `path` in a study file, or use another mind.")
	}
	t.Path = slices.Clone(t.Path)
	for i := range t.Path {
		if err := s.resolveStep(fmt.Sprintf("%s.path[%d]", at, i), *t, &t.Path[i]); err != nil {
			return err
		}
	}
	return nil
}

func (s *Study) resolveStep(at string, t Task, step *PathStep) (err error) {
	step.Action, err = pick(s.origin, at+".action", "action", cmp.Or(string(step.Action), "click"), trace.Verbs)
	if err != nil {
		return err
	}
	missing := ""
	switch {
	case step.Target == "" && slices.Contains([]trace.Verb{trace.Click, trace.Type, trace.Select, trace.Hover, trace.Drag, trace.Upload}, step.Action):
		missing = "target"
	case step.Text == "" && slices.Contains([]trace.Verb{trace.Select, trace.Press, trace.Drag, trace.Upload}, step.Action):
		missing = "text"
	}
	if missing != "" {
		return s.origin.bad(at, "a %s step has no %s", step.Action, missing).
			Try("Write it like {action: select, target: Size, text: Large}. `ghostloop inspect` lists a screen's controls.")
	}
	for _, m := range placeholder.FindAllStringSubmatch(step.Text, -1) {
		if _, ok := t.Secrets[m[1]]; !ok {
			return s.origin.bad(at+".text", "%s is not one of the task's secrets", m[0]).
				Try("Add `secrets: {%s: VARIABLE}` to the task, or mend the name.", m[1])
		}
	}
	if _, ok := t.Files[step.Text]; step.Action == trace.Upload && !ok {
		return s.origin.bad(at+".text", "%q is not one of the task's files", step.Text).
			Try("Add `files: {%s: PATH}` to the task, or mend the name.", step.Text)
	}
	return nil
}

var requestForm = regexp.MustCompile(`^(?:([A-Za-z]+)\s+)?([/*]\S*|https?://\S+)(?:\s+(\d{3}))?$`)

// RequestParts splits a request check. The method and the status are empty where any will do.
func (c Check) RequestParts() (method, path, status string) {
	m := requestForm.FindStringSubmatch(c.Request)
	if m == nil {
		return "", "", ""
	}
	return strings.ToUpper(m[1]), m[2], m[3]
}

// split gives one Check for each field that is set.
func (c Check) split() []Check {
	trim := strings.TrimSpace
	return slices.DeleteFunc([]Check{
		{URL: trim(c.URL)}, {Text: trim(c.Text)}, {NoText: trim(c.NoText)},
		{Element: trim(c.Element)}, {Request: trim(c.Request)}, {Download: trim(c.Download)},
	}, func(one Check) bool { return one == Check{} })
}

// String gives a resolved check as a study file would.
func (c Check) String() string {
	for key, value := range map[string]string{
		"url": c.URL, "text": c.Text, "no_text": c.NoText, "element": c.Element, "request": c.Request, "download": c.Download,
	} {
		if value != "" {
			return fmt.Sprintf("%s: %q", key, value)
		}
	}
	return ""
}

func (s *Study) resolveChecks(path string, typed []Check) ([]Check, error) {
	var checks []Check
	for i, c := range typed {
		at, parts := fmt.Sprintf("%s[%d]", path, i), c.split()
		if len(parts) == 0 {
			return nil, s.origin.bad(at, "a check is empty").
				Try("Write it like `text: Order confirmed`. Put quotes around a value that starts with #.")
		}
		for _, part := range parts {
			if _, path, _ := part.RequestParts(); part.Request != "" && path == "" {
				return nil, s.origin.bad(at, "cannot read the request check %q", part.Request).
					Try("Write it like `POST /api/orders 201`. The method and the status are optional.")
			}
		}
		checks = append(checks, parts...)
	}
	return checks, nil
}
