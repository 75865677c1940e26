//! Lines such as `Black: Ann`, which say what a transcript or a grid cannot.

use super::{Date, Ending, Record, clean_name};

const KNOWN: [&str; 12] = [
    "black",
    "white",
    "tournament",
    "event",
    "round",
    "year",
    "date",
    "result",
    "black disks",
    "white disks",
    "first move",
    "notes",
];

/// The same labels in French and Japanese.
const TRANSLATED: [(&str, &str); 15] = [
    ("noir", "black"),
    ("noirs", "black"),
    ("黒", "black"),
    ("黒番", "black"),
    ("blanc", "white"),
    ("blancs", "white"),
    ("白", "white"),
    ("白番", "white"),
    ("tournoi", "tournament"),
    ("大会", "tournament"),
    ("ronde", "round"),
    ("日付", "date"),
    ("対局日", "date"),
    ("résultat", "result"),
    ("結果", "result"),
];

pub const COLONS: [char; 2] = [':', '：'];

/// A line's label, in English and in lower case, and its value.
pub fn split(line: &str) -> Option<(&'static str, &str)> {
    let (label, value) = line.split_once(COLONS)?;
    let mut spellings = KNOWN.into_iter().zip(KNOWN).chain(TRANSLATED);
    let (_, label) = spellings.find(|(spelling, _)| spelling.eq_ignore_ascii_case(label.trim()))?;
    Some((label, value.trim()))
}

/// The first value of each label.
#[derive(Default)]
pub struct Labels<'a>([Option<&'a str>; KNOWN.len()]);

impl<'a> Labels<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut labels = Self::default();
        text.split(['\n', '\r']).for_each(|line| labels.add(line));
        labels
    }

    pub fn add(&mut self, line: &'a str) {
        if let Some((label, value)) = split(line)
            && let Some(slot) = KNOWN.iter().position(|known| *known == label)
        {
            self.0[slot].get_or_insert(value);
        }
    }

    /// Fills in the labels that it lacks from `others`.
    pub fn fill_from(&mut self, others: Self) {
        self.0.iter_mut().zip(others.0).for_each(|(own, other)| *own = own.or(other));
    }

    pub fn get(&self, label: &str) -> Option<&'a str> {
        self.0[KNOWN.iter().position(|known| *known == label)?]
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    pub fn describe(&self, record: &mut Record) {
        let text = |label| self.get(label).and_then(clean_name);
        record.names.black = text("black");
        record.names.white = text("white");
        record.event = text("tournament").or(text("event"));
        record.round = text("round");
        record.date = ["date", "year"].iter().find_map(|label| Date::parse(self.get(label)?));
        let discs = |label| self.get(label)?.parse::<u8>().ok();
        let scored = match (discs("black disks"), discs("white disks")) {
            (Some(black @ ..=64), Some(white)) if white == 64 - black => {
                Some(Ending::Score { black })
            }
            _ => None,
        };
        let result = |text: &str| text.parse().ok().or_else(|| Ending::from_scores(text, ""));
        record.ending = self.get("result").and_then(result).or(scored);
    }
}

pub fn write(record: &Record) -> String {
    let (event, round) = record.occasion();
    let facts = [
        ("Black", record.names.black.as_deref().and_then(clean_name)),
        ("White", record.names.white.as_deref().and_then(clean_name)),
        ("Event", event),
        ("Round", round),
        ("Date", record.date.map(|date| date.to_string())),
        ("Result", record.result().map(|result| result.to_string())),
    ];
    facts.into_iter().filter_map(|(label, fact)| Some(format!("{label}: {}\n", fact?))).collect()
}
