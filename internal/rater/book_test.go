package rater

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/ghostloop/ghostloop/trace"
)

// fickle never gives the same appeal twice, so a reading that is met again was not asked for again.
// Each appraisal's value is its control's name, unless the name is among those given.
type fickle struct {
	given map[string]trace.Appraisal
	fail  error

	mu     sync.Mutex
	asked  []Situation
	splits int
}

func (f *fickle) Split(context.Context, string) ([]string, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.splits++
	return []string{"first", "second"}, nil
}

func (f *fickle) Read(_ context.Context, s Situation, _ []byte) (r trace.Reading, _ error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.asked, r.Met = append(f.asked, s), s.Met
	for i, c := range s.Controls {
		a, given := f.given[c.Name]
		if !given {
			a.Value = c.Name
		}
		if a.Control, a.Appeal = i+1, float64(len(f.asked)); c.Name == "Back" {
			r.Back = i + 1
		}
		r.Controls = append(r.Controls, a)
	}
	return r, f.fail
}

func (f *fickle) wantCalls(t *testing.T, want int) {
	t.Helper()
	if len(f.asked) != want {
		t.Errorf("the rater was asked %d times, not %d", len(f.asked), want)
	}
}

type memoryShelf struct{ sync.Map }

func (s *memoryShelf) Get(_ context.Context, key string) ([]byte, error) {
	stored, _ := s.Load(key)
	value, _ := stored.([]byte)
	return value, nil
}

func (s *memoryShelf) Put(_ context.Context, key string, value []byte) ([]byte, error) {
	stored, _ := s.LoadOrStore(key, value)
	return stored.([]byte), nil
}

const goal = "Order a flat white"

func screenOf(names ...string) trace.Screen {
	s := trace.Screen{ID: "shop", Heading: "Shop"}
	for i, name := range names {
		s.Controls = append(s.Controls, trace.Control{ID: i + 1, Key: name, Role: "button", Name: name})
	}
	return s
}

func read(t *testing.T, r *Reader, s trace.Screen) trace.Reading {
	t.Helper()
	reading, err := r.Read(t.Context(), s, nil, goal, false)
	if err != nil {
		t.Error(err)
	}
	return reading
}

func TestParallelUsersShareOneQuestion(t *testing.T) {
	f := &fickle{}
	book := NewBook(BookOptions{Asked: f, Own: &memoryShelf{}})
	var users sync.WaitGroup
	for i := range 40 {
		users.Go(func() {
			s := screenOf("Menu", "About")
			s.Text = fmt.Sprintf("It is %d:05 now", i%24)
			if got := read(t, book.Reader(User{Variant: fmt.Sprint(i % 2), Opinion: i}), s); got.Of(2).Appeal != 1 || got.Situation == "" {
				t.Errorf("got %+v", got)
			}
		})
	}
	users.Wait()
	if f.wantCalls(t, 1); f.splits != 1 {
		t.Errorf("the goal was split %d times", f.splits)
	}
}

func TestWhatCountsAsAnotherSituation(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*trace.Screen)
		calls  int
	}{
		"looks and places": {func(s *trace.Screen) { s.URL, s.Controls[0].Emphasis, s.Controls[0].InView = "/b", 1, true }, 1},
		"a backdrop":       {func(s *trace.Screen) { s.Controls = append(s.Controls, trace.Control{ID: 2, Role: trace.Backdrop}) }, 1},
		"a label":          {func(s *trace.Screen) { s.Controls[0].Name = "Drinks" }, 2},
		"a card":           {func(s *trace.Screen) { s.Controls[0].Context = "Latte" }, 2},
		"a message":        {func(s *trace.Screen) { s.Messages = []string{"Sold out"} }, 2},
	} {
		t.Run(name, func(t *testing.T) {
			f, s := &fickle{}, screenOf("Menu")
			book := NewBook(BookOptions{Asked: f})
			read(t, book.Reader(User{}), s)
			c.change(&s)
			read(t, book.Reader(User{}), s)
			f.wantCalls(t, c.calls)
		})
	}
}

