//! Start-up: who the bot is, which shards to run, and its command.

use std::time::Duration;

use secrecy::SecretString;
use serenity::all::{ApplicationId, CommandId, Permissions};
use url::Url;

use super::api::{Api, CallError, Called, ours};
use super::commands;
use crate::config::Sharding;
use crate::game::UserId;
use crate::store::Shard;

const LONGEST_PAUSE: Duration = Duration::from_mins(1);

#[derive(Debug, thiserror::Error)]
pub enum DiscordError {
    #[error(
        "Discord rejected the token. In the Developer Portal, open your application, choose Bot, then Reset Token, \
         and put the new one in DISCORD_TOKEN"
    )]
    Token,
    #[error("cannot {0}: {1}. Check the network, and discord_api_url if it is set")]
    Call(&'static str, CallError),
    #[error("cannot set up HTTP: {0}")]
    Http(#[from] reqwest::Error),
    #[error("Discord closed the gateway with 4010, invalid shard. Check shard_count and shards")]
    InvalidShard,
    #[error(
        "Discord closed the gateway with 4011, sharding required. Start again, after raising shard_count if it is set"
    )]
    ShardingRequired,
    #[error("Discord closed the gateway with {0}, so it no longer takes this version. Upgrade nim-bot")]
    Outdated(u16),
}

pub struct Login {
    api: Api,
}

/// All that the bot needs to know to connect.
pub(super) struct Session {
    pub api: Api,
    pub application: ApplicationId,
    pub bot: UserId,
    pub command: Option<CommandId>,
    pub gateway_url: String,
    pub shards: Vec<Shard>,
}

impl Login {
    pub fn new(token: &SecretString, origin: Option<&Url>) -> Result<Self, DiscordError> {
        Ok(Self { api: Api::new(token, origin)? })
    }

    /// Tries the token once, and returns the invite link.
    pub async fn check(&self) -> Result<String, DiscordError> {
        let application = self.api.paced.get_current_application_info().await;
        Ok(invite_link(application.map_err(|error| failure("reach Discord", error.into()))?.id))
    }

    /// Waits for as long as Discord is out of reach.
    pub(super) async fn patiently(self, sharding: Sharding) -> Result<Session, DiscordError> {
        let http = &self.api.paced;
        let gateway = persist("reach Discord", || async { Ok(http.get_bot_gateway().await?) }).await?;
        let identity = || async { Ok(tokio::try_join!(http.get_current_application_info(), http.get_current_user())?) };
        let (application, user) = persist("read the application", identity).await?;
        self.api.set_application(application.id);

        let shards = sharding.shards(gateway.shards);
        let registered = if shards.iter().any(|shard| shard.index == 0) {
            persist("register /nim", || async { Ok(http.create_global_commands(&[commands::tree()]).await?) }).await?
        } else {
            // Wanted only to make commands clickable.
            http.get_global_commands().await.unwrap_or_default()
        };

        // Identifying past the daily limit would get the token reset.
        let limit = gateway.session_start_limit;
        if limit.remaining < shards.len() as u64 {
            tracing::warn!(seconds = limit.reset_after / 1000, "Discord allows no more connections today; waiting");
            tokio::time::sleep(Duration::from_millis(limit.reset_after)).await;
        }
        Ok(Session {
            api: self.api,
            application: application.id,
            bot: UserId(ours(user.id)),
            command: registered.iter().find(|command| command.name == commands::NAME).map(|command| command.id),
            gateway_url: gateway.url,
            shards,
        })
    }
}

impl Session {
    pub fn invite_link(&self) -> String {
        invite_link(self.application)
    }
}

/// The permissions serve only to edit a board once its interaction's token has expired.
fn invite_link(application: ApplicationId) -> String {
    let permissions =
        (Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES | Permissions::SEND_MESSAGES_IN_THREADS).bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={permissions}"
    )
}

async fn persist<T, F: Future<Output = Called<T>>>(
    what: &'static str,
    once: impl Fn() -> F,
) -> Result<T, DiscordError> {
    let mut pause = Duration::from_secs(1);
    loop {
        match once().await {
            Err(error) if error.is_passing() => {
                tracing::warn!(%error, retry_in_seconds = pause.as_secs(), "cannot {what}");
                tokio::time::sleep(pause).await;
                pause = (pause * 2).min(LONGEST_PAUSE);
            }
            result => return result.map_err(|error| failure(what, error)),
        }
    }
}

fn failure(what: &'static str, error: CallError) -> DiscordError {
    match error {
        CallError::Refused { status: 401, .. } => DiscordError::Token,
        _ => DiscordError::Call(what, error),
    }
}
