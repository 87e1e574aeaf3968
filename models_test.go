package ghostloop_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/fault"
)

func TestModelsAreFoundByLooking(t *testing.T) {
	home := t.TempDir()
	for _, name := range []string{"ANTHROPIC_API_KEY", "OPENAI_API_KEY", "OPENAI_BASE_URL", "BITDEER_API_KEY", "OLLAMA_HOST"} {
		t.Setenv(name, "")
	}
	t.Setenv("PATH", home)
	t.Setenv("OLLAMA_MODELS", home)
	toolkit := ghostloop.NewToolkit(ghostloop.Options{Dir: home, ConfigDir: home})
	want := func(player string, atHand ...string) {
		t.Helper()
		var got []string
		models := must(toolkit.Models())
		for _, s := range models.Sources {
			if s.AtHand {
				got = append(got, s.Rater)
			}
		}
		if !slices.Equal(got, atHand) || models.Player != player {
			t.Errorf("%q are at hand, and %s is offered", got, models.Player)
		}
	}
	want("agent", "agent")

	t.Setenv("OPENAI_API_KEY", "made-up")
	for _, file := range []string{"codex", "manifests/registry/library/all-embed/latest", "manifests/registry/library/gemma/4b"} {
		ok(os.MkdirAll(filepath.Dir(filepath.Join(home, file)), 0o700))
		ok(os.WriteFile(filepath.Join(home, file), nil, 0o700))
	}
	all := []string{"codex", "openai:gpt-6-luna", "ollama:gemma:4b", "agent"}
	want("codex", all...)
	ok(toolkit.SetDefault("rater", " Claude-Code : sonnet "))
	want("claude-code:sonnet", all...)

	for _, spec := range []string{"codex:--yolo", "claude-code:a b", "agent:mine"} {
		if err := toolkit.SetDefault("rater", spec); fault.KindOf(err) != ghostloop.BadInput {
			t.Errorf("%s gave %v", spec, err)
		}
	}
}
