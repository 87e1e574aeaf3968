package ghostloop

import (
	"cmp"
	"slices"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/study"
)

// Confine refuses what [study.Study.Confine] does, and a study that would use a saved sign-in whose origin is not offered.
// Use it on any study that the person at this machine did not write. They offer files, folders and origins.
func (t *Toolkit) Confine(s study.Study, offered ...string) error {
	if err := s.Confine(offered...); err != nil {
		return err
	}
	var files []string
	for _, task := range s.Tasks {
		for name, file := range task.Files {
			files = append(files, cmp.Or(file, name))
		}
	}
	for _, v := range s.Variants {
		files = append(files, v.Login)
		app, err := study.ResolveApp(v.App, s.Dir)
		saved := t.savedLogin(app)
		if err == nil && v.Login == "" && saved != "" && !slices.ContainsFunc(offered, func(o string) bool { return t.offers(o, saved) }) {
			return fault.New(fault.BadInput, "%s has a saved sign-in, which was not offered", originOf(app)).
				Try("To let users act as you there, start GhostLoop with `--offer %s`. To test it signed out, run `ghostloop login %[1]s --forget`.", originOf(app))
		}
	}
	// The data folder is often inside an offered one.
	for _, file := range files {
		if file != "" && s.Inside(t.loginFolder(), file) {
			return fault.New(fault.BadInput, "%s is a saved sign-in, which a study sent through the API or MCP cannot name", file).
				Try("Leave it out, and start GhostLoop with --offer and the app's origin.")
		}
	}
	return nil
}

func (t *Toolkit) offers(offer, login string) bool {
	app, err := study.ResolveApp(offer, "")
	return err == nil && t.savedLogin(app) == login
}
