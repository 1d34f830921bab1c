//! Start-up: who the bot is, which shards to run, and its command.

use std::sync::Arc;

use secrecy::SecretString;
use serenity::all::CommandId;

use super::application::Application;
use super::error::DiscordError;
use super::gateway::probe::Probe;
use super::http::Http;
use super::retry::patiently;
use crate::config::{Config, Sharding};
use crate::game::{Shard, UserId};
use crate::host::Uptime;

pub struct Login {
    token: SecretString,
    http: Http,
    sharding: Sharding,
}

/// All that the bot needs to know to connect.
pub(super) struct Identity {
    pub token: SecretString,
    pub http: Http,
    pub application: Application,
    pub bot: UserId,
    pub command: Option<CommandId>,
    pub shards: Vec<Shard>,
}

impl Login {
    pub fn new(token: SecretString, config: &Config, uptime: Arc<Uptime>) -> Result<Self, DiscordError> {
        let http = Http::new(&token, &config.discord_api_url, config.sharding, uptime)?;
        Ok(Self { token, http, sharding: config.sharding })
    }

    /// Tries the token once, and returns the invite link.
    pub async fn check_token(&self) -> Result<String, DiscordError> {
        let application = self.http.application().await;
        Ok(application.map_err(|error| DiscordError::of_call("reach Discord", error))?.invite_link())
    }

    /// Opens the gateway once, without identifying.
    pub async fn check_gateway(&self) -> Result<(), DiscordError> {
        let info = self.http.gateway_info().await.map_err(|error| DiscordError::of_call("reach Discord", error))?;
        Probe::open(&info.url).await.map_err(DiscordError::Gateway)?.close().await;
        Ok(())
    }

    /// Waits for as long as Discord is out of reach.
    pub(super) async fn patiently(self) -> Result<Identity, DiscordError> {
        let Self { token, http, sharding } = self;
        let gateway = patiently("reach Discord", || http.gateway_info()).await?;
        let (application, bot) = tokio::try_join!(
            patiently("read the application", || http.application()),
            patiently("read the bot's user", || http.bot_user()),
        )?;
        let shards = sharding.shards(gateway.recommended_shards);
        let command = if shards.iter().any(|shard| shard.index == 0) {
            patiently("register /nim", || http.register(&application)).await?
        } else {
            // The id is wanted only to make commands clickable.
            http.find_command(&application).await.unwrap_or_default()
        };
        Ok(Identity { token, http, application, bot, command, shards })
    }
}
