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
