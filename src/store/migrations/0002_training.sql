-- The engine's version and results for a finished game, in base 64. Until they are made, `due_at`
-- says when a node may next start on them.
CREATE TABLE reviews (
    game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    due_at BIGINT,
    state TEXT
);
CREATE INDEX reviews_due ON reviews (due_at) WHERE due_at IS NOT NULL;

-- How a player played each game. These rows, and `mistakes`, outlive the game.
CREATE TABLE performances (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    finished_at BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (player, game)
);

CREATE TABLE mistakes (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    number BIGINT NOT NULL,
    board TEXT NOT NULL,
    played TEXT NOT NULL,
    streak BIGINT NOT NULL,
    due_day BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    PRIMARY KEY (player, game, number),
    UNIQUE (player, board)
);

-- The lessons that each player has completed.
CREATE TABLE lessons (
    player TEXT NOT NULL,
    lesson TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    PRIMARY KEY (player, lesson)
);

-- Each player's puzzle rating.
CREATE TABLE solvers (
    player TEXT PRIMARY KEY,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    rated_at BIGINT NOT NULL
);

-- The ratings of the puzzles that have been tried.
CREATE TABLE puzzles (
    id TEXT PRIMARY KEY,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    rated_at BIGINT NOT NULL,
    moved TEXT NOT NULL
);

-- A player's first attempt at each puzzle, and the points by which it changed their rating.
CREATE TABLE attempts (
    player TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    solved BIGINT NOT NULL,
    gain BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    PRIMARY KEY (player, puzzle)
);

-- The days on which a player solved that day's puzzle.
CREATE TABLE dailies (
    player TEXT NOT NULL,
    day BIGINT NOT NULL,
    PRIMARY KEY (player, day)
);
