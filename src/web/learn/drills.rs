//! The lines that somebody is learning: listing, adding and removing them.

use crate::game::{GameId, Side};
use crate::rules::Line;
use crate::services::{Identity, Training};
use crate::training::Drill;
use crate::web::address::LineQuery;
use crate::web::parts::Picture;
use crate::web::prelude::*;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct DrillsForm {
    #[serde(flatten)]
    line: LineQuery,
    side: Field<Side>,
    key: Field<Uuid>,
    /// A line to take out, in place of one to add.
    remove: Field<GameId>,
}

#[derive(Template)]
#[template(path = "learn/drills.html")]
struct DrillsPage {
    t: Words,
    page: Page,
    rows: Vec<DrillRow>,
    limit: usize,
    /// Those that the viewer has not added.
    starters: Vec<Starter>,
}

struct Starter {
    picture: Picture,
    name: Html,
    moves: String,
    add: Target,
    side: Color,
}

struct DrillRow {
    id: GameId,
    picture: Picture,
    name: Html,
    moves: String,
    due: Html,
    is_due: bool,
    link: Href,
    explore: Href,
}

/// `Tiger, as Black`.
pub fn name(t: Words, line: &Line, side: Color) -> Html {
    let opening = t.opening(line).unwrap_or_else(|| t.say("drill-unnamed").html());
    t.commas([opening, t.say("games-as").with("side", side).html()])
}

pub fn when_due(t: Words, drill: &Drill, today: i64) -> Html {
    let message = match drill.days_until_due(today) {
        Some(0) => t.say("drill-due"),
        Some(days) => t.say("drill-returns").with("days", days),
        None => t.say("drill-learnt"),
    };
    message.html()
}

pub async fn list(
    _: at::Drills,
    training: State<Arc<Training>>,
    clock: State<Arc<ServerClock>>,
    frame: State<Frame>,
    viewer: Current,
) -> Reply {
    let t = viewer.words;
    let today = clock.now().wall.day();
    let drills = match viewer.player() {
        Some(player) => training.drills(player).await?,
        None => Vec::new(),
    };
    let row = |drill: &Drill| DrillRow {
        id: drill.id(),
        picture: Picture::of(drill.line.position()),
        name: name(t, &drill.line, drill.side),
        moves: parts::spaced(drill.line.moves()),
        due: when_due(t, drill, today),
        is_due: drill.due_day <= today,
        link: viewer.link(at::Drill { drill: drill.id() }),
        explore: viewer.link(at::Explorer).with_line(&drill.line),
    };
    let page = frame.page(&viewer, Section::Learn).await;
    let rows = drills.iter().map(row).collect();
    let is_new = |(line, side): &(Line, Color)| {
        let offered = Drill::new(line.clone(), *side, today).map(|it| it.id());
        drills.iter().all(|drill| Some(drill.id()) != offered)
    };
    let starter = |(line, side): (Line, Color)| Starter {
        picture: Picture::of(line.position()),
        name: name(t, &line, side),
        moves: parts::spaced(line.moves()),
        add: Target::new(viewer.link(at::Drills)).with(&LineQuery::of(&line)),
        side,
    };
    let starters = Drill::starters().filter(is_new).map(starter).collect();
    Ok(respond(&DrillsPage { t, page, rows, limit: Drill::LIMIT, starters }))
}

pub async fn change(
    _: at::Drills,
    identity: State<Arc<Identity>>,
    training: State<Arc<Training>>,
    clock: State<Arc<ServerClock>>,
    guards: State<Arc<Guards>>,
    viewer: Current,
    Form(form): Form<DrillsForm>,
) -> Reply {
    if form.remove.is_given() {
        if let Some((player, id)) = viewer.player().zip(form.remove.value()) {
            training.remove_drill(player, id).await?;
        }
    } else {
        let line = form.line.line()?;
        let today = clock.now().wall.day();
        let side = form.side.known("side", [Side::Black, Side::White])?.and_then(Side::color);
        let drill = side
            .and_then(|side| Drill::new(line, side, today))
            .ok_or(Problem::NothingToPractise)?;
        let learner = super::learner(&identity, &guards, &viewer, form.key.value()).await?;
        training.add_drill(learner.player, &drill).await?;
    }
    Ok(viewer.link(at::Drills).redirect())
}
