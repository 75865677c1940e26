//! A tournament's events. Each is rendered once for all the streams that show the same.

use std::collections::HashMap;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::body::Bytes;
use tokio::sync::Mutex;

use super::context::TournamentContext;
use super::json;
use super::page::TournamentPage;
use super::wall::WallSlot;
use crate::game::{Game, GameId, Rev, TournamentId};
use crate::player::PlayerId;
use crate::services::{ServiceError, Snapshot};
use crate::time::WallTime;
use crate::tournament::Number;
use crate::web::page::render;
use crate::web::prelude::*;
use crate::web::stream::shared::{self, WeakCache};
use crate::web::stream::{Event, patch};

/// How far behind the countdown on a shared page may be.
const COUNTDOWN_LAG: Duration = Duration::from_secs(1);

const TABLE_ROW: &str = "<tr";

static STATES: LazyLock<WeakCache<Audience, Latest>> = LazyLock::new(WeakCache::default);
static TILES: LazyLock<WeakCache<(GameId, Language, Theme), LatestTile>> =
    LazyLock::new(WeakCache::default);
static STATES_MADE: AtomicU64 = AtomicU64::new(0);

/// Those who are sent the same.
#[derive(PartialEq, Eq, Hash)]
enum Audience {
    Json(TournamentId),
    /// Everything about a viewer that a shared page may depend on.
    Page {
        /// With the view, and the host by which the viewer came.
        address: String,
        language: Language,
        preferences: String,
        place: Option<Number>,
        /// An organiser's forms have keys, which nobody else may see.
        organiser: Option<PlayerId>,
        has_cookie: bool,
        has_account: bool,
    },
}

/// Locked while the next is rendered, so that the others wait for it.
type Latest = Mutex<Option<Arc<RenderedState>>>;

type LatestTile = parking_lot::Mutex<Option<RenderedTile>>;

/// One revision, as an audience sees it.
struct RenderedState {
    serial: u64,
    rev: Rev,
    made: WallTime,
    data: Vec<Bytes>,
    /// By the serial of the state that each starts from. None where a patch would save little.
    patches: Mutex<HashMap<u64, Option<Vec<Bytes>>>>,
}

/// Makes one stream's `state` and `patch` events.
#[derive(Default)]
pub struct StateEvents {
    /// Holding this keeps the audience's latest state for the others.
    latest: Option<Arc<Latest>>,
    /// What the client has, if it takes patches.
    sent: Option<Arc<RenderedState>>,
}

struct RenderedTile {
    slot: WallSlot,
    position_rev: Rev,
    data: Bytes,
}

/// Makes one stream's data for one game on the wall.
pub struct TileEvents {
    latest: Arc<LatestTile>,
    sent: Option<(WallSlot, Rev)>,
}

impl Audience {
    fn of_page(context: &TournamentContext<'_>) -> Self {
        let viewer = context.viewer;
        Self::Page {
            address: viewer.links.absolute(&context.link(&context.query.staying())),
            language: viewer.words.language(),
            preferences: viewer.prefs.to_string(),
            place: context.you,
            organiser: viewer.player().filter(|_| context.is_organiser),
            has_cookie: viewer.session.token().is_some(),
            has_account: viewer.username().is_some(),
        }
    }
}

impl StateEvents {
    /// The whole tournament. Only the last few bytes are this viewer's own.
    pub async fn json(
        &mut self,
        clock: &ServerClock,
        guards: &Guards,
        viewer: &Viewer,
        snapshot: &Snapshot,
    ) -> Result<Event, ServiceError> {
        let rev = snapshot.tournament.rev();
        let render_common = || {
            let data = Event::data_lines(&to_json(&json::common(snapshot)));
            let unclosed = data.strip_suffix("}\n").expect("it is an object, on one line");
            share(guards, viewer, unclosed, json::GAME_START)
        };
        let audience = Audience::Json(snapshot.tournament.id());
        let state = self.latest_state(clock, audience, rev, Duration::MAX, render_common).await?;
        let own = to_json(&json::own(snapshot, viewer.player())).replacen('{', ",", 1) + "\n";
        let data = state.data.iter().cloned().chain([own.into()]);
        Ok(Event::of_pieces("state", data.collect()).id(rev))
    }

