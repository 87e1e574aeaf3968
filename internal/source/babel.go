package source

import (
	_ "embed"
	"errors"
	"fmt"
	"path"
	"slices"
	"sync"
	"time"
	"unicode/utf16"

	"github.com/dop251/goja"
)

// Limits on one file. Past them it is left unparsed, and its wording cannot be edited.
const (
	maxFileBytes = 2 << 20
	maxCallDepth = 10_000
	maxParseTime = 2 * time.Minute
)

//go:embed dist/babel.js
var babelSource string

var babelProgram = sync.OnceValue(func() *goja.Program { return goja.MustCompile("babel.js", babelSource, false) })

func parse(name string, data []byte) *file {
	f := &file{path: name, text: string(data), html: isHTML(name)}
	switch {
	case len(data) > maxFileBytes:
		f.err = fmt.Errorf("it is larger than %d MB", maxFileBytes>>20)
	case f.html:
		f.root, f.err = parseHTML(f)
	default:
		f.root, f.err = parseScript(f)
	}
	f.index()
	return f
}

// parseScript runs Babel on the text. The app's code is only ever a string here: none of it runs.
func parseScript(f *file) (*node, error) {
	vm := goja.New()
	vm.SetMaxCallStackSize(maxCallDepth)
	defer time.AfterFunc(maxParseTime, func() { vm.Interrupt("it takes too long to parse") }).Stop()
	if _, err := vm.RunProgram(babelProgram()); err != nil {
		return nil, err
	}
	entry, plugins := "parse", []any{"jsx", "typescript"}
	switch path.Ext(f.path) {
	case ".ts", ".mts":
		plugins = plugins[1:]
	case ".json":
		entry = "parseExpression"
	}
	options := vm.NewObject()
	for name, value := range map[string]any{
		"sourceType": "module", "errorRecovery": true, "attachComment": false, "plugins": vm.NewArray(plugins...),
	} {
		if err := options.Set(name, value); err != nil {
			return nil, err
		}
	}
	run, _ := goja.AssertFunction(vm.Get("babel").ToObject(vm).Get(entry))
	tree, err := run(goja.Undefined(), vm.ToValue(f.text), options)
	if thrown, ok := errors.AsType[*goja.Exception](err); ok {
		return nil, errors.New(thrown.Value().String())
	} else if _, ok := errors.AsType[*goja.StackOverflowError](err); ok {
		return nil, errors.New("it is nested too deeply")
	} else if err != nil {
		return nil, err
	}

	// Babel counts in UTF-16 units.
	offsets := make([]int, 0, len(f.text)+1)
	for i, r := range f.text {
		for range utf16.RuneLen(r) {
			offsets = append(offsets, i)
		}
	}
	root := &node{kind: "Module", end: len(f.text), file: f}
	adopt(root, "default", 0, tree, append(offsets, len(f.text)))
	return root, nil
}

// adopt copies one of Babel's nodes, or a list of them, under parent.
func adopt(parent *node, role string, index int, value goja.Value, offsets []int) {
	object, ok := value.(*goja.Object)
	if !ok {
		return
	}
	if object.ClassName() == "Array" {
		for i := range int(object.Get("length").ToInteger()) {
			adopt(parent, role, i, object.Get(fmt.Sprint(i)), offsets)
		}
		return
	}
	kind := object.Get("type")
	if kind == nil {
		return
	}
	n := parent.add(role, &node{kind: kind.String(), index: index})
	for _, field := range object.Keys() {
		switch value := object.Get(field); field {
		case "type", "loc", "extra", "comments", "errors":
		case "start":
			n.start = offsets[value.ToInteger()]
		case "end":
			n.end = offsets[value.ToInteger()]
		case "computed":
			n.computed = value.ToBoolean()
		default:
			if goja.IsString(value) && (field == "name" || field == "value" || field == "operator") {
				n.text = value.String()
			}
			adopt(n, field, 0, value, offsets)
		}
	}
	slices.SortStableFunc(n.kids, func(a, b *node) int { return a.start - b.start })
}
