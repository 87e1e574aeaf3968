//go:build unix

// Package pgtest starts a real Postgres for a test.
package pgtest

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
)

// Server is a running Postgres, which ends with its test.
type Server struct {
	URL string

	t        testing.TB
	bin, dir string
	owner    *syscall.Credential
}

// Start makes an empty cluster, and serves it on loopback.
func Start(t testing.TB) *Server {
	t.Helper()
	installed, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	if onPath, err := exec.LookPath("initdb"); err == nil {
		installed = append(installed, onPath)
	}
	if len(installed) == 0 {
		t.Fatal("Postgres is not installed: run scripts/setup test")
	}
	// The test's own folder is closed to the user that Postgres may have to run as.
	dir, err := os.MkdirTemp("", "pgtest")
	check(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	s := &Server{t: t, bin: filepath.Dir(installed[0]), dir: dir}
	if os.Geteuid() == 0 {
		nobody, err := user.Lookup("nobody")
		check(t, err)
		id, _ := strconv.Atoi(nobody.Uid)
		s.owner = &syscall.Credential{Uid: uint32(id), Gid: uint32(id)}
		check(t, os.Chown(dir, id, id))
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	port := listener.Addr().(*net.TCPAddr).Port
	s.URL = fmt.Sprintf("postgres://ghostloop@127.0.0.1:%d/postgres", port)
	s.run("initdb", "--no-sync", "--auth=trust", "--username=ghostloop", "--encoding=UTF8", "--no-locale")
	check(t, listener.Close())
	s.run("pg_ctl", "start", "--log=log", fmt.Sprintf("--options=-h 127.0.0.1 -p %d -k %s -F", port, dir))
	t.Cleanup(func() { s.run("pg_ctl", "stop", "--mode=immediate") })
	return s
}

// Restart drops every connection, and returns when the server is back.
func (s *Server) Restart() { s.run("pg_ctl", "restart", "--log=log", "--mode=fast") }

// Dump returns all that the database holds, as SQL.
func (s *Server) Dump() string { return s.run("pg_dump", s.URL) }

func (s *Server) run(program string, args ...string) string {
	s.t.Helper()
	cmd := exec.Command(filepath.Join(s.bin, program), args...)
	cmd.Dir, cmd.Env = s.dir, append(os.Environ(), "PGDATA="+filepath.Join(s.dir, "data"), "PGCTLTIMEOUT=180")
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: s.owner}
	output, err := cmd.CombinedOutput()
	if err != nil {
		s.t.Fatalf("%s: %v\n%s", program, err, output)
	}
	return string(output)
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
