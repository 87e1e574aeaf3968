package build

import (
	"fmt"
	"path"
	"regexp"
	"strconv"
	"strings"
)

const (
	// madeUpSheet is the stylesheet of an export that has none.
	madeUpSheet = "ghostloop-tailwind.css"
	// packagePrefix starts the path of a package's file, in CSS that has been moved out of its folder.
	packagePrefix = "/@package/"
	// figmaPrelude is what Figma Make puts before a theme that does not import Tailwind itself.
	figmaPrelude = `@import "tailwindcss"; @import "tw-animate-css"; `
)

var (
	cssComment    = regexp.MustCompile(`(?s)"[^"\n]*"|'[^'\n]*'|/\*.*?\*/`)
	cssImport     = regexp.MustCompile(`@(import|reference|plugin|config)\s+(?:url\(\s*)?['"]([^'"]+)['"]`)
	cssURL        = regexp.MustCompile(`(@import\s+)?url\(\s*(?:"([^"]*)"|'([^']*)'|([^'"\s)]*))\s*\)`)
	remoteImport  = regexp.MustCompile(`@import\s*(?:url\(\s*)?(?:"(?:https?:)?//[^"]*"|'(?:https?:)?//[^']*'|(?:https?:)?//[^)]*)[^;]*;`)
	oldDirective  = regexp.MustCompile(`@tailwind\s+\w+\s*;?|@import\s+['"]tailwindcss/(?:base|components)['"]\s*;?`)
	usesTailwind  = regexp.MustCompile(`@(?:apply|theme|utility|variant|custom-variant|reference|screen)\b|\btheme\(`)
	precompiledBy = regexp.MustCompile(`/\*! tailwindcss v4`)
)

// styles is the plan for an export's stylesheets.
type styles struct {
	x           *export
	major       int               // Tailwind's version, or 0 if it is not used
	precompiled bool              // a sheet is Tailwind's output, not its input
	inputs      map[string]string // what Tailwind compiles, by stylesheet
	scripts     []string          // the configuration and plugins, which are code: tree paths and package names
	ownCSS      string            // all the CSS that the sheets import from the export
	reach       *reach
}

// planStyles decides how each stylesheet is compiled, and adds the packages that they need to r.
func (x *export) planStyles(r *reach) (*styles, error) {
	s := &styles{x: x, reach: r, inputs: map[string]string{}}
	whole := map[string]string{}
	root := "" // the sheet that brings in Tailwind
	for _, name := range r.sheets {
		whole[name] = s.gather(name, r, map[string]bool{})
		s.ownCSS += whole[name]
		if root == "" && (oldDirective.MatchString(whole[name]) || importsTailwind(whole[name])) {
			root = name
		}
	}
	old := oldDirective.MatchString(whole[root]) && !strings.Contains(whole[root], "@theme")
	for _, name := range r.sheets {
		text := x.sheetText(name)
		switch {
		case importsTailwind(whole[name]) || oldDirective.MatchString(whole[name]):
			s.inputs[name] = text
		case precompiledBy.MatchString(text):
			s.precompiled, s.inputs[name] = true, x.utilitiesFor(r, s)
		case old && usesTailwind.MatchString(whole[name]):
			s.inputs[name] = text
		case root != "" && usesTailwind.MatchString(whole[name]):
			s.inputs[name] = fmt.Sprintf("@reference %q; %s", "/"+strings.TrimPrefix(root, x.root), text)
		case usesTailwind.MatchString(whole[name]) || x.kind == kindFigma && len(r.sheets) == 1 && x.pages[0].madeUp:
			s.inputs[name] = figmaPrelude + text
			r.mention(name, request{name: "tw-animate-css"})
		}
	}
	if len(s.inputs) > 0 {
		s.major = 4
	}
	if old && !strings.HasPrefix(strings.TrimLeft(x.manifest.rangeOf("tailwindcss"), "^~"), "4") {
		s.major = 3
		if config := x.config("tailwind.config"); config != "" {
			s.scripts = []string{config}
		}
	}
	return s, s.reachFromScripts(r)
}

func importsTailwind(css string) bool {
	for _, m := range cssImport.FindAllStringSubmatch(css, -1) {
		if m[1] == "import" && (m[2] == "tailwindcss" || strings.HasPrefix(m[2], "tailwindcss/utilities")) {
			return true
		}
	}
	return false
}

// utilitiesFor is the input that brings a precompiled sheet up to date, since it lacks any class added later. The
// sheet itself is kept, for it may have been edited by hand.
func (x *export) utilitiesFor(r *reach, s *styles) string {
	input := `@layer utilities { @tailwind utilities; } @reference "tailwindcss"; `
	if theme := x.first("src/styles/globals.css", "styles/globals.css"); theme != "" {
		s.ownCSS += s.gather(theme, r, map[string]bool{})
		input += fmt.Sprintf("@reference %q; ", "/"+strings.TrimPrefix(theme, x.root))
	}
	return input
}

// gather returns a sheet with all that it imports from the export, less comments, and notes what else it imports.
func (s *styles) gather(name string, r *reach, seen map[string]bool) string {
	if seen[name] {
		return ""
	}
	seen[name] = true
	css := cssComment.ReplaceAllStringFunc(s.x.text(name), func(match string) string {
		if match[0] == '/' {
			return ""
		}
		return match
	})
	for _, m := range cssImport.FindAllStringSubmatch(css, -1) {
		isCode := m[1] == "plugin" || m[1] == "config"
		file := s.x.resolveSheet(name, m[2])
		asked, bare := parseRequest(m[2])
		switch {
		case file != "" && isCode:
			s.scripts = append(s.scripts, file)
		case file != "":
			css += s.gather(file, r, seen)
		case bare && (path.Ext(asked.name) != ".css" || s.x.manifest.declares(asked.name)):
			r.mention(name, asked)
			if isCode {
				s.scripts = append(s.scripts, asked.name+asked.subpath)
			}
		}
	}
	return css
}

// reachFromScripts adds the packages that Tailwind's configuration imports.
func (s *styles) reachFromScripts(r *reach) error {
	for _, name := range s.scripts {
		if _, own := s.x.tree[name]; !own {
			continue
		}
		more, err := s.x.scan(name)
		if err != nil {
			return err
		}
		for pkg, m := range more.packages {
			r.mention(m.file, request{name: pkg, version: m.version})
		}
	}
	return nil
}

// tools are the packages that compile the styles.
func (s *styles) tools(version func(name, imported string) string) map[string]string {
	if s.major == 0 {
		return nil
	}
	chosen := version("tailwindcss", "")
	if !strings.HasPrefix(strings.TrimLeft(chosen, "^~"), strconv.Itoa(s.major)) || strings.Contains(chosen, "-") {
		chosen = "^" + strconv.Itoa(s.major)
	}
	return map[string]string{"tailwindcss": chosen}
}
