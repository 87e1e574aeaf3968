package server

import (
	"testing"

	"github.com/ghostloop/ghostloop"
)

func TestADefaultIsSavedUnlessItIsACommand(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	t.Setenv("HOME", t.TempDir())
	s := serve(t, Options{})
	s.want(400, "cannot run an exec: rater", "PUT /api/defaults/rater", `{"choice": " EXEC:true"}`)
	s.want(400, "analyst", "PUT /api/defaults/analyst", `{"choice": "exec:true"}`)
	s.want(204, "", "PUT /api/defaults/rater", `{"choice": "agent"}`)
	s.want(200, `"defaults":{"rater":"agent","analyst":"none"}`, "GET /api/models", "")
}

func TestAnAgentAnswersOverHTTP(t *testing.T) {
	const app = "../../testdata/booking"
	s := serve(t, Options{Offered: []string{app}})
	s.want(200, "experiment", "POST /api/experiments", `{"variants": [{"app": "`+app+`"}], "tasks": [{"goal": "Book"}], "mind": "agent", "trials": 1}`)
	q := decoded[ghostloop.Questions](s.want(200, `"schema":{"`, "GET /api/questions?wait=600&limit=1", "")).Questions[0]
	s.want(200, "\xff\xd8", "GET /api/questions/"+q.ID+"/picture", "")
	s.want(404, "no question", "POST /api/questions/none/answer", `{}`)
	s.want(400, "does not fit the schema", "POST /api/questions/"+q.ID+"/answer", `{}`)
	s.want(200, `"checked":true`, "POST /api/questions/"+q.ID+"/answer",
		`{"remark": "No.", "action": "Give_Up", "control": 0, "text": "", "at": "", "aside": false}`)
}
