//! The forms that seek a game, and who is waiting.

use crate::game::{Opening, TimeControl};
use crate::seek::{Seeker, Wish};
use crate::services::{Pairing, Players};
use crate::web::prelude::*;

/// There are few, so that seekers often choose the same. A program may seek any clock.
const CLOCKS: [TimeControl; 6] = [
    TimeControl::Increment { base: 60, increment: 0 },
    TimeControl::Increment { base: 180, increment: 2 },
    TimeControl::Increment { base: 300, increment: 3 },
    TimeControl::Increment { base: 600, increment: 0 },
    TimeControl::Increment { base: 900, increment: 10 },
    TimeControl::Days(3),
];

/// The most seeks of other people that are listed.
const SHOWN: usize = 30;

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct SeekForm {
    pub clock: Field<TimeControl>,
    pub opening: Field<Opening>,
    pub rated: Flag,
    pub name: Field<String>,
    pub key: Field<Uuid>,
}

pub struct Seeks {
    pub target: Target,
    pub clocks: Vec<(TimeControl, Html)>,
    /// A guest's last name, which the form sends only if they tick it.
    pub name: Option<String>,
    /// What the viewer is seeking, and how long that lasts.
    pub own: Option<Html>,
    pub others: Vec<OtherSeek>,
}

/// Somebody else's seek, with the form that meets it.
pub struct OtherSeek {
    pub name: Html,
    pub terms: Html,
    pub target: Option<Target>,
}

impl Seeks {
    pub async fn new(
        players: &Players,
        pairing: &Pairing,
        viewer: &Viewer,
        is_seeking: bool,
    ) -> Self {
        let t = viewer.words;
        let waiting = pairing.waiting();
        let wish = waiting
            .iter()
            .find(|it| Some(it.seek.player) == viewer.player())
            .map(|it| it.seek.wish);
        let own = is_seeking.then(|| {
            let what = wish.map(|wish| t.say("seek-own").with("terms", terms(t, wish)).html());
            let lasts = if wish.is_none_or(Wish::is_live) {
                t.say("seek-live")
            } else {
                t.say("seek-days")
            };
            t.sentences(what.into_iter().chain([lasts.html()]))
        });
        let key = SeekForm { key: Field::Value(Uuid::new_v4()), ..SeekForm::default() };
        let target = Target::new(viewer.link(at::Seeks)).with(&key);
        let blocked = match viewer.session.owner() {
            Ok((you, _)) if !waiting.is_empty() => {
                players.blocked_by(you).await.unwrap_or_default()
            }
            _ => Vec::new(),
        };
        let is_other = |it: &&Seeker| {
            viewer.player().is_none_or(|you| you != it.seek.player && !it.blocked.contains(&you))
                && it.seek.name.as_ref().is_none_or(|name| !blocked.contains(name))
        };
        let other = |Seeker { seek, rating, .. }: &Seeker| {
            let Wish { clock, opening, rated } = seek.wish;
            let same = SeekForm {
                clock: Field::Value(clock),
                opening: Field::Value(opening),
                rated: Flag::when(rated),
                ..SeekForm::default()
            };
            let name =
                seek.name.as_ref().map_or_else(|| t.say("lobby-anonymous").html(), |it| t.name(it));
            let rating = rated.then(|| t.rating(rating.points(), rating.is_provisional()));
            OtherSeek {
                name: t.dotted([name].into_iter().chain(rating)),
                terms: terms(t, seek.wish),
                target: (!rated || viewer.username().is_some()).then(|| target.clone().with(&same)),
            }
        };
        let guest_name = viewer.session.name().filter(|name| name.username().is_none());
        Self {
            clocks: CLOCKS.map(|clock| (clock, t.clock(clock))).into(),
            name: guest_name.map(|name| name.as_str().to_owned()),
            own,
            others: waiting.iter().filter(is_other).take(SHOWN).map(other).collect(),
            target,
        }
    }
}

fn terms(t: Words, Wish { clock, opening, rated }: Wish) -> Html {
    let opening = (opening == Opening::Random).then(|| t.say("terms-random-opening").html());
    t.dotted(
        [Some(t.clock(clock)), opening, rated.then(|| t.say("rated").html())].into_iter().flatten(),
    )
}
