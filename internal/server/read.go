package server

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"strconv"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/sse"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

type experimentList struct {
	Experiments []ghostloop.Listing `json:"experiments"`
}

type trialList struct {
	Trials []trace.Trial `json:"trials"`
}

func (s *server) readRoutes(api huma.API) {
	answer(api, "GET /api/experiments", "list", "List experiments, newest first",
		func(ctx context.Context, _ *struct{}) (experimentList, error) {
			all, err := s.client.List(ctx)
			return experimentList{all}, err
		})
	answer(api, "GET /api/summary", "summary", "An experiment without its trials",
		func(ctx context.Context, in *ByExperiment) (*trace.Experiment, error) {
			return s.client.Overview(ctx, in.Experiment)
		})
	answer(api, "GET /api/results", "results", "An experiment with every trial and step, as `show --json` prints it",
		func(ctx context.Context, in *ByExperiment) (*trace.Experiment, error) {
			return s.client.Experiment(ctx, in.Experiment)
		})
	answer(api, "GET /api/experiments/{id}/study", "study", "An experiment's frozen study", of(s.client.Study))
	answer(api, "GET /api/experiments/{id}/progress", "progress", "Where a run stands, and its last event", of(s.client.Progress))
	answer(api, "GET /api/experiments/{id}/trials", "trials", "An experiment's trials, without their steps",
		func(ctx context.Context, in *ByID) (trialList, error) {
			trials, err := s.client.Trials(ctx, in.ID)
			return trialList{trials}, err
		})
	answer(api, "GET /api/trials/{id}", "trial", "A trial with its steps", of(s.client.Trial))
	register(api, operation(api, "GET /api/pictures/{id}", "picture", "A JPEG, by its hash"), s.picture)
	register(api, operation(api, "GET /api/experiments/{id}/export", "export", "Download a report or the change"), s.export)

	events := operation(api, "GET /api/experiments/{id}/events", "events", "Follow an experiment's log, whichever process runs it")
	events.Middlewares = huma.Middlewares{s.mustExist(api)}
	sse.Register(api, events, map[string]any{"message": trace.Event{}}, s.events)

	answer(api, "GET /api/weights", "weights", "The audience's weights, and the scores that they give",
		func(ctx context.Context, in *ByExperiment) (audience, error) { return s.weights(ctx, in.Experiment) })
	answer(api, "POST /api/weights", "save-weights", "Save weights to explore with. They change no verdict",
		func(ctx context.Context, in *struct {
			ByExperiment
			Body study.Population
		}) (audience, error) {
			return s.saveWeights(ctx, in.Experiment, &in.Body)
		})
	answer(api, "DELETE /api/weights", "reset-weights", "Go back to the study's weights",
		func(ctx context.Context, in *ByExperiment) (audience, error) {
			return s.saveWeights(ctx, in.Experiment, nil)
		})
}

type pictureFile struct {
	Type  string `header:"Content-Type"`
	Cache string `header:"Cache-Control"`
	Body  []byte
}

func (s *server) picture(ctx context.Context, in *ByID) (*pictureFile, error) {
	picture, err := s.client.Picture(ctx, in.ID)
	return &pictureFile{"image/jpeg", "private, max-age=31536000, immutable", picture}, err
}

type exportRequest struct {
	ByID
	Format string `query:"format" required:"true" enum:"html,md,csv,junit,patch,zip,figma"`
}

type download struct {
	Type        string `header:"Content-Type"`
	Disposition string `header:"Content-Disposition"`
	Body        []byte
}

var extensions = map[string]string{
	"html": "html", "md": "md", "csv": "csv", "junit": "xml", "patch": "patch", "zip": "zip", "figma": "figma.zip",
}

func (s *server) export(ctx context.Context, in *exportRequest) (*download, error) {
	var file bytes.Buffer
	err := s.client.Export(ctx, in.ID, in.Format, &file)
	disposition := fmt.Sprintf("attachment; filename=ghostloop-%s.%s", in.ID, extensions[in.Format])
	return &download{"application/octet-stream", disposition, file.Bytes()}, err
}

type eventsRequest struct {
	ByID
	After       int64 `query:"after" minimum:"0" doc:"Start after the event with this seq"`
	LastEventID int64 `header:"Last-Event-ID" minimum:"0" doc:"The same, as a client that reconnects sends it"`
}

func (s *server) events(ctx context.Context, in *eventsRequest, send sse.Sender) {
	for event, err := range s.client.Events(ctx, in.ID, max(in.After, in.LastEventID)) {
		// Either way the stream ends, and its client resumes from the last event that it got.
		if err != nil || send(sse.Message{IDString: strconv.FormatInt(event.Seq, 10), Data: event}) != nil {
			return
		}
	}
}

// mustExist refuses an unknown experiment before a stream has begun, and with it the status 200.
func (s *server) mustExist(api huma.API) func(huma.Context, func(huma.Context)) {
	return func(ctx huma.Context, next func(huma.Context)) {
		if _, err := s.client.Progress(ctx.Context(), ctx.Param("id")); err != nil {
			_ = huma.WriteErr(api, ctx, http.StatusNotFound, err.Error())
			return
		}
		next(ctx)
	}
}

type audience struct {
	ghostloop.Weights
	Scores []trace.Score `json:"scores" doc:"Under the saved weights, if there are any"`
}

func (s *server) weights(ctx context.Context, id string) (audience, error) {
	e, err := s.client.Overview(ctx, id)
	if err != nil {
		return audience{}, err
	}
	w := audience{Scores: e.Scores}
	if w.Weights, err = s.client.Weights(ctx, e.ID); err == nil && w.Saved != nil {
		w.Scores, err = s.client.Reweigh(ctx, e.ID, *w.Saved)
	}
	return w, err
}

func (s *server) saveWeights(ctx context.Context, id string, population *study.Population) (audience, error) {
	if err := s.client.SaveWeights(ctx, id, population); err != nil {
		return audience{}, err
	}
	return s.weights(ctx, id)
}
