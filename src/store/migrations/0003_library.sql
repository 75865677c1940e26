-- The games that each player has saved. `side` is the one that they played. `review` is as in
-- `reviews`, and the losses are its averages in thousandths of a disc. Until the review is made and
-- counted in the player's progress, `due_at` says when a node may next start on that.
CREATE TABLE library (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    board TEXT,
    moves TEXT NOT NULL,
    black TEXT,
    white TEXT,
    event TEXT,
    round TEXT,
    played_on TEXT,
    ending TEXT,
    given BIGINT NOT NULL,
    side TEXT,
    added_at BIGINT NOT NULL,
    due_at BIGINT,
    black_loss BIGINT,
    white_loss BIGINT,
    review TEXT,
    PRIMARY KEY (player, game)
);
CREATE INDEX library_due ON library (due_at) WHERE due_at IS NOT NULL;

-- The lines that each player is learning.
CREATE TABLE drills (
    player TEXT NOT NULL,
    drill TEXT NOT NULL,
    board TEXT,
    moves TEXT NOT NULL,
    side TEXT NOT NULL,
    streak BIGINT NOT NULL,
    due_day BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    PRIMARY KEY (player, drill)
);
