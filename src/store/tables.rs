//! Every table, and what a player owns in it. Moving to PostgreSQL, Forget me, joining devices and
//! expiry all go by this list, and a test fails if the schema has a table that it leaves out.

use sqlx::{AnyConnection, AssertSqlSafe};

use super::records;
use crate::player::PlayerId;
use crate::training::{Drill, Saved};

pub struct Table {
    pub name: &'static str,
    pub owner: Owner,
}

pub enum Owner {
    /// The rows are the server's, or go with a game.
    Nobody,
    /// Up to two players share a row, named in `black` and `white`. A game decides for itself what
    /// becomes of it without one of them, and keeps its players from expiring.
    Seats,
    Player(Owned),
}

/// Rows that are one player's, and go with them.
pub struct Owned {
    /// The column that names the player.
    pub column: &'static str,
    /// A statement that gives the rows of the player `$1` to `$2`. What it leaves is deleted.
    pub merge: Option<&'static str>,
    /// A condition on one player's rows together, under which that player does not expire. `$2` is
    /// the wall time since which a player counts as new, and `$3` the one since which games are kept.
    pub keeps: Option<&'static str>,
}

/// A table of which only so many rows are kept for each player.
pub struct Bounded {
    table: &'static str,
    rows: u32,
    /// The column whose lowest values go first.
    age: &'static str,
}

pub const PERFORMANCES: Bounded = Bounded { table: "performances", rows: 500, age: "finished_at" };
pub const MISTAKES: Bounded = Bounded { table: "mistakes", rows: 200, age: "made_at" };
pub const ATTEMPTS: Bounded = Bounded { table: "attempts", rows: 10_000, age: "made_at" };
pub const DAILIES: Bounded = Bounded { table: "dailies", rows: 1000, age: "day" };
pub const RATED_GAMES: Bounded = Bounded { table: "rated_games", rows: 5000, age: "finished_at" };
/// Adding is refused at half of these two, so that joining two devices loses nothing.
const LIBRARY: Bounded =
    Bounded { table: "library", rows: 2 * Saved::LIMIT as u32, age: "added_at" };
const DRILLS: Bounded = Bounded { table: "drills", rows: 2 * Drill::LIMIT as u32, age: "made_at" };
/// Those that joining devices can take past their bounds.
pub const BOUNDED: [Bounded; 6] = [PERFORMANCES, MISTAKES, ATTEMPTS, DAILIES, LIBRARY, DRILLS];

impl Bounded {
    /// Deletes a player's oldest rows past the bound.
    pub async fn trim(&self, db: &mut AnyConnection, player: PlayerId) -> sqlx::Result<()> {
        let Self { table, rows, age } = self;
        let sql = format!(
            "DELETE FROM {table} WHERE player = $1 AND {age} <=
                 (SELECT {age} FROM {table} WHERE player = $1 ORDER BY {age} DESC LIMIT 1 OFFSET {rows})"
        );
        sqlx::query(AssertSqlSafe(sql)).bind(player.to_string()).execute(db).await.map(drop)
    }
}

/// A table with a `player` and these other columns. Joining devices keeps the rows of both.
macro_rules! collection {
    ($name:literal, $columns:literal, $keeps:expr) => {
        Table {
            name: $name,
            owner: Owner::Player(Owned {
                column: "player",
                merge: Some(concat!(
                    "INSERT INTO ",
                    $name,
                    " (player, ",
                    $columns,
                    ") SELECT $2, ",
                    $columns,
                    " FROM ",
                    $name,
                    " WHERE player = $1 ON CONFLICT DO NOTHING"
                )),
                keeps: $keeps,
            }),
        }
    };
}

/// A table with a `player`, whose rows are dropped when that player is merged into another.
const fn own(name: &'static str, keeps: Option<&'static str>) -> Table {
    Table { name, owner: Owner::Player(Owned { column: "player", merge: None, keeps }) }
}

/// A table comes after any that it refers to.
pub const TABLES: &[Table] = &[
    Table { name: "games", owner: Owner::Seats },
    Table {
        name: "devices",
        owner: Owner::Player(Owned {
            column: "player",
            merge: Some("UPDATE devices SET player = $2 WHERE player = $1"),
            keeps: Some("count(*) > 1 OR max(added_at) > $2"),
        }),
    },
    Table {
        name: "records",
        owner: Owner::Player(Owned {
            column: "player",
            merge: Some(records::MERGE),
            keeps: Some("count(*) > 0"),
        }),
    },
    own("codes", Some("count(*) > 0")),
    Table {
        name: "players",
        owner: Owner::Player(Owned {
            column: "id",
            merge: Some(
                "UPDATE players SET name = (SELECT name FROM players WHERE id = $1)
                 WHERE id = $2 AND name IS NULL",
            ),
            keeps: Some("count(name) > 0"),
        }),
    },
    collection!("performances", "game, finished_at, state", Some("max(finished_at) > $3")),
    collection!(
        "mistakes",
        "game, number, board, played, streak, due_day, made_at",
        Some("max(made_at) > $3")
    ),
    collection!("lessons", "lesson, made_at", Some("max(made_at) > $3")),
    collection!(
        "attempts",
        "puzzle, solved, gain, made_at",
        Some("count(*) > 2 AND max(made_at) > $3 OR max(made_at) > $2")
    ),
    collection!(
        "library",
        "game, board, moves, black, white, event, round, played_on, ending, given, side, added_at,
         due_at, black_loss, white_loss, review",
        Some("max(added_at) > $3")
    ),
    collection!(
        "drills",
        "drill, board, moves, side, streak, due_day, made_at",
        Some("max(made_at) > $3")
    ),
    collection!("dailies", "day", None),
    Table {
        name: "solvers",
        owner: Owner::Player(Owned {
            column: "player",
            // The surer of the two ratings stays.
            merge: Some(
                "INSERT INTO solvers
                 SELECT $2, rating, deviation, volatility, rated_at FROM solvers WHERE player = $1
                 ON CONFLICT (player) DO UPDATE SET rating = excluded.rating,
                     deviation = excluded.deviation, volatility = excluded.volatility,
                     rated_at = excluded.rated_at
                 WHERE excluded.deviation < solvers.deviation",
            ),
            keeps: None,
        }),
    },
    // Forget me and joining devices rewrite each tournament that `members` names.
    Table { name: "tournaments", owner: Owner::Nobody },
    collection!("members", "tournament", Some("count(*) > 0")),
    Table { name: "results", owner: Owner::Nobody },
    // Only a guest is ever merged into another player, and a guest has none of the next four.
    own("accounts", Some("count(*) > 0")),
    own("ratings", None),
    own("rated_games", None),
    own("blocks", None),
    Table {
        name: "seeks",
        owner: Owner::Player(Owned {
            column: "player",
            merge: Some(
                "UPDATE seeks SET player = $2
                 WHERE player = $1 AND NOT EXISTS (SELECT 1 FROM seeks WHERE player = $2)",
            ),
            keeps: Some("count(*) > 0"),
        }),
    },
    Table { name: "puzzles", owner: Owner::Nobody },
    Table { name: "reviews", owner: Owner::Nobody },
    Table { name: "sightings", owner: Owner::Nobody },
    Table { name: "server", owner: Owner::Nobody },
];

/// The tables whose rows are each one player's.
pub fn owned() -> impl Iterator<Item = (&'static str, &'static Owned)> {
    TABLES.iter().filter_map(|table| match &table.owner {
        Owner::Player(owned) => Some((table.name, owned)),
        Owner::Nobody | Owner::Seats => None,
    })
}
