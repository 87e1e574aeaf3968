package builtin

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ghostloop/ghostloop/mind"
)

// The kinds of field that the code tells apart. The conventions hold more, each with a stock answer.
const (
	kindName      sense = "name"
	kindFirstName sense = "first_name"
	kindLastName  sense = "last_name"
	kindUsername  sense = "username"
	kindEmail     sense = "email"
	kindPassword  sense = "password"
	kindPhone     sense = "phone"
	kindStreet    sense = "street"
	kindCity      sense = "city"
	kindPostcode  sense = "postcode"
	kindCompany   sense = "company"
	kindBirthday  sense = "birthday"
	kindDate      sense = "date"
	kindEndDate   sense = "end"
	kindTime      sense = "time"
	kindYear      sense = "year"
	kindCard      sense = "card"
	kindCode      sense = "code"
	kindCount     sense = "count"
	kindTitle     sense = "title"
	kindMessage   sense = "message"
	kindNote      sense = "note"
	kindPromo     sense = "promo"
	kindPrivate   sense = "private"
	kindNumber    sense = "number"
	kindText      sense = "text"
)

// fact is something that the task says the user knows.
type fact struct {
	name   words
	kind   sense
	value  string
	secret bool
}

var camelPattern = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)

func factsOf(brief mind.Brief) []fact {
	var all []fact
	know := func(key, value string, secret bool) {
		name := split(camelPattern.ReplaceAllString(key, "$1 $2"))
		all = append(all, fact{name, kindOfLabel(name), value, secret})
	}
	for _, name := range slices.Sorted(slices.Values(brief.Secrets)) {
		know(name, "{{"+name+"}}", true)
	}
	for _, key := range slices.Sorted(maps.Keys(brief.Data)) {
		know(key, brief.Data[key], false)
	}
	return all
}

func (u *user) fact(test func(fact) bool) string {
	if i := slices.IndexFunc(u.facts, test); i >= 0 {
		return u.facts[i].value
	}
	return ""
}

func (u *user) factOf(kind sense) string { return u.fact(func(f fact) bool { return f.kind == kind }) }

func (u *user) hasPassword() bool { return u.factOf(kindPassword) != "" }

// kindOfLabel takes the first kind that a label names. A bare "name" yields to whatever it is the name of.
func kindOfLabel(label words) sense {
	kinds := slices.DeleteFunc(known().fields.senses(label), func(s sense) bool { return s == kindEndDate })
	if i := slices.IndexFunc(kinds, func(s sense) bool { return s != kindName && s != kindNumber }); i >= 0 {
		return kinds[i]
	}
	return cmp.Or(kinds...)
}

// fieldKind says what a field asks for, from its type, its label and its hints.
func fieldKind(o *option) sense {
	f := o.Field
	hints := strings.Fields(f.Autocomplete)
	labelled := cmp.Or(kindOfLabel(o.label), kindOfLabel(split(f.Placeholder)))
	switch {
	case f.Type == "password" && labelled != kindCode && labelled != "security_code":
		return kindPassword
	case f.Type == "search" || o.Role == "searchbox" || kindOfLabel(split(f.Placeholder)) == search && o.Role != "combobox":
		return search
	case f.Type == "email", labelled == "" && strings.Contains(f.Placeholder, "@"):
		return kindEmail
	case f.Type == "time":
		return kindTime
	case f.Type == "date" || f.Type == "datetime-local" || f.Type == "month":
		if labelled == kindBirthday {
			return labelled
		}
		return kindDate
	case len(hints) > 0 && known().Autocomplete[hints[len(hints)-1]] != "":
		return known().Autocomplete[hints[len(hints)-1]]
	case o.digitBox():
		return kindCode
	case labelled != "":
		return labelled
	}
	return cmp.Or(map[string]sense{"tel": kindPhone, "number": kindNumber, "url": "website", "textarea": kindMessage, "richtext": kindMessage}[f.Type], kindText)
}

