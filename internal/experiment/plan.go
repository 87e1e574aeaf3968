package experiment

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"maps"
	"slices"

	"github.com/ghostloop/ghostloop/internal/stats"
	"github.com/ghostloop/ghostloop/study"
	"github.com/ghostloop/ghostloop/trace"
)

func evidenceOf(s study.Study, task study.Task) trace.Evidence {
	switch {
	case len(s.Variants[0].Checks(task)) > 0:
		return trace.Verified
	case s.Analyst != "":
		return trace.Judged
	}
	return trace.NoEvidence
}

// decidable reports whether any trial of the study can pass or fail.
func decidable(s study.Study) bool {
	return slices.ContainsFunc(s.Tasks, func(t study.Task) bool { return evidenceOf(s, t) != trace.NoEvidence })
}

// pairsOf is the cap of a stage with so many variants.
func pairsOf(s study.Study, variants int) int {
	return len(s.Tasks) * s.Cap(variants > 1 && decidable(s))
}

// plan lists a stage's users in order, with no variant yet. heard is how many it takes to hear from every stratum.
func plan(s study.Study, stage, pairs, opinions int) (users []trace.Trial, heard int) {
	var strata []trace.Trial
	var weights []float64
	for _, p := range s.Personas {
		for _, b := range slices.DeleteFunc(slices.Clone(study.Behaviours), func(b string) bool { return s.Population.Behaviours[b] == 0 }) {
			strata = append(strata, trace.Trial{Persona: p.ID, Behaviour: b})
			weights = append(weights, s.Population.Personas[p.ID]*s.Population.Behaviours[b])
		}
	}
	turns := map[int]int{}
	for i, stratum := range stats.Allocate(weights, pairs/len(s.Tasks)) {
		// Counting within the stratum gives every persona every phrasing, whatever their numbers.
		turn := stratum + turns[stratum]
		for _, task := range s.Tasks {
			user, wordings := strata[stratum], task.Wordings()
			user.Stage, user.Pair, user.Task, user.Evidence = stage, len(users)+1, task.ID, evidenceOf(s, task)
			user.Goal, user.Rating = wordings[turn%len(wordings)], turn%opinions
			user.Seed = seedOf(s.Seed, stage, task.ID, i)
			users = append(users, user)
		}
		if turns[stratum]++; turns[stratum] == 1 {
			heard = len(users)
		}
	}
	return users, heard
}

// seedOf keeps to 48 bits, which every reader of JSON holds exactly.
func seedOf(study uint64, stage int, task string, i int) uint64 {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %d %q %d", study, stage, task, i))
	return binary.BigEndian.Uint64(sum[:]) >> 16
}

// onVariants sends each user to every variant. The variants take turns to go first, in case they share a server.
func onVariants(users []trace.Trial, variants []string) (trials []trace.Trial) {
	for _, user := range users {
		for i := range variants {
			user.Variant = variants[(user.Pair-1+i)%len(variants)]
			trials = append(trials, user)
		}
	}
	return trials
}

// sideTask picks what distracts a user: another task of the study or, with no checks, something else on offer.
func sideTask(s study.Study, offered []string, t trace.Trial) study.Task {
	others := slices.DeleteFunc(slices.Clone(s.Tasks), func(other study.Task) bool { return other.ID == t.Task })
	if len(others) > 0 {
		return others[t.Seed%uint64(len(others))]
	}
	return study.Task{Goal: offered[t.Seed%uint64(len(offered))]}
}

// known merges what a user knows for some tasks. The first task has the last word.
func known(tasks []study.Task) (data map[string]string, secrets, files []string) {
	data = map[string]string{}
	for _, t := range slices.Backward(tasks) {
		maps.Copy(data, t.Data)
		secrets, files = slices.AppendSeq(secrets, maps.Keys(t.Secrets)), slices.AppendSeq(files, maps.Keys(t.Files))
	}
	slices.Sort(secrets)
	slices.Sort(files)
	return data, slices.Compact(secrets), slices.Compact(files)
}
