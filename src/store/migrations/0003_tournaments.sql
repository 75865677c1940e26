-- `state` is the whole tournament. The other columns repeat parts of it so that it can be found.
CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    rev BIGINT NOT NULL,
    due_at BIGINT,
    listed BIGINT NOT NULL,
    finished BIGINT NOT NULL,
    brief BIGINT NOT NULL,
    updated_at BIGINT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_listed ON tournaments (updated_at) WHERE listed = 1 AND finished = 0;
CREATE INDEX tournaments_age ON tournaments (brief, updated_at);

-- Each tournament's players and organisers.
CREATE TABLE members (
    player TEXT NOT NULL,
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    PRIMARY KEY (player, tournament)
);
CREATE INDEX members_tournament ON members (tournament);

-- The scores of games that have ended, until their tournament has taken them in. A row refers to
-- nothing, so that the end of a game never waits for its tournament.
CREATE TABLE results (
    tournament TEXT NOT NULL,
    serial BIGINT NOT NULL,
    score TEXT NOT NULL,
    PRIMARY KEY (tournament, serial)
);

-- Whether the game's players may not use the engine for now.
ALTER TABLE games ADD COLUMN closes_engine BIGINT NOT NULL DEFAULT 0;
