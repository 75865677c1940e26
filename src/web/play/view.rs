//! A game's page. The page, the script's updates and the event stream all come from its template.

use super::board::{BoardNews, Play};
use super::coach::CoachView;
use super::context::GameContext;
use super::controls::{Absence, Controls, OfferView, Resigning};
use super::cover::Cover;
use super::ending::{Ending, Next};
use super::handover::Handover;
use super::meanwhile::Meanwhile;
use super::players::PlayerCard;
use super::{narration, outcome};
use crate::agenda::Agenda;
use crate::game::{ActionKind, Rev, Status};
use crate::player::PlayerName;
use crate::rules::{Line, Ply, Square};
use crate::web::address::{GameQuery, next_mark};
use crate::web::parts::{Board, ClockFace, Export, ListedMove, Steps};
use crate::web::prelude::*;

#[derive(Template)]
#[template(path = "play/game.html", blocks = ["main"])]
pub struct GamePage {
    t: Words,
    page: Page,
    title: Html,
    terms: Html,
    path: Href,
    rev: Rev,
    /// This very page again.
    url: Href,
    /// The page with no query but its setup.
    address: Href,
    /// It shows something that the stream's copy would not, so the script fetches `url` instead.
    asked: bool,
    events: Option<Href>,
    rematch: Option<Href>,
    tournament: Option<Href>,
    /// Where a player is taken once they have had time to see the result.
    way_back: Option<Href>,
    is_your_turn_online: bool,
    without_script: WithoutScript,
    notice: Option<Html>,
    status: Html,
    news: Vec<BoardNews>,
    score: Html,
    /// The cards under the board and over it.
    near: PlayerCard,
    far: PlayerCard,
    /// A label for the board, and the number of its move.
    pass: Option<(usize, Html)>,
    timed: bool,
    /// There is either this or a cover.
    play: Option<Play>,
    cover: Option<Cover>,
    name_limit: usize,
    /// On either side's turn, so that the focus can stay in the field.
    can_type: bool,
    ending: Option<Ending>,
    aim: Option<Html>,
    /// The home page, with this game's terms.
    setup: Href,
    watching: bool,
    seat_lost: bool,
    live_online: bool,
    /// Somebody may be waiting at the board.
    is_pressing: bool,
    deadline: Option<Deadline>,
    offer: Option<OfferView>,
    coach: Option<CoachView>,
    resigning: Option<Resigning>,
    earlier: Option<Earlier>,
    controls: Option<Controls>,
    presence: Absence,
    /// Where a preset note is sent.
    notes: Option<Href>,
    handover: Handover,
    holidays: Vec<Html>,
    offers_holiday: bool,
    meanwhile: Meanwhile,
    moves: Vec<ListedMove>,
    /// Whether it is rated, its opening's name and the score of its series.
    footnote: Html,
    exports: Vec<Export>,
    is_reportable: bool,
}

struct Deadline {
    label: Html,
    clock: ClockFace,
}

/// An earlier position, which the viewer has stepped back to.
struct Earlier {
    text: Html,
    steps: Steps,
}

/// What stands in for the event stream without the script.
struct WithoutScript {
    reload: Option<Reload>,
    wait: Option<Href>,
    wait_for_rematch: Option<Href>,
    look_again: Option<Href>,
}

struct Reload {
    seconds: u8,
    to: Href,
}

