package services_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/internal/llm"
	"github.com/ghostloop/ghostloop/internal/llm/llmtest"
	"github.com/ghostloop/ghostloop/internal/llm/services"
)

type colour struct {
	Name string `json:"name"`
}

var (
	prompt = llm.NewPrompt[colour]("analyst", `{{define "system"}}Name a colour, as JSON.{{end}}{{define "user"}}{{.}}{{end}}`)
	red    = llmtest.JSON(colour{"red"})
	// protocols has one paid model of each.
	protocols = []string{llmtest.Sonnet, llmtest.Sol}
)

func ask(ctx context.Context, m *llm.Model, text string, picture *llm.Picture) (string, error) {
	answer, err := prompt.Ask(ctx, m, llm.Question[colour]{Data: text, Picture: picture, Room: 50, Check: func(c colour) error {
		if c.Name == "" {
			return errors.New("it named no colour")
		}
		return nil
	}})
	return answer.Name, err
}

func open(t *testing.T, name string, budget float64) (*llm.Model, *llm.MemoryLedger) {
	t.Helper()
	ledger := llm.NewLedger(budget)
	m, err := services.Open(t.Context(), name, llm.Options{Ledger: ledger})
	if err != nil {
		t.Fatal(err)
	}
	return m, ledger
}

func wantFault(t *testing.T, err error, kind fault.Kind, words string) {
	t.Helper()
	if fault.KindOf(err) != kind || !strings.Contains(fmt.Sprint(err, " ", fault.HintOf(err)), words) {
		t.Errorf("got kind %d: %v (%s)\nwant kind %d, saying %q", fault.KindOf(err), err, fault.HintOf(err), kind, words)
	}
}

func wantBill(t *testing.T, server *llmtest.Server, ledger *llm.MemoryLedger) {
	t.Helper()
	if got := ledger.Usage().CostUSD; math.Abs(got-server.Bill()) > 1e-9 {
		t.Errorf("reported $%.9f, and the server billed $%.9f", got, server.Bill())
	}
}

func TestEveryServiceAnswers(t *testing.T) {
	picture, err := llm.Fit(image.NewGray(image.Rect(0, 0, 2560, 1600)), 5000)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		name   string
		vision bool
		// rejected counts the requests that it takes to learn the server's dialect and vision.
		rejected int
	}{
		{llmtest.Haiku, true, 0}, {llmtest.Sonnet, true, 0}, {llmtest.Sol, true, 0}, {llmtest.Llava, true, 0},
		{llmtest.Reasoner, true, 1}, {llmtest.Llama, false, 0}, {llmtest.Plain, false, 2},
	} {
		t.Run(c.name, func(t *testing.T) {
			server := llmtest.Serve(t, llmtest.InTurn(red))
			m, _ := open(t, c.name, 1)
			if calls := len(server.Calls()); calls != 0 {
				t.Errorf("opening a listed model took %d calls", calls)
			}
			for _, text := range []string{"one", "two"} {
				vision, err := m.Vision(t.Context())
				if vision != c.vision || err != nil {
					t.Fatalf("vision = %v, %v", vision, err)
				}
				sent := picture
				if !vision {
					sent = nil
				}
				if got, err := ask(t.Context(), m, text, sent); got != "red" || err != nil {
					t.Fatalf("got %q, %v", got, err)
				}
			}
			if len(server.Rejected()) != c.rejected {
				t.Errorf("rejected %q, want %d", server.Rejected(), c.rejected)
			}
		})
	}
}