func TestReadingsOutliveTheProcess(t *testing.T) {
	f, own, kept := &fickle{}, &memoryShelf{}, &memoryShelf{}
	from := func(options BookOptions) trace.Reading {
		options.Asked = f
		return read(t, NewBook(options).Reader(User{}), screenOf("Menu", "About"))
	}
	want := from(BookOptions{Name: "m", Own: own, Kept: kept})
	resumed, rerun := from(BookOptions{Name: "m", Own: own}), from(BookOptions{Name: "m", Own: &memoryShelf{}, Kept: kept})
	if !reflect.DeepEqual(resumed, want) || !reflect.DeepEqual(rerun, want) {
		t.Errorf("resumed %v, rerun %v, want %v", resumed, rerun, want)
	}
	f.wantCalls(t, 1)
	from(BookOptions{Name: "another model", Kept: kept})
	f.wantCalls(t, 2)
}

func TestWorkersAgreeOnEveryReading(t *testing.T) {
	f, own := &fickle{}, &memoryShelf{}
	appeals := make([]float64, 8)
	var workers sync.WaitGroup
	for i := range appeals {
		workers.Go(func() {
			appeals[i] = read(t, NewBook(BookOptions{Asked: f, Own: own}).Reader(User{}), screenOf("Menu")).Of(1).Appeal
		})
	}
	workers.Wait()
	if slices.Min(appeals) == 0 || slices.Min(appeals) != slices.Max(appeals) {
		t.Errorf("got %v", appeals)
	}
}

func TestOnlyWhatOneVariantHasGetsSeveralOpinions(t *testing.T) {
	f := &fickle{}
	book := NewBook(BookOptions{Asked: f, Own: &memoryShelf{}, Opinions: 3})
	common, differing := map[float64]bool{}, map[float64]bool{}
	for pair := range 9 {
		for _, variant := range []string{"a", "b"} {
			r := book.Reader(User{Variant: variant, Opinion: pair})
			common[read(t, r, screenOf("Menu", "About")).Of(1).Appeal] = true
			s := screenOf("Menu", "Back", "Jobs", "Join "+variant)
			got := read(t, r, s)
			differing[got.Of(1).Appeal] = true
			for _, c := range s.Controls {
				if got.Of(c.ID).Value != c.Name || got.Back != 2 {
					t.Fatalf("pair %d was given another control's reading: %+v", pair, got)
				}
			}
		}
	}
	if f.wantCalls(t, 7); len(common) != 1 || len(differing) != 6 {
		t.Errorf("the shared screen has opinions %v, and the two that differ %v", common, differing)
	}
	orders := map[string]bool{}
	for _, s := range f.asked {
		orders[fmt.Sprint(s.Controls)] = true
	}
	if len(orders) != len(f.asked) {
		t.Errorf("an order was asked twice: %v", orders)
	}
}

func TestAFailureIsNotRemembered(t *testing.T) {
	f := &fickle{fail: errors.New("down")}
	book := NewBook(BookOptions{Asked: f, Own: &memoryShelf{}, Opinions: 3})
	if _, err := book.Reader(User{Variant: "a"}).Read(t.Context(), screenOf("Menu"), nil, goal, false); !errors.Is(err, f.fail) {
		t.Errorf("got %v", err)
	}
	f.fail = nil
	for opinion := range 3 {
		if got := read(t, book.Reader(User{Variant: "a", Opinion: opinion}), screenOf("Menu")).Of(1).Appeal; got != float64(2+opinion) {
			t.Errorf("opinion %d is from call %v", opinion, got)
		}
	}
}

type fixedAppeals []float64

func (f fixedAppeals) Rate(context.Context, trace.Question) ([]float64, error) { return f, nil }

func TestAppealsAloneAreFilledOutByTheFreeRater(t *testing.T) {
	r := NewBook(BookOptions{Asked: FromAppeals(fixedAppeals{70, 5}), Free: &fickle{}}).Reader(User{})
	if got := read(t, r, screenOf("Menu", "Back")); got.Of(1) != (trace.Appraisal{Control: 1, Glance: 70, Appeal: 70, Value: "Menu"}) || got.Back != 2 {
		t.Errorf("got %+v", got)
	}
	if _, err := r.Read(t.Context(), screenOf("Menu"), nil, goal, false); err == nil {
		t.Error("two ratings did for one control")
	}
}
