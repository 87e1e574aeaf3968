package study

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/ghostloop/ghostloop/internal/fault"
)

// Limits of a study file.
const (
	MaxFileBytes = 1 << 20
	maxValues    = 100_000
	maxBrackets  = 64
)

// Load reads a study file. Its paths are relative to the file.
func Load(path string) (Study, error) {
	data, err := readFile(path)
	if err != nil {
		return Study{}, err
	}
	dir, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return Study{}, err
	}
	return parse(data, dir, path)
}

// Parse reads a study from YAML or JSON whose paths are relative to dir.
func Parse(data []byte, dir string) (Study, error) { return parse(data, dir, "study") }

func parse(data []byte, dir, file string) (Study, error) {
	s := Study{Dir: dir}
	origin, err := unmarshal(data, file, &s)
	s.origin = origin
	return s, err
}

// LoadDefaults reads a user's config folder: defaults.yaml, and the personas folder. Either may be missing.
func LoadDefaults(dir string) (d Defaults, err error) {
	path := filepath.Join(dir, DefaultsFile)
	if _, err := os.Stat(path); err == nil {
		data, err := readFile(path)
		if err != nil {
			return d, err
		}
		if _, err := unmarshal(data, path, &d); err != nil {
			return d, err
		}
	}
	d.Personas, err = loadPersonas(filepath.Join(dir, "personas"))
	return d, err
}

// loadPersonas reads a folder of YAML files, each with one persona or a list. A missing folder has none.
func loadPersonas(dir string) ([]Persona, error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var all []Persona
	for _, entry := range entries {
		if ext := strings.ToLower(filepath.Ext(entry.Name())); ext != ".yaml" && ext != ".yml" {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		data, err := readFile(path)
		if err != nil {
			return nil, err
		}
		var own []Persona
		origin, err := unmarshal(data, path, &own)
		if err != nil {
			return nil, err
		}
		if err := resolvePersonas(origin, "", own); err != nil {
			return nil, err
		}
		all = append(all, own...)
	}
	return all, nil
}

func readFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, fault.New(fault.BadInput, "cannot read %s: %w", path, errors.Unwrap(err)).
			Try("Check the path, or write a new study with `ghostloop init`.")
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, MaxFileBytes+1))
	if err != nil {
		return nil, fault.New(fault.BadInput, "%w", err).Try("Name a YAML file, or give an app together with --goal.")
	}
	return data, nil
}

func unmarshal(data []byte, file string, into any) (*origin, error) {
	if len(data) > MaxFileBytes {
		return nil, fault.New(fault.BadInput, "%s is over 1 MB, the limit for a study", file).
			Try("If it is an app, give it together with --goal.")
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, err
	}
	text := strings.ReplaceAll(string(decoded), "\r\n", "\n")
	if bracketDepth(text) > maxBrackets {
		return nil, fault.New(fault.BadInput, "%s nests brackets over %d deep", file, maxBrackets).
			Try("Close the brackets that were left open.")
	}
	parsed, err := parser.ParseBytes([]byte(text), 0)
	if syntax, ok := errors.AsType[yaml.Error](err); ok {
		return nil, fault.New(fault.BadInput, "%s:%d: %s", file, syntax.GetToken().Position.Line, syntax.GetMessage()).
			Try("Indent with spaces, and put quotes around text that holds a colon or starts with a symbol.")
	} else if err != nil {
		return nil, fault.New(fault.BadInput, "%s: %w", file, err)
	}
	var bodies []ast.Node
	for _, doc := range parsed.Docs {
		if doc.Body != nil && doc.Body.Type() != ast.DirectiveType {
			bodies = append(bodies, doc.Body)
		}
	}
	if len(bodies) != 1 {
		return nil, fault.New(fault.BadInput, "%s holds %d YAML documents", file, len(bodies)).
			Try("It must hold one. `ghostloop init` writes a study to start from.")
	}
	d := decoder{origin: &origin{file: file, lines: map[string]int{}}, anchors: map[string]ast.Node{}}
	return d.origin, d.decode(bodies[0], "", reflect.ValueOf(into).Elem())
}

// bracketDepth is checked first because the YAML parser takes quadratic time on deep nesting.
func bracketDepth(text string) int {
	depth, deepest := 0, 0
	for _, r := range text {
		switch r {
		case '[', '{':
			depth++
			deepest = max(deepest, depth)
		case ']', '}':
			depth = max(0, depth-1)
		}
	}
	return deepest
}

// origin says on which line of which file each value stood, by a path such as tasks[0].goal.
type origin struct {
	file  string
	lines map[string]int
}

func (o *origin) has(path string) bool { return o != nil && o.lines[path] > 0 }

// bad reports a mistake at path, or at the nearest value around it that the file has.
func (o *origin) bad(path, format string, args ...any) *fault.Error {
	if o == nil {
		return fault.New(fault.BadInput, format, args...)
	}
	for path != "" && !o.has(path) {
		path = path[:max(0, strings.LastIndexAny(path, ".["))]
	}
	return fault.New(fault.BadInput, "%s:%d: "+format, append([]any{o.file, cmp.Or(o.lines[path], 1)}, args...)...)
}