// digitBox reports whether a field is one of the row of boxes that take a code, a digit each.
func (o *option) digitBox() bool {
	return o.Field != nil && o.Field.Type != "number" && o.Role != "select" && o.Box.W > 0 && o.Box.W < 72 && o.Box.W < 1.4*o.Box.H
}

// given is what the task's data or secrets say belongs in a field.
func (p *pursuit) given(o *option) string {
	label := known().content(o.label)
	specific := o.kind != kindText && o.kind != kindNumber
	for _, test := range []func(fact) bool{
		func(f fact) bool { return slices.Equal(known().content(f.name), label) && len(label) > 0 },
		func(f fact) bool { return label.share(f.name) == 1 && (f.kind == o.kind || f.kind == "") },
		func(f fact) bool { return specific && f.kind == o.kind },
		func(f fact) bool { return f.name.share(label) == 1 && !f.secret },
	} {
		if value := p.fact(test); value != "" {
			return value
		}
	}
	first, last, _ := strings.Cut(p.factOf(kindName), " ")
	switch o.kind {
	case kindFirstName:
		return first
	case kindLastName:
		return last
	case kindName:
		return strings.TrimSpace(p.factOf(kindFirstName) + " " + p.factOf(kindLastName))
	case kindUsername, kindEmail:
		if known().fields.senses(o.label).any(kindEmail) && known().fields.senses(o.label).any(kindUsername) {
			return cmp.Or(p.factOf(kindEmail), p.factOf(kindUsername))
		}
	}
	return ""
}

var (
	emailPattern   = regexp.MustCompile(`[\w.+-]+@[\w-]+(?:\.[\w-]+)+`)
	isoDatePattern = regexp.MustCompile(`\d{4}-\d\d-\d\d`)
	promoPattern   = regexp.MustCompile(`\b[A-Z][A-Z0-9]{3,}\b`)
	amountPattern  = regexp.MustCompile(`\d+(?:\.\d+)?`)
)

// fromGoal is what the goal's own words say belongs in a field.
func (p *pursuit) fromGoal(o *option) string {
	g := p.goal
	switch o.kind {
	case kindEmail:
		return emailPattern.FindString(g.text)
	case kindTime:
		return g.clock
	case kindTitle, kindMessage, kindText, kindName:
		if (o.kind != kindName || g.flows.any(called)) && (p.quotedIn == "" || p.quotedIn == o.Key) {
			return g.quoted
		}
	case kindPromo:
		if known().fields.senses(g.words).any(kindPromo, kindCode) {
			return cmp.Or(g.quoted, promoPattern.FindString(g.text))
		}
	case "amount":
		return amountPattern.FindString(g.text)
	case kindCount:
		if g.number > 0 && (!g.shops() || g.count > 1) {
			return strconv.Itoa(g.number)
		}
	}
	return ""
}

// stated is the value that the task sets for a field, where it sets one.
func (p *pursuit) stated(o *option) string {
	if o.Role == "select" {
		return p.listed(o)
	}
	return cmp.Or(p.given(o), p.fromGoal(o))
}

// repeats reports whether a field asks for the password a second time.
func (o *option) repeats(s *scene) bool {
	first := s.first(func(f *option) bool { return f.kind == kindPassword })
	return o.kind == kindPassword && (known().cues.senses(o.label).any(cueAgain) || first != nil && first != o && first.Name == o.Name)
}

