//! Turns engine values into a judged game.
