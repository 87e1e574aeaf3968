package llm

import (
	"cmp"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/study"
)

// Source is somewhere that a model can come from, and whether this machine has it.
type Source struct {
	// Name is how a model's name starts, and Title is for people.
	Name   string `json:"name"`
	Title  string `json:"title"`
	AtHand bool   `json:"at_hand"`
	// Detail says what was found, or how to get it.
	Detail string `json:"detail"`
	// Rater and Analyst are whole names to offer, where one is known. The rater also serves as a mind.
	Rater   string `json:"rater,omitempty"`
	Analyst string `json:"analyst,omitempty"`
}

var programs = map[string]struct{ title, command string }{
	study.ClaudeCode: {"Claude Code", "claude"},
	study.Codex:      {"Codex", "codex"},
}

// FindProgram returns the path of the user's own program of a kind, such as "claude-code".
func FindProgram(kind string) (string, error) {
	p := programs[kind]
	found, err := exec.LookPath(p.command)
	if err != nil {
		return "", fault.New(fault.BadInput, "%s needs the `%s` program, which is not on the PATH", kind, p.command).
			Try("Install %s and sign in to it, or choose another model.", p.title)
	}
	return found, nil
}

// Lacks says what a model's name needs that this machine does not have.
func Lacks(name string, keys map[string]string) (err error) {
	switch kind, _, _ := strings.Cut(name, ":"); {
	case slices.Contains(study.Programs, kind):
		_, err = FindProgram(kind)
	case slices.Contains(study.Services, kind):
		_, err = Resolve(name, keys)
	}
	return err
}

// Sources looks at the PATH, the environment and Ollama's folder. It starts nothing, calls nothing and reads no sign-in.
func Sources(keys map[string]string) (all []Source) {
	for _, kind := range study.Programs {
		s := Source{Name: kind, Title: programs[kind].title, Rater: kind, Analyst: kind, Detail: "`" + programs[kind].command + "` is not on the PATH"}
		if _, err := FindProgram(kind); err == nil {
			s.AtHand, s.Detail = true, "installed; each question draws on your plan"
		}
		all = append(all, s)
	}
	for _, s := range []Source{
		{Name: Anthropic, Title: "Anthropic", Rater: OfferedRater, Analyst: OfferedAnalyst},
		{Name: OpenAI, Title: "OpenAI", Rater: "openai:gpt-6-luna", Analyst: "openai:gpt-6-sol"},
		{Name: Bitdeer, Title: "Bitdeer"},
	} {
		service := services[s.Name]
		e, err := Resolve(s.Name+":any", keys)
		switch s.AtHand = err == nil; {
		case err != nil:
			s.Detail = "needs a key in " + service.keyVar
		case s.Name == OpenAI && e.Base.String() != service.base:
			s.Detail, s.Rater, s.Analyst = service.baseVar+" names a server", "", ""
		default:
			s.Detail = "a key is set, and is billed once you choose it"
		}
		all = append(all, s)
	}
	return append(all, ollamaSource(), Source{
		Name: study.Agent, Title: "Any coding agent", AtHand: true, Rater: study.Agent, Analyst: study.Agent,
		Detail: "questions wait until your agent answers them",
	})
}

func ollamaSource() Source {
	s := Source{Name: Ollama, Title: "Ollama", Detail: "`ollama` is not on the PATH"}
	_, missing := exec.LookPath("ollama")
	switch pulled := pulledModels(); {
	case len(pulled) > 0:
		s.AtHand, s.Detail = true, "has "+Line(strings.Join(pulled, ", "), 120)
		s.Rater, s.Analyst = Ollama+":"+pulled[0], Ollama+":"+pulled[0]
	case os.Getenv(services[Ollama].baseVar) != "":
		s.AtHand, s.Detail = true, services[Ollama].baseVar+" names a server"
	case missing == nil:
		s.AtHand, s.Detail = true, "installed; `ollama list` names its models"
	}
	return s
}

// pulledModels lists the models from Ollama's own library that can chat.
func pulledModels() (names []string) {
	home, _ := os.UserHomeDir()
	dir := cmp.Or(os.Getenv("OLLAMA_MODELS"), filepath.Join(home, ".ollama", "models"))
	manifests, _ := fs.Glob(os.DirFS(dir), "manifests/*/library/*/[^.]*")
	for _, manifest := range manifests {
		if model := path.Base(path.Dir(manifest)); !strings.Contains(model, "embed") {
			names = append(names, strings.TrimSuffix(model+":"+path.Base(manifest), ":latest"))
		}
	}
	return names
}
