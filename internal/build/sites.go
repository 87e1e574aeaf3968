package build

import (
	"bytes"
	_ "embed"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/net/html"
)

var (
	//go:embed script/jsx.ts
	jsxRuntime string
	//go:embed script/ghostloop-sites.ts
	sitesScript string
)

const (
	sitesModule   = "./ghostloop-sites"
	siteAttribute = "data-ghostloop"
)

// devSource is the position that esbuild passes to the JSX runtime. It writes a file's name in either kind of quote.
var devSource = regexp.MustCompile(`\{fileName:(["'` + "`" + `])` + ownSpace + `:(.*?)["'` + "`" + `],lineNumber:(\w+),columnNumber:(\w+)\}`)

// shortenSites turns each position into one string, which is half the size and costs no object at every render.
func shortenSites(script []byte) []byte { return devSource.ReplaceAll(script, []byte("$1$2:$3:$4$1")) }

// markSites gives each element of an HTML file its own position, and has the page load script, if any.
func markSites(name, text, script string) []byte {
	var out bytes.Buffer
	line, column := 1, 1
	tokens := html.NewTokenizer(strings.NewReader(text))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		raw := string(tokens.Raw())
		tag, _ := tokens.TagName()
		if kind == html.StartTagToken || kind == html.SelfClosingTagToken {
			afterName := 1 + len(tag)
			if script != "" && string(tag) != "html" && string(tag) != "head" && string(tag) != "meta" {
				fmt.Fprintf(&out, `<script src="/%s" defer></script>`, script)
				script = ""
			}
			fmt.Fprintf(&out, `%s %s="%s:%d:%d"%s`, raw[:afterName], siteAttribute, html.EscapeString(name), line, column, raw[afterName:])
		} else {
			out.WriteString(raw)
		}
		if last := strings.LastIndexByte(raw, '\n'); last >= 0 {
			line, column, raw = line+strings.Count(raw, "\n"), 1, raw[last+1:]
		}
		column += utf16Length(raw)
	}
	return out.Bytes()
}
