//! A tournament's terms, state, scores and changes, in words.

use super::context::TournamentContext;
use crate::game::{Opening, TimeControl};
use crate::tournament::{Format, LoggedChange, Score, Status, Tournament, Venue};
use crate::web::text::{Html, Words};

/// Such as `Swiss, 5 rounds · 5 min + 3 s · 12 players`.
pub fn terms(t: Words, tournament: &Tournament) -> Html {
    let rules = tournament.rules();
    let format = match rules.format {
        Format::Swiss { rounds } => t.say("terms-swiss").with("rounds", rounds),
        Format::RoundRobin { double: false } => t.say("format.round-robin"),
        Format::RoundRobin { double: true } => t.say("terms-double"),
        Format::Arena { minutes } => t.say("terms-arena").with("minutes", minutes),
    };
    let parts = [
        Some(format.html()),
        (rules.venue == Venue::Board).then(|| t.say("venue.board").html()),
        (rules.clock != TimeControl::None).then(|| t.clock(rules.clock)),
        (rules.opening == Opening::Random).then(|| t.say("terms-random-opening").html()),
        rules.rated.then(|| t.say("rated").html()),
        Some(t.say("player-count").with("count", tournament.player_count()).html()),
    ];
    t.dotted(parts.into_iter().flatten())
}

/// It changes only with the round, so that a screen reader is not told of every result.
pub fn status(t: Words, tournament: &Tournament) -> Html {
    let is_complete = tournament.boards().iter().all(|board| board.score.is_some());
    let message = match (tournament.status(), tournament.rules().format.is_arena()) {
        (Status::Waiting, _) => t.say("tournament-waiting"),
        (Status::Over, _) => t.say("tournament-over"),
        (Status::Playing, true) if tournament.countdown().is_some() => t.say("arena-running"),
        (Status::Playing, true) => t.say("arena-closing"),
        (Status::Playing, false) if is_complete => t.say("round-complete"),
        (Status::Playing, false) => t.say("round-running"),
    };
    message
        .with("round", tournament.rounds().len())
        .with("rounds", tournament.planned_rounds())
        .html()
}

/// Who came first, once that is known.
pub fn winners(context: &TournamentContext<'_>) -> Option<Html> {
    let first = context.standings.iter().take_while(|it| it.rank == 1 && it.points.halves > 0);
    let names: Vec<_> = first.map(|standing| context.name(standing.number)).collect();
    (context.is_over() && !names.is_empty())
        .then(|| context.t.say("tournament-winner").with("names", context.t.commas(names)).html())
}

/// Black's discs come first.
pub fn score(t: Words, score: Score) -> Html {
    let Some(discs) = score.discs() else { return t.say("score-void").html() };
    let figures = Html::text(&format!("{}–{}", discs.black, discs.white));
    match score {
        Score::Played(_) => figures,
        _ => t.say("score-forfeit").with("score", figures).html(),
    }
}

pub fn tie_break(context: &TournamentContext<'_>) -> Html {
    let t = context.t;
    let Some(constant) = context.tournament.brightwell_constant() else {
        return t.say("tie-break-arena").html();
    };
    let constant = ((constant * 100.0).round() / 100.0).to_string();
    let constant = constant.replace('.', &t.say("decimal-mark").to_string());
    t.say("tie-break").with("constant", constant).html()
}

pub fn change(context: &TournamentContext<'_>, change: LoggedChange) -> Html {
    let t = context.t;
    let message = match change {
        LoggedChange::Added { players } => t.say("change-added").with("count", players),
        LoggedChange::Withdrew(it) => t.say("change-withdrew").with("name", context.name(it)),
        LoggedChange::Readmitted(it) => t.say("change-readmitted").with("name", context.name(it)),
        LoggedChange::Removed(it) => t.say("change-removed").with("name", context.name(it)),
        LoggedChange::GavePlaceBack(it) => t.say("change-place").with("name", context.name(it)),
        LoggedChange::Renamed(it) => {
            t.say("change-renamed").with("number", it.get()).with("name", context.name(it))
        }
        LoggedChange::Entries { open: true } => t.say("change-opened"),
        LoggedChange::Entries { open: false } => t.say("change-closed"),
        LoggedChange::Listing { listed: true } => t.say("change-listed"),
        LoggedChange::Listing { listed: false } => t.say("change-unlisted"),
        LoggedChange::Started { .. } if context.is_arena() => t.say("change-started-arena"),
        LoggedChange::Started { round, by_hand: false } => {
            t.say("change-started").with("round", round)
        }
        LoggedChange::Started { round, by_hand: true } => {
            t.say("change-by-hand").with("round", round)
        }
        LoggedChange::Undid { round } => t.say("change-undid").with("round", round),
        LoggedChange::Scored { round, board, before, after } => {
            let message = match before {
                Some(before) => t.say("change-corrected").with("before", score(t, before)),
                None => t.say("change-scored"),
            };
            message.with("round", round).with("board", board).with("after", score(t, after))
        }
        LoggedChange::Ended => t.say("change-ended"),
        LoggedChange::OrganiserJoined => t.say("change-organiser"),
        LoggedChange::OrganisersRemoved => t.say("change-dismissed"),
    };
    message.html()
}
