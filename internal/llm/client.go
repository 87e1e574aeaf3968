package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/ghostloop/ghostloop/trace"
)

// Completer puts one request to a model. It returns a *fault.Error for what no second try would mend.
type Completer interface {
	Complete(ctx context.Context, request Request) (Reply, error)
}

// Client speaks one protocol to one model. It tries each request once, through Transport.
type Client interface {
	// List names the models that the server offers. It costs nothing, and need not be complete.
	List(ctx context.Context) ([]Listing, error)
	Completer
}

// Listing is a model that a server offers. Vision is nil if the server does not say.
type Listing struct {
	Model  string
	Vision *bool
}

// Is reports whether this is the model with a name, which may leave out its tag.
func (l Listing) Is(model string) bool { return l.Model == model || l.Model == model+":latest" }

// Request is one message to a model.
type Request struct {
	Purpose      string
	System, User string
	Picture      *Picture
	// Schema is the JSON schema of the answer, or nil for free text.
	Schema    map[string]any
	MaxTokens int64
}

// Prompt is the request's words as one text.
func (r Request) Prompt() string { return r.System + "\n\n" + r.User }

// SchemaJSON is the answer's schema, with its properties in order.
func (r Request) SchemaJSON() json.RawMessage {
	schema, _ := json.Marshal(r.Schema) // It is plain data.
	return schema
}

// Reply is what a model said. Its Usage holds tokens only, and InputTokens leaves out the cached ones.
type Reply struct {
	Text            string
	Refused, CutOff bool
	Usage           trace.Usage
}

// maxResponse is far above any answer, and above the longest lists of models.
const maxResponse = 16 << 20

// Transport is the HTTP client that the SDKs are given. It turns every protocol's errors into a *Rejection,
// and follows no redirect, since that would carry the key to another address.
type Transport struct{}

// Do sends the request.
func (Transport) Do(request *http.Request) (*http.Response, error) {
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	response.Body = http.MaxBytesReader(nil, response.Body, maxResponse)
	if response.StatusCode < http.StatusMultipleChoices {
		return response, nil
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body) // The status says enough if the body is lost.
	return nil, newRejection(response.StatusCode, response.Header, body)
}

// Rejection is a server's answer with any status but success. Nothing is billed for one.
type Rejection struct {
	Status int
	// Code is the server's name for the cause, if it gave one.
	Code    string
	Message string
	// Wait is how long the server asked to be left alone, if it did.
	Wait *time.Duration
}

func newRejection(status int, header http.Header, body []byte) *Rejection {
	var parsed struct {
		Error struct {
			Message, Code, Type string
			Details             struct {
				Code string `json:"error_code"`
			}
		}
	}
	// Compatible servers shape their errors in many ways. Fields of another type are skipped, and the body stands in.
	_ = json.Unmarshal(body, &parsed)
	e := parsed.Error
	var bare struct{ Error string } // Ollama's.
	_ = json.Unmarshal(body, &bare)
	r := &Rejection{Status: status, Code: cmp.Or(e.Details.Code, e.Code, e.Type), Message: cmp.Or(e.Message, bare.Error, string(body))}
	after := header.Get("Retry-After")
	if seconds, err := strconv.ParseFloat(after, 64); err == nil && seconds >= 0 {
		r.Wait = new(time.Duration(min(seconds, 1e9) * float64(time.Second)))
	} else if date, err := http.ParseTime(after); err == nil {
		r.Wait = new(time.Until(date))
	}
	return r
}

func (r *Rejection) Error() string { return fmt.Sprintf("HTTP %d: %s", r.Status, r.Message) }

var (
	spendCode    = regexp.MustCompile(`spend_limit|insufficient_quota|billing`)
	spendWords   = regexp.MustCompile(`(?i)spend(ing)? (limit|cap)|usage limit|credit balance|insufficient (credit|balance|funds)`)
	limitWords   = regexp.MustCompile(`(?i)output limit was reached`)
	pictureWords = regexp.MustCompile(`(?i)image|vision|multimodal|mmproj`)
	noModelWords = regexp.MustCompile(`(?i)model_not_found|(unknown|invalid|no such) model|model.{0,120}(not found|does not exist)`)
)

// spendCap reports whether the account has run out of money. Not every service has a code for that.
func (r *Rejection) spendCap() bool {
	return r.Status == http.StatusPaymentRequired || spendCode.MatchString(r.Code) || r.Wait == nil && spendWords.MatchString(r.Message)
}

// OutOfRoom reports whether a model that reasons used up its tokens before it began to answer.
func (r *Rejection) OutOfRoom() bool {
	return r.Status == http.StatusBadRequest && limitWords.MatchString(r.Message)
}

func (r *Rejection) noWorkspace() bool {
	return r.Status == http.StatusBadRequest && strings.Contains(r.Message, WorkspaceHeader)
}

func (r *Rejection) badKey() bool {
	return r.Status == http.StatusUnauthorized || r.Status == http.StatusForbidden
}

// noPictures reports whether the server blames the picture. Ollama and llama.cpp do so with a 500.
func (r *Rejection) noPictures() bool {
	return r.Status != http.StatusTooManyRequests && pictureWords.MatchString(r.Message)
}

func (r *Rejection) noModel() bool {
	return r.Status == http.StatusNotFound || noModelWords.MatchString(r.Code+" "+r.Message)
}

// passing reports whether the same request may succeed later.
func (r *Rejection) passing() bool {
	return r.Status == http.StatusRequestTimeout || r.Status == http.StatusConflict ||
		r.Status == http.StatusTooManyRequests || r.Status >= http.StatusInternalServerError
}