func TestFaults(t *testing.T) {
	limited := llmtest.Answer{Status: 429, RetryAfter: "0", Text: "Rate limit reached. See your billing page."}
	for _, c := range []struct {
		name    string
		answers []llmtest.Answer
		calls   int
		kind    fault.Kind
		says    string
	}{
		{name: "rate limit, then overload", answers: []llmtest.Answer{limited, {Status: 529, RetryAfter: "0"}, red}, calls: 3},
		{name: "timeout and conflict", answers: []llmtest.Answer{{Status: 408, RetryAfter: "0"}, {Status: 409, RetryAfter: "0"}, red}, calls: 3},
		{name: "lost connection", answers: []llmtest.Answer{{Drop: true}, red}, calls: 2},
		{name: "cut off once", answers: []llmtest.Answer{{Text: red.Text, CutOff: true}, red}, calls: 2},
		{name: "meaningless once", answers: []llmtest.Answer{{Text: `{}`}, red}, calls: 2},
		{"always cut off", []llmtest.Answer{{Text: red.Text, CutOff: true}}, 2, fault.Unavailable, "cut off"},
		{"always malformed", []llmtest.Answer{{Text: `{"name": "re`}}, 2, fault.Unavailable, "no complete JSON"},
		{"refusal", []llmtest.Answer{{Refuse: true}}, 1, fault.Unavailable, "refused"},
		{"always overloaded", []llmtest.Answer{{Status: 529, RetryAfter: "0", Text: "Overloaded"}}, 6, fault.Unavailable, "Overloaded"},
		{"bad request", []llmtest.Answer{{Status: 400, Text: "prompt is too long"}}, 1, fault.Unavailable, "too long"},
		{"too large", []llmtest.Answer{{Status: 413}}, 1, fault.Unavailable, "413"},
		{"always limited", []llmtest.Answer{limited}, 6, fault.Halted, "rate limit"},
		{"daily quota", []llmtest.Answer{{Status: 429, RetryAfter: "40000"}}, 1, fault.Halted, "rate limit"},
		{"spend cap by code", []llmtest.Answer{{Status: 429, Code: "enforced_spend_limit_reached"}}, 1, fault.Halted, "spend limit"},
		{"no quota", []llmtest.Answer{{Status: 429, Code: "insufficient_quota"}}, 1, fault.Halted, "spend limit"},
		{"spend cap in words", []llmtest.Answer{{Status: 400, Text: "You have reached your API usage limits."}}, 1, fault.Halted, "spend limit"},
		{"key revoked", []llmtest.Answer{{Status: 401}}, 1, fault.Halted, "refused the key"},
	} {
		for _, name := range protocols {
			t.Run(c.name+"/"+name, func(t *testing.T) {
				server := llmtest.Serve(t, llmtest.InTurn(c.answers...))
				m, ledger := open(t, name, 1)
				got, err := ask(t.Context(), m, "?", nil)
				if c.kind != 0 {
					wantFault(t, err, c.kind, c.says)
				} else if got != "red" || err != nil {
					t.Errorf("got %q, %v", got, err)
				}
				if len(server.Calls()) != c.calls {
					t.Errorf("took %d calls, want %d", len(server.Calls()), c.calls)
				}
				wantBill(t, server, ledger)
			})
		}
	}
}

func TestRepairSaysWhyAndGivesRoom(t *testing.T) {
	server := llmtest.Serve(t, llmtest.InTurn(llmtest.Answer{Text: red.Text, CutOff: true}, red))
	m, _ := open(t, llmtest.Haiku, 1)
	if _, err := ask(t.Context(), m, "?", nil); err != nil {
		t.Fatal(err)
	}
	if calls := server.Calls(); !strings.Contains(calls[1].User, "cut off") || calls[1].MaxTokens <= calls[0].MaxTokens {
		t.Errorf("the second call was %+v", calls[1])
	}
}

func TestOnlyGoodAnswersAreReplayed(t *testing.T) {
	server := llmtest.Serve(t, llmtest.InTurn(llmtest.Answer{}, llmtest.Answer{}, llmtest.Answer{}, red))
	m, _ := open(t, llmtest.Haiku, 1)
	for i, want := range []struct {
		trial, answer string
		calls         int
	}{{"t1", "", 2}, {"t1", "red", 4}, {"t1", "red", 4}, {"t2", "red", 5}} {
		if got, _ := ask(llm.WithTrial(t.Context(), want.trial), m, "?", nil); got != want.answer || len(server.Calls()) != want.calls {
			t.Errorf("ask %d: %q after %d calls, want %+v", i+1, got, len(server.Calls()), want)
		}
	}
}

func TestATrialsStepIsReplayedThoughItsPictureDiffers(t *testing.T) {
	server := llmtest.Serve(t, llmtest.InTurn(red))
	m, _ := open(t, llmtest.Haiku, 1)
	for _, trial := range []string{"t1", ""} {
		for _, side := range []int{30, 40} {
			picture, _ := llm.Fit(image.NewGray(image.Rect(0, 0, side, side)), 10)
			if _, err := ask(llm.WithTrial(t.Context(), trial), m, "?", picture); err != nil {
				t.Fatal(err)
			}
		}
	}
	if calls := len(server.Calls()); calls != 1+2 {
		t.Errorf("%d calls, want one in the trial and two outside it", calls)
	}
}

