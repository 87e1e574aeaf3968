// Package mind is the seam between a trial and whatever chooses its user's actions.
// Nothing here tells a mind the checks, the source or which variant it is on.
package mind

import (
	"context"

	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// Mind makes one User for each trial. It is called from many goroutines.
type Mind interface {
	Start(Brief) User
}

// User chooses the actions of one trial. An error is a fault of the mind's, never of the design.
type User interface {
	Decide(ctx context.Context, view View) (Decision, error)
}

// Brief is all that a user knows before the first screen.
type Brief struct {
	Goal      string
	Persona   study.Persona
	Behaviour string
	// SideGoal is set for every behaviour but focused.
	SideGoal string
	// Data is what the task says that the user knows. It comes before Identity.
	Data     map[string]string
	Identity Identity
	// Secrets are names to type as {{name}}, and Files are names to upload.
	Secrets []string
	Files   []string
	Seed    uint64
}

// Identity is a made-up person, for the forms that ask for one.
type Identity struct {
	FirstName, LastName string
	Username, Password  string
	Email, Phone        string
	Street, City        string
	Postcode, Company   string
	// Birthday and Today are ISO dates.
	Birthday, Today string
}

// View is what the user perceives before a step.
type View struct {
	// Screen holds only what is in the viewport, or the whole accessibility tree for a screen reader.
	// Its URL has no origin, and its Text equals TextInView.
	Screen trace.Screen
	// Beyond holds the layer's other controls, which the user can scroll toward but not act on.
	Beyond []trace.Control
	// Picture is a JPEG of the viewport, or nil for a screen reader.
	Picture []byte
	// Last is what came of the user's previous action, or nil before the first.
	Last *trace.Effect
	// Read asks the study's rater what people with a goal make of the screen. Controls go by their IDs.
	// A reading stands while its form is filled in, unless it is asked for afresh.
	Read func(ctx context.Context, goal string, afresh bool) (trace.Reading, error)
	// Scent is only the appeal of each control in that reading, from 0 to 100, by its ID.
	Scent func(ctx context.Context, goal string) (map[int]float64, error)
}

// Facts names each part of an identity as a reading's values do, without their braces.
func (i Identity) Facts() map[string]string {
	return map[string]string{
		"name": i.FirstName + " " + i.LastName, "first_name": i.FirstName, "last_name": i.LastName,
		"username": i.Username, "password": i.Password, "email": i.Email, "phone": i.Phone,
		"street": i.Street, "city": i.City, "postcode": i.Postcode, "company": i.Company, "birthday": i.Birthday,
	}
}

// Decision is one action, and what the user made of the screen.
type Decision struct {
	Action trace.Action
	// Remark is a short sentence in the user's voice.
	Remark     string
	Cause      trace.Cause
	Considered []trace.Option
	// Aside marks an action taken for the side goal.
	Aside bool
}
