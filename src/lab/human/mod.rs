//! `lab human`: training and measuring the model of how people play.

mod agreement;
mod familiar;
mod fit;
mod games;
mod habits;
mod losses;
mod matching;
mod selfplay;
mod strength;
#[cfg(test)]
mod tests;
mod train;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Fit the model to rated games
    Train(train::Args),
    /// Measure how often it names the move played, beside the engine, and how true its chances are
    Agreement(agreement::Args),
    /// Compare the average loss of rated opponents with that of people
    Losses(losses::Args),
    /// Measure each character's habit and strength against an opponent without the habit
    Habits(habits::Args),
    /// Measure the error of strengths that are estimated from moves
    Strength(strength::Args),
    /// Measure how soon a player's strength settles, and how fair their matched games are
    Matching(matching::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Train(args) => args.run(),
            Self::Agreement(args) => args.run(),
            Self::Losses(args) => args.run(),
            Self::Habits(args) => args.run(),
            Self::Strength(args) => args.run(),
            Self::Matching(args) => args.run(),
        }
    }
}