// pausing tells when a pause has been recorded.
type pausing struct {
	llm.Ledger
	paused chan struct{}
}

func (p pausing) Pause(ctx context.Context, model string, until time.Time) error {
	defer close(p.paused)
	return p.Ledger.Pause(ctx, model, until)
}

func TestAllTrialsShareOnePause(t *testing.T) {
	server := llmtest.Serve(t, llmtest.InTurn(llmtest.Answer{Status: 429, RetryAfter: "0.4"}, red))
	ledger := pausing{llm.NewLedger(1), make(chan struct{})}
	var trials errgroup.Group
	for i := range 8 {
		// Each has a model of its own, as trials in other processes do.
		m, err := services.Open(t.Context(), llmtest.Haiku, llm.Options{Ledger: ledger})
		if err != nil {
			t.Fatal(err)
		}
		trials.Go(func() error {
			_, err := ask(t.Context(), m, fmt.Sprint(i), nil)
			return err
		})
		<-ledger.paused
	}
	if err := trials.Wait(); err != nil {
		t.Fatal(err)
	}
	calls := server.Calls()
	for _, call := range calls[1:] {
		if after := call.Time.Sub(calls[0].Time); after < 400*time.Millisecond {
			t.Errorf("a call came %v into the pause", after)
		}
	}
}

func TestEightTrialsNeverPassTheBudget(t *testing.T) {
	for _, c := range []struct {
		name   string
		text   string
		answer llmtest.Answer
		budget float64
	}{
		{"short answers", "?", red, 0.03},
		{"a token a byte", strings.Repeat("\x7f", 20000), red, 0.5},
		{"answers that fill their room", "?", llmtest.JSON(colour{strings.Repeat("red ", 1040)}), 0.2},
		{"a service that counts more than was sent", "?", llmtest.Answer{Text: red.Text, Padding: 50_000}, 0.45},
	} {
		for _, name := range protocols {
			t.Run(c.name+"/"+name, func(t *testing.T) {
				server := llmtest.Serve(t, llmtest.InTurn(c.answer))
				m, ledger := open(t, name, c.budget)
				trials, ctx := errgroup.WithContext(t.Context())
				for trial := range 8 {
					trials.Go(func() (err error) {
						for step := 0; err == nil; step++ {
							_, err = ask(llm.WithTrial(ctx, fmt.Sprint(trial)), m, fmt.Sprint(c.text, step), nil)
						}
						return err
					})
				}
				wantFault(t, trials.Wait(), fault.Halted, "budget")
				if bill := server.Bill(); bill > c.budget || bill < c.budget/2 {
					t.Errorf("spent $%f of $%g", bill, c.budget)
				}
				wantBill(t, server, ledger)
				if u := ledger.Usage(); u.CacheReadTokens == 0 || u.CacheWriteTokens == 0 {
					t.Errorf("cached tokens are missing from %+v", u)
				}
			})
		}
	}
}

func TestPaidCallsRunSideBySideAfterTheFirst(t *testing.T) {
	var together sync.WaitGroup
	together.Add(8)
	llmtest.Serve(t, func(c llmtest.Call) llmtest.Answer {
		if c.User != "first" {
			together.Done()
			together.Wait()
		}
		return red
	})
	m, _ := open(t, llmtest.Haiku, 1)
	_, err := ask(t.Context(), m, "first", nil)
	var trials errgroup.Group
	for i := range 8 {
		trials.Go(func() error {
			_, err := ask(t.Context(), m, fmt.Sprint(i), nil)
			return err
		})
	}
	if err := errors.Join(err, trials.Wait()); err != nil {
		t.Fatal(err)
	}
}

func TestTheBudgetWaitsForTheBillAndAnInterruptDoesNot(t *testing.T) {
	overBudget := llm.OverBudget(1, 1)
	for _, cause := range []error{overBudget, fault.New(fault.Halted, "interrupted")} {
		halted := errors.Is(cause, overBudget)
		ctx, cancel := context.WithCancelCause(t.Context())
		returned := make(chan struct{})
		server := llmtest.Serve(t, func(llmtest.Call) llmtest.Answer {
			if cancel(cause); !halted {
				<-returned
			}
			return red
		})
		m, ledger := open(t, llmtest.Sonnet, 1)
		got, err := ask(ctx, m, "?", nil)
		close(returned)
		if halted {
			wantBill(t, server, ledger)
		}
		if halted != (got == "red") || !halted && !errors.Is(err, cause) {
			t.Errorf("after %v: %q, %v", cause, got, err)
		}
	}
}

