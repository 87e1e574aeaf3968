package builtin

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/ghostloop/ghostloop/trace"
)

// turnedDown reports whether the app refused what the last click sent, and notes what it said.
func (p *pursuit) turnedDown(s *scene, last *step, changed bool) bool {
	o, sh := last.target, p.sheet(last.scene)
	if s.place != last.scene.place || last.cause == trace.CauseForm || !o.leadsOn() {
		return false
	}
	var complaints []string
	for _, f := range s.options {
		if f.Field != nil && f.Field.Problem != "" {
			complaints = append(complaints, f.Field.Problem)
		}
	}
	stillThere := s.Dialog != nil || s.find(o.Key) != nil && s.find(o.Key).Name == o.Name && s.Heading == last.scene.Heading
	for _, line := range news(last.scene, s) {
		cues := known().cues.senses(split(line))
		warns := slices.Contains(s.Messages, line) && sh.begun && len(split(line)) > 2 && !cues.any(cueSuccess, cueLoading) && !o.senses.any(add)
		if stillThere && (cues.any(cueError) || warns) && !slices.Contains(complaints, line) {
			complaints = append(complaints, line)
		}
	}
	// A silent button may be waiting for something that the user skipped, but that excuse serves once.
	if len(complaints) == 0 && (changed || sh.rejections > 0 || !sh.begun && !o.senses.any(onward, commit, add, book)) {
		return false
	}
	if len(complaints) == 0 {
		sh.complaints = nil
		p.annoy(rejectCost, o.called()+" does nothing")
	} else {
		cost := rejectCost
		if slices.Equal(complaints, sh.complaints) {
			cost *= 2
		}
		sh.complaints = complaints
		p.annoy(cost, "It keeps saying "+quote(complaints[0]))
	}
	if !sh.begun {
		sh.begun, sh.form = true, o.Form
	}
	sh.rejections++
	sh.sweeps, sh.amended = 0, false
	if o.senses.any(logIn) && !p.hasPassword() && !p.goal.flows.any(logIn) && len(complaints) > 0 {
		p.lockedOut = true
		delete(p.sheets, s.place)
	}
	return true
}

// complaint is the message that bears most on a field.
func (p *pursuit) complaint(s *scene, o *option) string {
	all := p.sheet(s).complaints
	if i := slices.IndexFunc(all, o.namedIn); o.Field.Problem == "" && len(all) > 0 {
		return all[max(0, i)]
	}
	return o.Field.Problem
}

func (o *option) namedIn(message string) bool {
	w := split(message)
	return known().fields.senses(w).any(o.kind) || w.share(known().content(o.label)) == 1
}

// faulted reports whether the user blames a field for a rejection, and has something else to try in it.
func (p *pursuit) faulted(s *scene, o *option) bool {
	sh := p.sheet(s)
	e := cmp.Or(sh.entries[o.Key], &entry{round: -1})
	if e.slipped && (o.Field.Problem != "" || sh.rejections > e.round) {
		return true
	}
	if o.kind == kindPassword && e.text != "" && e.text != p.answer(s, o) && o.repeats(s) {
		return true
	}
	blamed := o.Field.Problem != "" || slices.ContainsFunc(sh.complaints, o.namedIn)
	if !blamed || e.round == sh.rejections && (sh.rejections > 0 || e.tries > 1) || e.tries > 3 {
		return false
	}
	return o.blank() || o.Role != "select" && !o.opensList() && p.amend(s, o) != e.text
}

var (
	lengthPattern  = regexp.MustCompile(`\b\d{1,2}\b`)
	examplePattern = regexp.MustCompile(`(?i)(?:e\.g\.?|example|like|such as|format)[:,]? +["“']?([^"”')]+?)["”']?\)?\.?$`)
)

// amend is the user's next try at a field that was turned down. They can only mend what the message explains.
func (p *pursuit) amend(s *scene, o *option) string {
	e := cmp.Or(p.sheet(s).entries[o.Key], &entry{})
	text, message := p.answer(s, o), p.complaint(s, o)
	if e.slipped || strings.Contains(text, "{{") || o.repeats(s) {
		return text
	}
	length, _ := strconv.Atoi(lengthPattern.FindString(message))
	example := examplePattern.FindStringSubmatch(message)
	switch {
	case o.kind == kindPassword && p.given(o) == "":
		return lengthen(cmp.Or(e.text, text)+"A7!", length)
	case example != nil && p.given(o) != "":
		return reshape(text, example[1])
	case example != nil:
		return cmp.Or(formatDate(text, example[1]), example[1])
	case senses{o.kind}.any(kindPhone, kindCard, kindPostcode, kindCode) && digits(text) != "":
		if length < 3 || p.given(o) != "" && len(digits(text)) < length {
			return digits(text)
		}
		padded := strings.Repeat("5", length) + digits(text)
		return padded[len(padded)-length:]
	case p.given(o) != "":
		return text
	case o.Field.Type == "number" && length > 0:
		return strconv.Itoa(length)
	case o.kind == kindEmail:
		return strings.Replace(text, "@", "2@", 1)
	case o.kind == kindUsername:
		return lengthen(strings.Join(split(text), "")+"2", length)
	}
	return lengthen(text, length)
}

func lengthen(text string, length int) string {
	for text != "" && len([]rune(text)) < length {
		text += text
	}
	return text
}

// reshape writes a number with the punctuation of an example that has as many digits.
func reshape(text, example string) string {
	own := digits(text)
	if own == "" || len(own) != len(digits(example)) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' {
			r, own = rune(own[0]), own[1:]
		}
		return r
	}, example)
}

// puzzle is what a user does about a form that will not go, with nothing in view to mend: look above and below.
// It is nil once that has been done, and the button is then counted as one that does not work.
func (p *pursuit) puzzle(s *scene) *move {
	const most = 3
	sh := p.sheet(s)
	switch {
	case len(sh.entries) == 0 && len(sh.complaints) == 0:
	case s.MoreAbove && sh.sweeps >= 0 && sh.sweeps < most:
		sh.sweeps++
		return act(trace.Scroll, trace.CauseRecover, "Something must be missing further up.").with("up")
	case s.MoreBelow && sh.sweeps > -most:
		sh.sweeps = min(0, sh.sweeps) - 1
		return act(trace.Scroll, trace.CauseRecover, "Something must be missing further down.").with("down")
	}
	if len(sh.complaints) > 0 && sh.rejections > 1 {
		return act(trace.GiveUp, trace.CauseTired, "It says %s, and I can't see what it wants.", quote(sh.complaints[0]))
	}
	sh.amended = true
	return nil
}
