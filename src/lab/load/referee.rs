//! Checks what the server says against a game replayed here.

use anyhow::{Context, ensure};
use serde::Deserialize;

use crate::rules::{Color, Line, Squares};

#[derive(Debug, Deserialize)]
pub struct State {
    pub id: String,
    pub rev: i64,
    pub moves: String,
    pub turn: Option<String>,
    pub you: Option<String>,
    pub result: Option<Ending>,
    board: String,
    legal: Vec<String>,
}

#[derive(Debug, Deserialize)]
pub struct Ending {
    pub winner: Option<String>,
    pub reason: String,
}

impl State {
    pub fn line(&self) -> anyhow::Result<Line> {
        let mut line = Line::default();
        for at in (0..self.moves.len()).step_by(2) {
            line.play(self.moves[at..at + 2].parse()?)?;
        }
        Ok(line)
    }

    pub fn check(&self, line: &Line) -> anyhow::Result<()> {
        let legal: Squares =
            self.legal.iter().map(|name| name.parse()).collect::<Result<_, _>>()?;
        let right = self.moves == line.transcript()
            && self.board == line.position().cells()
            && legal == line.position().legal()
            && self.turn.as_deref() == line.turn().map(Color::name);
        ensure!(right, "after {} the server said {self:?}", line.transcript());
        Ok(())
    }
}

pub fn data_of(event: &str) -> anyhow::Result<&str> {
    event.lines().find_map(|line| line.strip_prefix("data: ")).context("an event has no data")
}

/// Checks a `state` event of either format.
pub fn check_event(event: &str, rev: i64, line: &Line) -> anyhow::Result<()> {
    let id = event.lines().find_map(|line| line.strip_prefix("id: ")?.parse().ok());
    ensure!(id == Some(rev), "a stream skipped or repeated revision {rev}");
    if data_of(event)?.starts_with('{') {
        return serde_json::from_str::<State>(data_of(event)?)?.check(line);
    }
    let disc = |cell: &str| match cell.get(..13) {
        Some(" class=\"black") => 'X',
        Some(" class=\"white") => 'O',
        _ => '-',
    };
    let board: String = event.split("<td").skip(2).take(64).map(disc).collect();
    ensure!(
        board == line.position().cells(),
        "after {} a stream showed {board}",
        line.transcript()
    );
    Ok(())
}