func TestUnknownPrice(t *testing.T) {
	server := llmtest.Serve(t, llmtest.InTurn(red))
	m, ledger := open(t, llmtest.Plain, 0.07)
	var err error
	for step := 0; err == nil && step < 100; step++ {
		_, err = ask(t.Context(), m, fmt.Sprint(step), nil)
	}
	wantFault(t, err, fault.Halted, "budget")
	if u := ledger.Usage(); u.Unpriced == 0 || u.Unpriced != u.Calls || u.CostUSD != 0 || len(m.Notes()) != 1 {
		t.Errorf("usage %+v, notes %q", u, m.Notes())
	}

	dir, before := t.TempDir(), server.Bill()
	if err := os.WriteFile(llm.PricesPath(dir), []byte("models:\n  bitdeer:plain-*: {input: 0.3, output: 0.9}\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	ledger = llm.NewLedger(1)
	if m, err = services.Open(t.Context(), llmtest.Plain, llm.Options{Ledger: ledger, ConfigDir: dir}); err != nil {
		t.Fatal(err)
	}
	if _, err := ask(t.Context(), m, "?", nil); err != nil {
		t.Fatal(err)
	}
	if u := ledger.Usage(); u.Unpriced != 0 || math.Abs(u.CostUSD-(server.Bill()-before)) > 1e-9 || m.Notes() != nil {
		t.Errorf("with a price: usage %+v, notes %q", u, m.Notes())
	}
}

func TestProblemsAreNamedOnOpening(t *testing.T) {
	gone := httptest.NewServer(nil)
	gone.Close()
	for _, c := range []struct {
		name, variable, value string
		kind                  fault.Kind
		says                  string
	}{
		{llmtest.Haiku, "ANTHROPIC_API_KEY", " ", fault.BadInput, "ANTHROPIC_API_KEY is not set"},
		{llmtest.Plain, "BITDEER_API_KEY", "", fault.BadInput, "BITDEER_API_KEY is not set"},
		{llmtest.Sol, "OPENAI_API_KEY", "", fault.BadInput, "needs a key"},
		{llmtest.Sol, "OPENAI_API_KEY", "made-up-wrong-key", fault.BadInput, "refused the key"},
		{llmtest.Haiku, "ANTHROPIC_API_KEY", "made-up-wrong-key", fault.BadInput, "refused the key"},
		{llmtest.Haiku, "ANTHROPIC_API_KEY", "made-up\nwrong-key", fault.BadInput, "character"},
		{"anthropic:claude-sonet-5-5", "OLLAMA_API_KEY", "", fault.BadInput, "lists are claude-sonnet-5-5"},
		{"ollama:lava", "OLLAMA_API_KEY", "", fault.BadInput, "lists are llava"},
		{"gemini:pro", "OLLAMA_API_KEY", "", fault.BadInput, "SERVICE:MODEL"},
		{llmtest.Sol, "OPENAI_BASE_URL", "not an address", fault.BadInput, "OPENAI_BASE_URL"},
		{llmtest.Llava, "OLLAMA_HOST", strings.TrimPrefix(gone.URL, "http://"), fault.Unavailable, "server is up"},
		{llmtest.Haiku, "ANTHROPIC_BASE_URL", gone.URL, fault.Unavailable, "server is up"},
	} {
		llmtest.Serve(t, llmtest.InTurn(red))
		t.Setenv(c.variable, c.value)
		_, err := services.Open(t.Context(), c.name, llm.Options{})
		wantFault(t, err, c.kind, c.says)
		if strings.Contains(fmt.Sprintf("%v %+v", err, err), "wrong-key") {
			t.Errorf("the key shows in %v", err)
		}
	}
}

func TestAGivenKeyComesFirstAndGoesOnlyToItsService(t *testing.T) {
	llmtest.Serve(t, llmtest.InTurn(red))
	t.Setenv("ANTHROPIC_API_KEY", "made-up-stale-key")
	t.Setenv("OPENAI_CUSTOM_HEADERS", "X-Key: "+llmtest.Key("openai"))
	for _, name := range []string{llmtest.Haiku, llmtest.Sol, llmtest.Llava, llmtest.Plain} {
		m, err := services.Open(t.Context(), name, llm.Options{Keys: map[string]string{"anthropic": llmtest.Key("anthropic") + "\n"}})
		if err == nil {
			_, err = ask(t.Context(), m, "?", nil)
		}
		if err != nil {
			t.Error(err)
		}
	}
}

func TestAnEchoedKeyIsNotShown(t *testing.T) {
	key := llmtest.Key("anthropic")
	llmtest.Serve(t, llmtest.InTurn(llmtest.JSON(colour{key}), llmtest.Answer{Status: 400, Text: "bad header \x1b[2J" + key}))
	m, _ := open(t, llmtest.Haiku, 1)
	got, _ := ask(t.Context(), m, "one", nil)
	_, err := ask(t.Context(), m, "two", nil)
	if shown := fmt.Sprint(got, err); strings.Count(shown, "{{key}}") != 2 || strings.Contains(shown, "\x1b") {
		t.Errorf("shown: %q", shown)
	}
}

func TestAKeyFollowsNoRedirect(t *testing.T) {
	var reached atomic.Bool
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { reached.Store(true) }))
	defer elsewhere.Close()
	moved := httptest.NewServer(http.RedirectHandler(elsewhere.URL, http.StatusTemporaryRedirect))
	defer moved.Close()
	llmtest.Serve(t, llmtest.InTurn(red))
	t.Setenv("ANTHROPIC_BASE_URL", moved.URL)
	_, err := services.Open(t.Context(), llmtest.Haiku, llm.Options{})
	if wantFault(t, err, fault.Unavailable, "redirects"); reached.Load() {
		t.Error("the redirect was followed")
	}
}

