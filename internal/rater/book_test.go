package rater

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/ghostloop/ghostloop/trace"
)

// fickle never gives the same rating twice, so a rating that is met again was not asked for again.
type fickle struct {
	mu    sync.Mutex
	asked []trace.Question
	given float64
	fail  error
}

func (f *fickle) Rate(_ context.Context, question trace.Question) ([]float64, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.asked = append(f.asked, question)
	var ratings []float64
	for range question.Controls {
		f.given++
		ratings = append(ratings, f.given)
	}
	return ratings, f.fail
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

// look is an Ask about a screen whose controls are written "name" or "name @ context".
func look(variant string, opinion int, controls ...string) Ask {
	ask := Ask{Goal: "Order a flat white", Variant: variant, Opinion: opinion, Screen: trace.Screen{ID: "s", Heading: "Shop"}}
	for i, control := range controls {
		name, context, _ := strings.Cut(control, " @ ")
		ask.Screen.Controls = append(ask.Screen.Controls, trace.Control{ID: i + 1, Name: name, Context: context})
	}
	return ask
}

func scent(t *testing.T, book *Book, ask Ask) map[int]float64 {
	t.Helper()
	got, err := book.Scent(t.Context(), ask)
	if err != nil {
		t.Error(err)
	}
	return got
}

func wantCalls(t *testing.T, r *fickle, want int) {
	t.Helper()
	if len(r.asked) != want {
		t.Errorf("the rater was asked %d times, want %d: %v", len(r.asked), want, r.asked)
	}
}

func TestParallelUsersShareOneQuestion(t *testing.T) {
	r := &fickle{}
	book := NewBook(r, BookOptions{Own: &memoryShelf{}})
	var users sync.WaitGroup
	for i := range 40 {
		users.Go(func() {
			name := []string{"Sam Rivera", "Ann Lee", "Bo Chen"}[i%3]
			ask := look("a", i, fmt.Sprintf("Cart (%d items)", i), fmt.Sprintf("Pay $%d.50 @ For %s at %d:05 pm", i, name, i%12+1),
				fmt.Sprintf("Track @ Order #AB%dX7, held for %ds", i, i))
			ask.Typed, ask.Screen.Heading, ask.Screen.Text = []string{name}, "Thanks, "+name, "Thanks, "+name
			if got, want := scent(t, book, ask), (map[int]float64{1: 1, 2: 2, 3: 3}); !maps.Equal(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
	users.Wait()
	wantCalls(t, r, 1)
	if r.asked[0].Text != "Thanks, …" {
		t.Errorf("the rater read %q", r.asked[0].Text)
	}
}

func TestWhatCountsAsAnotherQuestion(t *testing.T) {
	r := &fickle{}
	book := NewBook(r, BookOptions{})
	ask := look("a", 0, "9:00", "10:30", "Add @ Latte", "Add @ Flat white")
	if got := scent(t, book, ask); got[1] == got[2] || got[3] == got[4] {
		t.Errorf("controls that only a number or a card tells apart share a rating: %v", got)
	}
	ask.Typed = []string{"Flat white"}
	scent(t, book, ask)
	scent(t, book, look("a", 0, "Add @ Flat white", "Add @ Latte"))
	wantCalls(t, r, 1)

	ask.Goal = "Book a table"
	scent(t, book, ask)
	ask.Screen.ID = "another"
	scent(t, book, ask)
	wantCalls(t, r, 3)
}

func TestOnlyConventionalIconsAreNamed(t *testing.T) {
	r := &fickle{}
	ask := look("a", 0)
	ask.Screen.Controls = []trace.Control{
		{ID: 1, Icon: "shopping-cart"}, {ID: 2, Icon: "circle-user"}, {ID: 3, Name: "×"}, {ID: 4, Name: "🛒 2"},
		{ID: 5, Icon: "search", Name: "Find a shop"}, {ID: 6, Name: "2"}, {ID: 7, Icon: "hexagon"}, {ID: 8, Icon: "trash2"},
	}
	got := scent(t, NewBook(r, BookOptions{}), ask)
	var names []string
	for _, control := range r.asked[0].Controls {
		names = append(names, control.Name)
	}
	if want := []string{"Cart", "Account", "Close", "Cart", "Find a shop", "2", "Delete"}; !slices.Equal(names, want) || got[7] != 0 {
		t.Errorf("the rater saw %q, want %q; scent %v", names, want, got)
	}
}

func TestRatingsOutliveTheProcess(t *testing.T) {
	r, own, kept := &fickle{}, &memoryShelf{}, &memoryShelf{}
	ask := look("a", 0, "Menu", "About")
	want := scent(t, NewBook(r, BookOptions{Name: "m", Own: own, Kept: kept}), ask)
	resumed := scent(t, NewBook(r, BookOptions{Name: "m", Own: own}), ask)
	rerun := scent(t, NewBook(r, BookOptions{Name: "m", Own: &memoryShelf{}, Kept: kept}), ask)
	if !maps.Equal(resumed, want) || !maps.Equal(rerun, want) {
		t.Errorf("resumed %v, rerun %v, want %v", resumed, rerun, want)
	}
	wantCalls(t, r, 1)
	scent(t, NewBook(r, BookOptions{Name: "another model", Kept: kept}), ask)
	wantCalls(t, r, 2)
}

func TestWorkersAgreeOnEveryRating(t *testing.T) {
	r, own := &fickle{}, &memoryShelf{}
	got := make([]map[int]float64, 8)
	var workers sync.WaitGroup
	for i := range got {
		workers.Go(func() {
			got[i] = scent(t, NewBook(r, BookOptions{Own: own}), look("a", 0, "Menu", strings.Repeat("z", i+1)))
		})
	}
	workers.Wait()
	for _, each := range got {
		if each[1] != got[0][1] || each[2] == 0 {
			t.Fatalf("got %v", got)
		}
	}
}

func TestOnlyWhatDiffersGetsThreeOpinions(t *testing.T) {
	r, kept := &fickle{}, &memoryShelf{}
	compare := func(label string) (common, differing map[float64]bool) {
		book := NewBook(r, BookOptions{Kept: kept, Opinions: 3})
		common, differing = map[float64]bool{}, map[float64]bool{}
		for pair := range 9 {
			a, b := scent(t, book, look("a", pair, "Menu", "About", "Sign up")), scent(t, book, look("b", pair, "Menu", "About", label))
			common[a[1]], common[b[1]], differing[a[3]], differing[b[3]] = true, true, true, true
		}
		return common, differing
	}
	for range 2 {
		if common, differing := compare("Join"); len(common) != 1 || len(differing) != 6 {
			t.Errorf("the common control has ratings %v, and the two that differ %v", common, differing)
		}
		wantCalls(t, r, 6)
	}
	if slices.Equal(r.asked[0].Controls, r.asked[2].Controls) || slices.Equal(r.asked[2].Controls, r.asked[4].Controls) {
		t.Errorf("the order was not shuffled: %v", r.asked)
	}

	r, kept = &fickle{}, &memoryShelf{}
	compare("Sign up")
	wantCalls(t, r, 1)
}

func TestAFailureIsNotRemembered(t *testing.T) {
	r := &fickle{fail: errors.New("down")}
	book := NewBook(r, BookOptions{})
	if _, err := book.Scent(t.Context(), look("a", 0, "Menu")); !errors.Is(err, r.fail) {
		t.Errorf("got %v", err)
	}
	r.fail = nil
	if got := scent(t, book, look("a", 0, "Menu")); got[1] != 2 {
		t.Errorf("got %v", got)
	}
}
