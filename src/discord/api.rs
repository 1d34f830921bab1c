//! Calls to Discord, with bounded retries and with errors that are safe to log.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use secrecy::{ExposeSecret, SecretString};
use serenity::all::{ApplicationId, ChannelId, Http, HttpBuilder, HttpError, InteractionId, Message};
use tokio::sync::Semaphore;
use url::Url;

use super::message::{Body, Callback};
use crate::game::{self, MessageId};

const TIMEOUT: Duration = Duration::from_secs(4);
/// The pauses between tries. Together they leave most of an interaction's three seconds.
const PAUSES: [Duration; 2] = [Duration::from_millis(300), Duration::from_millis(700)];
/// Channel routes share Discord's 50 calls a second, and a mass of deadlines must not spend them at once.
const CHANNEL_CALLS_AT_ONCE: usize = 4;

const UNKNOWN_MESSAGE: isize = 10008;
const ALREADY_ACKNOWLEDGED: isize = 40060;

/// Holds no URL, because those of interactions contain their tokens.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CallError {
    #[error("Discord answered {status} (code {code})")]
    Refused { status: u16, code: isize },
    #[error("no connection")]
    Unreachable,
    /// The call may have taken effect.
    #[error("no answer in time")]
    Unanswered,
    #[error("an answer that is not Discord's")]
    Garbled,
}

impl CallError {
    pub fn is_passing(&self) -> bool {
        matches!(self, Self::Refused { status: 429 | 500.., .. } | Self::Unreachable | Self::Unanswered)
    }

    pub fn is_answered_already(&self) -> bool {
        matches!(self, Self::Refused { code: ALREADY_ACKNOWLEDGED, .. })
    }

    pub fn is_deleted_message(&self) -> bool {
        matches!(self, Self::Refused { code: UNKNOWN_MESSAGE, .. })
    }
}

impl From<serenity::Error> for CallError {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(answer)) => {
                Self::Refused { status: answer.status_code.as_u16(), code: answer.error.code }
            }
            serenity::Error::Http(HttpError::Request(error)) if error.is_connect() => Self::Unreachable,
            serenity::Error::Http(HttpError::Request(error)) if !error.is_decode() => Self::Unanswered,
            _ => Self::Garbled,
        }
    }
}

pub type Called<T = ()> = Result<T, CallError>;

/// Whether a call that may have arrived can be made again.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Repeat {
    Harmless,
    WouldDouble,
}

/// Which of an interaction's messages.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    Original,
    FollowUp(MessageId),
}

pub struct Api {
    /// For interaction routes. serenity's ratelimiter would keep a bucket for each interaction for ever.
    direct: Http,
    pub paced: Arc<Http>,
    channel_calls: Semaphore,
}

impl Api {
    pub fn new(token: &SecretString, origin: Option<&Url>) -> reqwest::Result<Self> {
        let client = reqwest::Client::builder().use_rustls_tls().timeout(TIMEOUT).build()?;
        let builder = || {
            let builder = HttpBuilder::new(token.expose_secret()).client(client.clone());
            match origin {
                // serenity ignores a proxy unless its ratelimiter is off.
                Some(origin) => builder.proxy(origin.as_str()).ratelimiter_disabled(true),
                None => builder,
            }
        };
        Ok(Self {
            direct: builder().ratelimiter_disabled(true).build(),
            paced: Arc::new(builder().build()),
            channel_calls: Semaphore::new(CHANNEL_CALLS_AT_ONCE),
        })
    }

    pub fn set_application(&self, id: ApplicationId) {
        self.direct.set_application_id(id);
        self.paced.set_application_id(id);
    }

    pub async fn respond(&self, id: InteractionId, token: &str, callback: &Callback<'_>) -> Called {
        let has_tried = AtomicBool::new(false);
        let once = || async {
            let is_retry = has_tried.swap(true, Ordering::Relaxed);
            match self.direct.create_interaction_response(id, token, callback, vec![]).await.map_err(CallError::from) {
                // An earlier try arrived after all.
                Err(error) if is_retry && error.is_answered_already() => Ok(()),
                result => result,
            }
        };
        call("respond", Repeat::Harmless, once).await
    }

    pub async fn follow_up(&self, token: &str, body: &Body) -> Called<MessageId> {
        call("follow up", Repeat::WouldDouble, || self.direct.create_followup_message(token, body, vec![]))
            .await
            .map(id)
    }

    pub async fn edit(&self, token: &str, target: Target, body: &Body) -> Called<MessageId> {
        let once = || async {
            match target {
                Target::Original => self.direct.edit_original_interaction_response(token, body, vec![]).await,
                Target::FollowUp(message) => {
                    self.direct.edit_followup_message(token, theirs(message.0), body, vec![]).await
                }
            }
        };
        call("edit", Repeat::Harmless, once).await.map(id)
    }

    pub async fn find_original(&self, token: &str) -> Called<MessageId> {
        call("find", Repeat::Harmless, || self.direct.get_original_interaction_response(token)).await.map(id)
    }

    pub async fn delete_original(&self, token: &str) -> Called {
        call("delete", Repeat::Harmless, || self.direct.delete_original_interaction_response(token)).await
    }

    pub async fn edit_in(&self, channel: game::ChannelId, message: MessageId, body: &Body) -> Called<MessageId> {
        let _turn = self.channel_calls.acquire().await;
        let once = || self.paced.edit_message(theirs::<ChannelId>(channel.0), theirs(message.0), body, vec![]);
        call("edit in channel", Repeat::Harmless, once).await.map(id)
    }

    pub async fn post_in(&self, channel: game::ChannelId, body: &Body) -> Called<MessageId> {
        let _turn = self.channel_calls.acquire().await;
        call("post in channel", Repeat::WouldDouble, || self.paced.send_message(theirs(channel.0), vec![], body))
            .await
            .map(id)
    }
}

async fn call<T, E: Into<CallError>, F: Future<Output = Result<T, E>>>(
    what: &'static str,
    repeat: Repeat,
    once: impl Fn() -> F,
) -> Called<T> {
    let mut pauses = PAUSES.into_iter();
    loop {
        let error: CallError = match once().await {
            Ok(value) => return Ok(value),
            Err(error) => error.into(),
        };
        let may_help = error.is_passing() && (error != CallError::Unanswered || repeat == Repeat::Harmless);
        let Some(pause) = pauses.next().filter(|_| may_help) else {
            metrics::counter!("nim_discord_errors_total", "call" => what).increment(1);
            tracing::warn!(call = what, %error, "a call to Discord failed");
            return Err(error);
        };
        tokio::time::sleep(pause).await;
    }
}

#[expect(clippy::needless_pass_by_value, reason = "made to be mapped over a result")]
fn id(message: Message) -> MessageId {
    MessageId(ours(message.id))
}

pub fn ours(id: impl Into<u64>) -> i64 {
    id.into().cast_signed()
}

/// serenity's ids panic on zero, which a damaged row could hold.
pub fn theirs<Id: From<u64>>(id: i64) -> Id {
    id.cast_unsigned().max(1).into()
}
