//! What a game's page shows once it is over: the result, what it counts for, and what to do next.

use strum::IntoStaticStr;

use super::context::GameContext;
use super::{narration, players};
use crate::game::{
    AbortCause, ActionKind, Coach, Difficulty, EndReason, Opponent, Role, Setup, Terms,
};
use crate::level::Character;
use crate::player::{Rival, Tally};
use crate::services::Stake;
use crate::web::prelude::*;

/// A lost game with fewer moves than this has too little in it for its review to come first.
const FEWEST_TO_LEARN_FROM: usize = 8;

pub struct Ending {
    /// A sentence that says how it ended.
    pub detail: Html,
    pub bar: Option<DiscBar>,
    /// Whether the detail is only the score, which the bar shows.
    pub bar_says_it: bool,
    /// What it did to the viewer's record or rating, or why it did nothing.
    pub standing: Option<Html>,
    /// What has just become of the offer of a rematch.
    pub declined: Option<Html>,
    /// None unless it has only just ended.
    pub cue: Option<Cue>,
    pub next: Next,
    /// These two are none where `next` leads there.
    pub review: Option<Href>,
    pub again: Option<(Html, Href)>,
    pub analysis: Href,
    /// The viewer's results against the computer on this visit.
    pub visit: Option<Tally>,
}

/// The share of all discs that each card's player has, in hundredths.
pub struct DiscBar {
    pub near: u32,
    pub far: u32,
}

/// The sound of a result.
#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Cue {
    Win,
    Loss,
    /// Also any result, for a spectator.
    Draw,
}

/// The one obvious step after a game.
pub enum Next {
    SeeWhy(Href),
    Rematch(Target),
    Go(Html, Href),
}

impl Cue {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// None if the game has no result.
    fn of(context: &GameContext<'_>) -> Option<Self> {
        Some(match context.winner() {
            Some(winner) if context.role.holds(winner) => Self::Win,
            Some(_) if context.is_seated() => Self::Loss,
            _ => context.game.result().map(|_| Self::Draw)?,
        })
    }
}

impl Ending {
    /// `near` is the side under the board, and `setup` the home page with this game's terms.
    pub fn new(context: &GameContext<'_>, detail: Html, near: Color, setup: &Href) -> Self {
        let GameContext { t, viewer, game, .. } = *context;
        let line = game.line();
        let position = line.position();
        let discs = position.counts();
        let was_played = game.result().is_some() && game.award().is_none();
        let share = 100 * u32::from(discs[near]) / u32::from(discs.black + discs.white);
        let review = viewer.link(at::GameReview { id: game.id() });
        let again = match game.result() {
            Some(_) => t.say("play-again").html(),
            None => t.say("new-game").html(),
        };
        let next = Next::of(context, &review).unwrap_or_else(|| match context.is_seated() {
            true => Next::Go(again.clone(), setup.clone()),
            false => Next::Go(t.say("play-this-setup").html(), setup.clone()),
        });
        let leads_to_setup = matches!(&next, Next::Go(_, link) if link == setup);
        let offers_again = context.is_seated() && game.tournament().is_none() && !leads_to_setup;
        let again = if game.is_online() { t.say("new-game").html() } else { again };
        let is_reviewable = !line.moves().is_empty() && !matches!(next, Next::SeeWhy(_));
        let is_against_computer =
            game.setup().opponent.difficulty().is_some() && context.is_seated();
        Self {
            detail,
            bar: was_played.then_some(DiscBar { near: share, far: 100 - share }),
            bar_says_it: was_played
                && position.empties().is_empty()
                && game.result().is_some_and(|it| it.reason == EndReason::Board),
            standing: standing(context),
            declined: narration::no_rematch(context),
            cue: Cue::of(context).filter(|_| context.has_just_ended()),
            next,
            review: is_reviewable.then_some(review),
            again: offers_again.then(|| (again, setup.clone())),
            analysis: viewer.link(at::Analysis).with_line(line),
            visit: is_against_computer.then(|| viewer.session.visit_tally()),
        }
    }

    pub fn celebrates(&self) -> bool {
        self.cue == Some(Cue::Win)
    }
}

