//! A tournament and its viewer. Each view is rendered from this.

use super::command_form::CommandForm;
use crate::game::GameId;
use crate::services::Snapshot;
use crate::time::{Moment, RunningTime};
use crate::tournament::{Number, Standing, Status, Tournament};
use crate::web::address::{CommandKind, Tab, TournamentQuery};
use crate::web::parts::ClockFace;
use crate::web::prelude::*;

pub struct TournamentContext<'a> {
    pub t: Words,
    pub viewer: &'a Viewer,
    pub tournament: &'a Tournament,
    pub standings: &'a [Standing],
    pub query: &'a TournamentQuery,
    pub view: Tab,
    pub you: Option<Number>,
    pub is_organiser: bool,
    /// A form that was refused, whose fields are shown as they were typed.
    pub refused: Option<(CommandKind, &'a CommandForm)>,
    /// The page is for the streams of all who see the same, so it must have nothing of one
    /// visitor's: see `Audience` in `rendering.rs`.
    pub is_shared: bool,
    pub now: Moment,
    time_runs: bool,
}

impl<'a> TournamentContext<'a> {
    pub fn new(
        clock: &ServerClock,
        viewer: &'a Viewer,
        snapshot: &'a Snapshot,
        query: &'a TournamentQuery,
    ) -> Self {
        let tournament = &*snapshot.tournament;
        let is_organiser = tournament.is_organiser(viewer.player());
        let view = query.view.value().filter(|&view| view != Tab::Manage || is_organiser);
        Self {
            t: viewer.words,
            viewer,
            tournament,
            standings: &snapshot.standings,
            query,
            view: view.unwrap_or_default(),
            you: tournament.place_of(viewer.player()),
            is_organiser,
            refused: None,
            is_shared: false,
            now: clock.now(),
            time_runs: clock.is_running(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.tournament.status() == Status::Over
    }

    pub fn is_arena(&self) -> bool {
        self.tournament.rules().format.is_arena()
    }

    pub fn own_game(&self) -> Option<GameId> {
        self.tournament.game_of(self.you?)
    }

    pub fn path(&self) -> Href {
        self.viewer.link(at::Tournament { tournament: self.tournament.id() })
    }

    pub fn link(&self, query: &TournamentQuery) -> Href {
        self.path().with(query)
    }

    pub fn link_to(&self, view: Tab) -> Href {
        self.link(&TournamentQuery::of(view))
    }

    /// The form for a command, which leads back to this view.
    pub fn form(&self, command: CommandKind) -> Target {
        let path = at::TournamentCommand { tournament: self.tournament.id(), command };
        Target::new(self.viewer.link(path).with(&self.query.staying()))
    }

    /// What was typed in a form of this kind, if that was refused.
    pub fn typed(&self, kind: CommandKind) -> Option<&CommandForm> {
        self.refused.filter(|&(refused, _)| refused == kind).map(|(_, form)| form)
    }

    /// A player's name or, if they have none to show, their number.
    pub fn name(&self, number: Number) -> Html {
        match self.tournament.entrant(number).name() {
            Some(name) => self.t.name(name),
            None => self.t.say("player-number").with("number", number.get()).html(),
        }
    }

    /// When an arena stops pairing, or the next round starts by itself.
    pub fn countdown_end(&self) -> Option<RunningTime> {
        self.tournament.due().and(self.tournament.countdown())
    }

    pub fn countdown(&self) -> Option<ClockFace> {
        Some(countdown(self.t, self.countdown_end()?, self.now, self.time_runs))
    }
}

pub fn countdown(t: Words, end: RunningTime, now: Moment, time_runs: bool) -> ClockFace {
    ClockFace::new(t, "countdown", end.since(now.running), time_runs)
}
