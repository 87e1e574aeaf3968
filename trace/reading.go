package trace

import "slices"

// Question is a situation as a rater is asked about it: what a person with a goal has before them. It never says where
// a control leads. It is also the input of an exec: rater.
type Question struct {
	Goal string `json:"goal"`
	// Parts are the goal's, and Met numbers from 1 those that the person believes are done.
	Parts []string `json:"parts"`
	Met   []int    `json:"met"`
	// Data is what the person has been told. Secrets and Files are only names.
	Data    map[string]string `json:"data,omitempty"`
	Secrets []string          `json:"secrets,omitempty"`
	Files   []string          `json:"files,omitempty"`
	Today   string            `json:"today"`

	// Layer is "dialog" or "list" where one hides the page, and is otherwise empty.
	Layer    string   `json:"layer,omitempty"`
	Heading  string   `json:"heading"`
	Text     string   `json:"text"`
	Messages []string `json:"messages,omitempty"`
	// Controls are all those of the top layer, in view or not.
	Controls []Choice `json:"controls"`
}

// Choice is a control as a rater sees it. Its fields are those of a Control and its Field.
type Choice struct {
	// Name is the label or, for a conventional icon, its usual name.
	Name    string `json:"name"`
	Context string `json:"context"`
	// Role is also "stepper", for a number between a minus and a plus.
	Role   string `json:"role,omitempty"`
	Icon   string `json:"icon,omitempty"`
	Region string `json:"region,omitempty"`
	Date   string `json:"date,omitempty"`
	Opens  string `json:"opens,omitempty"`

	Selected  bool `json:"selected,omitempty"`
	Expanded  bool `json:"expanded,omitempty"`
	Disabled  bool `json:"disabled,omitempty"`
	Draggable bool `json:"draggable,omitempty"`
	// Field shows what the user made up as the fact's name, such as {email}.
	Field *Field `json:"field,omitempty"`
}

// Reading is a rater's answer. Its figures say how many of 100 people, and it numbers controls and parts from 1.
type Reading struct {
	// Situation is the same wherever the question was.
	Situation string `json:"-"`
	// Met are the parts of the goal that are done, and Wrong those that the screen contradicts.
	Met   []int `json:"met"`
	Wrong []int `json:"wrong"`
	// Done is how many would think that they had finished.
	Done float64 `json:"done"`
	// Wait is true if the app is plainly still at work.
	Wait bool `json:"wait"`
	// Back leaves this screen, Skip gets a tour or a banner out of the way, and Decline turns down an offer. 0 is none.
	Back    int `json:"back"`
	Skip    int `json:"skip"`
	Decline int `json:"decline"`
	// Controls leaves out those that nobody would touch.
	Controls []Appraisal `json:"controls"`
}

// Need says whether a field or a choice is to be set before the user goes on.
type Need string

// The needs. A control with none competes with the others by its appeal.
const (
	Needed   Need = "needed"
	Optional Need = "optional"
)

// The values of an Appraisal that say how to use a control, and are not typed.
const (
	TurnOff   = "off"
	HoverOver = "hover"
)

// Appraisal is what people make of one control.
type Appraisal struct {
	Control int `json:"control"`
	// Glance and Appeal are how many would take it for the next step: at a glance, and once they have read it.
	Glance float64 `json:"glance"`
	Appeal float64 `json:"appeal"`
	Need   Need    `json:"need,omitempty"`
	// Value is what to put in a field, list, calendar or stepper, and Onto the control to drag this one to.
	Value string `json:"value,omitempty"`
	Onto  int    `json:"onto,omitempty"`
	// Meets is the part of the goal that using it would finish.
	Meets int `json:"meets,omitempty"`
}

// Of returns the appraisal of a control, which is empty if nobody would touch it.
func (r Reading) Of(control int) Appraisal {
	if at := slices.IndexFunc(r.Controls, func(a Appraisal) bool { return a.Control == control }); at >= 0 {
		return r.Controls[at]
	}
	return Appraisal{}
}
