//! What a game's page offers to do. The game says what is allowed.

use super::facts::Facts;
use super::narration::offer_text;
use crate::game::{
    AbortCause, ActionKind, OfferKind, Opponent, Role, Setup, Status, Terms, TimeControl,
};
use crate::services::Whereabouts;
use crate::web::address::{ActionForm, Confirm, GameQuery};
use crate::web::prelude::*;

/// A control that is none is shown disabled, so that the others keep their places.
pub struct Controls {
    pub online: bool,
    pub has_undo: bool,
    pub undo: Option<Target>,
    pub draw: Option<Target>,
    pub pause: Option<Target>,
    pub has_suggest: bool,
    pub suggest: Option<Target>,
    pub abort: Option<Target>,
    /// Leads to the question.
    pub resign: Option<Href>,
    /// Pauses before it leaves, where a clock would otherwise run out.
    pub new_game_form: Option<Target>,
}

impl Controls {
    pub fn of(facts: &Facts<'_>) -> Option<Self> {
        let game = facts.game;
        if !facts.is_seated() || !matches!(game.status(), Status::Playing | Status::Paused) {
            return None;
        }
        // With an offer open, these would answer it or replace it.
        let offering = |action| facts.open_form(action).filter(|_| game.offer().is_none());
        let question = GameQuery { confirm: Field::Value(Confirm::Resign), ..GameQuery::default() };
        let leave = ActionForm { leave: Flag::when(true), ..ActionForm::default() };
        let pause = facts.open_form(ActionKind::Pause);
        let timed_pause = pause.as_ref().filter(|_| game.setup().clock != TimeControl::None);
        Some(Self {
            online: game.is_online(),
            has_undo: game.policy().takebacks,
            undo: offering(ActionKind::Undo),
            draw: offering(ActionKind::Draw),
            has_suggest: game.allows_suggestions(),
            suggest: facts.open_form(ActionKind::Suggest),
            abort: game.is_online().then(|| facts.open_form(ActionKind::Abort)).flatten(),
            resign: facts.may(ActionKind::Resign).then(|| facts.link(&question)),
            new_game_form: timed_pause.map(|pause| pause.clone().with(&leave)),
            pause,
        })
    }
}

pub struct OfferView {
    pub text: Html,
    pub own: bool,
    pub accept: Option<Target>,
    pub decline: Option<Target>,
}

impl OfferView {
    pub fn of(facts: &Facts<'_>) -> Option<Self> {
        let offer = facts.game.offer()?;
        let own = facts.has_own_offer();
        let answer = match offer.kind {
            OfferKind::Draw => ActionKind::Draw,
            OfferKind::Takeback => ActionKind::Undo,
            OfferKind::Rematch => ActionKind::Rematch,
        };
        Some(Self {
            text: offer_text(facts, offer),
            own,
            accept: facts.open_form(answer).filter(|_| !own),
            decline: facts.open_form(ActionKind::Decline),
        })
    }
}

pub struct Resigning {
    pub question: Html,
    pub target: Target,
}

impl Resigning {
    pub fn of(facts: &Facts<'_>) -> Option<Self> {
        let t = facts.t;
        let turn = facts.game.line().position().turn();
        let question = match facts.role {
            Role::Both => t.say("resign-for-question").with("side", turn),
            _ => t.say("resign-question"),
        };
        Some(Self { question: question.html(), target: facts.open_form(ActionKind::Resign)? })
    }
}

/// Who has left, and what can be done about it.
pub struct Absence {
    pub away: Vec<Color>,
    /// There is no clock, and it is too soon to end the game.
    pub advice: bool,
    pub claim: Option<Target>,
    /// There is no clock, so a claim comes after a day.
    pub deserted: bool,
    pub claim_wins: bool,
}

impl Absence {
    pub fn of(facts: &Facts<'_>) -> Self {
        let Facts { game, role, attendance, .. } = *facts;
        let is_away = |&color: &Color| {
            let has_left = matches!(attendance.seats[color], Whereabouts::Away | Whereabouts::Gone);
            has_left && !role.holds(color) && game.open_seat().is_none()
        };
        let away: Vec<_> = Color::BOTH.into_iter().filter(is_away).collect();
        let deserted = game.deserted_from().is_some();
        let holds_up = game.claimable().is_some_and(|color| away.contains(&color));
        Self {
            advice: deserted && !game.claims_win() && holds_up && facts.is_seated(),
            away,
            claim: facts.open_form(ActionKind::Claim),
            deserted,
            claim_wins: game.claims_win(),
        }
    }
}

/// The one obvious step after a game.
pub enum Next {
    Review(Href),
    LevelUp(Href),
    PlayAgain(Href),
    Rematch(Target),
    GoToRematch(Href),
    PlayThisSetup(Href),
    Tournament(Href),
    Lobby(Href),
}

impl Next {
    /// None while the game goes on. Each address is none where there is no such page.
    pub fn of(
        facts: &Facts<'_>,
        setup: &Href,
        review: Option<&Href>,
        rematch: Option<&Href>,
    ) -> Option<Self> {
        let winner = facts.game.outcome()?.winner;
        let has_won = winner.is_some_and(|winner| facts.role == Role::Plays(winner));
        Some(if let Some(link) = rematch {
            Self::GoToRematch(link.clone())
        } else if let Some(link) = facts.tournament() {
            Self::Tournament(facts.way_back().unwrap_or(link))
        } else if !facts.is_seated() {
            Self::PlayThisSetup(setup.clone())
        } else if facts.game.abort_cause() == Some(AbortCause::NoShow) {
            Self::Lobby(facts.viewer.link(at::Lobby))
        } else if facts.rematch_is_open() {
            Self::Rematch(facts.form(ActionKind::Rematch))
        } else if has_won && let Some(link) = next_level(facts) {
            Self::LevelUp(link)
        } else if let Some(link) = review {
            Self::Review(link.clone())
        } else {
            Self::PlayAgain(setup.clone())
        })
    }
}

fn next_level(facts: &Facts<'_>) -> Option<Href> {
    let Terms { setup, start } = facts.game.terms();
    let level = setup.opponent.level()?;
    let opponent = Opponent::Computer(*Level::VARIANTS.iter().find(|&&it| it > level)?);
    Some(
        facts
            .viewer
            .link(at::Home)
            .with_terms(&Terms { setup: Setup { opponent, ..setup }, start }),
    )
}
