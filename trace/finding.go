package trace

// Severity is high, medium or low.
type Severity string

// The severities.
const (
	High   Severity = "high"
	Medium Severity = "medium"
	Low    Severity = "low"
)

// Categories of finding.
const (
	UX            = "ux"
	QA            = "qa"
	Accessibility = "accessibility"
)

// Kinds of UX finding.
const (
	KindLoop        = "loop"
	KindWrongTurn   = "wrong_turn"    // a rival control drew users off the way
	KindPassedOver  = "passed_over"   // users saw the right control and did not take it
	KindWording     = "wording"       // passed over or misleading, and the label fits its destination badly
	KindBelowFold   = "below_fold"    // users never scrolled to the right control
	KindBareIcon    = "bare_icon"     // the right control is an icon that users do not know
	KindFaint       = "faint"         // the right control is too small, pale or plain to be noticed
	KindCovered     = "covered"       // something lies over the control
	KindValidation  = "validation"    // users could not get past a form
	KindLongForm    = "long_form"     // users left a form that asked for too much
	KindGaveUp      = "gave_up"       // where users left, with no better cause known
	KindFalseDone   = "false_done"    // users believed that they had finished
	KindRaterAtLoss = "rater_at_loss" // the label is sound: the rater's blind spot, not the design's
)

// Kinds of QA finding.
const (
	KindDeadClick     = "dead_click"
	KindBrokenLink    = "broken_link"
	KindBrokenPicture = "broken_picture"
	KindBlankScreen   = "blank_screen"
	KindFalseSuccess  = "false_success" // a success message beside a failed write
)

// StepRef cites a step of a trial, from 1. Step 0 is the first page's load.
type StepRef struct {
	Trial string `json:"trial"`
	Step  int    `json:"step"`
}

// Finding is a problem, with the trials and steps that show it.
type Finding struct {
	Category string   `json:"category" enum:"ux,qa,accessibility"`
	Kind     string   `json:"kind"`
	Severity Severity `json:"severity" enum:"high,medium,low"`
	Summary  string   `json:"summary"`
	Variant  string   `json:"variant"`
	Task     string   `json:"task,omitempty"`
	Trials   []string `json:"trials"`
	// Steps are a few examples, the clearest first.
	Steps []StepRef `json:"steps,omitempty"`
	// Cost counts the users who met the problem and then did not pass.
	Cost int `json:"cost"`
	// Screen, Key and Target say where: a screen's ID, and a control's key and label.
	Screen string `json:"screen,omitempty"`
	Key    string `json:"key,omitempty"`
	Target string `json:"target,omitempty"`
	// Rival is the key of the control that users took, or should have taken, in Key's place.
	Rival string `json:"rival,omitempty"`
	// Reproduce lists the shortest known steps to the problem, in words.
	Reproduce []string `json:"reproduce,omitempty"`
	// By names the analyst, if the finding is a model's.
	By string `json:"by,omitempty"`
}
