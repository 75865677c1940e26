//! What the coach says on a game's page.

use super::context::GameContext;
use crate::game::{ActionKind, NoteKind, Status};
use crate::review::{Judged, Merit, Reason};
use crate::rules::{Square, Squares};
use crate::web::parts::{Board, Verdict, why_it_fails};
use crate::web::prelude::*;

pub struct CoachView {
    pub text: Html,
    /// After a blunder: the forms that take it back, and that play on.
    pub answers: Option<(Target, Target)>,
    pub verdict: Verdict,
    square: Square,
    /// The reply that a blunder allows, and the squares that its reason names.
    marked: Squares,
}

impl CoachView {
    pub fn of(context: &GameContext<'_>) -> Option<Self> {
        let GameContext { t, game, .. } = *context;
        let note =
            game.note().filter(|_| context.is_seated() && game.status() == Status::Playing)?;
        let ply = game.line().plies().nth(note.number - 1)?;
        let judged = Judged::noted(note, ply);
        let square = ply.square;
        let (verdict, lead, why) = match note.kind {
            NoteKind::Blunder => (Verdict::Bad, t.say("coach-blunder"), why_it_fails(t, &judged)),
            NoteKind::Praise => {
                let merit =
                    Merit::of(&ply.before, &note.line).map(|it| it.remark(ply.mover(), square));
                (Verdict::Best, t.say("coach-praise"), t.remarks(merit.as_slice()))
            }
        };
        let answers =
            context.open_form(ActionKind::Undo).zip(context.open_form(ActionKind::Decline));
        let named = judged.reason.map(Reason::named_squares).unwrap_or_default();
        let allowed = named.iter().filter(|&it| it != judged.best).chain(note.line.get(1).copied());
        // Praise comes with the reply, so there is then nothing left to mark.
        let marked = allowed.filter(|_| answers.is_some()).collect();
        Some(Self {
            text: t.sentences([lead.with("square", square).html(), why]),
            answers,
            verdict,
            square,
            marked,
        })
    }

    pub fn mark(&self, board: &mut Board) {
        board.judged = Some((self.square, self.verdict));
        board.marked = self.marked;
    }
}
