use super::{Color, IllegalMove, Position, Square, Squares};

/// A start position and the moves played from it. A side with no move passes by itself.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    start: Position,
    moves: Vec<Square>,
    /// For each move, the discs it flipped and the side to move next, so that going through the
    /// line again needs no search for moves.
    effects: Vec<(Squares, Color)>,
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
        let other = self.mover().opponent();
        Squares(self.before.discs(other).0 ^ self.after.discs(other).0)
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
        Self { start, moves: Vec::new(), effects: Vec::new(), position: after_any_pass(start) }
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
        let before = self.position;
        let after = after_any_pass(self.position.play(square)?);
        self.effects.push((Ply { before, square, after }.flips(), after.turn()));
        self.position = after;
        self.moves.push(square);
        Ok(())
    }

    /// Every move with the positions around it.
    pub fn plies(&self) -> impl Iterator<Item = Ply> + '_ {
        let steps = self.moves.iter().zip(&self.effects);
        let mut position = after_any_pass(self.start);
        steps.map(move |(&square, &(flips, next))| {
            let before = position;
            let placed = position.play_unchecked(square, flips);
            position = if placed.turn() == next { placed } else { placed.passed() };
            Ply { before, square, after: position }
        })
    }

    /// Keeps only the first `moves` moves.
    pub fn truncate(&mut self, moves: usize) {
        let first_dropped = self.plies().nth(moves);
        if let Some(ply) = first_dropped {
            self.position = ply.before;
            self.moves.truncate(moves);
            self.effects.truncate(moves);
        }
    }

    /// The line as it was after its first `moves` moves.
    pub(crate) fn prefix(&self, moves: usize) -> Self {
        let mut line = self.clone();
        line.truncate(moves);
        line
    }

    /// The line under one of the eight symmetries of the board, numbered from 0.
    pub(crate) fn symmetry(&self, which: u8) -> Self {
        let mut line = Self::new(self.start.symmetry(which));
        for square in &self.moves {
            line.play(square.symmetry(which)).expect("a symmetry keeps a move legal");
        }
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
