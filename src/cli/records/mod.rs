//! The subcommands that read game records.

mod archive;
mod convert;
mod review;
mod source;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Convert every game in a file to another format
    Convert(convert::Args),
    /// Judge every move of a game, and explain its mistakes
    Review(review::Args),
    /// Build the index of games that `serve --archive` reads
    Archive(archive::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Convert(args) => args.run(),
            Self::Review(args) => args.run(),
            Self::Archive(args) => args.run(),
        }
    }
}
