//! Chooses and values moves.
