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

-- Every device of a player with an account is signed in to it.
CREATE TABLE accounts (
    player TEXT PRIMARY KEY,
    username TEXT NOT NULL,
    folded TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    recovery_hash TEXT NOT NULL,
    bot BIGINT NOT NULL,
    closed BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    -- Until when a bot counts as connected.
    connected_until BIGINT NOT NULL
);
CREATE INDEX accounts_bots ON accounts (connected_until) WHERE bot = 1;

-- A sign-in's browser and system. `api` stands for a bot's token.
ALTER TABLE devices ADD COLUMN label TEXT NOT NULL DEFAULT '';

CREATE TABLE ratings (
    player TEXT NOT NULL,
    pool TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    rated_at BIGINT NOT NULL,
    games BIGINT NOT NULL,
    PRIMARY KEY (player, pool)
);
CREATE INDEX ratings_active ON ratings (pool, rated_at);

-- A row for each player of a rated game, with their rating after it. It outlives the game.
CREATE TABLE rated_games (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    pool TEXT NOT NULL,
    opponent TEXT NOT NULL,
    score TEXT NOT NULL,
    rating BIGINT NOT NULL,
    gain BIGINT NOT NULL,
    finished_at BIGINT NOT NULL,
    PRIMARY KEY (player, game)
);
CREATE INDEX rated_games_age ON rated_games (player, finished_at);

CREATE TABLE blocks (
    player TEXT NOT NULL,
    blocked TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (player, blocked)
);
CREATE INDEX blocks_blocked ON blocks (blocked);

CREATE TABLE seeks (
    player TEXT PRIMARY KEY,
    id TEXT NOT NULL,
    name TEXT NOT NULL,
    clock TEXT NOT NULL,
    opening TEXT NOT NULL,
    rated BIGINT NOT NULL,
    pool TEXT NOT NULL,
    since BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);

-- Whether a game is an invitation, and to whom if not to anybody; whether anybody may find it to
-- watch; and who has yet to come to it, as 1 for Black and 2 for White.
ALTER TABLE games ADD COLUMN invitation BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN challenged TEXT;
ALTER TABLE games ADD COLUMN public BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN awaited BIGINT NOT NULL DEFAULT 0;
UPDATE games SET invitation = 1
WHERE brief = 1 AND finished = 0 AND (listed = 1 OR state LIKE '%"status":"waiting"%');
CREATE INDEX games_challenged ON games (challenged) WHERE challenged IS NOT NULL;
CREATE INDEX games_public ON games (filed_at) WHERE public = 1;