impl Next {
    /// None if there is nothing better than another game on the same terms.
    fn of(context: &GameContext<'_>, review: &Href) -> Option<Self> {
        let GameContext { t, viewer, game, .. } = *context;
        if let Some(link) = context.rematch() {
            return Some(Self::Go(t.say("go-to-rematch").html(), link));
        }
        if let Some(link) = context.tournament() {
            let link = context.way_back().unwrap_or(link);
            return Some(Self::Go(t.say("back-to-tournament").html(), link));
        }
        let is_long = game.line().moves().len() >= game.given() + FEWEST_TO_LEARN_FROM;
        match Cue::of(context) {
            _ if !context.is_seated() => None,
            _ if game.abort_cause() == Some(AbortCause::NoShow) => {
                Some(Self::Go(t.say("find-opponent").html(), viewer.link(at::Lobby)))
            }
            _ if context.rematch_is_open() => {
                Some(Self::Rematch(context.form(ActionKind::Rematch)))
            }
            Some(Cue::Win) => next_opponent(context),
            Some(Cue::Loss) if is_long => Some(Self::SeeWhy(review.clone())),
            _ => None,
        }
    }
}

/// The level or the character above the one that has been beaten, if there is one.
fn next_opponent(GameContext { t, viewer, game, .. }: &GameContext<'_>) -> Option<Next> {
    let Terms { setup, start } = game.terms();
    let (next, label): (Difficulty, _) = match setup.opponent.difficulty()?.rival() {
        Rival::Level(beaten) => {
            let &next = Level::VARIANTS.iter().find(|&&it| it > beaten)?;
            (next.into(), t.say("next-level"))
        }
        Rival::Character(beaten) => {
            let &next = Character::VARIANTS.iter().find(|&&it| it > beaten)?;
            (next.into(), t.say("next-character"))
        }
        Rival::Other => return None,
    };
    let terms = Terms { setup: Setup { opponent: Opponent::Computer(next), ..setup }, start };
    let label = label.with("level", t.computer(next)).html();
    Some(Next::Go(label, viewer.link(at::Home).with_terms(&terms)))
}

/// None for a spectator, and for a game with no result, whose detail says that it does not count.
fn standing(context: &GameContext<'_>) -> Option<Html> {
    let GameContext { t, game, role, .. } = *context;
    game.result().filter(|_| context.is_seated())?;
    let stake = if let Role::Plays(own) = role { context.stakes[own] } else { None };
    if game.counts_for().is_some() {
        let strength =
            stake.map(|it| t.say("your-strength").with("rating", players::rating(t, it)).html());
        return Some(t.sentences(strength.into_iter().chain(record(context))));
    }
    let setup = game.setup();
    let message = match (setup.opponent, stake) {
        (Opponent::Computer(_), Some(_)) => t.say("counted-when-left"),
        (Opponent::Computer(_), _) if game.terms().start.is_some() => t.say("uncounted-custom"),
        (Opponent::Computer(_), _) if !setup.handicap.is_none() => t.say("uncounted-handicap"),
        (Opponent::Computer(_), _) if setup.coach == Coach::On => t.say("uncounted-coached"),
        (Opponent::Computer(_), _) => t.say("uncounted-helped"),
        (Opponent::Local, _) => t.say("uncounted-local"),
        (_, Some(stake @ Stake::After { .. })) => {
            t.say("your-rating").with("rating", players::rating(t, stake))
        }
        _ if game.policy().rated || game.tournament().is_some() => return None,
        _ => t.say("uncounted-unrated"),
    };
    Some(message.html())
}

/// The viewer's record against the level or the character of a game that has entered it.
fn record(&GameContext { t, viewer, game, .. }: &GameContext<'_>) -> Option<Html> {
    let (.., this_game) = game.record().filter(|&(_, rival, _)| rival != Rival::Other)?;
    let difficulty = game.setup().opponent.difficulty()?;
    let Tally { wins, losses, draws, best_margin } = viewer.session.record(difficulty);
    let record = t.say("record-now").with("level", t.computer(difficulty)).with("wins", wins);
    let record = record.with("losses", losses).with("draws", draws).html();
    let is_best = wins > 1 && best_margin > 0 && this_game.best_margin == best_margin;
    Some(t.sentences([record].into_iter().chain(is_best.then(|| t.say("record-best").html()))))
}