impl GamePage {
    pub fn new(
        context: &GameContext<'_>,
        page: Page,
        agenda: &Agenda,
        query: &GameQuery,
        notice: Option<Html>,
    ) -> Self {
        let GameContext { t, viewer, game, role, ref address, .. } = *context;
        let id = game.id();
        let line = game.line();
        let is_over = context.is_over();
        let plies: Vec<Ply> = line.plies().collect();
        let cover = Cover::of(context);
        let at = query.at.value().filter(|&at| at < plies.len() && cover.is_none());
        let preview = context.board().previewable(query.preview.square()).filter(|_| at.is_none());
        let resigning = query.confirm.get().and_then(|_| Resigning::of(context));
        let is_invited = matches!(cover, Some(Cover::Join(_)));
        let seat_lost = query.invited.is_given() && !context.is_seated() && !is_invited && !is_over;
        let is_busy = at.is_some() || preview.is_some() || resigning.is_some();
        let asked = GameQuery {
            at: at.into(),
            preview: Field::of(preview),
            confirm: resigning.as_ref().and(query.confirm.value()).into(),
            invited: Flag::when(is_invited || seat_lost),
            ..GameQuery::default()
        };
        let shown = at.map_or(line.position(), |at| &plies[at].before);
        let [near, far] = PlayerCard::near_and_far(context, shown);
        let setup = viewer.link(at::Home).with_terms(&game.terms());
        let (status, ending) = match outcome::ending(t, game, role) {
            Some(text) => {
                (text.headline, Some(Ending::new(context, text.detail, near.color, &setup)))
            }
            None => (narration::status(context), None),
        };
        let terms = t.rated_terms(game.setup(), game.policy().rated);
        let score = t.score_sentence(line.position());
        let (title, description) = narration::link_preview(context, &terms, &score);
        // A cover hides the position from everybody.
        let pictured = match cover {
            Some(_) => Line::default(),
            None => line.prefix(at.unwrap_or(plies.len())),
        };
        let page = page.with_preview(Preview::new(viewer, &title, &description, &pictured));
        let latest = narration::latest(context, plies.last());
        let rated = game.policy().rated.then(|| t.say("rated").html());
        let opening = t.opening(line).map(|name| t.say("opening-is").with("name", name).html());
        let live_online = game.is_online() && !is_over;
        let path = viewer.link(at::Game { id });
        let position_link =
            |moves| if moves < plies.len() { path.after(moves) } else { address.clone() };
        let coach = CoachView::of(context).filter(|_| !is_busy);
        let mut play = cover.is_none().then(|| play(context, at, preview));
        if let Some((coach, play)) = coach.as_ref().zip(play.as_mut()) {
            coach.mark(&mut play.board);
        }
        Self {
            t,
            page: page.coming_back_to(address),
            title: parts::title(t, notice.as_ref(), [status.clone()].into_iter().chain(latest)),
            terms,
            rev: game.rev(),
            url: context.link(&asked),
            address: address.clone(),
            asked: is_busy || is_invited,
            events: events(context),
            rematch: context.rematch(),
            tournament: context.tournament(),
            way_back: context.way_back().filter(|_| !is_busy),
            is_your_turn_online: game.is_online() && context.may(ActionKind::Move),
            without_script: WithoutScript::new(context, query, is_busy, notice.is_some()),
            notice,
            status,
            news: narration::news(context, &plies, preview),
            score,
            near,
            far,
            pass: narration::pass(context, &plies).filter(|_| !is_busy),
            timed: game.setup().clock.allowance().is_some(),
            play,
            coach,
            name_limit: PlayerName::LIMIT,
            can_type: context.is_seated() && game.status() == Status::Playing && at.is_none(),
            ending,
            aim: super::aim::text(t, game),
            setup,
            // A game that was called off has nothing to watch, as for whoever has just declined it.
            watching: !context.is_seated() && !is_invited && (!is_over || game.result().is_some()),
            seat_lost,
            live_online,
            is_pressing: live_online && !game.setup().clock.is_days(),
            deadline: context.deadline().map(|clock| Deadline::new(context, clock)),
            offer: OfferView::of(context),
            resigning,
            earlier: at.map(|at| Earlier::new(t, at, plies.len(), position_link)),
            controls: Controls::of(context),
            presence: Absence::of(context),
            notes: game.chatting_side(role).is_ok().then(|| viewer.link(at::GameNote { id })),
            handover: Handover::of(context),
            holidays: narration::holidays(context),
            offers_holiday: game.heeds_holidays(),
            meanwhile: Meanwhile::of(context, agenda),
            moves: ListedMove::list(&plies, at, position_link),
            footnote: t.dotted([rated, opening, narration::series(context)].into_iter().flatten()),
            exports: match plies.is_empty() || live_online {
                true => Vec::new(),
                false => Export::list(&viewer.link(at::GameExport { id })),
            },
            is_reportable: game.is_online() && game.players().any(|it| Some(it) != viewer.player()),
            cover,
            path,
        }
    }
}

