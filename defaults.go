package ghostloop

import (
	"os"
	"path/filepath"

	"github.com/goccy/go-yaml"

	"github.com/ghostloop/ghostloop/study"
)

// Defaults returns the user's saved rater and analyst, and their own personas.
func (t *Toolkit) Defaults() (study.Defaults, error) { return study.LoadDefaults(t.options.ConfigDir) }

// SetDefault saves the user's choice of "rater" or "analyst", for every study that names none.
func (t *Toolkit) SetDefault(role, spec string) error {
	role, err := study.Pick("default", role, []string{"rater", "analyst"})
	if err != nil {
		return err
	}
	if spec, err = study.ResolveSpec(role, spec); err != nil {
		return err
	}
	defaults, err := t.Defaults()
	if err != nil {
		return err
	}
	*map[string]*string{"rater": &defaults.Rater, "analyst": &defaults.Analyst}[role] = spec
	data, err := yaml.Marshal(defaults)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(t.options.ConfigDir, 0o700); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(t.options.ConfigDir, study.DefaultsFile), data, 0o600)
}

// Personas returns the built-in personas, and the user's own.
func (t *Toolkit) Personas() ([]study.Persona, error) {
	defaults, err := t.Defaults()
	return study.AllPersonas(defaults.Personas...), err
}
