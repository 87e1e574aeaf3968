package cli

import (
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/dustin/go-humanize/english"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/trace"
)

// meter shows progress on standard error: one line that redraws on a terminal, and a few plain ones elsewhere.
type meter struct {
	*printer
	live bool

	mu      sync.Mutex
	showing bool
	drawn   time.Time
	what    string
	tenth   int64

	began                 time.Time
	planned, done, before int
	passed, counted       int
	// questions wait for an agent now, and asked is set once any has.
	questions int
	asked     bool
}

func (m *meter) clear() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.erase()
}

func (m *meter) erase() {
	if m.showing {
		fmt.Fprint(m.raw, "\r\x1b[K")
		m.showing = false
	}
}

func (m *meter) say(parts ...any) {
	m.erase()
	m.line(parts...)
}

// bar shows a share of some work. Off a terminal it speaks once for each tenth.
func (m *meter) bar(done, total int64, label string) {
	const width = 24
	if !m.live {
		if tenth := 10 * done / total; tenth != m.tenth {
			m.tenth = tenth
			m.line("  ", label)
		}
		return
	}
	if time.Since(m.drawn) < 50*time.Millisecond && done < total {
		return
	}
	filled := int(min(width, width*done/total))
	m.erase()
	fmt.Fprint(m.w, cat("  ", accent(strings.Repeat("━", filled)), faint(strings.Repeat("─", width-filled)), " ", shorten(label, max(20, m.width-width-4))))
	m.showing, m.drawn = true, time.Now()
}

// work hears of downloads and builds.
func (m *meter) work(what string, done, total int64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if what != m.what {
		m.what, m.tenth = what, 0
		m.say(faint(what))
	}
	if total > 0 {
		m.bar(done, total, fmt.Sprintf("%d%%", 100*done/total))
	}
}

// event hears of an experiment. A lone trial is narrated; many get a bar.
func (m *meter) event(e trace.Event) {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch {
	case e.Type == trace.EventState && e.Message != "" && e.Message != m.what:
		m.what, m.tenth, m.planned, m.began = e.Message, 0, e.Planned, time.Now()
		m.done, m.passed, m.counted = m.before, 0, 0
		m.say(faint("• "), e.Message)
	case e.Type == trace.EventStep && m.planned == 1:
		m.erase()
		narrate(m.printer, e.Number, *e.Step)
	case e.Type == trace.EventTrial && m.planned > 1:
		m.trial(*e.Trial)
	case e.Type == trace.EventQuestions:
		m.waiting(e.Number)
	}
}

// waiting says once how to give answers, and on a terminal keeps count of the questions.
func (m *meter) waiting(questions int) {
	if m.questions = questions; questions > 0 && !m.asked {
		m.asked = true
		m.erase()
		m.block("", warn("• Waiting for an agent's answers. "), ghostloop.HowToAnswer)
	}
	if m.live {
		m.drawn = time.Time{}
		m.tally()
	}
}

func (m *meter) trial(t trace.Trial) {
	m.done = min(m.done+1, m.planned)
	if t.Verdict.Counted() {
		m.counted++
	}
	if t.Verdict == trace.Passed {
		m.passed++
	}
	m.tally()
}

func (m *meter) tally() {
	if m.planned == 0 {
		return
	}
	label := fmt.Sprintf("%d of %d trials", m.done, m.planned)
	if m.counted > 0 {
		label += fmt.Sprintf(", %d passed", m.passed)
	}
	if m.questions > 0 {
		label += ", waiting for " + english.Plural(m.questions, "answer", "")
	}
	if ran := m.done - m.before; ran >= 3 && m.done < m.planned && !m.asked {
		left := time.Since(m.began) * time.Duration(m.planned-m.done) / time.Duration(ran)
		label += fmt.Sprintf(", up to %s left", (left + time.Second).Truncate(time.Second))
	}
	m.bar(int64(m.done), int64(m.planned), label)
}

func narrate(p *printer, number int, step trace.Step) {
	p.line(faint(fmt.Sprintf("%4d ", number)), step.String())
	if step.Remark != "" {
		p.line("     ", faint(step.Remark))
	}
	for _, note := range append([]string{step.Effect.Refused, step.Effect.Note}, step.Messages...) {
		if note != "" {
			p.line("     ", warn("→ "+note))
		}
	}
}