func TestABareServer(t *testing.T) {
	// It lists no models, wants no key, and counts no tokens.
	mux := http.NewServeMux()
	mux.HandleFunc("POST /chat/completions", func(w http.ResponseWriter, r *http.Request) {
		if auth := r.Header.Get("Authorization"); auth != "" {
			t.Errorf("sent Authorization: %q", auth)
		}
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"choices": [{"message": {"content": %q}}]}`, red.Text)
	})
	bare := httptest.NewServer(mux)
	defer bare.Close()
	t.Setenv("OPENAI_BASE_URL", bare.URL)
	t.Setenv("OPENAI_API_KEY", "")
	m, ledger := open(t, "openai:anything", 0.0001)
	if got, err := ask(t.Context(), m, "?", nil); got != "red" || err != nil || m.Paid() || ledger.Usage().Unpriced != 2 {
		t.Errorf("got %q, %v; paid %v; usage %+v", got, err, m.Paid(), ledger.Usage())
	}
}

func TestAModelThatThinksIsGivenRoom(t *testing.T) {
	server := llmtest.Serve(t, llmtest.InTurn(red))
	m, _ := open(t, llmtest.Thinker, 5)
	if vision, err := m.Vision(t.Context()); !vision || err != nil {
		t.Errorf("running out of room was taken for vision = %v, %v", vision, err)
	}
	for _, text := range []string{"one", "two"} {
		before := len(server.Rejected())
		if got, err := ask(t.Context(), m, text, nil); got != "red" || err != nil || text == "two" && len(server.Rejected()) != before {
			t.Errorf("%s: got %q, %v, after %q", text, got, err, server.Rejected())
		}
	}
}

func TestARefusalOfEveryRequestIsNotBlindness(t *testing.T) {
	llmtest.Serve(t, llmtest.InTurn(llmtest.Answer{Status: 400, Text: "this region is not served"}))
	m, _ := open(t, llmtest.Sol, 1)
	_, err := m.Vision(t.Context())
	wantFault(t, err, fault.Unavailable, "region")
}

func TestOllamaHoldsALongPrompt(t *testing.T) {
	llmtest.Serve(t, llmtest.InTurn(red))
	m, _ := open(t, llmtest.Llama, 1)
	if got, err := ask(t.Context(), m, strings.Repeat("Item 12, £4.20\n", 3000), nil); got != "red" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAKeyWithNoWorkspaceOfItsOwn(t *testing.T) {
	llmtest.Serve(t, llmtest.InTurn(red))
	t.Setenv("ANTHROPIC_API_KEY", llmtest.RoamingKey)
	_, err := services.Open(t.Context(), llmtest.Haiku, llm.Options{})
	wantFault(t, err, fault.BadInput, "Set ANTHROPIC_WORKSPACE_ID")
	t.Setenv("ANTHROPIC_WORKSPACE_ID", llmtest.Workspace+"\n")
	m, _ := open(t, llmtest.Haiku, 1)
	if got, err := ask(t.Context(), m, "?", nil); got != "red" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}
