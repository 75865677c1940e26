use super::Number;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotOrganiser,
    NotEntered,
    Over,
    EntriesClosed,
    /// It has this many players.
    Full(usize),
    /// A round robin has begun, and its rounds have no room for another player.
    ScheduleFixed,
    NoName,
    /// It is rated, and so has only accounts, under their own names.
    AccountsOnly,
    NameTaken(String),
    /// An organiser took them out.
    Excluded,
    /// The place's player is gone, so nobody can play its games.
    Vacant,
    NoPlayer(Number),
    FederationTaken(Number),
    OverTheBoardOnly,
    NotInAnArena,
    /// With the number of the round that comes next.
    WrongRound(usize),
    /// This many boards have no result.
    RoundUnfinished(usize),
    RoundBegun,
    /// The round was undone and paired again after the organiser saw it.
    PairedAgain,
    TooFewPlayers,
    NoBoard,
    PairedTwice(Number),
    NotPresent(Number),
    /// Pairs set by hand leave out more than one player.
    LeftOut(Vec<Number>),
    /// A private link is wrong, used, replaced or old.
    BadLink,
    BadCode,
    TooManyOrganisers,
    /// The player who opened a place's link has already played under another place.
    HasPlace,
}

pub(super) fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}
