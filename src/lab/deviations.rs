//! `lab deviations`: how far deep searches stray from shallow ones, which sets ProbCut's margins.

use std::io::{self, Write};
use std::path::PathBuf;

use super::teacher::Teacher;
use super::tournament;
use crate::engine::board::{Board, Ones};
use crate::engine::eval::Network;
use crate::engine::kernel::Portable;
use crate::engine::search::{Plan, bias, deviation};
use crate::engine::value::DISC;

#[derive(clap::Args)]
pub struct Args {
    /// The games given to `train`
    games: PathBuf,
    /// Positions for each number of empty squares
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let (_, held_out) = tournament::split(tournament::read(&self.games)?);
        let network = Network::built_in();
        let teacher = Teacher::new(network);
        writeln!(io::stdout(), "empties  shallow  deep  measured  modelled")?;
        for empties in [10, 14, 18, 22, 28, 34, 40, 46, 52] {
            // Any move on from a game, since those are the boards that a search meets.
            let boards = held_out
                .iter()
                .filter_map(|game| game.at(empties as usize + 1))
                .enumerate()
                .filter_map(|(n, position)| {
                    let board = Board::from(&position);
                    Ones(board.moves()).cycle().nth(n).map(|square| board.play(square))
                });
            let open = |board: &Board| {
                board.moves() != 0 && network.evaluate(Portable, *board).abs() < 24 * DISC
            };
            let boards: Vec<_> = boards.filter(open).take(self.count as usize).collect();
            let scores = |depth| -> Vec<_> {
                let score = |&board| match depth {
                    0 => network.evaluate(Portable, board),
                    _ => {
                        teacher.search(board, Plan::to_depth(board, depth)).1 - bias(empties, depth)
                    }
                };
                boards.iter().map(score).collect()
            };
            let depths = [0, 1, 2, 4, 6, if empties <= 18 { empties } else { 10 }];
            let all = depths.map(scores);
            for (low, high) in
                [(0, 1), (0, 2), (0, 3), (0, 5), (2, 3), (2, 4), (2, 5), (3, 5), (4, 5)]
            {
                let squares: f64 =
                    all[low].iter().zip(&all[high]).map(|(a, b)| f64::from(a - b).powi(2)).sum();
                let measured = (squares / boards.len() as f64).sqrt() / f64::from(DISC);
                let shallow = depths[low];
                let deep = depths[high];
                let modelled = f64::from(deviation(empties, shallow, deep)) / f64::from(DISC);
                writeln!(
                    io::stdout(),
                    "{empties:7}  {shallow:7}  {deep:4}  {measured:8.2}  {modelled:8.2}"
                )?;
            }
        }
        Ok(())
    }
}
