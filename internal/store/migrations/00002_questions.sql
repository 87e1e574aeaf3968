-- +goose Up
-- A question for an agent. Its lease is the process that waits for the answer, and the only one that can check it.
-- An answer is 'given' until that process has checked it, and then 'taken', or the question is 'open' again.
CREATE TABLE questions (
    id         TEXT PRIMARY KEY,
    experiment TEXT REFERENCES experiments ON DELETE CASCADE,
    key        TEXT NOT NULL,
    created    BIGINT NOT NULL,
    lease      TEXT NOT NULL,
    data       TEXT NOT NULL,
    picture    BYTEA,
    state      TEXT NOT NULL DEFAULT 'open',
    answer     TEXT NOT NULL DEFAULT '',
    refusal    TEXT NOT NULL DEFAULT ''
);
CREATE INDEX questions_by_key ON questions (experiment, key);
CREATE INDEX questions_by_state ON questions (state, created);
