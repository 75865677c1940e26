//! What is the viewer's own: their games, their settings, and who they are.

pub mod games;
pub mod identity;
pub mod settings;
