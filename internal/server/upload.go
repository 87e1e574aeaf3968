package server

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/fault"
)

type uploadRequest struct {
	Name string `query:"name" maxLength:"255" doc:"The file's name, which names the variant"`
	zip  io.Reader
}

// Resolve takes the body as a stream, since an export with its node_modules is too large to hold in memory.
func (in *uploadRequest) Resolve(ctx huma.Context) []error {
	in.zip = ctx.BodyReader()
	return nil
}

// upload checks a ZIP, and keeps it unchanged in a folder named by its hash.
func (s *server) upload(_ context.Context, in *uploadRequest) (AppRef, error) {
	if err := os.MkdirAll(s.uploads, 0o700); err != nil {
		return AppRef{}, err
	}
	arriving, err := os.MkdirTemp(s.uploads, "arriving-")
	if err != nil {
		return AppRef{}, err
	}
	defer os.RemoveAll(arriving)

	name := fileName(in.Name)
	temporary := filepath.Join(arriving, name)
	// One byte past the limit is enough for the archive's check to refuse it.
	hash, err := save(temporary, io.LimitReader(in.zip, archive.MaxZipBytes+1))
	if err != nil {
		return AppRef{}, err
	}
	if _, err := archive.Read(temporary); err != nil {
		return AppRef{}, fault.New(fault.BadInput, "%s", strings.ReplaceAll(err.Error(), temporary, name)).Try("%s", fault.HintOf(err))
	}
	kept := filepath.Join(s.uploads, hash[:16], name)
	if err := os.MkdirAll(filepath.Dir(kept), 0o700); err != nil {
		return AppRef{}, err
	}
	return AppRef{App: kept}, os.Rename(temporary, kept)
}

func save(path string, content io.Reader) (hash string, err error) {
	file, err := os.Create(path)
	if err != nil {
		return "", err
	}
	digest := sha256.New()
	_, err = io.Copy(io.MultiWriter(file, digest), content)
	return hex.EncodeToString(digest.Sum(nil)), errors.Join(err, file.Close())
}

var notInNames = regexp.MustCompile(`(?i)\.zip$|[^\pL\pM\pN_() -]+`)

// fileName is a name that every system allows, and that leads to no other folder.
func fileName(given string) string {
	words := []rune(strings.Join(strings.Fields(notInNames.ReplaceAllString(given, " ")), " "))
	return cmp.Or(string(words[:min(len(words), 60)]), "prototype") + ".zip"
}
