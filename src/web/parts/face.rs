//! The round mark that stands for a player.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::game::Difficulty;
use crate::level::Character;

#[derive(Clone, Copy, Template)]
#[template(path = "parts/face.html")]
pub enum Face {
    /// By its name in the sprite.
    Icon(&'static str),
    Character(Character),
}

impl HtmlSafe for Face {}

impl Face {
    pub fn of(difficulty: Difficulty) -> Self {
        difficulty.character().map_or(Self::Icon("computer"), Self::Character)
    }
}
