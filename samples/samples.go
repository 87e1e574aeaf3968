// Package samples holds the apps and studies that the demo runs. They go through the same code as any upload.
package samples

import (
	"embed"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/ghostloop/ghostloop/internal/fault"
)

//go:embed cafe shop
var files embed.FS

// Write copies a sample to the folder of its name in dir, over any earlier copy, and returns the path of its study file.
func Write(dir, name string) (studyFile string, err error) {
	if _, err := fs.Stat(files, name+"/study.yaml"); err != nil {
		return "", fault.New(fault.BadInput, "there is no sample named %q", name).Try("Choose cafe or shop.")
	}
	err = fs.WalkDir(files, name, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		target := filepath.Join(dir, filepath.FromSlash(path))
		if entry.IsDir() {
			return os.MkdirAll(target, 0o755)
		}
		data, err := files.ReadFile(path)
		if err != nil {
			return err
		}
		return os.WriteFile(target, data, 0o644)
	})
	if err != nil {
		return "", fault.New(fault.Unavailable, "write the %s sample: %w", name, err).Try("Check that %s can be written to.", dir)
	}
	return filepath.Join(dir, name, "study.yaml"), nil
}
