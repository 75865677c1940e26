use super::{Color, IllegalMove, Position, Square, Squares};

/// A start position and the moves played from it. A side with no move passes by itself.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    start: Position,
    moves: Vec<Square>,
    position: Position,
}

/// One disc placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ply {
    /// The position it was placed in, with its owner to move.
    pub before: Position,
    /// Where it was placed.
    pub square: Square,
    /// The position that follows, after any pass.
    pub after: Position,
}

impl Ply {
    /// Who placed the disc.
    pub fn mover(&self) -> Color {
        self.before.turn()
    }

    /// The discs it flipped.
    pub fn flips(&self) -> Squares {
        self.before.flips(self.square)
    }

    /// Whether the other side then had to pass.
    pub fn forces_pass(&self) -> bool {
        self.after.turn() == self.mover()
    }
}

fn after_any_pass(position: Position) -> Position {
    if position.must_pass() { position.passed() } else { position }
}

impl Line {
    /// A line with no moves yet.
    pub fn new(start: Position) -> Self {
        Self { start, moves: Vec::new(), position: after_any_pass(start) }
    }

    /// The position it starts from.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position it has reached, after any pass.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The side to move, or none once the game is over.
    pub fn turn(&self) -> Option<Color> {
        (!self.position.legal().is_empty()).then(|| self.position.turn())
    }

    /// The squares played, passes left out.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// Places a disc for the side to move.
    ///
    /// # Errors
    /// The reason, if the move is illegal. The line is then unchanged.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.position = after_any_pass(self.position.play(square)?);
        self.moves.push(square);
        Ok(())
    }

    /// Every move with the positions around it.
    pub fn plies(&self) -> impl Iterator<Item = Ply> + '_ {
        self.moves.iter().scan(after_any_pass(self.start), |position, &square| {
            let before = *position;
            *position = after_any_pass(before.play(square).ok()?);
            Some(Ply { before, square, after: *position })
        })
    }

    /// Keeps only the first `moves` moves.
    pub fn truncate(&mut self, moves: usize) {
        let first_dropped = self.plies().nth(moves);
        if let Some(ply) = first_dropped {
            self.position = ply.before;
            self.moves.truncate(moves);
        }
    }

    /// The line as it was after its first `moves` moves.
    pub(crate) fn prefix(&self, moves: usize) -> Self {
        let mut line = self.clone();
        line.truncate(moves);
        line
    }

    /// The squares played, in a row: `f5d6c3`.
    pub fn transcript(&self) -> String {
        self.moves.iter().map(|square| square.name()).collect()
    }
}

impl Default for Line {
    fn default() -> Self {
        Self::new(Position::START)
    }
}
