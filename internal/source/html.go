package source

import (
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
)

const (
	maxHTMLDepth = 512
	// inScript is the role of text in markup that is itself in a string.
	inScript = "script"
)

var (
	voidTags = strings.Fields("area base br col embed hr img input link meta source track wbr")
	// A start tag of these ends the one before it.
	selfEndingTags = strings.Fields("li p option dt dd td th tr")
	htmlAttribute  = regexp.MustCompile(`([^\s/>=]+)(?:\s*=\s*("[^"]*"|'[^']*'|[^\s>]+))?`)
)

func isHTML(name string) bool {
	ext := strings.ToLower(path.Ext(name))
	return ext == ".html" || ext == ".htm"
}

// parseHTML builds the tree from tokens, since html.Parse keeps no positions.
func parseHTML(f *file) (*node, error) {
	root := &node{kind: "Module", end: len(f.text), file: f}
	open := []*node{root}
	closeFrom := func(depth, end int) {
		for _, n := range open[depth:] {
			n.end = end
		}
		open = open[:depth]
	}
	tokens := html.NewTokenizer(strings.NewReader(f.text))
	for start, end := 0, 0; len(open) <= maxHTMLDepth; start = end {
		kind := tokens.Next()
		end += len(tokens.Raw())
		token, top := tokens.Token(), open[len(open)-1]
		switch kind {
		case html.ErrorToken:
			closeFrom(1, len(f.text))
			return root, nil
		case html.TextToken:
			if !slices.Contains([]string{"script", "style", "title", "textarea", "noscript"}, top.text) {
				top.add("children", &node{kind: "JSXText", text: token.Data, start: start, end: end})
			}
		case html.StartTagToken, html.SelfClosingTagToken:
			if top.text == token.Data && slices.Contains(selfEndingTags, token.Data) {
				closeFrom(len(open)-1, start)
			}
			element := open[len(open)-1].add("children", &node{kind: "JSXElement", text: token.Data, start: start, end: end})
			addStartTag(element)
			if kind == html.StartTagToken && !slices.Contains(voidTags, token.Data) {
				open = append(open, element)
			}
		case html.EndTagToken:
			for depth, element := range slices.Backward(open) {
				if depth > 0 && element.text == token.Data {
					closeFrom(depth, start)
					element.end = element.add("closingElement", &node{kind: "JSXClosingElement", start: start, end: end}).end
					break
				}
			}
		}
	}
	return nil, errors.New("it is nested too deeply")
}

// addStartTag fills in an element that so far spans only its start tag.
func addStartTag(element *node) {
	tag := element.add("openingElement", &node{kind: "JSXOpeningElement", start: element.start, end: element.end})
	at := tag.start + 1 + strings.IndexAny(tag.source()[1:], " \t\r\n\f/>")
	tag.add("name", &node{kind: "JSXIdentifier", start: tag.start + 1, end: at})
	rest := element.file.text[at:tag.end]
	for _, m := range htmlAttribute.FindAllStringSubmatchIndex(rest, -1) {
		attribute := tag.add("attributes", &node{kind: "JSXAttribute", start: at + m[0], end: at + m[1]})
		attribute.add("name", &node{kind: "JSXIdentifier", text: strings.ToLower(rest[m[2]:m[3]]), start: at + m[2], end: at + m[3]})
		if m[4] >= 0 {
			value := attribute.add("value", &node{kind: "StringLiteral", start: at + m[4], end: at + m[5]})
			from, to := value.inside()
			value.text = html.UnescapeString(element.file.text[from:to])
		}
	}
}

// scripted finds a label in the markup that a static site's scripts write, as in `<button>Add</button>`.
// Such an element has no site of its own, so the label must be in just one place.
func (p *Project) scripted(label string) []phrase {
	between := regexp.MustCompile(`>\s*(` + strings.ReplaceAll(regexp.QuoteMeta(label), " ", `\s+`) + `)\s*<`)
	var found []origin
	for _, f := range p.load(p.quoting(label), between.MatchString) {
		for _, m := range between.FindAllStringSubmatchIndex(f.text, -1) {
			text := &node{kind: "JSXText", role: inScript, words: label, start: m[2], end: m[3], file: f}
			if !slices.ContainsFunc(f.literals, func(n *node) bool { return n.is("JSXText") && n.contains(text) }) {
				found = append(found, origin{literal: text, mine: []use{{shown: true, value: value{}.through(text)}}})
			}
		}
	}
	if len(found) != 1 || !hasLetter(label) {
		return nil
	}
	return []phrase{{text: label, end: utf8.RuneCountInString(label), origins: found}}
}
