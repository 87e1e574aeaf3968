package main

import (
	"context"
	"database/sql"
	"encoding/json"
	"os"
	"path/filepath"

	"github.com/ghostloop/ghostloop/internal/store"
)

// readings are a model's answers, by the keys under which a data folder keeps them between runs.
type readings map[string]json.RawMessage

// loadReadings puts a file's readings in a data folder, so that only other situations are asked about.
func loadReadings(ctx context.Context, file, dir string) error {
	content, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	var all readings
	if err := json.Unmarshal(content, &all); err != nil {
		return err
	}
	db, err := store.OpenFolder(ctx, dir)
	if err != nil {
		return err
	}
	defer db.Close()
	for key, sheet := range all {
		if _, err := db.Shelf("").Put(ctx, key, sheet); err != nil {
			return err
		}
	}
	return nil
}

func saveReadings(ctx context.Context, file, dir string) error {
	db, err := sql.Open("sqlite", "file:"+filepath.Join(dir, "ghostloop.db")+"?mode=ro")
	if err != nil {
		return err
	}
	defer db.Close()
	var content []byte
	err = db.QueryRowContext(ctx, `SELECT '{' || group_concat(char(10) || json_quote(key) || ':' || CAST(data AS TEXT), ',' ORDER BY key) || '}' || char(10)
		FROM ratings WHERE scope = ''`).Scan(&content)
	if err != nil {
		return err
	}
	return os.WriteFile(file, content, 0o644)
}
