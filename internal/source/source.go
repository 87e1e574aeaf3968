// Package source finds where a rendered control is written, and turns a typed change to it into edits.
// It only reads an app's code, and never runs it.
package source

import (
	"maps"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/sync/errgroup"

	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/trace"
)

// The operations of a trace.Change.
const (
	Reword   = "reword"
	Label    = "label"
	Emphasis = "emphasis"
	Colour   = "colour"
	Size     = "size"
	Spacing  = "spacing"
	Order    = "order"
	Layout   = "layout"
	Show     = "show"
	Hide     = "hide"
)

// Operations lists every operation, in the order in which to offer them.
var Operations = []string{Reword, Label, Emphasis, Colour, Size, Spacing, Order, Layout, Show, Hide}

// Values holds the values that each operation allows. Reword and label take free text; show and hide take nothing.
var Values = map[string][]string{
	Reword:   nil,
	Label:    nil,
	Emphasis: {"strong", "quiet"},
	Colour:   {"brand", "dark", "light", "blue", "green", "amber", "red"},
	Size:     {"larger", "smaller"},
	Spacing:  {"roomy", "tight", "apart"},
	Order:    {"first", "earlier", "later", "last"},
	Layout:   {"full-width", "pinned", "in-front", "row", "column"},
	Show:     nil,
	Hide:     nil,
}

// maxText is the length of the longest new label, in characters.
const maxText = 200

// Project is the source of one variant. Files are parsed when first needed. It is safe for concurrent use.
type Project struct {
	tree archive.Tree
	// paths and texts are the files that may hold wording, and importers says which of them import each.
	paths     []string
	texts     map[string]string
	importers map[string][]string

	mu        sync.Mutex
	files     map[string]*file
	reads     map[*node][]*node
	readersOf map[string][]string
	fragments map[string][]string
	brandFill string
}

// Open takes the files that the app's entry point reaches, or all of them if reached is empty.
func Open(tree archive.Tree, reached []string) *Project {
	if len(reached) == 0 {
		reached = slices.Collect(maps.Keys(tree))
	}
	p := &Project{
		tree: tree, texts: map[string]string{}, importers: map[string][]string{},
		files: map[string]*file{}, reads: map[*node][]*node{}, readersOf: map[string][]string{}, fragments: map[string][]string{},
	}
	for _, name := range reached {
		isScript := slices.Contains([]string{".tsx", ".jsx", ".ts", ".js", ".mjs", ".mts", ".json"}, path.Ext(name))
		if data, ok := tree[name]; ok && (isScript || isHTML(name)) && !strings.HasSuffix(name, "-lock.json") {
			p.texts[name] = string(data)
		}
	}
	p.paths = slices.Sorted(maps.Keys(p.texts))
	for _, name := range p.paths {
		for _, m := range importSpecifier.FindAllStringSubmatch(p.texts[name], -1) {
			if from := p.resolve(name, m[1]); from != "" && !slices.Contains(p.importers[from], name) {
				p.importers[from] = append(p.importers[from], name)
			}
		}
	}
	return p
}

// load parses, side by side, those of the named files whose text is wanted.
func (p *Project) load(names []string, wanted func(text string) bool) []*file {
	if wanted != nil {
		names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !wanted(p.texts[name]) })
	}
	files := make([]*file, len(names))
	var parsers errgroup.Group
	parsers.SetLimit(runtime.GOMAXPROCS(0))
	for i, name := range names {
		if files[i] = p.files[name]; files[i] == nil {
			parsers.Go(func() error {
				files[i] = parse(name, p.tree[name])
				return nil
			})
		}
	}
	_ = parsers.Wait() // each file keeps its own error
	for _, f := range files {
		p.files[f.path] = f
	}
	return files
}

func (p *Project) file(name string) *file { return p.load([]string{name}, nil)[0] }

// Locate returns the place where the words of a control's label are written.
func (p *Project) Locate(control trace.Control) (trace.Place, error) {
	_, place, err := p.Wording(control)
	return place, err
}

