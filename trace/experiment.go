package trace

import "time"

// Format is the version of the Experiment document.
const Format = 1

// State is an experiment's place in the loop.
type State string

// The states of an experiment, in the loop's order, then those that end it or set it aside.
const (
	Importing        State = "importing"
	Baseline         State = "baseline"
	Observing        State = "observing"
	Proposing        State = "proposing"
	AwaitingApproval State = "awaiting_approval"
	Building         State = "building"
	Validating       State = "validating"
	Retesting        State = "retesting"
	Comparing        State = "comparing"
	Completed        State = "completed"
	Stopped          State = "stopped" // interrupted or halted, and can be resumed
	Cancelled        State = "cancelled"
)

// Running reports whether work is under way in this state.
func (s State) Running() bool {
	return s != AwaitingApproval && s != Completed && s != Stopped && s != Cancelled
}

// Interval is a 95% interval.
type Interval [2]float64

// Success is a count of successes. Rate and Interval are nil when nothing was counted, or the task is lost.
type Success struct {
	Passed   int       `json:"passed"`
	Counted  int       `json:"counted"`
	Rate     *float64  `json:"rate"`
	Interval *Interval `json:"interval"`
}

// Result is how one variant did on one task.
type Result struct {
	Variant string `json:"variant"`
	Task    string `json:"task"`
	Success
	Errors   int      `json:"errors"`
	Blocked  int      `json:"blocked"`
	Evidence Evidence `json:"evidence" enum:"verified,judged,unverified"`
	// Lost is true if the rater could not follow the task, so that its trials say nothing of the design.
	// Reason then says where users left the way, and what would help.
	Lost   bool   `json:"lost,omitempty"`
	Reason string `json:"reason,omitempty"`
}

// Unfollowed says that a lost task was lost, where and what would help. It is "" for any other result.
func (r Result) Unfollowed() string {
	if !r.Lost {
		return ""
	}
	return "The rater could not follow the task “" + r.Task + "” on “" + r.Variant + "”, so its trials say nothing of the design. " + r.Reason
}

// Loss is a task that the rater could not follow on a variant.
type Loss struct {
	Variant string `json:"variant"`
	Task    string `json:"task"`
	Reason  string `json:"reason"`
}

// Losses are an experiment's.
type Losses []Loss

// Of gives the reason that a task is lost on a variant, or "" if it is not.
func (all Losses) Of(variant, task string) string {
	for _, loss := range all {
		if loss.Variant == variant && loss.Task == task {
			return loss.Reason
		}
	}
	return ""
}

// On counts the tasks that are lost on a variant.
func (all Losses) On(variant string) (tasks int) {
	for _, loss := range all {
		if loss.Variant == variant {
			tasks++
		}
	}
	return tasks
}

// Verdicts of a comparison, on success and on effort.
const (
	Better       = "better"
	Worse        = "worse"
	Easier       = "easier"
	Harder       = "harder"
	Inconclusive = "inconclusive"
)

// Comparison is the paired sequential test of a candidate against a baseline.
type Comparison struct {
	Baseline   string   `json:"baseline"`
	Candidate  string   `json:"candidate"`
	Stage      int      `json:"stage"`
	Verdict    string   `json:"verdict" enum:"better,worse,inconclusive"`
	Difference float64  `json:"difference"`
	Interval   Interval `json:"interval"`
	Pairs      int      `json:"pairs"`
	Effort     string   `json:"effort" enum:"easier,harder,inconclusive"`
	// Before and After are the baseline's and the candidate's rates over these pairs alone.
	Before Success `json:"before"`
	After  Success `json:"after"`
	// Wins and Losses count the pairs that only the candidate, or only the baseline, passed.
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	// Steps is the candidate's mean change in steps, over pairs that both passed.
	Steps    float64 `json:"steps"`
	Accepted bool    `json:"accepted"`
	// WorseTasks are those on which the candidate is worse, whatever the verdict over all.
	WorseTasks []string `json:"worse_tasks,omitempty"`
	// Misfit is true if a variant never met its checks, although most of its users finished on one screen.
	Misfit bool `json:"misfit,omitempty"`
	// Needed estimates the pairs that would settle an inconclusive verdict.
	Needed   int      `json:"needed,omitempty"`
	Evidence Evidence `json:"evidence" enum:"verified,judged,unverified"`
	// Summary is the verdict in one sentence.
	Summary string `json:"summary"`
}

// Variant is one version of the app in an experiment, and its place in the lineage.
type Variant struct {
	Name string `json:"name"`
	// App is the URL or path that was given. Source is the hash of an imported app's files.
	App    string `json:"app,omitempty"`
	Source string `json:"source,omitempty"`
	// Parent and Suggestion say what a candidate was built from.
	Parent     string `json:"parent,omitempty"`
	Suggestion string `json:"suggestion,omitempty"`
}

// Offer is a check that could verify a task that has none.
type Offer struct {
	Task string `json:"task"`
	// One of Text and URL is set.
	Text string `json:"text,omitempty"`
	URL  string `json:"url,omitempty"`
	Why  string `json:"why"`
}

// What a gap may be of.
const (
	GapAudit      = "audit"
	GapExploring  = "exploring"
	GapSuggestion = "suggestion"
)

// Gap is work outside the trials that could not be done.
type Gap struct {
	Of      string `json:"of" enum:"audit,exploring,suggestion"`
	Variant string `json:"variant"`
	Text    string `json:"text"`
}

// Experiment is one pass of a study through the loop.
type Experiment struct {
	Format  int       `json:"format"`
	ID      string    `json:"experiment"`
	Name    string    `json:"name"`
	Created time.Time `json:"created"`
	State   State     `json:"state" enum:"importing,baseline,observing,proposing,awaiting_approval,building,validating,retesting,comparing,completed,stopped,cancelled"`
	// Reason says why an experiment stopped, and the way on.
	Reason string `json:"reason,omitempty"`
	// HeldBack is the host at which it stopped, which must be allowed for it to go on.
	HeldBack  string `json:"held_back,omitempty"`
	StudyHash string `json:"study_hash"`
	Mind      string `json:"mind"`
	Rater     string `json:"rater"`
	Analyst   string `json:"analyst,omitempty"`
	// Date is the day and time that pages saw. Device is set if every user had the same.
	Date   string `json:"date,omitempty"`
	Device string `json:"device,omitempty"`
	// RaterAccuracy says how close to people this kind of rater has come.
	RaterAccuracy string `json:"rater_accuracy,omitempty"`
	// Summary is the outcome in one sentence.
	Summary string `json:"summary"`
	// Diagnosis is the analyst's summary.
	Diagnosis string `json:"diagnosis,omitempty"`
	// Notes are what a reader must know, such as that the mind had no vision.
	Notes []string `json:"notes,omitempty"`
	// Gaps are the checks and suggestions that failed, and so are missing. Each is among the notes too.
	Gaps     []Gap     `json:"gaps,omitempty"`
	Variants []Variant `json:"variants"`
	// Current names the variant that the next round starts from.
	Current string `json:"current"`

	Results     []Result     `json:"results"`
	Comparisons []Comparison `json:"comparisons"`
	Trials      []Trial      `json:"trials"`
	Findings    []Finding    `json:"findings"`
	Suggestions []Suggestion `json:"suggestions"`
	Offers      []Offer      `json:"offers,omitempty"`
	Insight

	Usage Usage `json:"usage"`
	// CostUSD is nil if a model's price is unknown.
	CostUSD *float64 `json:"cost_usd"`
	// Models is the usage of each model.
	Models     map[string]Usage `json:"models,omitempty"`
	DurationMS int64            `json:"duration_ms"`
}
