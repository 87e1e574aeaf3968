package trace

import "time"

// EventType says which fields of an Event are set.
type EventType string

// The types of event.
const (
	EventState      EventType = "state"      // State, Message, Planned
	EventStep       EventType = "step"       // Trial (with no steps or verdict), Step, Number
	EventTrial      EventType = "trial"      // Trial, finished, with no steps
	EventSuggestion EventType = "suggestion" // Suggestion
	EventComparison EventType = "comparison" // Comparison
	EventQuestions  EventType = "questions"  // Number, of those that now wait for an agent
)

// Event is an entry in an experiment's log. It is committed before anyone hears of it.
type Event struct {
	// Seq orders the events of one experiment, from 1, with no gaps.
	Seq     int64     `json:"seq"`
	Time    time.Time `json:"time"`
	Type    EventType `json:"type" enum:"state,step,trial,suggestion,comparison,questions"`
	State   State     `json:"state,omitempty"`
	Message string    `json:"message,omitempty"`
	// Planned is the most trials that this state will run.
	Planned    int         `json:"planned,omitempty"`
	Trial      *Trial      `json:"trial,omitempty"`
	Step       *Step       `json:"step,omitempty"`
	Number     int         `json:"number,omitempty"`
	Suggestion *Suggestion `json:"suggestion,omitempty"`
	Comparison *Comparison `json:"comparison,omitempty"`
}
