package server

import (
	"context"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/ghostloop/ghostloop"
)

type questionsRequest struct {
	Wait  int `query:"wait" minimum:"0" maximum:"3600" doc:"The most seconds to wait until there is a question, or nothing is running"`
	Limit int `query:"limit" minimum:"0" doc:"The most questions to list. All, if left out"`
}

// answerRequest is described by Body, and read from RawBody, which the question's own schema judges.
type answerRequest struct {
	ByID
	Body    map[string]any
	RawBody []byte
}

func (s *server) questionRoutes(api huma.API) {
	answer(api, "GET /api/questions", "questions", "The questions that wait for an agent",
		func(ctx context.Context, in *questionsRequest) (ghostloop.Questions, error) {
			return s.client.Questions(ctx, ghostloop.QuestionOptions{Wait: time.Duration(in.Wait) * time.Second, Limit: in.Limit})
		})
	register(api, operation(api, "GET /api/questions/{id}/picture", "question-picture", "A question's JPEG"),
		func(ctx context.Context, in *ByID) (*pictureFile, error) {
			picture, err := s.client.QuestionPicture(ctx, in.ID)
			return &pictureFile{"image/jpeg", "no-store", picture}, err
		})
	answer(api, "POST /api/questions/{id}/answer", "answer", "Answer a question. A refusal gives the reason, and the question still waits",
		func(ctx context.Context, in *answerRequest) (ghostloop.Receipt, error) {
			return s.client.Answer(ctx, in.ID, in.RawBody)
		})
}
