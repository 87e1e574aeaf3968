package study

import (
	_ "embed"
	"slices"
	"sync"

	"github.com/goccy/go-yaml"
)

// Device is the screen that a persona uses.
type Device string

// The devices.
const (
	Desktop Device = "desktop"
	Tablet  Device = "tablet"
	Phone   Device = "phone"
)

// Access is how a persona perceives and operates a page.
type Access string

// The kinds of access.
const (
	Pointer      Access = "pointer"
	Keyboard     Access = "keyboard"
	ScreenReader Access = "screen-reader"
)

// Habit is something that a persona does whenever it can.
type Habit string

// The habits.
const (
	Compares        Habit = "compares"
	Searches        Habit = "searches"
	SkipsOnboarding Habit = "skips-onboarding"
	DeclinesExtras  Habit = "declines-extras"
)

// Every device, kind of access and habit.
var (
	Devices  = []Device{Desktop, Tablet, Phone}
	Accesses = []Access{Pointer, Keyboard, ScreenReader}
	Habits   = []Habit{Compares, Searches, SkipsOnboarding, DeclinesExtras}
)

// Persona is who a user is. Its traits run from 0 to 1, and 0.5 is ordinary.
type Persona struct {
	ID     string `json:"id"`
	Who    string `json:"who,omitempty"`
	Device Device `json:"device,omitempty"`
	Access Access `json:"access,omitempty"`

	// Familiarity is how well the user knows this kind of product, its conventions and its icons.
	Familiarity float64 `json:"familiarity"`
	// Patience is how many setbacks the user bears: see Setbacks.
	Patience float64 `json:"patience"`
	// Reading is how much of a screen the user takes in before choosing.
	Reading float64 `json:"reading"`
	// Scrolling is how readily the user looks below the fold.
	Scrolling float64 `json:"scrolling"`
	// Trust is how much the user will tell an app that has given nothing yet.
	Trust float64 `json:"trust"`
	// Noise is how erratic the user's choices are.
	Noise float64 `json:"noise"`
	// Slips is the chance of mistyping a field.
	Slips  float64 `json:"slips"`
	Habits []Habit `json:"habits,omitempty"`
}

// Has reports whether the persona has a habit.
func (p Persona) Has(h Habit) bool { return slices.Contains(p.Habits, h) }

// Setbacks is the most refused or fruitless actions that the harness lets the persona bear, whatever the mind.
func (p Persona) Setbacks() int { return 3 + int(p.Patience*10) }

//go:embed personas.yaml
var personasYAML []byte

var builtinPersonas = sync.OnceValue(func() []Persona {
	var all []Persona
	if err := yaml.UnmarshalWithOptions(personasYAML, &all, yaml.Strict()); err != nil {
		panic(err)
	}
	return all
})

// BuiltinPersonas returns the personas that every study can name. The first five are the default population.
func BuiltinPersonas() []Persona { return slices.Clone(builtinPersonas()) }

// The behaviours.
const (
	Focused           = "focused"
	DistractedReturns = "distracted-returns"
	BlendedGoals      = "blended-goals"
	FullyDistracted   = "fully-distracted"
)

// Behaviours lists how focused a user can be.
var Behaviours = []string{Focused, DistractedReturns, BlendedGoals, FullyDistracted}

// SideShare is the part of a behaviour's score that its side goal earns.
func SideShare(behaviour string) float64 {
	return map[string]float64{DistractedReturns: 0.2, BlendedGoals: 0.4, FullyDistracted: 1}[behaviour]
}
