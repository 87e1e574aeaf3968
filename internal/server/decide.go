package server

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/internal/source"
	"github.com/ghostloop/ghostloop/trace"
)

type approvalRequest struct {
	Body struct {
		Suggestions []string `json:"suggestions" minItems:"1" doc:"Several race against one baseline"`
	}
}

type changesRequest struct {
	ByID
	Body struct {
		Changes []trace.Change `json:"changes" minItems:"1"`
	}
}

type revertRequest struct {
	ByID
	Body struct {
		Variant string `json:"variant"`
	}
}

type resumeRequest struct {
	ByID
	Budget      float64 `query:"budget" minimum:"0" doc:"A new budget in dollars, for a run that spent its own"`
	AllowWrites string  `query:"allow_writes" doc:"The run's held_back host, to let its users write there"`
}

type editables struct {
	Controls []ghostloop.Editable `json:"controls"`
	Values   map[string][]string  `json:"values" doc:"The values that each operation allows. None means free text, or nothing"`
}

func (s *server) decideRoutes(api huma.API) {
	command(api, "POST /api/approvals", "approve", "Approve suggestions, and start their retest",
		func(ctx context.Context, in *approvalRequest) error {
			return s.client.Approve(ctx, in.Body.Suggestions...)
		})
	command(api, "POST /api/suggestions/{id}/decline", "decline", "Decline a suggestion", on(s.client.Decline))
	command(api, "POST /api/suggestions/{id}/extend", "extend", "Run more trials of an unproven suggestion", on(s.client.Extend))
	command(api, "POST /api/suggestions/{id}/keep", "keep", "Keep a suggestion, marked as unproven", on(s.client.Keep))
	answer(api, "PUT /api/suggestions/{id}", "revise", "Change a proposed suggestion",
		func(ctx context.Context, in *changesRequest) (trace.Suggestion, error) {
			return s.client.Revise(ctx, in.ID, in.Body.Changes)
		})
	answer(api, "POST /api/experiments/{id}/suggestions", "suggest", "Write a suggestion",
		func(ctx context.Context, in *changesRequest) (trace.Suggestion, error) {
			return s.client.Suggest(ctx, in.ID, in.Body.Changes)
		})
	answer(api, "GET /api/experiments/{id}/controls", "controls", "The controls that a suggestion can change",
		func(ctx context.Context, in *ByID) (editables, error) {
			controls, err := s.client.Editable(ctx, in.ID)
			return editables{controls, source.Values}, err
		})
	command(api, "POST /api/experiments/{id}/revert", "revert", "Go back to a variant of the lineage",
		func(ctx context.Context, in *revertRequest) error {
			return s.client.Revert(ctx, in.ID, in.Body.Variant)
		})
	command(api, "POST /api/experiments/{id}/cancel", "cancel", "Cancel a run, and keep what has finished", on(s.client.Cancel))
	command(api, "POST /api/experiments/{id}/resume", "resume", "Resume a stopped or cancelled run", s.resume)
	command(api, "DELETE /api/experiments/{id}", "delete", "Delete an experiment", on(s.client.Delete))
}
