//! What can go wrong with Discord, in words that are safe to log.

use std::error::Error;
use std::time::Duration;

use itertools::Itertools;

const UNKNOWN_MEMBER: u64 = 10007;
const UNKNOWN_MESSAGE: u64 = 10008;
const UNKNOWN_USER: u64 = 10013;
const UNKNOWN_WEBHOOK: u64 = 10015;
const UNKNOWN_INTERACTION: u64 = 10062;
const ALREADY_ACKNOWLEDGED: u64 = 40060;
const INVALID_TOKEN: u64 = 50027;
const THREAD_ARCHIVED: u64 = 50083;

/// Words that came from the network, made short and plain enough for one line of the log.
pub fn loggable(text: &str) -> String {
    text.chars().filter(|letter| !letter.is_control()).take(200).collect()
}

/// Why one HTTP call failed. It holds no URL, because those of interactions contain their tokens.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CallError {
    #[error("Discord answered {status} (code {code}): {message}")]
    Refused { status: u16, code: u64, message: String },
    #[error("Discord's rate limit asks for a pause of {:.1} s", .0.as_secs_f64())]
    RateLimited(Duration),
    #[error("Cloudflare is blocking this host: {0}")]
    Blocked(String),
    #[error("no connection ({0})")]
    Unreachable(String),
    /// The call may have taken effect.
    #[error("no answer ({0})")]
    Unanswered(String),
    #[error("the answer has no readable {0}")]
    Unreadable(&'static str),
}

pub type Called<T = ()> = Result<T, CallError>;

impl CallError {
    /// Whether the same call may succeed later.
    pub fn is_passing(&self) -> bool {
        match self {
            Self::Refused { status, .. } => *status >= 500,
            Self::RateLimited(_) | Self::Blocked(_) | Self::Unreachable(_) | Self::Unanswered(_) => true,
            Self::Unreadable(_) => false,
        }
    }

    /// Whether the call may have been carried out all the same. A proxy can answer 5xx after Discord has acted.
    pub fn may_have_arrived(&self) -> bool {
        matches!(self, Self::Unanswered(_) | Self::Refused { status: 500.., .. })
    }

    pub fn is_answered_already(&self) -> bool {
        matches!(self, Self::Refused { code: ALREADY_ACKNOWLEDGED, .. })
    }

    pub fn is_too_late(&self) -> bool {
        matches!(self, Self::Refused { code: UNKNOWN_INTERACTION, .. })
    }

    pub fn is_dead_token(&self) -> bool {
        matches!(self, Self::Refused { code: UNKNOWN_WEBHOOK | INVALID_TOKEN, .. })
    }

    pub fn is_deleted_message(&self) -> bool {
        matches!(self, Self::Refused { code: UNKNOWN_MESSAGE, .. })
    }

    pub fn is_archived(&self) -> bool {
        matches!(self, Self::Refused { code: THREAD_ARCHIVED, .. })
    }

    pub fn is_unknown_member(&self) -> bool {
        matches!(self, Self::Refused { code: UNKNOWN_MEMBER | UNKNOWN_USER, .. })
    }

    /// How long to wait before another try: what Discord asked for, or else `backoff`.
    pub fn pause(&self, backoff: Option<Duration>) -> Duration {
        if let Self::RateLimited(asked) = self { *asked } else { backoff.unwrap_or_default() }
    }
}

impl From<reqwest::Error> for CallError {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes = std::iter::successors(error.source(), |&cause| cause.source()).collect_vec();
        match causes[..] {
            // A failed lookup or TCP connection names itself. Only the TLS handshake gives a bare I/O error.
            [_, cause] if error.is_connect() && cause.is::<std::io::Error>() => {
                Self::Unreachable(format!("TLS: {cause}"))
            }
            [_, ref causes @ ..] if error.is_connect() => Self::Unreachable(causes.iter().join(": ")),
            [] => Self::Unanswered(error.to_string()),
            _ => Self::Unanswered(causes.iter().join(": ")),
        }
    }
}

/// Why the bot cannot go on. Each says what the operator can do.
#[derive(Debug, thiserror::Error)]
pub enum DiscordError {
    #[error(
        "Discord rejected the token. In the Developer Portal, open your application, choose Bot, then Reset Token, \
         and put the new one in DISCORD_TOKEN, or in token_file's file if you use that"
    )]
    Token,
    #[error("cannot {0}: {1}. If discord_api_url is set, check it")]
    Call(&'static str, CallError),
    #[error("cannot set up HTTP: {0}")]
    Http(#[from] reqwest::Error),
    #[error("cannot open the gateway: {0}. It takes no proxy, so this machine must be able to reach it directly")]
    Gateway(Box<dyn Error + Send + Sync>),
    #[error("Discord closed the gateway with 4010, invalid shard. Check shard_count and shards")]
    InvalidShard,
    #[error(
        "Discord closed the gateway with 4011, sharding required. Start again, after raising shard_count if it is \
         set, and check shards"
    )]
    ShardingRequired,
    #[error("Discord keeps closing the gateway with {0} when a shard identifies. Check shard_count and shards")]
    ShardRefused(u16),
    #[error("Discord closed the gateway with {0}, so it no longer takes this version. Upgrade nim-bot")]
    Outdated(u16),
}

impl DiscordError {
    /// Explains a close of the gateway, if the bot must not connect again after it.
    pub(in crate::discord) fn of_close(code: u16, keeps_happening: bool) -> Option<Self> {
        match code {
            4004 => Some(Self::Token),
            4010 => Some(Self::InvalidShard),
            4011 => Some(Self::ShardingRequired),
            4012..=4014 => Some(Self::Outdated(code)),
            _ => keeps_happening.then_some(Self::ShardRefused(code)),
        }
    }

    /// Explains a failed call of start-up. `what` completes "cannot …".
    pub(in crate::discord) fn of_call(what: &'static str, error: CallError) -> Self {
        match error {
            CallError::Refused { status: 401, .. } => Self::Token,
            _ => Self::Call(what, error),
        }
    }
}
