// Package browsertest lets a test of the whole product stand in for other hosts.
package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ghostloop/ghostloop/internal/browser"
)

// Mapped returns a value for GHOSTLOOP_BROWSER under which every name under .example is this machine.
func Mapped(t testing.TB) string {
	path, err := browser.Find(false)
	if err != nil {
		t.Fatal(err)
	}
	wrapper := filepath.Join(t.TempDir(), filepath.Base(path))
	script := fmt.Sprintf("#!/bin/sh\nexec %q \"$@\" --no-proxy-server '--host-resolver-rules=MAP *.example 127.0.0.1'\n", path)
	if err := os.WriteFile(wrapper, []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	return wrapper
}

// Named gives a test server's address another host name.
func Named(url, host string) string { return strings.Replace(url, "127.0.0.1", host, 1) }
