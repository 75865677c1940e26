//! The viewer's tournaments, the listed ones, and the form for a new one.

use super::create_form::{CreateFields, CreateForm};
use super::wording;
use crate::services::{Snapshot, Tournaments};
use crate::tournament::limits;
use crate::web::prelude::*;
use crate::web::refusal;

#[derive(Template)]
#[template(path = "tournament/list.html")]
struct TournamentsPage {
    t: Words,
    page: Page,
    notice: Option<Html>,
    yours: Vec<TournamentSummary>,
    listed: Vec<TournamentSummary>,
    form: CreateFields,
}

/// A tournament in a list.
pub struct TournamentSummary {
    pub link: Href,
    pub name: String,
    pub terms: Html,
    pub status: Html,
}

impl TournamentSummary {
    pub fn list(viewer: &Viewer, snapshots: &[Arc<Snapshot>]) -> Vec<Self> {
        let summary = |Snapshot { tournament, .. }: &Snapshot| Self {
            link: viewer.link(at::Tournament { tournament: tournament.id() }),
            name: tournament.rules().title.as_str().to_owned(),
            terms: wording::terms(viewer.words, tournament),
            status: wording::status(viewer.words, tournament),
        };
        snapshots.iter().map(|snapshot| summary(snapshot)).collect()
    }
}

/// The query may fill in the form.
pub async fn show(
    _: at::Tournaments,
    tournaments: State<Arc<Tournaments>>,
    frame: State<Frame>,
    viewer: Current,
    Query(form): Query<CreateForm>,
) -> Response {
    page(&tournaments, &frame, &viewer, &form, None).await
}

pub async fn page(
    tournaments: &Arc<Tournaments>,
    frame: &Frame,
    viewer: &Viewer,
    form: &CreateForm,
    refused: Option<&Problem>,
) -> Response {
    let t = viewer.words;
    let lists = async {
        let yours = match viewer.player() {
            Some(player) => tournaments.of(player).await?,
            None => Vec::new(),
        };
        let mut listed = if viewer.site.lobby { tournaments.listed().await? } else { Vec::new() };
        listed.retain(|it| yours.iter().all(|own| own.tournament.id() != it.tournament.id()));
        Ok::<_, Problem>((yours, listed))
    };
    // What was typed is kept even while the store is failing.
    let lists = lists.await;
    let notice = refused.or(lists.as_ref().err()).map(|problem| refusal::message(t, problem));
    let (yours, listed) = lists.unwrap_or_default();
    respond(&TournamentsPage {
        t,
        page: frame
            .page(viewer, Section::Tournaments)
            .await
            .coming_back_to(&viewer.link(at::Tournaments)),
        notice,
        yours: TournamentSummary::list(viewer, &yours),
        listed: TournamentSummary::list(viewer, &listed),
        form: form.fields(t),
    })
}
