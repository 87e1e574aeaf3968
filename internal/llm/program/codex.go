package program

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/trace"
)

var codex = dialect{
	prepare: prepareCodex,
	// With no environment to work in it is given no shell, patch or file tool. The patch tool has no switch of its own.
	env:  []string{"CODEX_EXEC_SERVER_URL=none"},
	read: readCodex,
}

// codexFeatures each bring a tool, or something of the user's own. Codex has no one switch for them all.
var codexFeatures = []string{
	"unified_exec", "view_image", "js_repl", "code_mode", "code_mode_host", "multi_agent", "multi_agent_v2", "image_generation",
	"browser_use", "browser_use_external", "in_app_browser", "computer_use", "apps", "plugins", "hooks", "memories",
	"skill_search", "skill_mcp_dependency_install", "tool_suggest", "workspace_dependencies",
}

func prepareCodex(r llm.Request, files string) (args []string, stdin []byte, err error) {
	args = []string{"exec"}
	if r.Picture != nil {
		picture := filepath.Join(files, "picture.jpg")
		args, err = append(args, "--image", picture), os.WriteFile(picture, r.Picture.JPEG, 0o600)
	}
	schemaFile := filepath.Join(files, "schema.json")
	// A Codex that does not know a flag refuses to start, while it ignores a setting that it does not know.
	args = append(args, "--json", "--skip-git-repo-check", "--ephemeral", "--ignore-user-config", "--sandbox", "read-only",
		"--disable", "shell_tool", "--output-schema", schemaFile,
		"-c", `web_search="disabled"`, "-c", "project_doc_max_bytes=0", "-c", "skills.include_instructions=false")
	for _, feature := range codexFeatures {
		args = append(args, "-c", "features."+feature+"=false")
	}
	return args, []byte(r.Prompt()), errors.Join(err, os.WriteFile(schemaFile, r.SchemaJSON(), 0o600))
}

// codexWords are the items that only say something. Any other is a tool's.
var codexWords = []string{"", "agent_message", "reasoning", "todo_list", "error"}

func readCodex(line []byte, so *outcome) {
	var event struct {
		Type, Message string
		Item          struct{ Type, Text string }
		Error         struct{ Message string }
		Usage         struct {
			Input  int64 `json:"input_tokens"`
			Cached int64 `json:"cached_input_tokens"`
			Output int64 `json:"output_tokens"`
		}
	}
	_ = json.Unmarshal(line, &event) // Lines and fields of other shapes say nothing that is needed.
	switch u := event.Usage; {
	case !slices.Contains(codexWords, event.Item.Type):
		so.tool = event.Item.Type
	case event.Item.Type == "agent_message":
		so.Text = event.Item.Text
	case event.Type == "turn.completed":
		so.finished, so.Usage = true, trace.Usage{InputTokens: u.Input - u.Cached, CacheReadTokens: u.Cached, OutputTokens: u.Output}
	case event.Type == "turn.failed":
		so.failure = event.Error.Message
	case event.Type == "error":
		so.failure = event.Message
	}
}
