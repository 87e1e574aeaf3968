package ghostloop

import (
	"bytes"
	"cmp"
	"context"
	"os/exec"
	"runtime"

	"github.com/ghostloop/ghostloop/internal/browser"
	"github.com/ghostloop/ghostloop/internal/embedding"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/internal/sandbox"
)

// Part is something that GhostLoop uses, and whether this machine has it.
type Part struct {
	Name string `json:"name"`
	OK   bool   `json:"ok"`
	// Required is true if no study can run without it.
	Required bool   `json:"required"`
	Detail   string `json:"detail"`
	// Mend says how to get it.
	Mend string `json:"mend,omitempty"`
}

// Doctor checks the browser, fonts, npm, sandbox, sentence model and keys. It downloads nothing and calls no service.
func (t *Toolkit) Doctor(ctx context.Context) (parts []Part) {
	for _, check := range []struct {
		name string
		run  func(context.Context) (string, error)
	}{
		{"browser", checkBrowser},
		{"window", func(context.Context) (string, error) { return browser.Find(true) }},
		{"fonts", checkFonts},
		{"npm", checkNPM},
		{"sandbox", func(context.Context) (string, error) { return sandbox.Find() }},
		{"model", t.checkModel},
		{"keys", t.checkKeys},
	} {
		detail, err := check.run(ctx)
		if err != nil {
			detail = err.Error()
		}
		parts = append(parts, Part{Name: check.name, OK: err == nil, Required: check.name == "browser", Detail: detail, Mend: fault.HintOf(err)})
	}
	return parts
}

func checkBrowser(ctx context.Context) (string, error) {
	b, err := browser.Launch(ctx, browser.Options{})
	if err != nil {
		return "", err
	}
	defer b.Close()
	return b.Check(ctx)
}

func checkFonts(ctx context.Context) (string, error) {
	if runtime.GOOS != "linux" {
		return "the system's own", nil
	}
	if fonts, _ := exec.CommandContext(ctx, "fc-list", ":charset=1f600", "family").Output(); bytes.Contains(bytes.ToLower(fonts), []byte("emoji")) {
		return "emoji will show", nil
	}
	return "", fault.New(fault.Unavailable, "there is no emoji font, so emoji that serve as icons will show as boxes").
		Try("Install the Noto fonts, as with `apt-get install fonts-noto-core fonts-noto-color-emoji`.")
}

func checkNPM(context.Context) (string, error) {
	path, err := exec.LookPath("npm")
	if err != nil {
		return "", fault.New(fault.Unavailable, "npm was not found, so only URLs and static folders can be tested").Try("Install Node.js, which brings npm.")
	}
	return path, nil
}

func (t *Toolkit) checkModel(context.Context) (string, error) {
	model := embedding.English()
	if !embedding.NewSource(t.options.CacheDir, nil).Has(model) {
		return "", fault.New(fault.Unavailable, "%s is not here yet", model.Name).
			Try("The first run downloads it. Offline, name a folder with it in $GHOSTLOOP_MODEL_DIR, or use --rater words.")
	}
	return model.Name, nil
}

// checkKeys finds fault only with a key or a program that a saved default needs.
func (t *Toolkit) checkKeys(context.Context) (string, error) {
	defaults, err := t.Defaults()
	if err := cmp.Or(err, llm.Lacks(defaults.Rater, t.options.Keys), llm.Lacks(defaults.Analyst, t.options.Keys)); err != nil {
		return "", err
	}
	return "your defaults lack none, and a key is used only once you choose its model", nil
}
