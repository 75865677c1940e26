//! A tournament as a file. Files are in English.

use std::collections::HashMap;

use strum::{Display, EnumString};

use crate::game::{Game, GameId};
use crate::notation::{self, Ending, Format, Record};
use crate::rules::ByColor;
use crate::services::{ServiceError, Tournaments};
use crate::tournament::{Board, Score, Tournament, files};
use crate::web::page::attachment;
use crate::web::prelude::*;
use crate::web::study::export::record_of;

#[derive(Clone, Copy, Default, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum FileKind {
    #[default]
    Csv,
    Pgn,
    Ggf,
    Elo,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct FileQuery {
    format: Field<FileKind>,
    /// For the federation's file.
    country: Field<String>,
    sender: Field<String>,
}

pub async fn file(
    at::TournamentExport { tournament: id }: at::TournamentExport,
    tournaments: State<Arc<Tournaments>>,
    queue: State<Arc<EngineQueue>>,
    guards: State<Arc<Guards>>,
    viewer: Current,
    Query(query): Query<FileQuery>,
) -> Reply {
    let tournament = tournaments.get(id).await?.tournament.clone();
    let kind = query.format.known("format", FileKind::VARIANTS)?.unwrap_or_default();
    let name = |extension: &str| format!("outflank-{:.8}.{extension}", id.to_string());
    let format = match kind {
        FileKind::Csv => return Ok(attachment(&name("csv"), "text/csv", files::csv(&tournament))),
        FileKind::Elo => {
            let sender =
                files::Submitter { name: query.sender.text(), country: query.country.text() };
            return Ok(attachment(&name("ELO"), "text/plain", files::elo(&tournament, &sender)));
        }
        FileKind::Pgn => Format::Pgn,
        FileKind::Ggf => Format::Ggf,
    };
    let _held = guards.upload(viewer.client.network)?;
    let _turn = queue.turn_to_read(viewer.asker()).await;
    let games = tournaments.games(&tournament).await?;
    let writing = tokio::task::spawn_blocking(move || write(&tournament, &games, format));
    let text = writing.await.map_err(ServiceError::from)?;
    Ok(attachment(&name(format.extension()), "text/plain", text))
}

/// Every game that is over, with the tournament's own names and scores.
fn write(tournament: &Tournament, games: &HashMap<GameId, Game>, format: Format) -> String {
    let record = |round: usize, board: &Board| {
        let game = games.get(&tournament.game_on(board)?)?;
        let record = record_of(game);
        let score = board.score?;
        let has_result = !matches!(score, Score::NeitherCame | Score::Void);
        if !has_result && game.played().next().is_none() {
            return None;
        }
        let entered = score.discs().filter(|_| has_result && board.entered);
        Some(Record {
            names: ByColor::from_fn(|color| Some(tournament.name_in_files(board.player(color)))),
            event: Some(tournament.rules().title.as_str().to_owned()),
            round: Some(round.to_string()),
            ending: entered.map(|it| Ending::Score { black: it.black }).or(record.ending),
            ..record
        })
    };
    let boards =
        (1..).zip(tournament.rounds()).flat_map(|(n, it)| it.boards.iter().map(move |it| (n, it)));
    let records = boards.filter_map(|(round, board)| record(round, board));
    records.map(|record| notation::write(&record, format)).collect()
}