// answer is what the user would put in a field.
func (p *pursuit) answer(s *scene, o *option) string {
	if o.repeats(s) {
		if chosen := p.sheet(s).password; chosen != "" {
			return chosen
		}
	}
	id, stock := p.Identity, known().Answers
	text := p.stated(o)
	switch o.kind {
	case kindCode:
		code := cmp.Or(text, p.code, stock[kindCode])
		if i := slices.Index(s.all((*option).digitBox), o); i >= 0 && !strings.Contains(code, "{{") {
			return string([]rune(code)[i%len([]rune(code))])
		}
		return code
	case kindDate, kindBirthday:
		return p.dateText(o, text)
	case kindTime:
		if w := split(text); len(w) == 1 && o.Field.Type == "time" {
			return w[0]
		}
		if text == "" && known().fields.senses(o.label).any(kindEndDate) {
			return stock["end_time"]
		}
	}
	if text == "" && (o.kind == kindText || o.kind == kindNumber || o.kind == kindPrivate) {
		text = fromPlaceholder(o.Field.Placeholder)
	}
	text = cmp.Or(text, map[sense]string{
		kindName: id.FirstName + " " + id.LastName, kindFirstName: id.FirstName, kindLastName: id.LastName,
		kindUsername: id.Username, kindEmail: id.Email, kindPassword: id.Password, kindPhone: id.Phone,
		kindStreet: id.Street, kindCity: id.City, kindPostcode: id.Postcode, kindCompany: id.Company,
		kindYear: id.Birthday[:min(4, len(id.Birthday))],
	}[o.kind], stock[o.kind], stock[kindText])
	if _, err := strconv.ParseFloat(text, 64); err != nil && o.Field.Type == "number" && !strings.Contains(text, "{{") {
		return cmp.Or(digits(text), stock[kindNumber])
	}
	return text
}

var maskPattern = regexp.MustCompile(`^[\d(][\d .()/-]{3,}$`)

// fromPlaceholder follows a placeholder that gives an example, or the shape of a number.
func fromPlaceholder(placeholder string) string {
	if m := examplePattern.FindStringSubmatch(placeholder); m != nil {
		first, _, _ := strings.Cut(m[1], ",")
		return first
	}
	if maskPattern.MatchString(placeholder) {
		return reshape(strings.Repeat("1234567890", len(placeholder))[:len(digits(placeholder))], placeholder)
	}
	return ""
}

// date is the day that the user has in mind for a field: the one that the task names, else next week.
func (p *pursuit) date(o *option) time.Time {
	named := cmp.Or(isoDatePattern.FindString(p.factOf(kindDate)), isoDatePattern.FindString(p.goal.text))
	if o.kind == kindBirthday {
		named = p.Identity.Birthday
	}
	if day, err := time.Parse(time.DateOnly, named); err == nil {
		return day
	}
	today, _ := time.Parse(time.DateOnly, p.Identity.Today) // the harness writes it
	ahead := 7
	if cues := known().cues.senses(p.goal.words); cues.any(cueTomorrow) {
		ahead = 1
	} else if cues.any(cueToday) {
		ahead = 0
	}
	if known().fields.senses(o.label).any(kindEndDate) {
		ahead += 2
	}
	return today.AddDate(0, 0, ahead)
}

func (p *pursuit) dateText(o *option, given string) string {
	text := cmp.Or(given, p.date(o).Format(time.DateOnly))
	switch o.Field.Type {
	case "date", "datetime-local", "month":
		day := cmp.Or(isoDatePattern.FindString(text), p.date(o).Format(time.DateOnly))
		return map[string]string{
			"date": day, "month": day[:7], "datetime-local": day + "T" + cmp.Or(p.goal.clock, known().Answers[kindTime]),
		}[o.Field.Type]
	}
	return cmp.Or(formatDate(text, o.Field.Placeholder+" "+o.Name), text)
}

var layoutPattern = regexp.MustCompile(`(?:dd|mm|yyyy)[ ./-]+(?:dd|mm)[ ./-]+(?:dd|yyyy|yy)`)

// formatDate writes an ISO date as a hint such as "DD/MM/YYYY" asks, or gives "" if either is something else.
func formatDate(text, hint string) string {
	day, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return ""
	}
	layout := layoutPattern.FindString(strings.ToLower(hint))
	return day.Format(strings.NewReplacer("dd", "02", "mm", "01", "yyyy", "2006", "yy", "06").Replace(layout))
}

// fileFor names the task's file that suits a field best.
func (p *pursuit) fileFor(o *option) string {
	about := slices.Concat(o.label, o.around)
	return slices.MaxFunc(slices.Sorted(slices.Values(p.Files)), func(a, b string) int {
		return cmp.Compare(about.share(split(a)), about.share(split(b)))
	})
}
