package trace

// Record is the evidence that findings and suggestions are drawn from.
type Record struct {
	Trials []Trial `json:"trials"`
	// Proofs are the path mind's journeys, made outside the counted trials. Each follows a task's path, or a way that was found.
	Proofs    []Trial    `json:"proofs"`
	Sightings []Sighting `json:"sightings"`
	Leads     []Lead     `json:"leads"`
}

// Sighting returns the first sighting of a variant's screen.
func (r Record) Sighting(variant, screen string) (Sighting, bool) {
	for _, s := range r.Sightings {
		if s.Variant == variant && s.Screen.ID == screen {
			return s, true
		}
	}
	return Sighting{}, false
}

// Control finds a control by its key, with the first sighting that holds it.
func (r Record) Control(variant, screen, key string) (Control, Sighting, bool) {
	for _, s := range r.Sightings {
		if s.Variant != variant || s.Screen.ID != screen {
			continue
		}
		if c, ok := s.Screen.Keyed(key); ok {
			return c, s, true
		}
	}
	return Control{}, Sighting{}, false
}

// Sighting is the first observation of a screen with one set of controls.
// A screen has several if its controls vary, as when a menu opens.
type Sighting struct {
	Variant    string `json:"variant"`
	Screen     Screen `json:"screen"`
	Screenshot string `json:"screenshot"`
	Flaws      []Flaw `json:"flaws,omitempty"`
	// Way leads here from the task's start, for a user with this Device and Access.
	Task   string  `json:"task"`
	Device string  `json:"device"`
	Access string  `json:"access"`
	Way    []Tread `json:"way"`
	// Wrote is true if the app wrote to a server on the way, which then cannot be repeated without harm.
	Wrote bool `json:"wrote,omitempty"`
}

// Tread is an action that names its controls by key, so that it can be repeated on another page.
type Tread struct {
	Action
	Key     string `json:"key,omitempty"`
	OntoKey string `json:"onto_key,omitempty"`
}

// Lead says where a control leads, as learnt in a trial or by trying it outside one.
type Lead struct {
	Variant string `json:"variant"`
	// From and To are screen IDs. To is empty if the control did nothing or left the app.
	From string `json:"from"`
	Key  string `json:"key"`
	To   string `json:"to,omitempty"`
	// Shows is the text that appeared, which tells what a control does when it stays on its screen.
	Shows string `json:"shows,omitempty"`
}
