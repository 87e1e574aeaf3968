package browser

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/chromedp/chromedp/kb"

	"github.com/ghostloop/ghostloop/trace"
)

// maxKeys is how many keys a user will press to reach one control.
const maxKeys = 300

const alt, control, meta, shift = 1, 2, 4, 8

var (
	modifiers = map[string]int{"alt": alt, "option": alt, "control": control, "ctrl": control, "meta": meta, "cmd": meta, "command": meta, "shift": shift}
	aliases   = map[string]string{"space": " ", "spacebar": " ", "esc": "escape", "return": "enter", "del": "delete",
		"up": "arrowup", "down": "arrowdown", "left": "arrowleft", "right": "arrowright"}
	// commands are what a shortcut does. On macOS the keys alone would do nothing.
	commands = map[string]string{"a": "selectAll", "c": "copy", "x": "cut", "z": "undo"}
)

// stroke is a key going down and up.
func stroke(key kb.Key, held int) []input {
	if key.Shift {
		held |= shift
	}
	event := func(kind string) args {
		return args{"type": kind, "key": key.Key, "code": key.Code, "windowsVirtualKeyCode": key.Windows, "modifiers": held}
	}
	down := event("rawKeyDown")
	if command, ok := commands[key.Key]; ok && held&(control|meta) != 0 {
		down["commands"] = []string{command}
	} else if key.Print && held&^shift == 0 {
		down["type"], down["text"] = "keyDown", key.Text
	}
	return []input{{"Input.dispatchKeyEvent", down}, {"Input.dispatchKeyEvent", event("keyUp")}}
}

func keyFor(r rune) kb.Key {
	if r == '\n' {
		r = '\r'
	}
	if key, ok := kb.Keys[r]; ok && r < utf8.RuneSelf {
		return *key
	}
	return kb.Key{Key: string(r), Text: string(r), Print: true}
}

// chord returns the events of a key given by name, such as "Enter" or "Shift+Tab", or nil if there is no such key.
func chord(name string) []input {
	held := 0
	for {
		first, rest, _ := strings.Cut(name, "+")
		modifier := modifiers[strings.ToLower(strings.TrimSpace(first))]
		if modifier == 0 || rest == "" {
			break
		}
		held, name = held|modifier, rest
	}
	lower := strings.ToLower(cmp.Or(strings.TrimSpace(name), name))
	lower = cmp.Or(aliases[lower], lower)
	if r := []rune(lower); len(r) == 1 {
		if held&^shift == 0 && utf8.RuneCountInString(name) == 1 {
			r = []rune(name)
		}
		return stroke(keyFor(r[0]), held)
	}
	var found *kb.Key
	for _, key := range kb.Keys {
		if strings.EqualFold(key.Key, lower) && (found == nil || key.Print) {
			found = key
		}
	}
	if found == nil {
		return nil
	}
	return stroke(*found, held)
}

func (p *Page) press(ctx context.Context, name string) error { return p.send(ctx, chord(name)...) }

func (a *act) pressNamed(ctx context.Context) error {
	if chord(a.Text) == nil {
		return unsuited("there is no key named %q", a.Text)
	}
	if a.Control != 0 && !a.control.Focused {
		if err := a.focus(ctx, false); err != nil {
			return err
		}
	}
	if pastes(chord(a.Text)[0].args) {
		return a.send(ctx, input{"Input.insertText", args{"text": a.clipboard}})
	}
	return a.press(ctx, a.Text)
}

func pastes(down args) bool {
	held, _ := down["modifiers"].(int)
	return down["code"] == "KeyV" && held&(control|meta) != 0 || down["key"] == "Insert" && held&shift != 0
}

// focus gives the target the keyboard's attention, by a real click if that is what a user would do.
func (a *act) focus(ctx context.Context, byClick bool) error {
	switch {
	case a.keysOnly():
		return a.tabTo(ctx)
	case byClick:
		return a.tap(ctx)
	}
	if _, err := a.reach(ctx); err != nil {
		return err
	}
	return a.ask(ctx, a.at.frame, "focus", a.at.index, nil)
}

// tabTo moves the focus to the target with Tab and the arrows.
func (a *act) tabTo(ctx context.Context) error {
	if a.Control == 0 {
		return unsuited("the keyboard cannot point at a place")
	}
	for a.effect.Keys < maxKeys {
		var next struct {
			verdict
			// Key is the one to press next, or empty once the focus has arrived.
			Key string
		}
		err := a.ask(ctx, a.at.frame, "seek", args{"index": a.at.index, "first": a.effect.Keys == 0}, &next)
		if err := next.or(err); err != nil || next.Key == "" {
			return err
		}
		a.effect.Keys++
		if err := a.press(ctx, next.Key); err != nil {
			return err
		}
	}
	return refusal{trace.NoKeyboard, "it is too many key presses away"}
}

// activate is a click for a user with no pointer.
func (a *act) activate(ctx context.Context) error {
	if err := a.tabTo(ctx); err != nil {
		return err
	}
	var keys []string
	if err := a.ask(ctx, a.at.frame, "activators", a.at.index, &keys); err != nil || len(keys) == 0 {
		a.effect.Changed = true // a field takes the focus, and an arrow has already chosen a radio
		return err
	}
	if rest := keys[1:]; len(rest) > 0 {
		// A home-made control may answer to either key.
		a.afterwards = func(ctx context.Context) error {
			if a.afterwards = nil; a.effect.Changed {
				return nil
			}
			if err := a.press(ctx, rest[0]); err != nil {
				return err
			}
			return a.finish(ctx)
		}
	}
	return a.press(ctx, keys[0])
}

