// Package scores lets each benchmark put its own figures in the one file that results quote.
package scores

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/ghostloop/ghostloop/internal/rater"
)

// Update changes one kind of rater's score in a file of rater.Scores, and keeps the rest.
func Update(file, kind string, change func(*rater.Score)) error {
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	all := rater.Scores{}
	if err := json.Unmarshal(data, &all); err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	score := all[kind]
	change(&score)
	all[kind] = score
	if data, err = json.MarshalIndent(all, "", "  "); err != nil {
		return err
	}
	return os.WriteFile(file, append(data, '\n'), 0o644)
}
