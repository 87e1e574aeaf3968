package sandbox

import (
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

// watch ends a job whose processes together pass its limit on memory or CPU. Resource limits bind each process alone,
// and an ordinary user cannot count on having a control group.
func watch(ctx context.Context, pid int, limits Limits, stop context.CancelCauseFunc) {
	ticks := time.NewTicker(250 * time.Millisecond)
	defer ticks.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticks.C:
		}
		switch used := total(processes(), pid); {
		case used.memory > limits.Memory:
			stop(&Failure{Limit: fmt.Sprintf("%d MB of memory", limits.Memory>>20)})
		case used.cpu > limits.CPU:
			stop(&Failure{Limit: fmt.Sprintf("%v of CPU time", limits.CPU)})
		}
	}
}

type process struct {
	pid    int
	memory int64
	cpu    time.Duration
}

// total adds up the descendants of pid.
func total(children map[int][]process, pid int) (sum process) {
	below := children[pid]
	delete(children, pid) // a reused id must not make a cycle
	for _, child := range below {
		rest := total(children, child.pid)
		sum.memory += child.memory + rest.memory
		sum.cpu += child.cpu + rest.cpu
	}
	return sum
}

// processes lists the machine's processes by parent, from the fields of proc_pid_stat(5).
func processes() map[int][]process {
	const parent, userTime, systemTime, childUserTime, childSystemTime, residentPages = 4, 14, 15, 16, 17, 24
	const tick = 10 * time.Millisecond

	children := map[int][]process{}
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		stat, _ := os.ReadFile("/proc/" + entry.Name() + "/stat")
		fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:])) // from the third, after the name
		if len(fields) < residentPages {
			continue // it has just ended
		}
		field := func(n int) int {
			value, _ := strconv.Atoi(fields[n-3])
			return value
		}
		children[field(parent)] = append(children[field(parent)], process{
			pid:    pid,
			memory: int64(field(residentPages)) * int64(os.Getpagesize()),
			cpu:    time.Duration(field(userTime)+field(systemTime)+field(childUserTime)+field(childSystemTime)) * tick,
		})
	}
	return children
}