// dragByKeys lifts with Space, moves with the arrows and drops with Space, as accessible lists expect.
func (a *act) dragByKeys(ctx context.Context) error {
	onto, ok := a.last.Screen.Control(a.Onto)
	if !ok {
		return unsuited("the keyboard cannot point at a place")
	}
	if err := a.tabTo(ctx); err != nil {
		return err
	}
	dx, dy := onto.Box.X-a.control.Box.X, onto.Box.Y-a.control.Box.Y
	arrow := map[bool]string{true: "Down", false: "Up"}[dy > 0]
	if math.Abs(dx) > math.Abs(dy) {
		arrow = map[bool]string{true: "Right", false: "Left"}[dx > 0]
	}
	steps := 0
	for _, c := range a.last.Screen.Controls[min(a.Control, a.Onto):max(a.Control, a.Onto)] {
		if c.Role == a.control.Role {
			steps++
		}
	}
	for _, key := range slices.Concat([]string{"Space"}, slices.Repeat([]string{arrow}, max(steps, 1)), []string{"Space"}) {
		if err := a.press(ctx, key); err != nil {
			return err
		}
		if err := a.ask(ctx, a.at.frame, "hold", 300, nil); err != nil {
			return err
		}
	}
	return nil
}

// fill puts secrets into the action's text, if it is bound for the app's own origin.
func (a *act) fill(f frame) (text string, secret bool, err error) {
	if text, err = a.visit.Secrets.Fill(a.Text); err != nil || text == a.Text {
		return text, false, err
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	for strings.HasPrefix(f.url, "about:") && f.parent != "" {
		f = *a.frame(f.parent)
	}
	if !a.guard.isHome(f.url) {
		return "", false, unsuited("secrets are typed only on %s, and this is %s", a.guard.home[0], origin(f.url))
	}
	return text, true, nil
}

// pickers are the fields that people set with the browser's own picker, which no picture shows.
var pickers = []string{"date", "time", "datetime-local", "month", "week", "color", "range"}

// maxKeyed is how many characters of a text get key events of their own. What comes before them is pasted.
const maxKeyed = 200

// enter types text into a field, in place of what is there.
func (a *act) enter(ctx context.Context) error {
	field := cmp.Or(a.control.Field, &trace.Field{})
	if a.control.Role == "select" || slices.Contains(pickers, field.Type) {
		return a.choose(ctx)
	}
	if field.Type == "slider" {
		return a.slide(ctx)
	}
	if a.Control != 0 && slices.Contains([]string{"", "checkbox", "radio", "file"}, field.Type) {
		return unsuited("it does not take text")
	}
	f := cmp.Or(a.at.frame, a.top())
	text, secret, err := a.fill(f)
	if err != nil {
		return err
	}
	if a.Control != 0 || a.At != nil {
		if err := a.focus(ctx, true); err != nil {
			return err
		}
	}
	var before struct {
		verdict
		Filled, Lines bool
		// Box is set for a field that takes one character of a code, and passes the focus on.
		Box bool
	}
	if err := a.ask(ctx, f, "startTyping", secret, &before); err != nil {
		return err
	}
	if before.Refused != "" {
		a.note("typing had no effect: %s", before.Refused)
		return nil
	}
	a.identity.typed = append(a.identity.typed, text)
	if !before.Lines {
		text = strings.ReplaceAll(strings.TrimRight(text, "\r\n"), "\n", " ") // Enter would send the form
	}
	a.afterwards = func(ctx context.Context) error {
		var note string
		err := a.ask(ctx, f, "readBack", text, &note)
		if note != "" {
			a.note("%s", note)
		}
		return err
	}
	keyed := maxKeyed
	if secret && !before.Box {
		keyed = 0 // a page that echoes its field would give the secret away letter by letter
	}
	return a.send(ctx, typing(text, keyed, before.Filled)...)
}

func typing(text string, keyed int, replace bool) []input {
	var events []input
	if replace {
		events = chord("Control+a")
		if text == "" {
			events = append(events, chord("Backspace")...)
		}
	}
	paste := func(s string) { events = append(events, input{"Input.insertText", args{"text": s}}) }
	runes := []rune(strings.ReplaceAll(text, "\r\n", "\n"))
	if over := len(runes) - keyed; over > 0 {
		paste(string(runes[:over]))
		runes = runes[over:]
	}
	if keyed == 0 {
		events = append(events, chord("End")...) // for forms that check a field when a key comes up
	}
	for _, r := range runes {
		if r == '\t' || r > 0xffff {
			paste(string(r))
		} else {
			events = append(events, stroke(keyFor(r), 0)...)
		}
	}
	return events
}

// choose sets a native list or picker, as the browser does when a person has made their choice in it.
func (a *act) choose(ctx context.Context) error {
	if f := a.control.Field; f == nil || a.control.Role != "select" && !slices.Contains(pickers, f.Type) {
		return unsuited("it is not a native list; click it, then click an option")
	}
	text, _, err := a.fill(a.at.frame)
	if err != nil {
		return err
	}
	if err := a.focus(ctx, false); err != nil {
		return err
	}
	var set verdict
	err = a.ask(ctx, a.at.frame, "choose", args{"index": a.at.index, "text": text}, &set)
	return set.or(err)
}
