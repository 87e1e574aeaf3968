-- One schema serves SQLite and Postgres. A TEXT column that holds a document holds JSON.

-- +goose Up
CREATE TABLE experiments (
    id      TEXT PRIMARY KEY,
    created BIGINT NOT NULL,
    listed  BOOLEAN NOT NULL,
    lease   TEXT NOT NULL DEFAULT '',
    seq     BIGINT NOT NULL DEFAULT 0,
    spent   DOUBLE PRECISION NOT NULL DEFAULT 0
);

-- Documents are kept apart from their experiment's row, which every step rewrites.
CREATE TABLE documents (
    experiment TEXT NOT NULL REFERENCES experiments ON DELETE CASCADE,
    name       TEXT NOT NULL,
    data       TEXT NOT NULL,
    PRIMARY KEY (experiment, name)
);

CREATE TABLE leases (
    id   TEXT PRIMARY KEY,
    beat BIGINT NOT NULL
);

CREATE TABLE events (
    experiment TEXT NOT NULL REFERENCES experiments ON DELETE CASCADE,
    seq        BIGINT NOT NULL,
    data       TEXT NOT NULL,
    PRIMARY KEY (experiment, seq)
);

-- A trial with no verdict is waiting in the queue, or is being run by its lease.
CREATE TABLE trials (
    experiment TEXT NOT NULL REFERENCES experiments ON DELETE CASCADE,
    n          BIGINT NOT NULL,
    stage      BIGINT NOT NULL,
    pair       BIGINT NOT NULL,
    variant    TEXT NOT NULL,
    task       TEXT NOT NULL,
    verdict    TEXT NOT NULL DEFAULT '',
    lease      TEXT NOT NULL DEFAULT '',
    claims     BIGINT NOT NULL DEFAULT 0,
    brief      TEXT NOT NULL,
    steps      TEXT NOT NULL DEFAULT '[]',
    PRIMARY KEY (experiment, n),
    UNIQUE (experiment, stage, pair, variant)
);
CREATE INDEX trials_by_verdict ON trials (experiment, verdict, n, stage, variant, task);

CREATE TABLE sightings (
    experiment TEXT NOT NULL REFERENCES experiments ON DELETE CASCADE,
    key        TEXT NOT NULL,
    rank       BIGINT NOT NULL,
    flaws      TEXT,
    data       TEXT NOT NULL,
    PRIMARY KEY (experiment, key)
);

CREATE TABLE leads (
    experiment TEXT NOT NULL REFERENCES experiments ON DELETE CASCADE,
    key        TEXT NOT NULL,
    rank       BIGINT NOT NULL,
    data       TEXT NOT NULL,
    PRIMARY KEY (experiment, key)
);

CREATE TABLE blobs (
    hash TEXT PRIMARY KEY,
    data BYTEA NOT NULL
);

CREATE TABLE blob_uses (
    experiment TEXT NOT NULL REFERENCES experiments ON DELETE CASCADE,
    hash       TEXT NOT NULL REFERENCES blobs,
    PRIMARY KEY (experiment, hash)
);
CREATE INDEX blob_uses_by_hash ON blob_uses (hash);

-- The scope is an experiment, or empty for ratings that are kept between runs.
CREATE TABLE ratings (
    scope TEXT NOT NULL,
    key   TEXT NOT NULL,
    data  BYTEA NOT NULL,
    PRIMARY KEY (scope, key)
);

CREATE TABLE holds (
    experiment TEXT NOT NULL REFERENCES experiments ON DELETE CASCADE,
    id         TEXT NOT NULL,
    key        TEXT NOT NULL,
    lease      TEXT NOT NULL,
    usd        DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (experiment, id)
);

CREATE TABLE calls (
    experiment TEXT NOT NULL REFERENCES experiments ON DELETE CASCADE,
    id         TEXT NOT NULL,
    key        TEXT NOT NULL,
    trial      TEXT NOT NULL,
    created    BIGINT NOT NULL,
    data       TEXT NOT NULL,
    reply      BYTEA,
    PRIMARY KEY (experiment, id)
);
CREATE INDEX calls_by_key ON calls (experiment, key);
CREATE INDEX calls_by_trial ON calls (experiment, trial);

CREATE TABLE pauses (
    model TEXT PRIMARY KEY,
    until BIGINT NOT NULL
);
