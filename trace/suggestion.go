package trace

// SuggestionState is where a suggestion stands.
type SuggestionState string

// The states of a suggestion.
const (
	Proposed SuggestionState = "proposed"
	Declined SuggestionState = "declined"
	Approved SuggestionState = "approved" // being built, validated or retested
	Invalid  SuggestionState = "invalid"  // its candidate failed validation
	Accepted SuggestionState = "accepted" // its candidate won by the rule
	Rejected SuggestionState = "rejected" // its candidate did worse
	Unproven SuggestionState = "unproven" // the retest was inconclusive, so the original stays
	Kept     SuggestionState = "kept"     // unproven, and the designer keeps it all the same
)

// Change is one typed operation on a control: all that a suggester, an analyst or a designer may ask for.
type Change struct {
	// Op is reword, label, emphasis, colour, size, spacing, order, layout, show or hide.
	Op string `json:"op"`
	// Screen and Key pick the control.
	Screen string `json:"screen"`
	Key    string `json:"key"`
	// Value is the new text, or one of the values that Op allows.
	Value string `json:"value,omitempty"`
}

// Edit replaces Before, which starts at Line and Column of File, with After.
type Edit struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
	Before string `json:"before"`
	After  string `json:"after"`
	// Hash is the SHA-256 of the file that the edit was made for.
	Hash string `json:"hash"`
}

// Suggestion is a proposed change to a variant's source.
type Suggestion struct {
	ID      string          `json:"id"`
	State   SuggestionState `json:"state" enum:"proposed,declined,approved,invalid,accepted,rejected,unproven,kept"`
	Summary string          `json:"summary"`
	// Why is the evidence in words, and Trials show it.
	Why    string   `json:"why,omitempty"`
	Trials []string `json:"trials,omitempty"`
	// By is "builtin", "designer" or the analyst's name.
	By string `json:"by"`
	// Variant is what the edits apply to, and Candidate the variant built from them.
	Variant   string   `json:"variant"`
	Candidate string   `json:"candidate,omitempty"`
	Changes   []Change `json:"changes"`
	Edits     []Edit   `json:"edits"`
	// Diff is the edits as a unified diff.
	Diff string `json:"diff"`
	// Before and After are pictures of the changed screen.
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
	// Reason explains an invalid, accepted, rejected or unproven state.
	Reason string `json:"reason,omitempty"`
}
