// Package study says what to test: variants, tasks, population and mind.
package study

import "github.com/ghostloop/ghostloop/trace"

// Study is the content of a study file. Only Variants and one task's Goal are required.
type Study struct {
	Name       string     `json:"name,omitempty"`
	Variants   []Variant  `json:"variants"`
	Tasks      []Task     `json:"tasks"`
	Population Population `json:"population,omitzero"`
	// Personas adds to the built-in personas, or replaces those of the same id.
	Personas []Persona `json:"personas,omitempty"`
	Browser  Browser   `json:"browser,omitzero"`

	Mind    string `json:"mind,omitempty"`
	Rater   string `json:"rater,omitempty"`
	Analyst string `json:"analyst,omitempty"`
	// Budget caps the experiment's spending on models, in dollars.
	Budget float64 `json:"budget,omitempty"`

	// AllowWrites lists the hosts, other than local ones, that a user's action may write to.
	AllowWrites []string `json:"allow_writes,omitempty"`
	// AllowOrigins lists the origins, other than the app's own, that a user may go to.
	AllowOrigins []string `json:"allow_origins,omitempty"`

	// Trials is the number for each variant and task, and a comparison's cap.
	Trials   int    `json:"trials,omitempty"`
	MaxSteps int    `json:"max_steps,omitempty"`
	Seed     uint64 `json:"seed,omitempty"`

	// Dir is the folder that relative paths and commands start from.
	Dir string `json:"-"`

	// origin lets a mistake that is found after parsing still name its line.
	origin *origin
}

// For returns a study of one goal on one app or, given several, a comparison with the first as its baseline.
func For(goal string, apps ...string) Study {
	s := Study{Tasks: []Task{{Goal: goal}}}
	for _, app := range apps {
		s.Variants = append(s.Variants, Variant{App: app})
	}
	return s
}

// Variant is one version of the app.
type Variant struct {
	Name string `json:"name,omitempty"`
	// App is a URL, a folder or a ZIP.
	App string `json:"app"`
	// Expect replaces the checks of the tasks that it names, where this design ends differently.
	Expect map[string][]Check `json:"expect,omitempty"`
	// Serve is a command that starts the server at App. It runs for as long as the trials do.
	Serve string `json:"serve,omitempty"`
	// Reset is a command to run before the variant's trials.
	Reset string `json:"reset,omitempty"`
	// Login is a storage-state file that every trial starts from.
	Login string `json:"login,omitempty"`
}

// Task is a goal in plain words, with optional checks.
type Task struct {
	ID        string   `json:"id,omitempty"`
	Goal      string   `json:"goal"`
	Phrasings []string `json:"phrasings,omitempty"`
	// Start is resolved against the app's URL.
	Start string `json:"start,omitempty"`
	// Data is what the user knows.
	Data map[string]string `json:"data,omitempty"`
	// Secrets maps a name, typed as {{name}}, to the environment variable that holds its value.
	Secrets map[string]string `json:"secrets,omitempty"`
	// Files maps a name to a file that the user may upload.
	Files  map[string]string `json:"files,omitempty"`
	Expect []Check           `json:"expect,omitempty"`
	Path   []PathStep        `json:"path,omitempty"`
}

// Check is one condition of success. Exactly one field is set.
type Check struct {
	// URL is the whole path or hash route. * is a wildcard.
	URL    string `json:"url,omitempty"`
	Text   string `json:"text,omitempty"`
	NoText string `json:"no_text,omitempty"`
	// Element is a CSS selector that must match something visible.
	Element string `json:"element,omitempty"`
	// Request is "[METHOD] PATH [STATUS]". With no status, any below 400 will do.
	Request string `json:"request,omitempty"`
	// Download is the name of a file that must finish downloading. * is a wildcard.
	Download string `json:"download,omitempty"`
}

// PathStep is one action on the intended way.
type PathStep struct {
	Action trace.Verb `json:"action"`
	// Target is a control's name.
	Target string `json:"target,omitempty"`
	// Near is text of the card or row that holds the target, where several share a name.
	Near string `json:"near,omitempty"`
	// Text is as in trace.Action, or the name of the control that a drag ends on.
	Text string `json:"text,omitempty"`
}

// Population weighs personas and behaviours, on any positive scale.
type Population struct {
	Personas   Weights `json:"personas,omitempty"`
	Behaviours Weights `json:"behaviours,omitempty"`
}

// Weights maps an id to its share.
type Weights map[string]float64
