package study

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml/ast"
)

// decoder fills a value from YAML as people type it. The library's own decoder turns the postcode 01234
// into 668, and can neither forgive letter case nor say which key was meant.
type decoder struct {
	*origin
	anchors map[string]ast.Node
	values  int
}

func (d *decoder) decode(node ast.Node, path string, v reflect.Value) error {
	if !d.has(path) {
		d.lines[path] = node.GetToken().Position.Line
	}
	if d.values++; d.values > maxValues {
		return d.bad(path, "the file expands to over %d values", maxValues).Try("Look for an alias that holds itself.")
	}
	switch n := node.(type) {
	case *ast.NullNode:
		return nil
	case *ast.TagNode:
		return d.decode(n.Value, path, v)
	case *ast.AnchorNode:
		d.anchors[n.Name.GetToken().Value] = n.Value
		return d.decode(n.Value, path, v)
	case *ast.AliasNode:
		target, ok := d.anchors[n.Value.GetToken().Value]
		if !ok {
			return d.bad(path, "%s names no anchor", n).Try("Put quotes around text that starts with *.")
		}
		return d.decode(target, path, v)
	}
	switch v.Kind() {
	case reflect.Slice:
		return d.list(node, path, v)
	case reflect.Struct, reflect.Map:
		return d.mapping(node, path, v)
	}
	return d.scalar(node, path, v)
}

// items takes a lone value for a list of one.
func items(node ast.Node) []ast.Node {
	if seq, ok := node.(*ast.SequenceNode); ok {
		return seq.Values
	}
	return []ast.Node{node}
}

func (d *decoder) list(node ast.Node, path string, v reflect.Value) error {
	v.SetZero()
	for i, item := range items(node) {
		element := reflect.New(v.Type().Elem()).Elem()
		if element.Type() == reflect.TypeFor[Persona]() {
			element.Set(reflect.ValueOf(ordinary))
		}
		if err := d.decode(item, fmt.Sprintf("%s[%d]", path, i), element); err != nil {
			return err
		}
		v.Set(reflect.Append(v, element))
	}
	return nil
}

func (d *decoder) mapping(node ast.Node, path string, v reflect.Value) error {
	if v.Kind() == reflect.Map && v.IsNil() {
		v.Set(reflect.MakeMap(v.Type()))
	}
	m, ok := node.(*ast.MappingNode)
	if !ok {
		return d.notMapping(node, path, v)
	}
	seen := map[string]bool{}
	for _, entry := range m.Values {
		if entry.Key.IsMergeKey() {
			if err := d.decode(entry.Value, path, v); err != nil {
				return err
			}
			continue
		}
		key := strings.TrimSpace(entry.Key.GetToken().Value)
		at := strings.TrimPrefix(path+"."+fold(key), ".")
		if d.lines[at] = entry.Key.GetToken().Position.Line; seen[at] {
			return d.bad(at, "%q is given twice", key).Try("Keep one of them.")
		}
		seen[at] = true
		if err := d.entry(entry.Value, at, key, v); err != nil {
			return err
		}
	}
	return nil
}

func (d *decoder) entry(node ast.Node, path, key string, v reflect.Value) error {
	if v.Kind() == reflect.Map {
		value := reflect.New(v.Type().Elem()).Elem()
		err := d.decode(node, path, value)
		v.SetMapIndex(reflect.ValueOf(key), value)
		return err
	}
	names, fields := keysOf(v.Type())
	name, err := pick(d.origin, path, "key", key, names)
	if err != nil {
		return err
	}
	return d.decode(node, path, v.FieldByIndex(fields[name].Index))
}

// notMapping takes bare names for equal weights, and refuses anything else.
func (d *decoder) notMapping(node ast.Node, path string, v reflect.Value) error {
	if weights, ok := v.Interface().(Weights); ok {
		var names []string
		err := d.list(node, path, reflect.ValueOf(&names).Elem())
		for _, name := range names {
			weights[name] = 1
		}
		return err
	}
	example := "name"
	if v.Kind() == reflect.Struct {
		names, _ := keysOf(v.Type())
		example = strings.Join(names, ", ")
	}
	return d.bad(path, "%s must be keys with values", cmp.Or(path, "the file")).
		Try("Write each as `key: value`, with a space after the colon. Keys here: %s.", example)
}

func (d *decoder) scalar(node ast.Node, path string, v reflect.Value) error {
	if block, ok := node.(*ast.LiteralNode); ok {
		node = block.Value
	}
	if _, ok := node.(ast.ScalarNode); !ok {
		return d.bad(path, "%s must be a single value", path).
			Try("Put quotes around text that holds a colon or starts with a bracket.")
	}
	text := strings.TrimSpace(node.GetToken().Value)
	switch v.Kind() {
	case reflect.String:
		v.SetString(text)
	case reflect.Bool:
		word, err := pick(d.origin, path, "value", text, []string{"true", "false", "yes", "no"})
		v.SetBool(word == "true" || word == "yes")
		return err
	case reflect.Float64:
		n, err := strconv.ParseFloat(strings.Trim(text, "$% "), 64)
		if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
			return d.bad(path, "%s must be a number, not %q", path, text).Try("Write it like 3, 0.5 or 45%%.")
		}
		// Weights take any scale, so 45% and 30 can stand side by side as people mean them.
		if strings.HasSuffix(text, "%") && !strings.HasPrefix(path, "population.") {
			n /= 100
		}
		v.SetFloat(n)
	default:
		n, err := strconv.ParseUint(text, 10, 53)
		if err != nil {
			return d.bad(path, "%s must be a whole number, not %q", path, text).Try("Write it in digits alone, like 60.")
		}
		v.Set(reflect.ValueOf(n).Convert(v.Type()))
	}
	return nil
}

// keysOf lists a struct's keys in a study file.
func keysOf(t reflect.Type) ([]string, map[string]reflect.StructField) {
	var names []string
	fields := map[string]reflect.StructField{}
	for f := range t.Fields() {
		if name, _, _ := strings.Cut(f.Tag.Get("json"), ","); name != "" && name != "-" {
			names, fields[name] = append(names, name), f
		}
	}
	return names, fields
}
