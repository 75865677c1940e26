-- One schema serves SQLite and PostgreSQL. Times are milliseconds, and flags are 0 or 1.

-- `state` is the whole game. The other columns repeat parts of it so that games can be found.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    rev BIGINT NOT NULL,
    due_at BIGINT,
    waiting_on TEXT,
    updated_at BIGINT NOT NULL,
    black TEXT,
    white TEXT,
    finished BIGINT NOT NULL,
    filed_at BIGINT NOT NULL,
    listed BIGINT NOT NULL,
    brief BIGINT NOT NULL,
    updated_day BIGINT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_black ON games (black, finished, filed_at) WHERE black IS NOT NULL;
CREATE INDEX games_white ON games (white, finished, filed_at) WHERE white IS NOT NULL;
CREATE INDEX games_listed ON games (filed_at) WHERE listed = 1;
CREATE INDEX games_age ON games (brief, updated_day);

CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT
);

CREATE TABLE devices (
    token_hash TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    added_at BIGINT NOT NULL
);
CREATE INDEX devices_player ON devices (player);

CREATE TABLE records (
    player TEXT NOT NULL,
    level TEXT NOT NULL,
    wins BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    best_margin BIGINT NOT NULL,
    PRIMARY KEY (player, level)
);

-- Codes that join a second device to a player.
CREATE TABLE codes (
    player TEXT PRIMARY KEY,
    code_hash TEXT NOT NULL UNIQUE,
    expires_at BIGINT NOT NULL
);

-- Where each node last saw each seat's player. A lone server notes only whether they use a script.
CREATE TABLE sightings (
    game TEXT NOT NULL,
    color TEXT NOT NULL,
    node TEXT NOT NULL,
    kind TEXT NOT NULL,
    seen_at BIGINT NOT NULL,
    PRIMARY KEY (game, color, node)
);

-- One row: the heartbeat that measures downtime, and a count of deletions made from outside.
CREATE TABLE server (
    id BIGINT PRIMARY KEY,
    downtime BIGINT NOT NULL,
    beat_at BIGINT NOT NULL,
    next_beat_by BIGINT NOT NULL,
    purges BIGINT NOT NULL
);
INSERT INTO server VALUES (1, 0, 0, 0, 0);
