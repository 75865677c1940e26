use std::borrow::Cow;
use std::fmt;

use askama::filters::{Escaper, HtmlSafe};
use askama::{FastWritable, Template, Values};

/// What [`Html::text`] writes in place of each character that HTML would read as markup.
const ENTITIES: [(&str, &str); 5] =
    [("&#60;", "<"), ("&#62;", ">"), ("&#34;", "\""), ("&#39;", "'"), ("&#38;", "&")];

/// Markup that a template prints as it is: a message, escaped text, or a rendered template.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Html(pub(super) Cow<'static, str>);

impl Html {
    pub fn text(text: &str) -> Self {
        let mut html = String::with_capacity(text.len());
        askama::filters::Html.write_escaped_str(&mut html, text).expect("a String takes any text");
        Self(html.into())
    }

    pub fn rendered(template: &impl Template) -> Self {
        Self(template.render().expect("a view model never fails to print").into())
    }

    /// Parts in a row, such as those of a title, with `gap` between them.
    pub fn join(parts: impl IntoIterator<Item = Self>, gap: &str) -> Self {
        let mut parts = parts.into_iter().peekable();
        let first = parts.next().unwrap_or_default();
        if parts.peek().is_none() {
            return first;
        }
        let start = String::with_capacity(128) + &first.0;
        Self(parts.fold(start, |all, part| all + gap + &part.0).into())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Without its tags, for an attribute or a title.
    pub fn plain(&self) -> Self {
        if !self.0.contains('<') {
            return self.clone();
        }
        let pieces = self.0.split('<').map(|piece| piece.rsplit('>').next().unwrap_or_default());
        Self(pieces.collect::<String>().into())
    }

    /// As text that is not HTML.
    pub fn to_text(&self) -> String {
        let unescape = |text: String, &(entity, plain): &(&str, &str)| match text.contains(entity) {
            true => text.replace(entity, plain),
            false => text,
        };
        ENTITIES.iter().fold(self.plain().0.into_owned(), unescape)
    }
}

impl fmt::Display for Html {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FastWritable for Html {
    fn write_into(&self, out: &mut dyn fmt::Write, _: &dyn Values) -> askama::Result<()> {
        Ok(out.write_str(&self.0)?)
    }
}

impl HtmlSafe for Html {}
