package server

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

// studyRequest is described by Body, and read from RawBody by the parser of study files, whose errors name the way out.
type studyRequest struct {
	Body    study.Study
	RawBody []byte
}

// AppRef is a URL, or the path of an upload or of something offered.
type AppRef struct {
	App         string   `json:"app" minLength:"1"`
	AllowWrites []string `json:"allow_writes,omitempty" doc:"For a tour: hosts that an earlier refusal gave as held_back"`
}

type started struct {
	Experiment string `json:"experiment"`
}

type preview struct {
	URL string `json:"url"`
}

type offerList struct {
	Offers []trace.Offer `json:"offers"`
}

type personaList struct {
	Personas []study.Persona `json:"personas"`
}

func (s *server) startRoutes(api huma.API) {
	withStudy(s, api, "POST /api/experiments", "start", "Start a study. It cannot run commands or read files that were not offered",
		func(ctx context.Context, st study.Study) (started, error) {
			id, err := s.client.Start(ctx, st, ghostloop.RunOptions{})
			return started{id}, err
		})
	withStudy(s, api, "POST /api/estimates", "estimate", "What a study would take",
		func(_ context.Context, st study.Study) (ghostloop.Estimate, error) { return s.client.Estimate(st) })
	withStudy(s, api, "POST /api/checks", "checks", "Suggest checks for a study's tasks",
		func(ctx context.Context, st study.Study) (offerList, error) {
			offers, err := s.client.Checks(ctx, st)
			return offerList{offers}, err
		})

	answer(api, "GET /api/personas", "personas", "The personas that a study can name",
		func(context.Context, *struct{}) (personaList, error) {
			personas, err := s.client.Personas()
			return personaList{personas}, err
		})
	answer(api, "POST /api/previews", "preview", "Build an app, and serve it on an origin of its own",
		func(ctx context.Context, in *struct{ Body AppRef }) (p preview, err error) {
			if err = s.confine(in.Body.study()); err == nil {
				p.URL, err = s.client.Preview(ctx, in.Body.App)
			}
			return p, err
		})
	answer(api, "POST /api/uploads", "upload", "Upload an export's ZIP", s.upload)
	api.OpenAPI().Paths["/api/uploads"].Post.RequestBody = &huma.RequestBody{Required: true, Content: map[string]*huma.MediaType{
		"application/zip": {Schema: &huma.Schema{Type: huma.TypeString, Format: "binary"}},
	}}

	answer(api, "POST /api/tours", "start-tour", "Open an app, to click through a task once. It ends any earlier tour", s.startTour)
	answer(api, "POST /api/tours/{id}/actions", "act", "Take one action on a tour", s.actOnTour)
	command(api, "DELETE /api/tours/{id}", "end-tour", "End a tour", func(_ context.Context, in *ByID) error {
		s.tour.end(in.ID)
		return nil
	})
}

// withStudy adds a route that takes a study, and refuses one that reaches past what was offered.
func withStudy[Out any](s *server, api huma.API, route, id, summary string, handle func(context.Context, study.Study) (Out, error)) {
	op := operation(api, route, id, summary)
	op.SkipValidateBody = true
	register(api, op, func(ctx context.Context, in *studyRequest) (*struct{ Body Out }, error) {
		st, err := study.Parse(in.RawBody, "")
		if err != nil {
			return nil, err
		}
		if err := s.confine(st); err != nil {
			return nil, err
		}
		out, err := handle(ctx, st)
		return &struct{ Body Out }{out}, s.held.note(err)
	})
}

func (ref AppRef) study() study.Study {
	return study.Study{Variants: []study.Variant{{App: ref.App}}, AllowWrites: ref.AllowWrites}
}

func (s *server) confine(st study.Study) error {
	st.AllowWrites = s.held.others(st.AllowWrites)
	return s.client.Confine(st, s.offered...)
}
