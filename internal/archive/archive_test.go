package archive

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/ghostloop/ghostloop/internal/fault"
)

type file struct {
	name, text string
	mode       fs.FileMode
	claims     uint64 // a false size
	flags      uint16
}

func pack(t testing.TB, files ...file) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, f := range files {
		header := &zip.FileHeader{Name: f.name, Method: zip.Deflate, Flags: f.flags}
		header.SetMode(f.mode | 0o644)
		create := w.CreateHeader
		if f.claims > 0 {
			header.Method, header.UncompressedSize64, header.CompressedSize64 = zip.Store, f.claims, uint64(len(f.text))
			create = w.CreateRaw
		}
		content, err := create(header)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(content, f.text)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func many(n int, pattern string) []file {
	files := make([]file, n)
	for i := range files {
		files[i] = file{name: fmt.Sprintf(pattern, i), claims: 1}
	}
	return files
}

func TestZipsAsPeopleMakeThem(t *testing.T) {
	const page = "\uFEFF<p>\r\n"
	want := Tree{"index.html": []byte(page), "src/café.ts": []byte("x")}
	for name, files := range map[string][]file{
		"plain":         {{name: "index.html", text: page}, {name: "src/"}, {name: "src/café.ts", text: "x"}},
		"wrapped twice": {{name: "My App/v2/index.html", text: page}, {name: "My App/v2/src/café.ts", text: "x"}},
		"dotted":        {{name: "./"}, {name: "./index.html", text: page}, {name: "./src//café.ts", text: "x"}},
		"Windows":       {{name: `app\`}, {name: `app\index.html`, text: page}, {name: "app\\src\\caf\x82.ts", text: "x"}, {name: `app\Thumbs.db`}},
		"macOS": {
			{name: "app/index.html", text: page}, {name: "app/src/cafe\u0301.ts", text: "x"},
			{name: "__MACOSX/app/._index.html"}, {name: ".DS_Store"}, {name: "app/Icon\r"},
		},
		"installed": {
			{name: "index.html", text: page}, {name: "src/café.ts", text: "x"}, {name: ".git/HEAD"},
			{name: "node_modules/.bin/vite", text: "/usr/bin/vite", mode: fs.ModeSymlink}, {name: "node_modules/big", claims: 1 << 40},
		},
	} {
		got, err := Unzip(pack(t, files...))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestLoneSourceFolderIsKept(t *testing.T) {
	got, err := Unzip(pack(t, file{name: "wrap/src/App.tsx", text: "x"}))
	if err != nil || string(got["src/App.tsx"]) != "x" {
		t.Fatal(got, err)
	}
}

func TestLinkInsideIsACopy(t *testing.T) {
	got, err := Unzip(pack(t, file{name: "a.md", text: "x"}, file{name: "docs/b.md", text: "../a.md", mode: fs.ModeSymlink}))
	if err != nil || string(got["docs/b.md"]) != "x" {
		t.Fatal(got, err)
	}
}

type refusal struct {
	zip  []byte
	want string
}

func smallRefusals(t testing.TB) []refusal {
	good := pack(t, file{name: "index.html", text: strings.Repeat("hello ", 50)})
	damaged := bytes.Clone(good)
	damaged[45] ^= 0xff
	link := func(name, to string) file { return file{name: name, text: to, mode: fs.ModeSymlink} }
	return []refusal{
		{nil, "not a ZIP"},
		{[]byte("<!DOCTYPE html><title>Sign in</title>"), "a web page"},
		{[]byte("\x1f\x8b\x08"), "another kind of archive"},
		{good[:len(good)/2], "cut short"},
		{damaged, "damaged"},
		{pack(t), "no files"},
		{pack(t, file{name: "../a"}), "outside"},
		{pack(t, file{name: "a/../../b"}), "outside"},
		{pack(t, file{name: `a\..\..\b`}), "outside"},
		{pack(t, file{name: "node_modules/../../b"}), "outside"},
		{pack(t, file{name: "/a"}), "outside"},
		{pack(t, file{name: `C:\a`}), "outside"},
		{pack(t, file{name: `\\server\a`}), "outside"},
		{pack(t, file{name: "a\x1b[2J"}), "control character"},
		{pack(t, file{name: strings.Repeat("a/", 41) + "b"}), "folders deep"},
		{pack(t, file{name: strings.Repeat("a", 1025)}), "longer than"},
		{pack(t, file{name: "a/b"}, file{name: `a\b`}), "two files"},
		{pack(t, file{name: "a"}, file{name: "a/b"}), "both a file and a folder"},
		{pack(t, link("a", "../b"), file{name: "b"}), "symbolic link"},
		{pack(t, link("a", "/b"), file{name: "b"}), "symbolic link"},
		{pack(t, link("a", "b"), link("b", "a")), "symbolic link"},
		{pack(t, file{name: "a", mode: fs.ModeNamedPipe}), "not a file"},
		{pack(t, file{name: "a", flags: 1}), "password"},
		{pack(t, file{name: "a", claims: 1 << 63}, file{name: "b", claims: 1 << 63}), "more than 256 MB"},
		{pack(t, file{name: "a", text: "x", claims: 200 << 20}), "bomb"},
		{pack(t, file{name: "a", text: "more than it claims", claims: 1}), "damaged"},
	}
}

func largeRefusals(t testing.TB) []refusal {
	return []refusal{
		{pack(t, file{name: "a", text: strings.Repeat("0", ratioFloor+1)}), "bomb"},
		{pack(t, many(maxFiles+1, "%d")...), "more than 20000 files"},
		{pack(t, many(maxEntries+1, "node_modules/%d")...), "more than 250000 entries"},
	}
}

func TestRefusals(t *testing.T) {
	for i, r := range append(smallRefusals(t), largeRefusals(t)...) {
		_, err := Unzip(r.zip)
		if fault.KindOf(err) != fault.BadInput || !strings.Contains(err.Error(), r.want) || fault.HintOf(err) == "" {
			t.Errorf("case %d: got %v, want %q with a way out", i, err, r.want)
		}
	}
}

func BenchmarkRefusal(b *testing.B) {
	for _, r := range largeRefusals(b) {
		b.Run(r.want, func(b *testing.B) {
			for b.Loop() {
				if _, err := Unzip(r.zip); err == nil {
					b.Fatal("not refused")
				}
			}
		})
	}
}

func TestFolder(t *testing.T) {
	outer := t.TempDir()
	dir := filepath.Join(outer, "app")
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	must(os.MkdirAll(filepath.Join(dir, "node_modules"), 0o755))
	for _, name := range []string{"private", "app/index.html", "app/node_modules/a.js"} {
		must(os.WriteFile(filepath.Join(outer, name), []byte(name), 0o644))
	}
	must(os.Symlink("index.html", filepath.Join(dir, "home.html")))
	got, err := Read(dir)
	must(err)
	if diff := cmp.Diff(Tree{"index.html": []byte("app/index.html"), "home.html": []byte("app/index.html")}, got); diff != "" {
		t.Error(diff)
	}

	for _, target := range []string{"../private", filepath.Join(outer, "private"), "..", "."} {
		link := filepath.Join(dir, "link")
		must(os.Symlink(target, link))
		if _, err := Read(dir); fault.KindOf(err) != fault.BadInput || !strings.Contains(err.Error(), "symbolic link") {
			t.Errorf("a link to %s: %v", target, err)
		}
		must(os.Remove(link))
	}
	if _, err := Read(filepath.Join(outer, "nothing.zip")); fault.KindOf(err) != fault.BadInput || !strings.Contains(err.Error(), "does not exist") {
		t.Error(err)
	}
}

func roundTrip(t rapid.TB, tree Tree) {
	packed, err := tree.Zip()
	if err != nil {
		t.Fatal(err)
	}
	back, err := Unzip(packed)
	if err != nil || !maps.EqualFunc(tree, back, bytes.Equal) || back.Hash() != tree.Hash() {
		t.Fatalf("%v: %q became %q", err, tree.Paths(), back.Paths())
	}
	if again, _ := back.Zip(); !bytes.Equal(packed, again) {
		t.Fatal("the same tree was packed differently")
	}
}

func TestZipGivesTheTreeBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tree := Tree(rapid.MapOf(rapid.StringMatching(`([a-cé😀 ]{1,3}/){0,3}[a-c]\.ts`), rapid.SliceOf(rapid.Byte())).Draw(t, "tree"))
		tree["index.html"] = nil
		roundTrip(t, tree)
	})
	roundTrip(t, Tree{"silence.wav": make([]byte, ratioFloor+1)})
}

func TestHashTellsNamesFromContent(t *testing.T) {
	if (Tree{"a": []byte("bc")}).Hash() == (Tree{"ab": []byte("c")}).Hash() {
		t.Fatal("different trees share a hash")
	}
}

func FuzzUnzip(f *testing.F) {
	f.Add(pack(f, file{name: `app\index.html`, text: "<p>"}, file{name: "app/src/a.ts", text: "../index.html", mode: fs.ModeSymlink}))
	for _, r := range smallRefusals(f) {
		f.Add(r.zip)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		tree, err := Unzip(data)
		if err != nil {
			if fault.KindOf(err) != fault.BadInput {
				t.Fatalf("not reported as bad input: %v", err)
			}
			return
		}
		for name := range tree {
			if !fs.ValidPath(name) || name != path.Clean(name) || strings.Contains(name, `\`) {
				t.Fatalf("accepted the path %q", name)
			}
		}
		roundTrip(t, tree)
	})
}
