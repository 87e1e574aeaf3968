package archive

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"hash/crc32"
	"io"
	"io/fs"
	"path"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/ghostloop/ghostloop/internal/fault"
)

// Unzip loads a ZIP that is already in memory.
func Unzip(data []byte) (Tree, error) { return readZip(bytes.NewReader(data), int64(len(data))) }

func readZip(file io.ReaderAt, size int64) (Tree, error) {
	if size > MaxZipBytes {
		return nil, fault.New(fault.BadInput, "the ZIP is larger than %d MB", MaxZipBytes>>20).Try("Leave out node_modules. " + trimHint)
	}
	metered := &meter{file, maxIndexBytes}
	reader, err := zip.NewReader(metered, size)
	switch {
	case errors.Is(err, errLongIndex) || reader != nil && len(reader.File) > maxEntries:
		return nil, fault.New(fault.BadInput, "the ZIP lists more than %d entries, or %d MB of names", maxEntries, maxIndexBytes>>20).
			Try("Zip the app again without node_modules.")
	case err != nil && !errors.Is(err, zip.ErrInsecurePath): // cleanName says which path
		start := make([]byte, 512)
		n, _ := file.ReadAt(start, 0)
		return nil, notZip(start[:n])
	}
	metered.left = 2 * MaxZipBytes

	list, err := listZip(reader.File, uint64(size))
	if err != nil {
		return nil, err
	}
	return list.load()
}

func listZip(files []*zip.File, zipBytes uint64) (*listing, error) {
	var list listing
	var packed uint64
	links := map[string]*zip.File{}
	for _, f := range files {
		raw := f.Name
		if !utf8.ValidString(raw) { // the format's own default, which Windows still writes
			raw, _ = charmap.CodePage437.NewDecoder().String(raw)
		}
		name, err := cleanName(raw)
		switch {
		case err != nil:
			return nil, err
		case name == "" || f.Mode().IsDir() || strings.HasSuffix(raw, `\`):
			continue
		case f.Flags&1 != 0:
			return nil, fault.New(fault.BadInput, "the ZIP is locked with a password").Try("Unpack it, and give the folder.")
		case f.Mode()&fs.ModeSymlink != 0:
			links[name] = f
		case !f.Mode().IsRegular():
			return nil, notFile(raw)
		}
		if err := list.add(name, entry{f.UncompressedSize64, func() ([]byte, error) { return inflate(f) }}); err != nil {
			return nil, err
		}
		packed += min(f.CompressedSize64, zipBytes)
	}
	if err := followLinks(&list, links); err != nil {
		return nil, err
	}
	// Entries can overlap, so their packed sizes may add up to more than the file.
	if list.bytes > max(ratioFloor, maxRatio*min(packed, zipBytes)) {
		return nil, fault.New(fault.BadInput, "the ZIP unpacks to %d MB, more than %d times its size, as a ZIP bomb does", list.bytes>>20, maxRatio).
			Try("If you trust it, unpack it and give the folder.")
	}
	return &list, nil
}

// followLinks makes each link a copy of its target, which must be a plain file of the export.
func followLinks(list *listing, links map[string]*zip.File) error {
	for name, link := range links {
		if link.UncompressedSize64 > maxName {
			return badLink(name)
		}
		to, err := inflate(link)
		if err != nil {
			return err
		}
		target := path.Join(path.Dir(name), string(to))
		file, inside := list.entries[target]
		if !inside || links[target] != nil || path.IsAbs(string(to)) {
			return badLink(name)
		}
		delete(list.entries, name)
		if err := list.add(name, file); err != nil {
			return err
		}
	}
	return nil
}

// inflate reads no more than the size that was checked: package zip fails on a file that runs past it.
func inflate(f *zip.File) ([]byte, error) {
	data := bytes.NewBuffer(make([]byte, 0, f.UncompressedSize64+bytes.MinRead))
	content, err := f.Open()
	if err == nil {
		defer content.Close()
		_, err = data.ReadFrom(content)
	}
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, fault.New(fault.BadInput, "%q is packed by a method other than Deflate", f.Name).Try("Unpack the ZIP, and give the folder.")
	}
	if err != nil {
		return nil, fault.New(fault.BadInput, "the ZIP is damaged at %q: %w", f.Name, err).Try("Download or export it again.")
	}
	return data.Bytes()[:data.Len():data.Len()], nil
}

// notZip says what a file is instead, from its first bytes.
func notZip(start []byte) error {
	starts := func(magic string) bool { return bytes.HasPrefix(start, []byte(magic)) }
	switch {
	case starts("PK"):
		return fault.New(fault.BadInput, "the ZIP is damaged or cut short").Try("Download or export it again.")
	case starts("\x1f\x8b"), starts("7z"), starts("Rar!"), bytes.Contains(start, []byte("ustar")):
		return fault.New(fault.BadInput, "this is not a ZIP but another kind of archive").Try("Unpack it, and give the folder.")
	case bytes.Contains(bytes.ToLower(start), []byte("<html")), bytes.Contains(bytes.ToLower(start), []byte("<!doctype html")):
		return fault.New(fault.BadInput, "this is not a ZIP but a web page").Try("If the page is the app, give the folder that holds it.")
	default:
		return fault.New(fault.BadInput, "this is not a ZIP or a folder").
			Try("Give the app's code as a ZIP or a folder. In Figma Make, open the Code view and choose Download code.")
	}
}

// maxIndexBytes bounds the ZIP's list of entries, which package zip parses whole before we can count them.
const maxIndexBytes = 48 << 20

var errLongIndex = errors.New("the ZIP's index is too long")

// A meter fails once more than a given number of bytes has been read through it.
type meter struct {
	io.ReaderAt
	left int64
}

func (m *meter) ReadAt(p []byte, offset int64) (int, error) {
	if m.left -= int64(len(p)); m.left < 0 {
		return 0, errLongIndex
	}
	return m.ReaderAt.ReadAt(p, offset)
}

// Zip packs the tree. The same tree gives the same bytes, and Unzip gives the tree back.
func (t Tree) Zip() ([]byte, error) {
	var out, packed bytes.Buffer
	writer := zip.NewWriter(&out)
	deflate, err := flate.NewWriter(nil, flate.BestSpeed)
	if err != nil {
		return nil, err
	}
	for _, name := range t.Paths() {
		data := t[name]
		packed.Reset()
		deflate.Reset(&packed)
		if _, err := deflate.Write(data); err != nil {
			return nil, err
		}
		if err := deflate.Close(); err != nil {
			return nil, err
		}
		const utf8Names, firstOfJanuary1980, version2 = 0x800, 1<<5 | 1, 20
		header := &zip.FileHeader{
			Name: name, Method: zip.Deflate, Flags: utf8Names, ModifiedDate: firstOfJanuary1980, //nolint:staticcheck // CreateRaw ignores Modified
			ReaderVersion: version2, CRC32: crc32.ChecksumIEEE(data), UncompressedSize64: uint64(len(data)),
		}
		body := packed.Bytes()
		if len(body) >= len(data) || len(data) > maxRatio*len(body) { // the second would look like a bomb
			header.Method, body = zip.Store, data
		}
		header.CompressedSize64 = uint64(len(body))
		header.SetMode(0o644)
		file, err := writer.CreateRaw(header)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(body); err != nil {
			return nil, err
		}
	}
	if err := writer.Close(); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}
