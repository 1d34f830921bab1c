//! Settings: flat keys in an optional TOML file, overridden by `NIM_<KEY>` in `.env` and then in the environment.

mod sources;
mod values;

#[cfg(test)]
mod tests;

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use secrecy::SecretString;
use url::Url;

use crate::game::Shard;
use crate::host::Policy;
use crate::store::DatabaseUrl;
use sources::Sources;

const DEFAULT_FILE: &str = "config.toml";
const ENV_FILE: &str = ".env";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Key {
    Token,
    TokenFile,
    DatabaseUrl,
    DiscordApiUrl,
    ChallengeTimeout,
    IdleTimeout,
    RatedClock,
    RatedPairingsPerDay,
    InteractionsPerMinute,
    PrivacyUrl,
    LogFormat,
    MetricsAddress,
    ShardCount,
    Shards,
}

#[derive(Debug)]
pub struct Config {
    token: Option<SecretString>,
    token_file: Option<PathBuf>,
    pub database: DatabaseUrl,
    pub discord_api_url: Url,
    pub policy: Policy,
    pub log_format: LogFormat,
    pub metrics_address: Option<SocketAddr>,
    pub sharding: Sharding,
    /// Variables that begin with `NIM_` and are nothing like a key. They may be another program's.
    pub ignored: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum LogFormat {
    Text,
    Json,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharding {
    /// All of as many shards as Discord recommends.
    Recommended,
    /// From `first` to `last`, both included.
    Fixed { first: u32, last: u32, count: NonZeroU32 },
}

/// Each says what to do, and none repeats a secret.
#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error("cannot read {0}: {1}. Check the path, and that the file is saved as UTF-8")]
    Unreadable(PathBuf, std::io::Error),
    #[error("{path}, line {line}: {problem}. Write each setting as key = \"value\", as in config.example.toml")]
    Syntax { path: PathBuf, line: usize, problem: String },
    #[error(
        "{ENV_FILE}, line {0}: cannot read it. Write each setting as NAME=value, with single quotes around any spaces"
    )]
    EnvSyntax(usize),
    #[error(
        "{place}: a backslash there begins an escape, such as \\n for a new line. Put the value in single quotes, which \
         keep backslashes as they are:\n{working_line}"
    )]
    Backslash { place: String, working_line: String },
    #[error("unknown setting {name} in {place}. {advice}")]
    UnknownKey { name: String, place: String, advice: String },
    #[error("bad value for {origin}: {advice}")]
    BadValue { origin: String, advice: String },
    #[error(
        "no token. Set DISCORD_TOKEN, or token in config.toml, to the one on the Bot page of your application at \
         https://discord.com/developers/applications. To try the game without Discord, run: nim-bot play"
    )]
    NoToken,
    #[error("both the token and token_file are set. Remove one of them")]
    TwoTokens,
    /// The path is not shown, since it may be a token that was put in the wrong setting.
    #[error("cannot read token_file: {0}. It is the path of a file, and the token itself goes in DISCORD_TOKEN")]
    UnreadableToken(std::io::Error),
}

impl Config {
    /// Reads `path`, which must exist, or else `config.toml` if there is one. Then come `.env` and the environment.
    pub fn load(path: Option<&Path>) -> Result<Self, ConfigError> {
        let read = |file: &Path, is_optional| match std::fs::read_to_string(file) {
            Err(error) if is_optional && error.kind() == std::io::ErrorKind::NotFound => Ok(String::new()),
            read => read.map_err(|error| ConfigError::Unreadable(file.into(), error)),
        };
        let (file, env_file) = (path.unwrap_or(Path::new(DEFAULT_FILE)), Path::new(ENV_FILE));
        let mut sources = Sources::default();
        sources.add_toml(file, &read(file, path.is_none())?)?;
        // Python's virtual environments are often folders of this name.
        if !env_file.is_dir() {
            sources.add_env_file(&read(env_file, true)?)?;
        }
        let lossy = |text: std::ffi::OsString| text.to_string_lossy().into_owned();
        sources
            .add_variables(std::env::vars_os().map(|(name, value)| (lossy(name), lossy(value))), "the environment")?;
        Self::from_sources(sources)
    }

    fn from_sources(sources: Sources) -> Result<Self, ConfigError> {
        let count = sources.optional(Key::ShardCount, values::positive)?;
        let range = sources.optional(Key::Shards, |text| values::shards(text, count))?;
        Ok(Self {
            token: sources.optional(Key::Token, values::token)?,
            token_file: sources.optional(Key::TokenFile, |path| Ok(path.into()))?,
            database: sources.or(Key::DatabaseUrl, "sqlite://nim.db", values::database)?,
            discord_api_url: sources.or(Key::DiscordApiUrl, "https://discord.com", values::origin)?,
            policy: Policy {
                challenge_timeout: sources.or(Key::ChallengeTimeout, "10m", values::duration)?,
                idle_timeout: sources.or(Key::IdleTimeout, "24h", values::duration)?,
                rated_clock: sources.or(Key::RatedClock, "60s", values::clock)?,
                rated_pairings_per_day: sources.or(Key::RatedPairingsPerDay, "5", values::positive)?,
                interactions_per_minute: sources.or(Key::InteractionsPerMinute, "120", values::limit)?,
                privacy_url: sources.optional(Key::PrivacyUrl, values::link)?,
            },
            log_format: sources.or(Key::LogFormat, "text", values::log_format)?,
            metrics_address: sources.optional(Key::MetricsAddress, values::address)?,
            sharding: count.map_or(Sharding::Recommended, |count| {
                let (first, last) = range.unwrap_or((0, count.get() - 1));
                Sharding::Fixed { first, last, count }
            }),
            ignored: sources.ignored,
        })
    }

    /// The file is read only now, since `backup` and the like need no token and may be run by someone who cannot.
    pub fn token(&self) -> Result<SecretString, ConfigError> {
        match (&self.token, &self.token_file) {
            (Some(token), None) => Ok(token.clone()),
            (None, Some(file)) => {
                let text = std::fs::read_to_string(file).map_err(ConfigError::UnreadableToken)?;
                let origin = format!("the token in {}", file.display());
                values::token(values::unquoted(&text)).map_err(|advice| ConfigError::BadValue { origin, advice })
            }
            (Some(_), Some(_)) => Err(ConfigError::TwoTokens),
            (None, None) => Err(ConfigError::NoToken),
        }
    }
}

impl Sharding {
    pub fn shards(self, recommended: u32) -> Vec<Shard> {
        let (indices, count) = match self {
            Self::Recommended => (0..=recommended.saturating_sub(1), recommended.max(1)),
            Self::Fixed { first, last, count } => (first..=last, count.get()),
        };
        indices.map(|index| Shard { index, count }).collect()
    }
}
