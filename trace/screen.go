// Package trace is the record of an experiment: what users saw, what they did and what came of it.
// It is plain data, and its JSON is the document that the command line prints.
package trace

import "cmp"

// Point is a place in the viewport, in CSS pixels.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Rect is a box relative to the viewport, in CSS pixels. Y is past the viewport's height below the fold.
type Rect struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
	W float64 `json:"w"`
	H float64 `json:"h"`
}

// Place is a position in an app's source. Lines and columns count from 1.
type Place struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
}

// Control is something on a screen that a user can act on.
type Control struct {
	// ID picks the control within one observation, counting from 1.
	ID int `json:"id"`
	// Key says which control this is on its screen, whatever its label: it survives rewording and restyling.
	Key string `json:"key"`
	// Role is an ARIA role, such as button, link, textbox, checkbox, radio, combobox, option or tab;
	// "select" for a native list, "file" for a file field, "clickable" for an element with no role, and Backdrop.
	Role string `json:"role"`
	// Name is the label that this user perceives. It is empty for a bare icon.
	Name string `json:"name"`
	// Spoken is the aria-label, title, hidden text or glyph, where that is not the Name. Only the path mind gets it.
	Spoken string `json:"spoken,omitempty"`
	// Icon is the identity of the control's icon, such as "shopping-cart", where the page gives it away.
	Icon string `json:"icon,omitempty"`
	// Context is the text of the surrounding card, row, legend or heading.
	Context string `json:"context,omitempty"`
	// Region is header, nav, footer, aside, dialog, menu, toast or main.
	Region string `json:"region,omitempty"`
	// Group is shared by sibling choices: radios, tabs, options, or a run of like cards.
	Group string `json:"group,omitempty"`
	// Form is shared by the fields and buttons of one form.
	Form string `json:"form,omitempty"`
	Href string `json:"href,omitempty"`

	Box Rect `json:"box"`
	// InView is false for a control that the user must scroll to, from under a bar too. Beyond is then the way to scroll.
	InView bool   `json:"in_view"`
	Beyond string `json:"beyond,omitempty"`
	// CoveredBy names what lies over the control, if a pointer cannot reach any part of it. CoverPasses marks a toast.
	CoveredBy   string `json:"covered_by,omitempty"`
	CoverPasses bool   `json:"cover_passes,omitempty"`
	// Plain marks a control that reacts but does not look as if it would.
	Plain bool `json:"plain,omitempty"`
	// Contrast is the WCAG ratio of the label to its background, from 1 to 21.
	Contrast float64 `json:"contrast,omitempty"`
	// Emphasis is how far the control's fill stands out from what is around it, from 0 to 1.
	Emphasis float64 `json:"emphasis,omitempty"`

	Disabled bool `json:"disabled,omitempty"`
	// Selected is true for a checked, pressed or current choice.
	Selected bool `json:"selected,omitempty"`
	Expanded bool `json:"expanded,omitempty"`
	// Opens says that the control reveals a list or menu: "click" or "hover".
	Opens     string `json:"opens,omitempty"`
	Focused   bool   `json:"focused,omitempty"`
	Submits   bool   `json:"submits,omitempty"`
	Draggable bool   `json:"draggable,omitempty"`
	// TabOrder is the control's place in the keyboard's order, from 1, or 0 if Tab never reaches it.
	TabOrder int `json:"tab_order,omitempty"`
	// Step is -1 or 1 for the buttons of a stepper, which stands at Count, and for those that turn a calendar's months.
	Step  int    `json:"step,omitempty"`
	Count string `json:"count,omitempty"`
	// Date is the ISO date of a day in a calendar.
	Date string `json:"date,omitempty"`

	Field *Field `json:"field,omitempty"`
	// Sites are the JSX call sites that made the control, innermost first. Minds never get them.
	Sites []Place `json:"sites,omitempty"`
	// LabelSites are the same for the element that holds the label's text, where that is another.
	LabelSites []Place `json:"label_sites,omitempty"`
}

// Backdrop is the role of the place beside a dialog or an open list. Clicking it is a way out, and nothing more.
const Backdrop = "backdrop"

