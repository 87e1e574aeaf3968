package main

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ghostloop/ghostloop/trace"
)

// apps holds the tasks that are small apps of several screens.
var apps = map[string]script{
	"email-inbox email-inbox-delete email-inbox-forward email-inbox-important email-inbox-reply": func(e *episode) {
		e.click(e.asked(`email by (.*?) and`)[0])
		switch {
		case e.says("reply"):
			e.click("Reply")
			e.enter(e.first(role("textbox")), e.quoted())
			e.tap(e.first(like("^send")))
		case e.says("forward"):
			e.click("Forward")
			e.enter(e.first(role("textbox")), e.asked(`email to (.*)\.`)[0])
			e.tap(e.first(like("^send")))
		case e.says("trash"):
			e.tap(e.first(like("^(trash|delete)")))
		default:
			e.tap(e.first(like("^star")))
		}
	},
	"search-engine": func(e *episode) {
		place := number(e.asked(`click the (\d+)`)[0]) - 1
		e.enter(e.first(role("textbox")), e.quoted())
		e.click("Search")
		e.click(strconv.Itoa(place/3 + 1))
		e.tap(e.all(role("link"))[place%3])
	},
	"phone-book": func(e *episode) {
		asked := e.asked(`Find (.*) in the contact book and click on their (\w+)`)
		for e.lines[0] != asked[0] {
			e.tap(e.first(like("^>$|right")))
		}
		e.tap(e.controls[slices.Index([]string{"phone", "email", "address"}, asked[1])])
	},
	"social-media": func(e *episode) {
		user, action := e.asked(`(@\w+)`)[0], e.quoted()
		button := "more"
		if slices.Contains([]string{"Reply", "Retweet", "Like"}, action) {
			button = action
		}
		if e.tap(e.all(like("^" + button + "(-hover)?$"))[postsBy(e, user)[0]]); button == "more" {
			e.tap(e.first(like("^" + action)))
		}
	},
	"social-media-all social-media-some": func(e *episode) {
		posts := postsBy(e, e.asked(`(@\w+)`)[0])
		if !e.says("all posts") {
			posts = posts[:number(e.task)]
		}
		for _, post := range posts {
			e.tap(e.all(like("^" + e.quoted() + "(-hover)?$"))[post])
		}
		e.submit()
	},
	"buy-ticket": func(e *episode) {
		worth := func(c trace.Control) int {
			if e.says("cost") {
				return number(c.Name)
			}
			length := groups(`(\d+)h (\d+)m`, c.Context)
			return number(length[0])*60 + number(length[1])
		}
		tickets := slices.SortedFunc(slices.Values(e.all(role("button"))), func(a, b trace.Control) int { return worth(a) - worth(b) })
		if e.says("longest") || e.says("most") {
			slices.Reverse(tickets)
		}
		e.tap(tickets[0])
	},
	"terminal": func(e *episode) {
		run := func(command string) {
			e.act(trace.Action{Verb: trace.Type, Text: command})
			e.press("Enter")
		}
		run("ls")
		wanted := e.asked(`extension(?: \.(\S+))?`)[0]
		for file := range strings.FieldsSeq(groups(`\$ ?ls\n(.*)`, e.text())[0]) {
			if _, extension, _ := strings.Cut(file, "."); extension == wanted {
				run("rm " + file)
				return
			}
		}
	},
}

// postsBy returns the places of a user's posts in the feed.
func postsBy(e *episode, user string) (places []int) {
	headers := slices.DeleteFunc(slices.Clone(e.lines), func(line string) bool { return !strings.Contains(line, "@") })
	for i, header := range headers {
		if slices.Contains(strings.Fields(header), user) {
			places = append(places, i)
		}
	}
	return places
}
