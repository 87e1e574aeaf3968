package archive

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/ghostloop/ghostloop/internal/fault"
)

// The limits on an export. Only the first two count what is left out, such as node_modules.
const (
	MaxZipBytes = 1 << 30
	maxEntries  = 250_000
	maxFiles    = 20_000
	maxBytes    = 256 << 20
	maxDepth    = 40
	maxName     = 1024
	// A ZIP may unpack to maxRatio times its packed size, or to ratioFloor bytes if that is more.
	maxRatio   = 100
	ratioFloor = 16 << 20
)

const trimHint = "Leave out videos, build output and other files that the app does not need."

// leftovers are what tools put in a project and no build reads.
var leftovers = []string{
	"node_modules", ".git", "__MACOSX", ".ghostloop", ".next", ".turbo", ".pnpm-store", ".venv",
	".DS_Store", "Icon\r", "Thumbs.db", "desktop.ini",
}

func isLeftover(segment string) bool {
	return slices.Contains(leftovers, segment) || strings.HasPrefix(segment, "._")
}

// cleanName turns a name as any system wrote it into a tree path. It returns "" for a leftover.
func cleanName(raw string) (string, error) {
	if len(raw) > maxName {
		return "", fault.New(fault.BadInput, "the path %.60q... is longer than %d bytes", raw, maxName).Try("Shorten it.")
	}
	name := strings.ReplaceAll(raw, `\`, "/")
	escapes := strings.HasPrefix(name, "/")
	leftover := false
	for segment := range strings.SplitSeq(name, "/") {
		escapes = escapes || segment == ".." || strings.IndexByte(segment, ':') == 1 // the second is a Windows drive
		leftover = leftover || isLeftover(segment)
	}
	switch {
	case escapes:
		return "", fault.New(fault.BadInput, "the path %q leads outside the export", raw).
			Try("Zip the app's folder again, or export it again. Do not unpack this ZIP if you do not trust its source.")
	case leftover:
		return "", nil
	case strings.ContainsFunc(name, unicode.IsControl):
		return "", fault.New(fault.BadInput, "the path %q holds a control character", raw).Try("Rename the file.")
	}
	// macOS writes accents as separate marks, while the source that imports the file does not.
	name = norm.NFC.String(path.Clean(name))
	if strings.Count(name, "/") >= maxDepth {
		return "", fault.New(fault.BadInput, "the path %.60q... is more than %d folders deep", raw, maxDepth).Try("Move it higher up.")
	}
	if name == "." {
		return "", nil
	}
	return name, nil
}

// An entry is a file that has been listed but not yet read.
type entry struct {
	size uint64
	read func() ([]byte, error)
}

// A listing gathers entries and refuses the first one past a limit.
type listing struct {
	entries map[string]entry
	bytes   uint64
}

func (l *listing) add(name string, e entry) error {
	if _, twice := l.entries[name]; twice {
		return fault.New(fault.BadInput, "two files are named %q", name).Try("Zip the app's folder again, into a new file.")
	}
	if len(l.entries) == maxFiles {
		return fault.New(fault.BadInput, "the export holds more than %d files, not counting node_modules", maxFiles).
			Try("Give the app's own folder. " + trimHint)
	}
	if e.size > maxBytes-l.bytes {
		return fault.New(fault.BadInput, "the export unpacks to more than %d MB, not counting node_modules", maxBytes>>20).Try(trimHint)
	}
	if l.entries == nil {
		l.entries = map[string]entry{}
	}
	l.entries[name] = e
	l.bytes += e.size
	return nil
}

// load reads the entries, once the listing as a whole has passed.
func (l *listing) load() (Tree, error) {
	if len(l.entries) == 0 {
		return nil, fault.New(fault.BadInput, "there is no app in it: it holds no files").Try("Give the ZIP or folder that holds the app's code.")
	}
	for name := range l.entries {
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			if _, clash := l.entries[dir]; clash {
				return nil, fault.New(fault.BadInput, "%q is both a file and a folder", dir).Try("Zip the app's folder again, into a new file.")
			}
		}
	}
	wrapper := l.wrapper()
	tree := make(Tree, len(l.entries))
	for name, e := range l.entries {
		data, err := e.read()
		if err != nil {
			return nil, err
		}
		tree[name[len(wrapper):]] = data
	}
	return tree, nil
}

// wrapper is the run of folders that holds every file. A lone src folder is part of the app.
func (l *listing) wrapper() string {
	var shared []string
	first := true
	for name := range l.entries {
		folders := strings.SplitAfter(name, "/")
		folders = folders[:len(folders)-1]
		if first {
			shared, first = folders, false
		}
		n := 0
		for n < min(len(shared), len(folders)) && shared[n] == folders[n] {
			n++
		}
		shared = shared[:n]
	}
	if n := len(shared); n > 0 && shared[n-1] == "src/" {
		shared = shared[:n-1]
	}
	return strings.Join(shared, "")
}

func badLink(name string) error {
	return fault.New(fault.BadInput, "%q is a symbolic link that does not lead to a file inside the export", name).
		Try("Replace the link with a copy of what it points to, or remove it.")
}

func notFile(name string) error {
	return fault.New(fault.BadInput, "%q is a device, pipe or socket, not a file", name).Try("Remove it from the export.")
}