fn play(context: &GameContext<'_>, at: Option<usize>, preview: Option<Square>) -> Play {
    let mut target = context.form(ActionKind::Move);
    // If the game has gone by then, its refusal can still offer the setup.
    target.action = target.action.with_setup(context.game.setup());
    let play = context.board().play(target, preview);
    let Some(at) = at else { return play };
    Play {
        board: Board::after(context.t, &context.game.line().prefix(at)),
        previews: None,
        refusal: context.t.say("tap-earlier").html(),
        ..play
    }
}

/// The stream, if anything but the viewer's own requests can change the game.
fn events(context: &GameContext<'_>) -> Option<Href> {
    let GameContext { viewer, game, .. } = *context;
    let is_needed = match context.is_over() {
        // An organiser may correct its result at any time.
        true => {
            context.rematch_is_open()
                || game.tournament().is_some()
                || game.chatting_side(context.role).is_ok()
        }
        false => game.is_online() || game.due().is_some() || !context.is_seated(),
    };
    let seat = if context.is_seated() { "seated" } else { "watching" };
    is_needed.then(|| viewer.stream_link(viewer.link(at::GameEvents { id: game.id() }), seat))
}

impl Deadline {
    fn new(GameContext { t, game, .. }: &GameContext<'_>, clock: ClockFace) -> Self {
        let label = match game.open_seat() {
            Some(_) if game.challenged().is_some() => t.say("deadline-challenge"),
            Some(_) => t.say("deadline-invitation"),
            None if game.come_by().is_some() => t.say("deadline-arrival"),
            None => t.say("deadline-first-move"),
        };
        Self { label: label.html(), clock }
    }
}

impl Earlier {
    fn new(t: Words, at: usize, total: usize, link: impl Fn(usize) -> Href) -> Self {
        let text = match at {
            0 => t.say("earlier-start"),
            _ => t.say("earlier").with("number", at).with("total", total),
        };
        Self { text: text.html(), steps: Steps::new(at, total, link) }
    }
}

impl WithoutScript {
    /// A page that `is_busy` with a question or an earlier position is left alone.
    fn new(context: &GameContext<'_>, query: &GameQuery, is_busy: bool, has_notice: bool) -> Self {
        let game = context.game;
        let is_waiting = context.is_waiting() && !is_busy;
        let follow = GameQuery { follow: Flag::when(true), ..GameQuery::default() };
        let t = Field::Value(next_mark(&query.t));
        let again = || context.link(&GameQuery { t: t.clone(), ..follow.clone() });
        let wait = || context.link(&GameQuery { wait: Field::Value(game.rev()), ..follow.clone() });
        let seconds = match () {
            () if has_notice => 8,
            () if game.open_seat().is_some() => 15,
            () if game.is_online() => 3,
            () => 1,
        };
        let reload = is_waiting.then(|| Reload { seconds, to: again() });
        let way_back = context.way_back().filter(|_| !is_busy).map(|to| Reload { seconds: 4, to });
        let may_change = game.is_online() && (!context.is_over() || context.rematch_is_open());
        Self {
            reload: reload.or(way_back).filter(|_| context.viewer.prefs.refresh),
            wait: is_waiting.then(wait),
            wait_for_rematch: (context.rematch_is_open() && game.offer().is_none()).then(wait),
            look_again: (may_change && !is_waiting).then(again),
        }
    }
}
