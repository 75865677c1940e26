-- The last day on which a player came. For those already here it is the last sign that they left.
ALTER TABLE players ADD COLUMN seen_day BIGINT NOT NULL DEFAULT 0;
UPDATE players SET seen_day = (
    SELECT coalesce(max(made), 0) / 86400000 FROM (
        SELECT max(added_at) AS made FROM devices WHERE player = players.id
        UNION ALL SELECT max(updated_at) FROM games WHERE black = players.id
        UNION ALL SELECT max(updated_at) FROM games WHERE white = players.id
        UNION ALL SELECT max(finished_at) FROM performances WHERE player = players.id
        UNION ALL SELECT max(made_at) FROM mistakes WHERE player = players.id
        UNION ALL SELECT max(made_at) FROM lessons WHERE player = players.id
        UNION ALL SELECT max(made_at) FROM attempts WHERE player = players.id
        UNION ALL SELECT max(made_at) FROM drills WHERE player = players.id
        UNION ALL SELECT max(added_at) FROM library WHERE player = players.id
    ) AS signs
);

-- The last day on which a game or a tournament is known to have been wanted. Expiry goes by it.
ALTER TABLE games RENAME COLUMN updated_day TO wanted_day;
ALTER TABLE tournaments ADD COLUMN wanted_day BIGINT NOT NULL DEFAULT 0;
DROP INDEX tournaments_age;
ALTER TABLE tournaments DROP COLUMN brief;
CREATE INDEX tournaments_wanted ON tournaments (wanted_day);

-- `keep_days` is the host's last choice. Nothing expires before `expiry_from`, which is null until
-- a server first starts on data that has no record of such a choice.
ALTER TABLE server ADD COLUMN keep_days BIGINT;
ALTER TABLE server ADD COLUMN expiry_from BIGINT;
UPDATE server SET expiry_from = 0 WHERE beat_at = 0;

-- How many transactions each connection has committed, for when the answer to one is lost.
CREATE TABLE receipts (
    connection TEXT PRIMARY KEY,
    commits BIGINT NOT NULL,
    used_at BIGINT NOT NULL
);

-- What saved games are chosen and sorted by. It follows from their other columns, and is filled in
-- at start-up wherever `winner` is null. The keys are the names as they are searched.
ALTER TABLE library ADD COLUMN winner TEXT;
ALTER TABLE library ADD COLUMN opening TEXT;
ALTER TABLE library ADD COLUMN black_key TEXT;
ALTER TABLE library ADD COLUMN white_key TEXT;
CREATE INDEX library_unfilled ON library (player) WHERE winner IS NULL;
CREATE INDEX library_latest ON library (player, coalesce(played_on, ''), added_at, game);
CREATE INDEX library_openings ON library (player, opening);
CREATE INDEX library_pending ON library (player) WHERE due_at IS NOT NULL;
CREATE INDEX library_names ON library (player, side, black, white);
CREATE INDEX library_moves ON library (player, moves);

CREATE INDEX rated_games_pool ON rated_games (player, pool, finished_at);
CREATE INDEX rated_games_opponent ON rated_games (player, opponent);

-- A tournament's long lists: its entrants, its changes and each round's boards, a few items a row.
-- `tournaments.state` has the rest. A tournament of format 4 is split at its next change.
CREATE TABLE tournament_parts (
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    list TEXT NOT NULL,
    place BIGINT NOT NULL,
    items TEXT NOT NULL,
    PRIMARY KEY (tournament, list, place)
);

-- The scheduler then tells these tournaments' games the scores that organisers entered.
UPDATE tournaments SET due_at = 0
WHERE state LIKE '%"venue":"online"%' AND state LIKE '%"entered":true%';

-- The line that each player was last told is right, in a puzzle that is not over.
CREATE TABLE tries (
    player TEXT PRIMARY KEY,
    puzzle TEXT NOT NULL,
    moves TEXT NOT NULL
);

-- `closes_engine` is now 2 for a game that closes the engine on its own positions alone. Marking too
-- many is harmless, since the game itself is then asked.
UPDATE games SET closes_engine = 2
WHERE closes_engine = 0 AND finished = 0 AND invitation = 0
    AND (state LIKE '%"rated":true%' OR state LIKE '%"tournament":%');

-- A guest's seek used to take their last name without asking.
UPDATE seeks SET name = 'null' WHERE name LIKE '"%';
