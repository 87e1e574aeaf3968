package trace

import (
	"fmt"
	"strings"
)

// Verdict is how a trial ended.
type Verdict string

// The verdicts of a trial.
const (
	Passed     Verdict = "passed"
	Failed     Verdict = "failed"
	MaxSteps   Verdict = "max_steps"
	Blocked    Verdict = "blocked"
	Unverified Verdict = "unverified"
	Errored    Verdict = "error"
)

// Counted reports whether a trial with this verdict belongs in a rate.
func (v Verdict) Counted() bool { return v == Passed || v == Failed || v == MaxSteps }

// Evidence is what a verdict rests on.
type Evidence string

// The kinds of evidence.
const (
	Verified   Evidence = "verified"
	Judged     Evidence = "judged"
	NoEvidence Evidence = "unverified"
)

// Ending is why a journey stopped, whatever its verdict.
type Ending string

// The ways in which a journey stops.
const (
	EndChecksMet Ending = "checks_met"
	EndDone      Ending = "done"
	EndGaveUp    Ending = "gave_up"
	EndLoop      Ending = "loop"
	EndMaxSteps  Ending = "max_steps"
	EndBroken    Ending = "broken_page"
)

// Cause is the built-in user's real reason for a choice.
type Cause string

// The causes that findings read. A mind may give others.
const (
	CauseScent      Cause = "scent"      // the control looked promising
	CauseConvention Cause = "convention" // flows usually go on this way
	CauseGuess      Cause = "guess"      // nothing looked good, and this was the best of it
	CauseForm       Cause = "form"       // filling in a field
	CauseRecover    Cause = "recover"    // mending what a validation message asked for
	CauseSlip       Cause = "slip"       // a mistyping or a misclick
	CauseClear      Cause = "clear"      // getting a banner or onboarding out of the way
	CauseLost       Cause = "lost"       // nothing here leads to the goal
	CauseTired      Cause = "tired"      // patience ran out
	CauseLongForm   Cause = "long_form"  // the app asked for too much
	CausePause      Cause = "pause"      // the path mind waiting for its target, which is no step
	CauseSatisfied  Cause = "satisfied"  // the goal seems met
)

// Option is a control that the user weighed.
type Option struct {
	Key  string `json:"key"`
	Name string `json:"name"`
	// Scent is the rater's figure, from 0 to 100.
	Scent float64 `json:"scent"`
}

// Step is one action in a trial, with what the user saw before it.
type Step struct {
	Action Verb   `json:"action"`
	Target string `json:"target"`
	Text   string `json:"text"`
	Remark string `json:"remark"`
	URL    string `json:"url"`
	// Screenshot is the content hash of the picture taken before acting.
	Screenshot string `json:"screenshot"`
	// Screen and LedTo are the IDs of the screens before and after.
	Screen string `json:"screen"`
	LedTo  string `json:"led_to,omitempty"`
	// Key, Role and Box describe the target.
	Key  string `json:"key,omitempty"`
	Role string `json:"role,omitempty"`
	Box  *Rect  `json:"box,omitempty"`

	Cause Cause `json:"cause,omitempty"`
	// Considered is what the user noticed on this screen, best first.
	Considered []Option `json:"considered,omitempty"`
	// Aside marks a step taken for the side goal.
	Aside  bool   `json:"aside,omitempty"`
	Effect Effect `json:"effect"`
	// Messages are the validation messages, alerts and toasts that followed.
	Messages []string `json:"messages,omitempty"`
}

// String gives the step in words, such as: type “Sam” in “Name”.
func (s Step) String() string {
	words := strings.ReplaceAll(string(s.Action), "_", " ")
	switch {
	case s.Action == Scroll:
		return words + " " + s.Text
	case s.Action == Drag && s.Text != "":
		return fmt.Sprintf("drag “%s” onto “%s”", s.Target, s.Text)
	case s.Text != "" && s.Target != "":
		return fmt.Sprintf("%s “%s” in “%s”", words, s.Text, s.Target)
	case s.Text+s.Target != "":
		return fmt.Sprintf("%s “%s”", words, s.Text+s.Target)
	}
	return words
}

// Trial is one user's attempt at one task on one variant.
type Trial struct {
	ID        string `json:"id"`
	Variant   string `json:"variant"`
	Task      string `json:"task"`
	Persona   string `json:"persona"`
	Behaviour string `json:"behaviour"`
	Seed      uint64 `json:"seed"`
	// Stage is 0 for the study's own trials, and n for the retest of the nth candidate.
	Stage int `json:"stage"`
	// Pair numbers the trials of a stage from 1. Trials of one stage with the same Pair differ only in their variant.
	Pair int `json:"pair"`
	// Goal is the phrasing that this user was given.
	Goal string `json:"goal"`
	// Rating says which of the rater's opinions the user was given, from 0.
	Rating int `json:"rating,omitempty"`

	Verdict  Verdict  `json:"verdict" enum:"passed,failed,max_steps,blocked,unverified,error"`
	Evidence Evidence `json:"evidence" enum:"verified,judged,unverified"`
	Reason   string   `json:"reason"`
	Ending   Ending   `json:"ending,omitempty"`
	// Wrong holds the parts of the goal that, as the rater read them, a screen contradicted and the user passed without mending.
	Wrong []string `json:"wrong,omitempty"`
	// OnCanvas is true if the user stopped short on a canvas, which their mind cannot see.
	OnCanvas bool `json:"on_canvas,omitempty"`
	// SideGoal is what distracted the user. SideMet is nil if it has no checks.
	SideGoal string `json:"side_goal,omitempty"`
	SideMet  *bool  `json:"side_met,omitempty"`

	Steps           []Step  `json:"steps"`
	LastScreen      string  `json:"last_screen,omitempty"`
	LastScreenshot  string  `json:"last_screenshot"`
	TechnicalIssues []Issue `json:"technical_issues"`
	// Width and Height are the viewport's, in CSS pixels.
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	// Live is false if every screen came from users who had taken the same actions.
	Live       bool  `json:"live"`
	Usage      Usage `json:"usage"`
	DurationMS int64 `json:"duration_ms"`
}

// Usage is what calls to models took.
type Usage struct {
	InputTokens      int64 `json:"input_tokens"`
	OutputTokens     int64 `json:"output_tokens"`
	CacheReadTokens  int64 `json:"cache_read_tokens,omitempty"`
	CacheWriteTokens int64 `json:"cache_write_tokens,omitempty"`
	Calls            int   `json:"calls,omitempty"`
	// CostUSD leaves out the calls that Unpriced counts.
	CostUSD  float64 `json:"cost_usd,omitempty"`
	Unpriced int     `json:"unpriced,omitempty"`
}

// Add adds other to u.
func (u *Usage) Add(other Usage) {
	u.InputTokens += other.InputTokens
	u.OutputTokens += other.OutputTokens
	u.CacheReadTokens += other.CacheReadTokens
	u.CacheWriteTokens += other.CacheWriteTokens
	u.Calls += other.Calls
	u.CostUSD += other.CostUSD
	u.Unpriced += other.Unpriced
}

// Call is one request to a model.
type Call struct {
	Model string `json:"model"`
	// Purpose is mind, rater, judge, analyst or probe.
	Purpose string `json:"purpose"`
	Trial   string `json:"trial,omitempty"`
	Usage   Usage  `json:"usage"`
	// Charge is what the budget counts: the cost, or a ceiling where the cost is unknown.
	Charge float64 `json:"charge"`
}
