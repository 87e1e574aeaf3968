package browser

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"github.com/ghostloop/ghostloop/internal/fault"
)

// Find returns the browser to run: $GHOSTLOOP_BROWSER, else the headless shell, which needs a third of the CPU but has
// no window, else any Chrome, Chromium or Edge.
func Find(headed bool) (string, error) {
	if chosen := os.Getenv("GHOSTLOOP_BROWSER"); chosen != "" {
		path, err := exec.LookPath(chosen)
		if err != nil {
			return "", fault.New(fault.Unavailable, "GHOSTLOOP_BROWSER names no browser: %w", err).
				Try("Set it to the path of Chrome, Chromium or Edge, or unset it.")
		}
		return path, nil
	}
	for _, name := range candidates(headed) {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", fault.New(fault.Unavailable, "found no Chrome, Chromium or Edge").
		Try("Install one (on Debian: apt install chromium chromium-headless-shell), or set GHOSTLOOP_BROWSER to its path.")
}

func candidates(headed bool) []string {
	var names []string
	if !headed {
		names = []string{"chromium-headless-shell", "chrome-headless-shell", "headless-shell", "headless_shell"}
	}
	names = append(names, "chromium", "google-chrome", "google-chrome-stable", "chromium-browser", "chrome", "microsoft-edge", "msedge")
	switch runtime.GOOS {
	case "darwin":
		for _, app := range []string{"Google Chrome", "Chromium", "Microsoft Edge"} {
			program := filepath.Join("/Applications", app+".app", "Contents/MacOS", app)
			names = append(names, program, filepath.Join(os.Getenv("HOME"), program))
		}
	case "windows":
		for _, program := range []string{`Google\Chrome\Application\chrome.exe`, `Chromium\Application\chrome.exe`, `Microsoft\Edge\Application\msedge.exe`} {
			for _, root := range []string{"ProgramFiles", "ProgramFiles(x86)", "LocalAppData"} {
				names = append(names, filepath.Join(os.Getenv(root), program))
			}
		}
	}
	return names
}
