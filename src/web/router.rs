//! Which handler answers what. A handler's first argument is its address.

use std::sync::Arc;

use axum::Router;
use axum_extra::routing::RouterExt;

use super::address::at;
use super::app::App;
use super::problem::Problem;
use super::{guide, import, learn, library, lobby, play, study, you};

pub fn router() -> Router<Arc<App>> {
    Router::new()
        .typed_get(play::door::show)
        .typed_post(play::create::create)
        .typed_get(play::game::show)
        .typed_get(play::action::revisit)
        .typed_post(play::action::perform)
        .typed_get(play::events::stream)
        .typed_get(lobby::show)
        .typed_get(study::analysis::show)
        .typed_get(study::analysis::explore)
        .typed_get(study::editor::show)
        .typed_get(study::review::of_game)
        .typed_get(study::review::of_line)
        .typed_get(study::export::game)
        .typed_get(study::export::line)
        .typed_get(import::show)
        .typed_post(import::read)
        .typed_get(library::list::show)
        .typed_post(library::list::change)
        .typed_get(library::export::all)
        .typed_get(library::game::show)
        .typed_post(library::game::change)
        .typed_get(learn::drills::list)
        .typed_post(learn::drills::change)
        .typed_get(learn::drill::show)
        .typed_post(learn::drill::answer)
        .typed_get(guide::show)
        .typed_get(learn::today::show)
        .typed_get(learn::lessons::list)
        .typed_get(learn::lessons::show)
        .typed_post(learn::lessons::answer)
        .typed_get(learn::puzzles::show)
        .typed_get(learn::puzzle::daily)
        .typed_get(learn::puzzle::next)
        .typed_get(learn::puzzle::show)
        .typed_post(learn::puzzle::answer)
        .typed_get(learn::practice::next)
        .typed_get(learn::practice::show)
        .typed_post(learn::practice::answer)
        .typed_get(you::games::show)
        .typed_get(you::settings::show)
        .typed_post(you::settings::change)
        .typed_post(you::identity::rename)
        .typed_post(you::identity::issue_code)
        .typed_post(you::identity::join_devices)
        .typed_post(you::identity::forget)
        .typed_get(you::settings::revisit::<at::SaveName>)
        .typed_get(you::settings::revisit::<at::DeviceCode>)
        .typed_get(you::settings::revisit::<at::JoinDevices>)
        .typed_get(you::settings::revisit::<at::Forget>)
        .method_not_allowed_fallback(async || Problem::WrongMethod)
        .fallback(async || Problem::NoPage)
}
