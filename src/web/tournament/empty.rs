//! A view that has nothing to list yet.

use super::context::TournamentContext;
use crate::web::address::Tab;
use crate::web::prelude::*;

#[derive(Template)]
#[template(path = "tournament/empty.html")]
struct EmptyView {
    text: Html,
    link: Href,
    label: Html,
}

/// It leads to where the viewer can do something about that: enter, or add players and pair them.
pub fn render(context: &TournamentContext<'_>, text: Html) -> Html {
    let view = if context.is_organiser { Tab::Manage } else { Tab::Overview };
    let label = context.t.choice("view", view.name()).html();
    Html::rendered(&EmptyView { text, link: context.link_to(view), label })
}