// Wording returns the part of a control's label that a rewording replaces, such as "Pay" of "Pay $4.50", and its place.
func (p *Project) Wording(control trace.Control) (string, trace.Place, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	t, err := p.find(control)
	if err != nil {
		return "", trace.Place{}, err
	}
	if len(t.phrases) == 0 {
		return "", trace.Place{}, t.unwritten()
	}
	main := t.phrases[0]
	literal := main.origins[0].literal
	return main.text, placeOf(literal.file.path, literal.file.text, literal.glyphs()[0].start), nil
}

// Request is a change, with the control that it picks.
type Request struct {
	Control trace.Control
	Change  trace.Change
}

// Plan returns the edits that make one change to a control, or the reason why it cannot be made safely.
func (p *Project) Plan(control trace.Control, change trace.Change) ([]trace.Edit, error) {
	return p.PlanAll([]Request{{control, change}})
}

// PlanAll plans several changes as one patch, so that those which touch the same code do not undo each other.
func (p *Project) PlanAll(requests []Request) ([]trace.Edit, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	d := p.newDraft()
	// Rewordings go first, since another change may pick its control from a list by the label.
	rewords := func(r Request) bool { return r.Change.Op == Reword }
	others := func(r Request) bool { return !rewords(r) }
	for _, r := range append(slices.DeleteFunc(slices.Clone(requests), others), slices.DeleteFunc(slices.Clone(requests), rewords)...) {
		value, err := checkValue(r.Change)
		if err != nil {
			return nil, err
		}
		t, err := p.find(r.Control)
		if err != nil {
			return nil, err
		}
		if err := d.change(t, r.Change.Op, value); err != nil {
			return nil, err
		}
	}
	edits := d.finish()
	if len(edits) == 0 {
		return nil, fault.New(fault.BadInput, "the app is like that already").Try("Choose another value.")
	}
	return edits, nil
}

// Ops lists the operations that can be planned for a control, with at least one of their values.
func (p *Project) Ops(control trace.Control) []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	t, err := p.find(control)
	if err != nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(Operations), func(op string) bool {
		values := Values[op]
		if values == nil {
			values = []string{"Other words"}
		}
		return !slices.ContainsFunc(values, func(value string) bool { return p.newDraft().change(t, op, value) == nil })
	})
}

func (d *draft) change(t *target, op, value string) error {
	switch op {
	case Reword:
		return d.reword(t, value)
	case Label:
		return d.label(t, value)
	case Order:
		return d.order(t, value)
	case Show:
		return d.show(t)
	}
	switch value {
	case "row", "column":
		return d.arrange(t, value)
	case "in-front":
		return d.bringForward(t)
	}
	return d.restyle(t, d.look(t, op, value))
}

// checkValue returns a change's value, tidied.
func checkValue(change trace.Change) (string, error) {
	allowed, known := Values[change.Op]
	value := squeeze(change.Value)
	isHidden := func(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) && r > '\u200f' }
	switch {
	case !known:
		return "", fault.New(fault.BadInput, "there is no operation %q", change.Op).Try("Use one of %s.", strings.Join(Operations, ", "))
	case change.Op == Show || change.Op == Hide:
		return "", nil
	case allowed != nil && !slices.Contains(allowed, value):
		return "", fault.New(fault.BadInput, "%s cannot be %q", change.Op, value).Try("Use one of %s.", strings.Join(allowed, ", "))
	case value == "":
		return "", fault.New(fault.BadInput, "the new label is empty").Try("Give the words to show, or hide the control.")
	case !utf8.ValidString(value) || strings.ContainsFunc(value, isHidden):
		return "", fault.New(fault.BadInput, "the new label %q holds characters that cannot be shown", value).Try("Type it again as plain text.")
	case utf8.RuneCountInString(value) > maxText:
		return "", fault.New(fault.BadInput, "the new label is longer than %d characters", maxText).Try("Use fewer words.")
	}
	return value, nil
}

// refuse says why a change to a control cannot be made.
func (t *target) refuse(format string, args ...any) *fault.Error {
	return fault.New(fault.BadInput, "cannot change %q: "+format, append([]any{t.Label()}, args...)...).
		Try("Choose another change, or make this one by hand and compare the two versions.")
}

func (t *target) unwritten() error {
	if t.words == "" {
		return t.refuse("it has no words").Try("Give it a label.")
	}
	return t.refuse("its words are not written in the app's source, but worked out or fetched as it runs")
}
