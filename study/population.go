package study

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
)

// ordinary has the traits that a custom persona gets where its file is silent.
var ordinary = Persona{Familiarity: 0.5, Patience: 0.5, Reading: 0.5, Scrolling: 0.5, Trust: 0.5, Noise: 0.5, Slips: 0.02}

// AllPersonas returns the built-in personas with custom ones added, a later one replacing an earlier of the same id.
func AllPersonas(custom ...Persona) []Persona {
	all := BuiltinPersonas()
	for _, p := range custom {
		if i := slices.IndexFunc(all, func(q Persona) bool { return fold(q.ID) == fold(p.ID) }); i >= 0 {
			all[i] = p
		} else {
			all = append(all, p)
		}
	}
	return all
}

// Persona returns a persona of a resolved study's population.
func (s Study) Persona(id string) Persona {
	return s.Personas[slices.IndexFunc(s.Personas, func(p Persona) bool { return p.ID == id })]
}

func (s *Study) resolvePopulation(own []Persona) (err error) {
	if err := resolvePersonas(s.origin, "personas", s.Personas); err != nil {
		return err
	}
	all := AllPersonas(slices.Concat(own, s.Personas)...)
	if len(s.Population.Personas) == 0 {
		s.Population.Personas = Weights{}
		for _, p := range all[:5] {
			s.Population.Personas[p.ID] = 1
		}
	}
	if len(s.Population.Behaviours) == 0 {
		s.Population.Behaviours = Weights{Focused: 1}
	}
	if s.Population, err = s.Population.resolve(s.origin, all); err != nil {
		return err
	}
	if s.Mind == PathMind {
		s.Population.Behaviours = Weights{Focused: 1}
	}
	s.Personas = slices.DeleteFunc(all, func(p Persona) bool { return s.Population.Personas[p.ID] == 0 })
	return nil
}

// Resolve checks weights against the personas that exist, and returns those above zero under their standard names.
func (p Population) Resolve(personas []Persona) (Population, error) { return p.resolve(nil, personas) }

func (p Population) resolve(o *origin, personas []Persona) (_ Population, err error) {
	var ids []string
	for _, persona := range personas {
		ids = append(ids, persona.ID)
	}
	if p.Personas, err = p.Personas.resolve(o, "persona", ids); err != nil {
		return p, err
	}
	p.Behaviours, err = p.Behaviours.resolve(o, "behaviour", Behaviours)
	return p, err
}

func (w Weights) resolve(o *origin, what string, known []string) (Weights, error) {
	at, out := "population."+what+"s", Weights{}
	names := slices.Sorted(maps.Keys(w))
	for _, typed := range names {
		id, err := pick(o, at+"."+fold(typed), what, typed, known)
		if err != nil {
			return nil, err
		}
		switch weight := w[typed]; {
		case weight < 0 || weight > 1e12 || math.IsNaN(weight):
			return nil, o.bad(at+"."+fold(typed), "the weight of %s %q is %v", what, id, weight).
				Try("Give a number from 0 up, on any scale: 3 and 2 mean the same as 60 and 40.")
		case weight > 0:
			out[id] += weight
		}
	}
	if len(out) == 0 {
		return nil, o.bad(at, "every %s weight is zero: %v", what, names).Try("Give at least one a weight above 0.")
	}
	return out, nil
}

func resolvePersonas(o *origin, path string, personas []Persona) (err error) {
	for i := range personas {
		p, at := &personas[i], fmt.Sprintf("%s[%d]", path, i)
		if p.ID == "" {
			return o.bad(at, "a persona has no id").Try("Give it one, like `id: nurse`.")
		}
		if p.Device, err = pick(o, at+".device", "device", string(cmp.Or(p.Device, Desktop)), Devices); err != nil {
			return err
		}
		if p.Access, err = pick(o, at+".access", "access", string(cmp.Or(p.Access, Pointer)), Accesses); err != nil {
			return err
		}
		p.Habits = slices.Clone(p.Habits)
		for j, habit := range p.Habits {
			if p.Habits[j], err = pick(o, at+".habits", "habit", string(habit), Habits); err != nil {
				return err
			}
		}
		for trait, value := range map[string]float64{
			"familiarity": p.Familiarity, "patience": p.Patience, "reading": p.Reading,
			"scrolling": p.Scrolling, "trust": p.Trust, "noise": p.Noise, "slips": p.Slips,
		} {
			if !(value >= 0 && value <= 1) {
				return o.bad(at+"."+trait, "the %s of persona %q is %v", trait, p.ID, value).
					Try("Traits run from 0 to 1, and 0.5 is ordinary.")
			}
		}
	}
	return nil
}
