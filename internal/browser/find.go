package browser

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/ghostloop/ghostloop/internal/fault"
)

// Find returns the browser that is tried first.
func Find(headed bool) (string, error) {
	programs, err := installed(headed)
	if err != nil {
		return "", err
	}
	return programs[0], nil
}

// installed lists the browsers to try: $GHOSTLOOP_BROWSER alone, else the headless shell, which needs a third of the
// CPU but has no window, and then every Chrome, Chromium and Edge.
func installed(headed bool) (programs []string, err error) {
	if chosen := os.Getenv("GHOSTLOOP_BROWSER"); chosen != "" {
		path, err := exec.LookPath(chosen)
		if err != nil {
			return nil, fault.New(fault.Unavailable, "GHOSTLOOP_BROWSER names no browser: %w", err).
				Try("Set it to the path of Chrome, Chromium or Edge, or unset it.")
		}
		return []string{path}, nil
	}
	seen := map[string]bool{}
	for _, name := range candidates(headed) {
		path, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		if file, _ := filepath.EvalSymlinks(path); !seen[file] {
			seen[file], programs = true, append(programs, path)
		}
	}
	if len(programs) == 0 {
		return nil, fault.New(fault.Unavailable, "found no Chrome, Chromium or Edge").
			Try("Install one (on Debian: apt install chromium chromium-headless-shell), or set GHOSTLOOP_BROWSER to its path.")
	}
	return programs, nil
}

var shells = []string{"chromium-headless-shell", "chrome-headless-shell", "headless-shell", "headless_shell"}

// isShell reports whether a program is the headless shell, whose windows have no tabs or address bar.
func isShell(path string) bool {
	return slices.Contains(shells, strings.TrimSuffix(filepath.Base(path), ".exe"))
}

func candidates(headed bool) []string {
	names := []string{"chromium", "google-chrome", "google-chrome-stable", "chromium-browser", "chrome", "microsoft-edge", "msedge"}
	if !headed {
		names = slices.Concat(shells, names)
	}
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
