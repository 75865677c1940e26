//! `lab jumps`: a hunt for blind spots, where the value jumps although the best move was played.

use std::io::{self, Write};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::odd_starts::Start;
use super::teacher::Teacher;
use crate::engine::board::Board;
use crate::engine::eval::Network;
use crate::engine::search::Plan;
use crate::engine::value::DISC;
use crate::rules::{Color, Position};

/// The least change of value that is reported, in discs.
const JUMP: i32 = 20;
/// A game stops here, since every analysis is exact by then.
const LAST_EMPTIES: u32 = 18;

#[derive(clap::Args)]
pub struct Args {
    /// Games from each kind of start
    #[arg(long, default_value_t = 1000)]
    games: usize,
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..=18))]
    depth: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let teacher = Teacher::new(Network::built_in());
        let mut out = io::stdout().lock();
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(self.seed);
        for start in [Start::Naive, Start::Handicap, Start::Scattered] {
            let mut moves = 0;
            let mut jumps = 0;
            for _ in 0..self.games {
                for pair in play(&teacher, start.board(rng), self.depth).windows(2) {
                    let (position, before) = pair[0];
                    let (next, after) = pair[1];
                    let after = if next.turn() == position.turn() { after } else { -after };
                    moves += 1;
                    if (after - before).abs() >= JUMP * DISC {
                        jumps += 1;
                        writeln!(out, "{position}; {:+} then {:+}", before / DISC, after / DISC)?;
                    }
                }
            }
            writeln!(out, "; {start:?}: {jumps} jumps in {moves} moves")?;
        }
        Ok(())
    }
}

/// The positions of a game of best moves, each with its score.
fn play(teacher: &Teacher, mut board: Board, depth: u32) -> Vec<(Position, i32)> {
    let mut turn = Color::Black;
    let mut game = Vec::new();
    while board.empties() >= LAST_EMPTIES && board.moves() | board.passed().moves() != 0 {
        board = if board.moves() == 0 {
            board.passed()
        } else {
            let (square, score) = teacher.search(board, Plan::to_depth(board, depth));
            game.push((position(board, turn), score));
            board.play(square)
        };
        turn = turn.opponent();
    }
    game
}

fn position(board: Board, turn: Color) -> Position {
    Position::from_fn(turn, |square| {
        let holds = |discs: u64| discs >> square.index() & 1 != 0;
        holds(board.player).then_some(turn).or(holds(board.opponent).then_some(turn.opponent()))
    })
}
