//! The first view of a tournament, and the one for a projector.

use super::context::TournamentContext;
use super::pairings::{self, PairingSheet};
use super::tables::Standings;
use crate::player::PlayerName;
use crate::tournament::{Number, Participation, Refusal, Status, Venue};
use crate::web::address::{CommandKind, Tab};
use crate::web::parts::Qr;
use crate::web::prelude::*;
use crate::web::refusal;

/// How many rows of the standings these views have.
const LEADERS: usize = 16;

#[derive(Template)]
#[template(path = "tournament/overview.html")]
struct OverviewPage<'a> {
    t: Words,
    page: &'a Page,
    /// What the viewer is doing in it, or why they cannot enter.
    situation: Option<Html>,
    join: Option<JoinForm>,
    sign_in: Option<Href>,
    come_back: Option<Target>,
    leave: Option<Target>,
    invitation: Option<InvitationView>,
    /// It is what an organiser wants first.
    invites_first: bool,
    tiles: Vec<Html>,
    names: Vec<Html>,
    standings: Option<Standings>,
    all_standings: Option<Href>,
    export: Option<Target>,
    has_games: bool,
    projector: Href,
    /// Where an organiser who is on another device types their code.
    type_code: Option<Href>,
}

#[derive(Template)]
#[template(path = "tournament/projector.html")]
struct Projector {
    t: Words,
    invitation: Option<InvitationView>,
    tiles: Vec<Html>,
    names: Vec<Html>,
    pairings: Option<PairingSheet>,
    standings: Option<Standings>,
}

struct JoinForm {
    target: Target,
    name: String,
    name_limit: usize,
    /// Visitors who shared a key would become one player.
    has_key: bool,
}

struct InvitationView {
    link: String,
    qr: Option<Qr>,
    /// The link works only on the viewer's own machine.
    loopback: bool,
}

pub fn render(context: &TournamentContext<'_>, page: &Page, tiles: Vec<Html>) -> Html {
    let TournamentContext { t, viewer, tournament, you, .. } = *context;
    let participation =
        you.filter(|_| !context.is_over()).map(|it| tournament.entrant(it).participation());
    let typed_name = context.typed(CommandKind::Join).map_or(&Field::Absent, |form| &form.name);
    let needs_account = tournament.rules().rated && viewer.username().is_none();
    let admits =
        tournament.admits().and(if needs_account { Err(Refusal::AccountsOnly) } else { Ok(()) });
    let join = (you.is_none() && admits.is_ok()).then(|| JoinForm {
        target: context.form(CommandKind::Join),
        name: if context.is_shared {
            String::new()
        } else {
            viewer.session.name_to_show(typed_name)
        },
        has_key: !context.is_shared,
        name_limit: PlayerName::LIMIT,
    });
    let closed = admits.err().filter(|_| !context.is_over());
    let export = viewer.link(at::TournamentExport { tournament: tournament.id() });
    Html::rendered(&OverviewPage {
        t,
        page,
        situation: match you {
            Some(you) => situation(context, you),
            None => closed.map(|why| refusal::message(t, &Problem::from(why))),
        },
        join,
        sign_in: (needs_account && !context.is_over())
            .then(|| viewer.links.sign_in(&context.path())),
        come_back: participation
            .filter(|it| it.may_return())
            .map(|_| context.form(CommandKind::Join)),
        leave: (participation == Some(Participation::Present))
            .then(|| context.form(CommandKind::Withdraw)),
        invitation: InvitationView::of(context),
        invites_first: context.is_organiser && tournament.status() == Status::Waiting,
        tiles,
        names: names(context),
        standings: Standings::of(context, LEADERS),
        all_standings: (context.standings.len() > LEADERS).then(|| context.link_to(Tab::Standings)),
        export: (!tournament.rounds().is_empty()).then(|| Target::get(&export)),
        has_games: tournament.rules().venue == Venue::Online,
        projector: context.link_to(Tab::Projector),
        type_code: (!context.is_organiser).then(|| {
            viewer.link(at::TournamentCommand {
                tournament: tournament.id(),
                command: CommandKind::Organise,
            })
        }),
    })
}

pub fn render_projector(context: &TournamentContext<'_>, tiles: Vec<Html>) -> Html {
    let tournament = context.tournament;
    let has_open_boards = tournament.boards().iter().any(|board| board.score.is_none());
    let shows_pairings = tournament.rules().venue == Venue::Board && has_open_boards;
    Html::rendered(&Projector {
        t: context.t,
        invitation: InvitationView::of(context),
        tiles,
        names: names(context).into_iter().rev().collect(),
        pairings: shows_pairings.then(|| pairings::sheet(context, tournament.rounds().len())),
        standings: Standings::of(context, LEADERS),
    })
}

/// Who has entered, until there are standings.
fn names(context: &TournamentContext<'_>) -> Vec<Html> {
    let entered = context.tournament.present().filter(|_| context.tournament.rounds().is_empty());
    entered.map(|number| context.name(number)).collect()
}

fn situation(context: &TournamentContext<'_>, you: Number) -> Option<Html> {
    let TournamentContext { t, tournament, .. } = *context;
    let mut open = tournament.boards().iter().enumerate().filter(|(_, it)| it.score.is_none());
    let board = open.find_map(|(index, it)| Some((index + 1, it, it.color_of(you)?)));
    let has_bye = tournament.rounds().last().is_some_and(|round| round.bye == Some(you));
    let message = match (tournament.entrant(you).participation(), board) {
        (Participation::Removed, _) => t.say("refused-excluded"),
        _ if context.is_over() => {
            let standing = context.standings.iter().find(|standing| standing.number == you)?;
            t.say("you-finished").with("rank", standing.rank).with("count", context.standings.len())
        }
        (_, Some((number, board, color))) => {
            let opponent = context.name(board.player(Color::opponent(color)));
            t.say("you-play").with("board", number).with("side", color).with("name", opponent)
        }
        (Participation::Withdrawn, _) => t.say("refused-excluded"),
        (Participation::Absent, _) => t.say("you-absent"),
        (Participation::Left, _) => t.say("you-left"),
        _ if has_bye => t.say("you-bye"),
        _ if tournament.rules().venue == Venue::Board => {
            t.say("you-entered").with("name", context.name(you))
        }
        _ => t.say("you-waiting").with("name", context.name(you)),
    };
    Some(message.html())
}

impl InvitationView {
    fn of(context: &TournamentContext<'_>) -> Option<Self> {
        let link = context.viewer.links.absolute(&context.path());
        let loopback = context.viewer.client.is_on_loopback();
        // Drawing a code takes longer than the rest of the page, and players have no need of one.
        let wants_code = context.is_organiser || context.view == Tab::Projector;
        (!context.is_over()).then(|| Self {
            qr: wants_code.then(|| Qr::of(&link)).flatten(),
            link,
            loopback,
        })
    }
}
