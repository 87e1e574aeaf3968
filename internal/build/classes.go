package build

import (
	_ "embed"
	"io/fs"
	"iter"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// scannedPackage matches a component library that the styles ask Tailwind to search. No other path of theirs is followed.
var scannedPackage = regexp.MustCompile(`node_modules/((?:@\w[\w.-]*/)?\w[\w.-]*)`)

// possibleClasses lists all that could be a class name in the export's source. Files that the entry point does not
// reach count too, as they do for Tailwind: a class that is put together at run time may be spelt out only there.
func (x *export) possibleClasses(r *reach, settings, modules string) []string {
	found := map[string]bool{}
	for _, m := range scannedPackage.FindAllStringSubmatch(settings, -1) {
		_ = filepath.WalkDir(filepath.Join(modules, m[1]), func(name string, _ fs.DirEntry, err error) error {
			if isScript(name) && !strings.HasSuffix(name, ".d.ts") {
				code, _ := os.ReadFile(name)
				for word := range classWords(string(code)) {
					found[word] = true
				}
			}
			return err
		})
	}
	for _, name := range x.paths {
		inside, ok := strings.CutPrefix(name, x.root)
		_, reached := slices.BinarySearch(r.files, name)
		// An unused component kit is most of an export's classes, and none of its screens.
		spare := ok && (isScript(name) || isPage(name)) && !hidden(inside) && !builtOutput.MatchString(inside) && !strings.Contains(name, "components/ui/")
		if reached || spare {
			for word := range classWords(x.text(name)) {
				found[word] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(found))
}

// classWords yields each run of text that has the shape of a class, such as "md:hover:bg-[url('/a.png')]/50".
func classWords(text string) iter.Seq[string] {
	const longest = 300
	return func(yield func(string) bool) {
		for i := 0; i < len(text); {
			end := classEnd(text[:min(len(text), i+longest)], i)
			word := strings.TrimRight(text[i:end], ".:/")
			if word != "" && (word[0] < 'A' || word[0] > 'Z') && strings.ContainsAny(word, "abcdefghijklmnopqrstuvwxyz") && !yield(word) {
				return
			}
			// Brackets may as well be code, with classes inside: ["flex", "p-4"].
			if open := strings.IndexAny(text[i:end], "[("); open >= 0 && strings.ContainsAny(text[i:end], "\"'`") {
				end = i + open
			}
			i = max(end, i+1)
		}
	}
}

// classEnd returns where the class that starts at i ends.
func classEnd(text string, i int) int {
	start := i
	for ; i < len(text); i++ {
		c := text[i]
		opensValue := i > start && strings.IndexByte("-/:!@", text[i-1]) >= 0
		switch {
		case c >= 'a' && c <= 'z', c >= '0' && c <= '9', c >= 'A' && c <= 'Z', strings.IndexByte("-_:/.%!@*", c) >= 0:
		case c == '[' && (i == start || opensValue), c == '(' && opensValue:
			length := bracketed(text[i:])
			if length == 0 {
				return i
			}
			i += length - 1
		default:
			return i
		}
	}
	return i
}

// bracketed returns the length of the balanced brackets that text starts with, or 0 if a space comes first.
func bracketed(text string) int {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '[', '(':
			depth++
		case ']', ')':
			if depth--; depth == 0 {
				return i + 1
			}
		case ' ', '\t', '\r', '\n':
			return 0
		}
	}
	return 0
}

// plainUtilities are Tailwind's classes that are a single word.
//
//go:embed utilities.txt
var plainUtilities string

// likelyClasses drops what cannot be a class: a plain word that is neither one of Tailwind's nor found in vocabulary,
// the text of the styles and plugins. Tailwind then has a fraction of the work, and none after a change of wording.
func likelyClasses(possible []string, vocabulary string) []string {
	known := map[string]bool{}
	for word := range strings.FieldsFuncSeq(plainUtilities+vocabulary, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }) {
		known[word] = true
	}
	return slices.DeleteFunc(slices.Clone(possible), func(word string) bool {
		if strings.ContainsAny(word, "[(") {
			return !strings.ContainsAny(word, "-:") // an array in the code
		}
		utility := strings.Trim(word[strings.LastIndexByte(word, ':')+1:], "!@")
		utility, _, _ = strings.Cut(utility, "/")
		first := strings.TrimPrefix(utility, "-")
		startsWell := first != "" && (first[0] >= 'a' && first[0] <= 'z' || first[0] == '-') // the second is a theme variable
		return !startsWell || !known[utility] && !strings.Contains(first, "-")
	})
}
