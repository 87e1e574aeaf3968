package trace

import "fmt"

// Insight is what an experiment's trials show beyond their rates.
type Insight struct {
	Metrics  []Metrics  `json:"metrics"`
	Scores   []Score    `json:"scores"`
	Flows    []Flow     `json:"flows"`
	Friction []Friction `json:"friction"`
}

// Passes says how the users of a result passed, as in "9 direct, 3 indirect". It is empty where there is no rate or no pass.
func (x Insight) Passes(r Result) string {
	for _, m := range x.Metrics {
		if m.Variant != r.Variant || m.Task != r.Task || m.Persona+m.Behaviour != "" || r.Rate == nil || m.Direct+m.Indirect+m.Wrong == 0 {
			continue
		}
		told := fmt.Sprintf("%d direct, %d indirect", m.Direct, m.Indirect)
		if m.Wrong > 0 {
			told += fmt.Sprintf(", %d with the wrong item or amount", m.Wrong)
		}
		return told
	}
	return ""
}

// Metrics describe the trials of one variant and task. An empty Persona or Behaviour means all of them.
type Metrics struct {
	Variant   string `json:"variant"`
	Task      string `json:"task"`
	Persona   string `json:"persona,omitempty"`
	Behaviour string `json:"behaviour,omitempty"`
	Trials    int    `json:"trials"`
	Success
	// These add up to Passed. Direct users kept to a known way, and Indirect ones left it.
	// Wrong ones passed although a screen contradicted their goal: see Trial.Wrong.
	Direct   int `json:"direct"`
	Indirect int `json:"indirect"`
	Wrong    int `json:"wrong"`
	// The rest are means a trial. Detours are the steps past the shortest known way, in trials that passed.
	Steps      float64 `json:"steps"`
	Detours    float64 `json:"detours"`
	Backtracks float64 `json:"backtracks"`
	Misclicks  float64 `json:"misclicks"`
	// Score is the mean of the behaviour's mix of task and side goal, over Scored trials.
	Score  float64 `json:"score"`
	Scored int     `json:"scored"`
}

// Score is a variant's weighted population score, beside its weighted success rate.
type Score struct {
	Variant  string   `json:"variant"`
	Score    float64  `json:"score"`
	Rate     float64  `json:"rate"`
	Interval Interval `json:"interval"`
}

// Flow is the map of the screens that users of one variant and task went through.
type Flow struct {
	Variant string `json:"variant"`
	Task    string `json:"task"`
	// Stops start with the shortest known way, which is the funnel.
	Stops []Stop `json:"stops"`
	Moves []Move `json:"moves"`
}

// Stop is a screen in a flow.
type Stop struct {
	Screen     string `json:"screen"`
	Name       string `json:"name"`
	Screenshot string `json:"screenshot"`
	OnWay      bool   `json:"on_way"`
	// Reached, Left and Finished count users: who came, who ended here without passing, who passed here.
	Reached  int `json:"reached"`
	Left     int `json:"left"`
	Finished int `json:"finished"`
	// Width and Height are those of the viewport in Screenshot, on which Clicks lie.
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Clicks []Heat  `json:"clicks"`
}

// Heat counts the clicks on one control, and those that were a user's first on that screen.
type Heat struct {
	Target string `json:"target"`
	// Box is nil if the control is not in the stop's picture.
	Box   *Rect `json:"box,omitempty"`
	Count int   `json:"count"`
	First int   `json:"first"`
}

// Move counts the users who went from one screen to another.
type Move struct {
	From   string `json:"from"`
	To     string `json:"to"`
	Target string `json:"target"`
	Users  int    `json:"users"`
}

// Friction says in plain words where one persona failed and why.
type Friction struct {
	Variant string   `json:"variant"`
	Persona string   `json:"persona"`
	Summary string   `json:"summary"`
	Trials  []string `json:"trials"`
}
