package server

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"github.com/ghostloop/ghostloop"
	"github.com/ghostloop/ghostloop/study"
)

type defaultRequest struct {
	Role string `path:"role" enum:"rater,analyst"`
	Body struct {
		Choice string `json:"choice" minLength:"1"`
	}
}

func (s *server) modelRoutes(api huma.API) {
	answer(api, "GET /api/models", "models", "The language models that are at hand, and the saved defaults",
		func(context.Context, *struct{}) (ghostloop.Models, error) { return s.client.Models() })
	command(api, "PUT /api/defaults/{role}", "save-default", "Choose the rater or analyst of studies that name none. It cannot be a command",
		func(_ context.Context, in *defaultRequest) error {
			if in.Role == "rater" {
				if err := s.client.Confine(study.Study{Rater: in.Body.Choice}); err != nil {
					return err
				}
			}
			return s.client.SetDefault(in.Role, in.Body.Choice)
		})
}
