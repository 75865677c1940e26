//! What a game's page offers a player who has a long wait ahead.

use super::context::GameContext;
use crate::agenda::{Agenda, Need};
use crate::game::{Game, Status};
use crate::web::prelude::*;
use crate::web::push::PushOffer;

#[derive(Default)]
pub struct Meanwhile {
    /// The next game that waits for them, and how many do.
    pub next: Option<(Href, usize)>,
    pub push: Option<PushOffer>,
    pub push_text: Html,
}

impl Meanwhile {
    /// Whether it may have anything to offer in this game, and so needs the viewer's agenda.
    pub fn applies(game: &Game) -> bool {
        match game.status() {
            Status::Waiting { .. } => true,
            Status::Playing => game.is_online() && game.setup().clock.is_days(),
            Status::Paused | Status::Over(_) => false,
        }
    }

    pub fn of(context: &GameContext<'_>, agenda: &Agenda) -> Self {
        let GameContext { t, viewer, game, role, .. } = *context;
        if !Self::applies(game) || !context.is_seated() || game.waiting_on() == viewer.player() {
            return Self::default();
        }
        let push = PushOffer::of(viewer, agenda);
        if game.open_seat().is_some() {
            return Self { next: None, push, push_text: t.say("push-offer.invitation").html() };
        }
        let mut others = agenda.items(context.now());
        others.retain(|item| item.game != game.id() && item.need != Need::Challenge);
        let link = others.first().map(|item| viewer.link(at::Game { id: item.game }));
        let own_moves = game.played().filter(|ply| role.holds(ply.mover())).count();
        Self {
            next: link.map(|link| (link, others.len())),
            push: push.filter(|_| own_moves <= 1),
            push_text: t.say("push-offer.turn").html(),
        }
    }
}
