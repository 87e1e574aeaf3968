//go:build unix

package program_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/internal/llm/program"
)

// standIns take the flags that the real programs document, and refuse to start in any way that would be unsafe.
var standIns = map[string]func(stdin []byte) error{"claude": claude, "codex": codex}

// TestMain is a stand-in when it is started under a program's name.
func TestMain(m *testing.M) {
	standIn, ok := standIns[filepath.Base(os.Args[0])]
	if !ok {
		os.Exit(m.Run())
	}
	stdin, _ := io.ReadAll(os.Stdin)
	files, _ := os.ReadDir(".")
	err := errors.New("it was given a key, or a folder that is not empty")
	if len(files) == 0 && !strings.Contains(fmt.Sprint(os.Environ()), "made-up") {
		err = standIn(stdin)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func switches(set *flag.FlagSet, names ...string) (allOn func() bool) {
	var on []*bool
	for _, name := range names {
		on = append(on, set.Bool(name, false, ""))
	}
	return func() bool { return !slices.ContainsFunc(on, func(b *bool) bool { return !*b }) }
}

// heard is an answer that tells the test what reached the program.
func heard(system, user, model string, picture []byte) string {
	answer, _ := json.Marshal(echo{fmt.Sprint(strings.Contains(system, "Be brief."), strings.HasSuffix(user, "@/etc/hosts"), bytes.HasPrefix(picture, []byte{0xff, 0xd8}), " ", model)})
	return string(answer)
}

func claude(stdin []byte) error {
	set := flag.NewFlagSet("claude", flag.ExitOnError)
	allOn := switches(set, "p", "safe-mode", "strict-mcp-config", "disable-slash-commands", "no-session-persistence", "verbose")
	tools, model, schema := set.String("tools", "default", ""), set.String("model", "", ""), set.String("json-schema", "", "")
	in, out, systemFile := set.String("input-format", "", ""), set.String("output-format", "", ""), set.String("system-prompt-file", "", "")
	_ = set.Parse(os.Args[1:])
	var turn struct {
		Message struct {
			Content []struct {
				Text   string
				Source struct{ Data []byte }
			}
		}
	}
	system, err := os.ReadFile(*systemFile)
	if err := errors.Join(err, json.Unmarshal(stdin, &turn)); err != nil || !allOn() || *tools != "" || set.NArg() > 0 || *in != "stream-json" || *out != *in ||
		!strings.Contains(*schema, `"heard"`) || os.Getenv("CLAUDE_CODE_DISABLE_ATTACHMENTS") != "1" {
		return fmt.Errorf("unsafe: %q, %w", os.Args, err)
	}
	tool, blocks := "StructuredOutput", turn.Message.Content
	switch *model {
	case "signed-out":
		fmt.Println(`{"type": "result", "subtype": "success", "is_error": true, "result": "Not logged in"}`)
		return errors.New("")
	case "crashing":
		return errors.New("out of memory")
	case "unruly":
		tool = "Read"
	}
	fmt.Printf(`{"type": "system", "subtype": "init"}
{"type": "assistant", "message": {"content": [{"type": "tool_use", "name": %q}]}}
{"type": "result", "result": "Done.", "structured_output": %s, "usage": {"input_tokens": 30, "cache_read_input_tokens": 10, "output_tokens": 5}}
`, tool, heard(string(system), blocks[len(blocks)-1].Text, *model, blocks[0].Source.Data))
	return nil
}

func codex(stdin []byte) error {
	set := flag.NewFlagSet("codex", flag.ExitOnError)
	allOn := switches(set, "json", "skip-git-repo-check", "ephemeral", "ignore-user-config")
	sandbox, disabled, model := set.String("sandbox", "", ""), set.String("disable", "", ""), set.String("model", "", "")
	pictureFile, schemaFile := set.String("image", "", ""), set.String("output-schema", "", "")
	settings := map[string]bool{}
	set.Func("c", "", func(setting string) error { settings[setting] = true; return nil })
	_ = set.Parse(os.Args[2:])
	schema, _ := os.ReadFile(*schemaFile)
	if os.Args[1] != "exec" || !allOn() || *sandbox != "read-only" || *disabled != "shell_tool" || set.NArg() > 0 || !bytes.Contains(schema, []byte(`"heard"`)) ||
		!settings[`web_search="disabled"`] || !settings["features.view_image=false"] || !settings["features.apps=false"] || os.Getenv("CODEX_EXEC_SERVER_URL") != "none" {
		return fmt.Errorf("unsafe: %q", os.Args)
	}
	switch *model {
	case "signed-out":
		fmt.Println(`{"type": "turn.failed", "error": {"message": "401 Unauthorized"}}`)
		return errors.New("")
	case "crashing":
		return errors.New("out of memory")
	case "unruly":
		fmt.Println(`{"type": "item.started", "item": {"type": "command_execution"}}`)
	}
	picture, _ := os.ReadFile(*pictureFile)
	fmt.Printf(`{"type": "item.completed", "item": {"type": "reasoning", "text": "Hm."}}
{"type": "item.completed", "item": {"type": "agent_message", "text": %q}}
{"type": "turn.completed", "usage": {"input_tokens": 40, "cached_input_tokens": 10, "output_tokens": 5}}
`, heard(string(stdin), string(stdin), *model, picture))
	return nil
}

type echo struct {
	Heard string `json:"heard"`
}

var prompt = llm.NewPrompt[echo]("rater", `{{define "system"}}Be brief.{{end}}{{define "user"}}Mail @/etc/hosts{{end}}`)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func TestPrograms(t *testing.T) {
	bin, scratch := t.TempDir(), t.TempDir()
	t.Setenv("PATH", bin)
	t.Setenv("TMPDIR", scratch)
	for _, name := range []string{"ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_BASE_URL", "OPENAI_API_KEY", "CODEX_API_KEY"} {
		t.Setenv(name, "made-up")
	}
	picture := must(llm.Fit(image.NewGray(image.Rect(0, 0, 40, 40)), 10))
	for kind, command := range map[string]string{"claude-code": "claude", "codex": "codex"} {
		if _, err := program.New(kind); fault.KindOf(err) != fault.BadInput {
			t.Fatalf("with no %s: %v", command, err)
		}
		must(0, os.Symlink(must(os.Executable()), filepath.Join(bin, command)))
		for _, c := range []struct {
			model   string
			picture *llm.Picture
			kind    fault.Kind
			says    string
		}{
			{"", nil, 0, "true true false "},
			{":large", picture, 0, "true true true large"},
			{":signed-out", nil, fault.Halted, "failed: "},
			{":crashing", nil, fault.Unavailable, "out of memory"},
			{":unruly", nil, fault.Halted, "used a tool"},
		} {
			ledger := llm.NewLedger(1e-9)
			m := must(llm.OpenProgram(kind+c.model, must(program.New(kind+c.model)), llm.Options{Ledger: ledger}))
			got, err := prompt.Ask(t.Context(), m, llm.Question[echo]{Picture: c.picture, Check: func(echo) error { return nil }})
			if fault.KindOf(err) != c.kind || !strings.Contains(fmt.Sprint(got, err), c.says) {
				t.Errorf("%s: got %v, %v", m.Name, got, err)
			}
			if u := ledger.Usage(); err == nil && (u.InputTokens != 30 || u.CacheReadTokens != 10 || u.Calls != 1 || u.Unpriced != 1) {
				t.Errorf("%s used %+v", m.Name, u)
			}
		}
	}
	if left := must(os.ReadDir(scratch)); len(left) > 0 {
		t.Errorf("%v was left behind", left)
	}
}