// Field is the part of a control that takes input.
type Field struct {
	// Type is the HTML input type, or "textarea", "select", "richtext" or, for an ARIA one, "slider".
	Type string `json:"type"`
	// Value is what the field shows. A password's is never read: see Filled.
	Value        string   `json:"value,omitempty"`
	Filled       bool     `json:"filled,omitempty"`
	Placeholder  string   `json:"placeholder,omitempty"`
	Autocomplete string   `json:"autocomplete,omitempty"`
	Required     bool     `json:"required,omitempty"`
	ReadOnly     bool     `json:"read_only,omitempty"`
	Options      []string `json:"options,omitempty"`
	Min          string   `json:"min,omitempty"`
	Max          string   `json:"max,omitempty"`
	// Problem is the validation message shown for this field.
	Problem string `json:"problem,omitempty"`
}

// Label is how the control is called in a step or a finding.
func (c Control) Label() string {
	switch {
	case c.Name != "":
		return c.Name
	case c.Icon != "":
		return c.Icon + " icon"
	case c.Role == Backdrop:
		return Backdrop
	}
	return "unlabelled " + c.Role
}

// Large reports whether a control is the size of a card or a tile.
func (c Control) Large() bool { return c.Box.W >= 120 && c.Box.H >= 56 }

// Dialog is a native alert, confirm, prompt or leave-page warning.
type Dialog struct {
	Type string `json:"type"`
	Text string `json:"text"`
}

// Screen is one observation of a page.
type Screen struct {
	// ID is the same for what a person would call the same page, on any variant or device.
	// Typing, ticking, scrolling, an open menu, a toast, a count, a clock or what its lists hold do not change it.
	ID      string `json:"id"`
	URL     string `json:"url"`
	Title   string `json:"title,omitempty"`
	Lang    string `json:"lang,omitempty"`
	Heading string `json:"heading,omitempty"`
	// Called is what a designer would call the screen, where its heading is only a greeting, a slogan or one record's name.
	Called string `json:"called,omitempty"`
	// Text is the visible text of the top layer, a line a block, above and below the fold.
	Text string `json:"text"`
	// TextInView is the part of Text that is in the viewport.
	TextInView string    `json:"text_in_view"`
	Controls   []Control `json:"controls"`
	// Messages are the validation messages, alerts and toasts on show.
	Messages []string `json:"messages,omitempty"`
	// Toasts are the lines of Text that will pass.
	Toasts []string `json:"toasts,omitempty"`
	// Modal is true while an in-page dialog holds the user's attention, and List while an open list or menu does.
	// The controls behind either are left out.
	Modal  bool    `json:"modal,omitempty"`
	List   bool    `json:"list,omitempty"`
	Dialog *Dialog `json:"dialog,omitempty"`
	// Busy is true if a spinner or skeleton is on show.
	Busy bool `json:"busy,omitempty"`
	// Canvas is true if most of the viewport is painted, so that only a mind with vision can use it.
	Canvas bool `json:"canvas,omitempty"`
	// Challenge names the bot protection that stands in place of the app.
	Challenge string  `json:"challenge,omitempty"`
	Width     float64 `json:"width"`
	Height    float64 `json:"height"`
	// MoreAbove and MoreBelow say whether the page, or its main scroller, can scroll that way.
	MoreAbove bool `json:"more_above,omitempty"`
	MoreBelow bool `json:"more_below,omitempty"`
}

// Control returns the control with the given ID.
func (s Screen) Control(id int) (Control, bool) {
	for _, c := range s.Controls {
		if c.ID == id {
			return c, true
		}
	}
	return Control{}, false
}

// Name is how the screen is called in a finding or a list.
func (s Screen) Name() string { return cmp.Or(s.Called, s.Heading, s.Title, s.URL) }

// Keyed returns the control with the given key.
func (s Screen) Keyed(key string) (Control, bool) {
	for _, c := range s.Controls {
		if c.Key == key {
			return c, true
		}
	}
	return Control{}, false
}

// ScrollTo is one scroll toward a control that is out of view.
func (s Screen) ScrollTo(c Control) Action {
	return Action{Verb: Scroll, Control: c.ID, Text: cmp.Or(c.Beyond, "down")}
}
