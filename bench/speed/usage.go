package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// usage is what a command and all its descendants took. It is read from /proc, so it is zero on other systems than Linux.
type usage struct {
	wall, cpu time.Duration
	// peak is in megabytes, with shared pages counted once.
	peak int
}

func measure(cmd *exec.Cmd) usage {
	var u usage
	cmd.Stderr = os.Stderr
	start := time.Now()
	check(cmd.Start())
	ended := make(chan error)
	go func() { ended <- cmd.Wait() }()
	ticker := time.NewTicker(100 * time.Millisecond)
	defer ticker.Stop()
	for n := 0; ; n++ {
		select {
		case err := <-ended:
			check(err)
			u.wall = time.Since(start)
			return u
		case <-ticker.C:
		}
		family := descendants(strconv.Itoa(cmd.Process.Pid))
		u.cpu = max(u.cpu, cpuOf(family))
		if n%10 == 0 { // reading memory is slow enough to show in the timing
			u.peak = max(u.peak, memoryOf(family))
		}
	}
}

func read(pid, name string) string {
	data, _ := os.ReadFile(filepath.Join("/proc", pid, name)) // the process may have ended
	return string(data)
}

func descendants(pid string) []string {
	all := []string{pid}
	threads, _ := os.ReadDir(filepath.Join("/proc", pid, "task"))
	for _, thread := range threads {
		for child := range strings.FieldsSeq(read(pid, "task/"+thread.Name()+"/children")) {
			all = append(all, descendants(child)...)
		}
	}
	return all
}

// cpuOf includes the time of the children that each process has waited for.
func cpuOf(pids []string) (total time.Duration) {
	for _, pid := range pids {
		stat := read(pid, "stat")
		if fields := strings.Fields(stat[strings.LastIndex(stat, ")")+1:]); len(fields) > 14 {
			for _, field := range fields[11:15] {
				total += time.Duration(must(strconv.Atoi(field))) * 10 * time.Millisecond
			}
		}
	}
	return total
}

func memoryOf(pids []string) int {
	total := 0
	for _, pid := range pids {
		var kilobytes int
		_, rest, _ := strings.Cut(read(pid, "smaps_rollup"), "\nPss:")
		_, _ = fmt.Sscan(rest, &kilobytes)
		total += kilobytes
	}
	return total / 1024
}
