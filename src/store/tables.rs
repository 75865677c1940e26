//! Every table, and what a player owns in it. Moving to PostgreSQL, Forget me, joining devices and
//! expiry all go by this list, and a test fails if the schema has a table that it leaves out.

use super::records;

pub struct Table {
    pub name: &'static str,
    pub owner: Owner,
}

pub enum Owner {
    /// The rows are the server's.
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
    /// the wall time since which a player counts as new.
    pub keeps: &'static str,
}

pub const TABLES: &[Table] = &[
    Table { name: "games", owner: Owner::Seats },
    Table {
        name: "devices",
        owner: Owner::Player(Owned {
            column: "player",
            merge: Some("UPDATE devices SET player = $2 WHERE player = $1"),
            keeps: "count(*) > 1 OR max(added_at) > $2",
        }),
    },
    Table {
        name: "records",
        owner: Owner::Player(Owned {
            column: "player",
            merge: Some(records::MERGE),
            keeps: "count(*) > 0",
        }),
    },
    Table {
        name: "codes",
        owner: Owner::Player(Owned { column: "player", merge: None, keeps: "count(*) > 0" }),
    },
    Table {
        name: "players",
        owner: Owner::Player(Owned {
            column: "id",
            merge: Some(
                "UPDATE players SET name = (SELECT name FROM players WHERE id = $1)
                 WHERE id = $2 AND name IS NULL",
            ),
            keeps: "count(name) > 0",
        }),
    },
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
