CREATE TABLE campaign (
    id     INTEGER PRIMARY KEY CHECK (id = 1),
    name   TEXT NOT NULL,
    system TEXT NOT NULL,
    head   INTEGER NOT NULL -- the last step that is not undone; 0 before the first
) STRICT;

-- The campaign as it stands. Bodies are JSON.
CREATE TABLE records (
    kind TEXT NOT NULL,
    id   INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (kind, id)
) STRICT, WITHOUT ROWID;

-- The undo history, numbered without gaps. Edits hold records before and after.
CREATE TABLE steps (
    id    INTEGER PRIMARY KEY,
    edits TEXT NOT NULL
) STRICT;

-- What the GM (audience 0) and the players (1) are told of each step.
CREATE TABLE wordings (
    step     INTEGER NOT NULL,
    audience INTEGER NOT NULL,
    label    TEXT NOT NULL,
    entry    TEXT,
    PRIMARY KEY (step, audience)
) STRICT, WITHOUT ROWID;

CREATE INDEX log ON wordings (audience, step) WHERE entry IS NOT NULL;

-- Picture files as they were imported, by SHA-256. Undo never removes one.
CREATE TABLE pictures (
    hash  TEXT PRIMARY KEY,
    bytes BLOB NOT NULL
) STRICT;

-- What undo must not touch, such as cameras and the current scene. Values are JSON.
CREATE TABLE settings (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
