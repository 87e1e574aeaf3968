package trace

// Verb is a kind of action.
type Verb string

// The actions that a user can take.
const (
	Click   Verb = "click"
	Type    Verb = "type"
	Select  Verb = "select"
	Press   Verb = "press"
	Hover   Verb = "hover"
	Scroll  Verb = "scroll"
	Drag    Verb = "drag"
	Upload  Verb = "upload"
	Back    Verb = "back"
	Wait    Verb = "wait"
	Accept  Verb = "accept"
	Dismiss Verb = "dismiss"
	Done    Verb = "done"
	GiveUp  Verb = "give_up"
)

// Verbs lists every action.
var Verbs = []Verb{Click, Type, Select, Press, Hover, Scroll, Drag, Upload, Back, Wait, Accept, Dismiss, Done, GiveUp}

// Action is one thing that a user does to the screen last observed.
//
// For a user with no pointer, an action on a control is carried out with keys alone:
// Tab until it has the focus, then Enter, Space or the arrows. It is refused if the keys cannot get there.
type Action struct {
	Verb Verb `json:"verb"`
	// Control is the target's ID. A scroll with a target moves the scroller that holds it.
	Control int `json:"control,omitempty"`
	// Text is what to type (replacing what is there), the option to select, the key to press,
	// the name of the task's file to upload, the answer to a prompt, or up, down, left or right for a scroll.
	Text string `json:"text,omitempty"`
	// At is the place to act on when there is no control, as on a canvas.
	At *Point `json:"at,omitempty"`
	// Onto and To are where a drag ends: a control's ID or a place.
	Onto int    `json:"onto,omitempty"`
	To   *Point `json:"to,omitempty"`
}

// Refusal is a kind of reason for which an action could not be taken.
type Refusal string

// The refusals.
const (
	OffScreen  Refusal = "off_screen"
	Covered    Refusal = "covered"
	Disabled   Refusal = "disabled"
	NoKeyboard Refusal = "no_keyboard" // the keyboard cannot get there
	Unsuited   Refusal = "unsuited"    // the action or its value does not suit the target or the user
)

// Effect is what came of an action, as far as the user could tell.
type Effect struct {
	// Refused says in words why the action could not be taken, and Refusal is the kind of reason.
	Refused string  `json:"refused,omitempty"`
	Refusal Refusal `json:"refusal,omitempty" enum:"off_screen,covered,disabled,no_keyboard,unsuited"`
	// Cover names what lay over the target.
	Cover string `json:"cover,omitempty"`
	// Stale tells a mind that the page changed before its action could be taken. That is no step, and nobody's fault.
	Stale bool `json:"-"`
	// Changed is false if nothing that a user can perceive followed.
	Changed bool `json:"changed"`
	// Already is true for a click on the choice that was made already, which rightly changes nothing.
	Already bool `json:"already,omitempty"`
	// Note is anything else worth telling the user: "the field now reads ...", "a download finished".
	Note string `json:"note,omitempty"`
	// Left is the address outside the app that the action led to. The page stayed where it was.
	Left string `json:"left,omitempty"`
	// At is where the pointer landed.
	At *Point `json:"at,omitempty"`
	// Keys counts the Tab presses that a user with no pointer needed.
	Keys int `json:"keys,omitempty"`
}

// Types of technical issue.
const (
	ConsoleError  = "console_error"
	PageError     = "page_error"
	FailedRequest = "failed_request"
	HTTPError     = "http_error"
)

// Issue is a line of the technical log.
type Issue struct {
	Type    string `json:"type" enum:"console_error,page_error,failed_request,http_error"`
	Message string `json:"message"`
	// Step is the step that the issue followed, from 1, or 0 for the first page's load.
	Step  int    `json:"step"`
	Frame string `json:"frame,omitempty"`
	// The rest describes a request. Resource is document, image, script, stylesheet, font, fetch or other.
	URL      string `json:"url,omitempty"`
	Method   string `json:"method,omitempty"`
	Status   int    `json:"status,omitempty"`
	Resource string `json:"resource,omitempty"`
	// Query marks a GraphQL query, which writes nothing although it is posted.
	Query bool `json:"query,omitempty"`
}

// Request is a document, fetch or XHR request that was answered.
type Request struct {
	Method string `json:"method"`
	URL    string `json:"url"`
	Status int    `json:"status"`
}

// Download is a file that the app gave to the user.
type Download struct {
	Name   string `json:"name"`
	Bytes  int64  `json:"bytes"`
	Failed bool   `json:"failed,omitempty"`
}

// Flaw is a defect that the browser found on one screen.
type Flaw struct {
	// Kind is an axe-core rule's id, or focus_trap, keyboard_unreachable, no_visible_focus, small_target or broken_picture.
	Kind     string   `json:"kind"`
	Severity Severity `json:"severity"`
	Summary  string   `json:"summary"`
	// Targets name the elements at fault as a person would.
	Targets []string `json:"targets,omitempty"`
}
