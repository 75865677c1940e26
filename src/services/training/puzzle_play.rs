//! Playing a puzzle through, and how much of it a solver may be shown.

use super::Training;
use crate::rules::{Line, Square};
use crate::runtime::Asker;
use crate::services::ServiceError;
use crate::training::puzzle::{
    Answer, BadLine, Explanation, Help, Outcome, Puzzle, PuzzleState, Verdict,
};

/// The inner error is for moves that are not a line of the puzzle.
type Played<T> = Result<Result<T, BadLine>, ServiceError>;

impl Training {
    /// Gives the help that is asked for, or else judges the line's last move. It stores nothing.
    pub async fn play_puzzle(
        &self,
        puzzle: &Puzzle,
        line: &Line,
        help: Option<Help>,
        asker: Asker,
    ) -> Played<Outcome> {
        if help.is_some() {
            let state = self.puzzle_state(puzzle, line.clone(), help, asker).await?;
            return Ok(state.map(Outcome::Helped));
        }
        let answer = self.judge_puzzle(puzzle, line.moves(), asker).await?;
        Ok(answer.map(|it| {
            Outcome::Judged(it.verdict, it.reply.into_iter().map(Square::name).collect())
        }))
    }

    /// While a solver `is_untried`, so that their attempt has yet to count, they are shown only what
    /// a post of theirs has told them already. Any other line, shared or typed, shows the start.
    pub async fn puzzle_state_to_show(
        &self,
        puzzle: &Puzzle,
        line: Line,
        help: Option<Help>,
        is_untried: bool,
        asker: Asker,
    ) -> Played<PuzzleState> {
        match asker.player {
            _ if !is_untried => self.puzzle_state(puzzle, line, help, asker).await,
            Some(solver) if self.has_played(solver, puzzle, &line).await? => {
                self.puzzle_state(puzzle, line, None, asker).await
            }
            _ => Ok(Ok(PuzzleState::start(puzzle))),
        }
    }

    /// Why the move that ended a try is right or wrong. Until then there is nothing to say.
    pub async fn explain_puzzle(
        &self,
        puzzle: &Puzzle,
        state: &PuzzleState,
        asker: Asker,
    ) -> Result<Explanation, ServiceError> {
        let &PuzzleState::Over { ref line, tried, verdict } = state else {
            return Ok(Explanation::default());
        };
        let puzzle = puzzle.clone();
        let line = line.clone();
        self.study
            .exercise(asker, move |engine| puzzle.explain(&line, tried, verdict, engine))
            .await
    }

    /// Where a line has brought the solver. Replies at its end may be there or not.
    async fn puzzle_state(
        &self,
        puzzle: &Puzzle,
        mut line: Line,
        help: Option<Help>,
        asker: Asker,
    ) -> Played<PuzzleState> {
        let tried = puzzle.moves_tried(&line);
        line.truncate(tried);
        if tried > 0 {
            let judged = self.judge_puzzle(puzzle, line.moves(), asker).await?;
            let Answer { verdict, reply, sequel } = match judged {
                Ok(answer) => answer,
                Err(bad) => return Ok(Err(bad)),
            };
            if verdict == Verdict::Right || help != Some(Help::Solution) {
                for square in reply.into_iter().chain(sequel) {
                    line.play(square).expect("the engine's move is legal");
                }
                if verdict != Verdict::Right {
                    return Ok(Ok(PuzzleState::Over { line, tried, verdict: Some(verdict) }));
                }
            } else {
                // The solution takes the place of the move that ended the try.
                line.truncate(tried - 1);
            }
        }
        Ok(match help {
            None => Ok(PuzzleState::Asking { line, hint: None }),
            Some(Help::Hint) => {
                let hint = self.puzzle_hint(puzzle, line.moves(), asker).await?;
                hint.map(|square| PuzzleState::Asking { line, hint: Some(square) })
            }
            Some(Help::Solution) => {
                let tried = line.moves().len();
                let line = self.puzzle_solution(puzzle, line, asker).await?;
                Ok(PuzzleState::Over { line, tried, verdict: None })
            }
        })
    }
}
