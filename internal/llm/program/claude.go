package program

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"

	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/trace"
)

var claude = dialect{
	prepare: prepareClaude,
	// Even with no tools, it would read any file that the prompt names after an @.
	env:  []string{"CLAUDE_CODE_DISABLE_ATTACHMENTS=1"},
	read: readClaude,
}

type object = map[string]any

func prepareClaude(r llm.Request, files string) (args []string, stdin []byte, err error) {
	var blocks []object
	if r.Picture != nil {
		blocks = append(blocks, object{"type": "image", "source": object{"type": "base64", "media_type": "image/jpeg", "data": r.Picture.JPEG}})
	}
	stdin, _ = json.Marshal(object{"type": "user", "message": object{"role": "user", "content": append(blocks, object{"type": "text", "text": r.User})}})
	system := filepath.Join(files, "system.txt")
	return []string{
		"-p", "--tools", "", "--safe-mode", "--strict-mcp-config", "--disable-slash-commands", "--no-session-persistence",
		"--input-format", "stream-json", "--output-format", "stream-json", "--verbose",
		"--system-prompt-file", system, "--json-schema", string(r.SchemaJSON()),
	}, append(stdin, '\n'), os.WriteFile(system, []byte(r.System), 0o600)
}

// answerTool is how Claude Code gives an answer that has a schema. It does nothing else.
const answerTool = "StructuredOutput"

func readClaude(line []byte, so *outcome) {
	var event struct {
		Type, Subtype, Result string
		Message               struct{ Content []struct{ Type, Name string } }
		IsError               bool            `json:"is_error"`
		StopReason            string          `json:"stop_reason"`
		Answer                json.RawMessage `json:"structured_output"`
		Usage                 struct {
			Input      int64 `json:"input_tokens"`
			Output     int64 `json:"output_tokens"`
			CacheRead  int64 `json:"cache_read_input_tokens"`
			CacheWrite int64 `json:"cache_creation_input_tokens"`
		}
	}
	_ = json.Unmarshal(line, &event) // Lines and fields of other shapes say nothing that is needed.
	for _, block := range event.Message.Content {
		if block.Type == "tool_use" && block.Name != answerTool {
			so.tool = block.Name
		}
	}
	switch u := event.Usage; {
	case event.Type != "result":
	case event.IsError:
		so.failure = cmp.Or(event.Result, event.Subtype)
	default:
		so.finished, so.Reply = true, llm.Reply{
			Text: cmp.Or(string(event.Answer), event.Result), Refused: event.StopReason == "refusal",
			Usage: trace.Usage{InputTokens: u.Input, OutputTokens: u.Output, CacheReadTokens: u.CacheRead, CacheWriteTokens: u.CacheWrite},
		}
	}
}