    /// The viewer's page, without the tiles of its wall.
    pub async fn page(
        &mut self,
        clock: &ServerClock,
        guards: &Guards,
        mut context: TournamentContext<'_>,
        wall: &[WallSlot],
        takes_patches: bool,
    ) -> Result<Event, ServiceError> {
        context.is_shared = true;
        let viewer = context.viewer;
        let render_page = || {
            let tiles = wall.iter().map(WallSlot::placeholder).collect();
            let page = Page::new(viewer, Section::Tournaments);
            let text = render(&TournamentPage::new(&context, page, tiles, None).as_main());
            share(guards, viewer, &Event::data_lines(&text), TABLE_ROW)
        };
        let rev = context.tournament.rev();
        let lifetime = context.countdown_end().map_or(Duration::MAX, |_| COUNTDOWN_LAG);
        let state = self
            .latest_state(clock, Audience::of_page(&context), rev, lifetime, render_page)
            .await?;
        let patch = match &self.sent {
            Some(sent) => state.patch_from(guards, viewer, sent).await?,
            None => None,
        };
        let event = match patch {
            Some(data) => Event::of_pieces("patch", data),
            None => Event::of_pieces("state", state.data.clone()),
        };
        self.sent = takes_patches.then_some(state);
        Ok(event.id(rev))
    }

    async fn latest_state(
        &mut self,
        clock: &ServerClock,
        audience: Audience,
        rev: Rev,
        lifetime: Duration,
        render: impl FnOnce() -> Result<Vec<Bytes>, ServiceError>,
    ) -> Result<Arc<RenderedState>, ServiceError> {
        let mut latest = self.latest.insert(STATES.get_or_default(audience)).lock().await;
        let now = clock.now().wall;
        let is_current =
            |state: &&Arc<RenderedState>| state.rev == rev && now.since(state.made) < lifetime;
        if let Some(state) = latest.as_ref().filter(is_current) {
            return Ok(Arc::clone(state));
        }
        let serial = STATES_MADE.fetch_add(1, Ordering::Relaxed);
        let state =
            RenderedState { serial, rev, made: now, data: render()?, patches: Mutex::default() };
        Ok(Arc::clone(latest.insert(Arc::new(state))))
    }
}

impl RenderedState {
    async fn patch_from(
        &self,
        guards: &Guards,
        viewer: &Viewer,
        old: &Self,
    ) -> Result<Option<Vec<Bytes>>, ServiceError> {
        let mut patches = self.patches.lock().await;
        if let Some(known) = patches.get(&old.serial) {
            return Ok(known.clone());
        }
        let before = old.text();
        let after = self.text();
        let patch = patch::between(&Event::lines_in(&before), &Event::lines_in(&after));
        let patch = Some(Event::data_lines(&patch)).filter(|patch| patch.len() < after.len() / 2);
        let patch = patch.map(|patch| share(guards, viewer, &patch, TABLE_ROW)).transpose()?;
        patches.insert(old.serial, patch.clone());
        Ok(patch)
    }

    fn text(&self) -> String {
        String::from_utf8(self.data.concat()).expect("its pieces are those of a text")
    }
}

impl TileEvents {
    pub fn new(game: GameId, viewer: &Viewer) -> Self {
        let key = (game, viewer.words.language(), viewer.prefs.theme);
        Self { latest: TILES.get_or_default(key), sent: None }
    }

    /// None if the client has this tile already.
    pub fn changed(&mut self, viewer: &Viewer, slot: &WallSlot, game: &Game) -> Option<Bytes> {
        let position_rev = game.position_rev();
        if self.sent.as_ref().is_some_and(|(sent, rev)| sent == slot && *rev == position_rev) {
            return None;
        }
        self.sent = Some((slot.clone(), position_rev));
        let mut latest = self.latest.lock();
        latest.take_if(|tile| tile.slot != *slot || tile.position_rev != position_rev);
        let tile = latest.get_or_insert_with(|| {
            let data = Event::data_lines(&slot.tile(viewer, game).to_string()).into();
            RenderedTile { slot: slot.clone(), position_rev, data }
        });
        Some(tile.data.clone())
    }
}

/// Past the limit on large answers the stream ends, and its client opens it again.
fn share(
    guards: &Guards,
    viewer: &Viewer,
    text: &str,
    row: &str,
) -> Result<Vec<Bytes>, ServiceError> {
    shared::pieces(text, row, guards, viewer.client.network).map_err(|_| ServiceError::Crowded)
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("strings and numbers always serialise")
}
