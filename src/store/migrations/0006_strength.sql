-- The games from which a player's strength follows. `opponent_rating` is the computer's, and the
-- last two are what the player's moves alone suggested, if they made enough.
CREATE TABLE counted_games (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    finished_at BIGINT NOT NULL,
    opponent_rating BIGINT NOT NULL,
    result TEXT NOT NULL,
    moves_rating BIGINT,
    moves_deviation BIGINT,
    PRIMARY KEY (player, game)
);

-- What those games add up to. It is null until there is one.
ALTER TABLE players ADD COLUMN strength BIGINT;
ALTER TABLE players ADD COLUMN strength_deviation BIGINT;
ALTER TABLE players ADD COLUMN strength_games BIGINT;

-- Each day's practice: its exercises as JSON, and how many of them are left. `day` is the player's own.
CREATE TABLE practice_days (
    player TEXT NOT NULL,
    day BIGINT NOT NULL,
    steps TEXT NOT NULL,
    remaining BIGINT NOT NULL,
    PRIMARY KEY (player, day)
);
