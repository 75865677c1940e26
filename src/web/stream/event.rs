//! A server-sent event, whose data many streams can send without copying it.

use std::time::Duration;

use axum::body::Bytes;

use crate::game::Rev;

const DATA: &str = "data: ";

pub struct Event {
    /// The lines before the data.
    fields: String,
    data: Vec<Bytes>,
}

impl Event {
    pub fn new(kind: &str, text: &str) -> Self {
        Self::of_pieces(kind, vec![Self::data_lines(text).into()])
    }

    /// The pieces, joined, must be what [`Self::data_lines`] gives for some text.
    pub fn of_pieces(kind: &str, data: Vec<Bytes>) -> Self {
        Self { fields: format!("event: {kind}\n"), data }
    }

    /// A comment, which keeps a connection open and tells a client nothing.
    pub fn keep_alive() -> Self {
        Self { fields: ":\n".to_owned(), data: Vec::new() }
    }

    /// A text as it is sent.
    pub fn data_lines(text: &str) -> String {
        // A client also ends a line at a carriage return.
        let lines = text.lines().flat_map(|line| line.split('\r'));
        lines.flat_map(|line| [DATA, line, "\n"]).collect()
    }

    /// The lines of text that a client finds in [`Self::data_lines`].
    pub fn lines_in(data: &str) -> Vec<&str> {
        data.lines().filter_map(|line| line.strip_prefix(DATA)).collect()
    }

    pub fn id(mut self, rev: Rev) -> Self {
        self.fields += &format!("id: {rev}\n");
        self
    }

    pub fn retry(mut self, pause: Duration) -> Self {
        self.fields += &format!("retry: {}\n", pause.as_millis());
        self
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        self.data.iter().map(Bytes::len).sum()
    }

    pub(super) fn into_pieces(self) -> impl Iterator<Item = Bytes> {
        [self.fields.into()].into_iter().chain(self.data).chain([Bytes::from_static(b"\n")])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_line_ending_lets_data_pass_for_a_field() {
        let event = Event::new("state", "a\r\n\nb\rid: 9").id(3).retry(Duration::from_secs(1));
        let sent = String::from_utf8(event.into_pieces().flatten().collect()).unwrap();
        let data = "data: a\ndata: \ndata: b\ndata: id: 9\n";
        assert_eq!(sent, format!("event: state\nid: 3\nretry: 1000\n{data}\n"));
    }
}
