package embedding

import (
	"path/filepath"
	"slices"
)

// Has reports whether a model can be opened without a download.
func (s Source) Has(model Model) bool {
	return !slices.ContainsFunc([]file{model.vocabulary, model.weights}, func(f file) bool {
		if s.Folder != "" {
			return !f.isAt(filepath.Join(s.Folder, model.Name, f.name)) && !f.isAt(filepath.Join(s.Folder, f.name))
		}
		return !f.isAt(s.cached(model, f.name))
	})
}
