use std::num::{NonZeroU16, NonZeroU32};
use std::time::Duration;

use clap::ArgAction;
use clap::builder::BoolishValueParser;

use crate::{live, web};

#[derive(clap::Parser)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Days that a game is kept after its last change; 0 keeps games for good
    #[arg(long, env = "OUTFLANK_KEEP_DAYS", value_name = "DAYS", default_value = "365")]
    keep_days: u32,

    /// Size of the data at which new games are refused [default: 4096, or 256 in memory]
    #[arg(long, env = "OUTFLANK_MAX_DATA_MB", value_name = "MB")]
    max_data_mb: Option<NonZeroU32>,

    /// Games in memory; past it, those used least are left to the database
    #[arg(long, env = "OUTFLANK_MAX_GAMES", value_name = "N", default_value = "20000")]
    max_games: NonZeroU32,

    /// Open event streams in all
    #[arg(long, env = "OUTFLANK_MAX_STREAMS", value_name = "N", default_value = "20000")]
    max_streams: NonZeroU32,

    /// Searches at once, for each kind of engine work [default: the number of cores]
    #[arg(long, env = "OUTFLANK_ENGINE_THREADS", value_name = "N")]
    engine_threads: Option<NonZeroU16>,

    /// The hash table that the computer's searches share
    #[arg(long, env = "OUTFLANK_ENGINE_MB", value_name = "MB", default_value = "16")]
    engine_mb: NonZeroU16,

    /// Replies owed at which new games against the computer are refused
    #[arg(long, env = "OUTFLANK_MAX_REPLIES", value_name = "N", default_value = "500")]
    max_replies: NonZeroU32,

    /// Reviews, and also analyses, running or waiting
    #[arg(long, env = "OUTFLANK_MAX_STUDIES", value_name = "N", default_value = "64")]
    max_studies: NonZeroU16,

    /// Size of a posted form
    #[arg(long, env = "OUTFLANK_MAX_FORM_KB", value_name = "KB", default_value = "8")]
    max_form_kb: NonZeroU16,

    /// Size of an imported file
    #[arg(long, env = "OUTFLANK_MAX_UPLOAD_MB", value_name = "MB", default_value = "4")]
    max_upload_mb: NonZeroU16,

    /// Imports under way at once
    #[arg(long, env = "OUTFLANK_MAX_UPLOADS", value_name = "N", default_value = "48")]
    max_uploads: NonZeroU32,

    /// Seconds for a request's headers to arrive, and for a connection to stay idle
    #[arg(long, env = "OUTFLANK_HEADER_TIMEOUT", value_name = "SECONDS", default_value = "15")]
    header_timeout: NonZeroU16,

    /// Seconds for a request's body to arrive
    #[arg(long, env = "OUTFLANK_BODY_TIMEOUT", value_name = "SECONDS", default_value = "30")]
    body_timeout: NonZeroU16,

    /// `off` lifts every limit for one player or address, for load tests
    #[arg(long, env = "OUTFLANK_RATE_LIMIT", value_name = "on|off", default_value = "on", hide_possible_values = true,
        action = ArgAction::Set, value_parser = BoolishValueParser::new())]
    rate_limit: bool,

    /// New games a minute from one address; three minutes' worth may come at once
    #[arg(long, env = "OUTFLANK_GAMES_A_MINUTE", value_name = "N", default_value = "120")]
    games_a_minute: NonZeroU32,

    /// Unfinished games that one player may have made
    #[arg(long, env = "OUTFLANK_GAMES_PER_PLAYER", value_name = "N", default_value = "500")]
    games_per_player: NonZeroU32,

    /// Open event streams for one player
    #[arg(long, env = "OUTFLANK_STREAMS_PER_PLAYER", value_name = "N", default_value = "30")]
    streams_per_player: NonZeroU32,

    /// Open event streams for one address
    #[arg(long, env = "OUTFLANK_STREAMS_PER_ADDRESS", value_name = "N", default_value = "400")]
    streams_per_address: NonZeroU32,

    /// Reviews, analyses and imports under way for one address
    #[arg(long, env = "OUTFLANK_STUDIES_PER_ADDRESS", value_name = "N", default_value = "40")]
    studies_per_address: NonZeroU32,
}

impl Limits {
    pub fn for_live(&self, in_memory: bool) -> live::Settings {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        live::Settings {
            games_in_memory: self.max_games.get() as usize,
            games_per_player: self.rate_limit.then(|| self.games_per_player.get().into()),
            data_bytes: i64::from(
                self.max_data_mb.map_or(if in_memory { 256 } else { 4096 }, NonZeroU32::get),
            ) << 20,
            keep_days: Some(self.keep_days).filter(|&days| days > 0),
            engine_threads: self.engine_threads.map_or_else(cores, |threads| threads.get().into()),
            engine_megabytes: self.engine_mb.get().into(),
            replies: self.max_replies.get() as usize,
            studies: self.max_studies.get().into(),
        }
    }

    pub fn for_web(&self) -> web::Limits {
        web::Limits {
            form_bytes: usize::from(self.max_form_kb.get()) << 10,
            upload_bytes: usize::from(self.max_upload_mb.get()) << 20,
            header_time: Duration::from_secs(self.header_timeout.get().into()),
            body_time: Duration::from_secs(self.body_timeout.get().into()),
            streams: self.max_streams.get(),
            uploads: self.max_uploads.get(),
            per_client: self.rate_limit,
            games_a_minute: self.games_a_minute,
            streams_per_player: self.streams_per_player.get(),
            streams_per_address: self.streams_per_address.get(),
            studies_per_address: self.studies_per_address.get(),
        }
    }
}
