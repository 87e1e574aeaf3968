package study

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

var separators = strings.NewReplacer("_", "", "-", "", " ", "")

// fold makes Max-Steps, maxSteps and max_steps one word.
func fold(word string) string { return separators.Replace(strings.ToLower(strings.TrimSpace(word))) }

// Pick returns the known word that was typed, in any letter case, or an error that offers the nearest.
func Pick[T ~string](what, typed string, known []T) (T, error) {
	return pick(nil, "", what, typed, known)
}

func pick[T ~string](o *origin, path, what, typed string, known []T) (T, error) {
	names := make([]string, len(known))
	guess, nearest := "", len(typed)/3+2
	for i, word := range known {
		names[i] = string(word)
		distance := levenshtein.ComputeDistance(fold(typed), fold(names[i]))
		if distance == 0 {
			return word, nil
		}
		if distance < nearest {
			guess, nearest = fmt.Sprintf("Did you mean %q? ", word), distance
		}
	}
	return "", o.bad(path, "unknown %s %q", what, typed).Try("%sChoose from: %s.", guess, strings.Join(names, ", "))
}
