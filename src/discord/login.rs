//! Start-up: who the bot is, which shards to run, and its command.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use backon::Retryable;
use secrecy::SecretString;
use serenity::all::CommandId;
use tokio::time::sleep;

use super::Bot;
use super::gateway::Identifies;
use super::gateway::probe::Probe;
use super::http::application::Application;
use super::http::client::Http;
use super::http::error::{CallError, Called, DiscordError};
use super::http::retry::{self, patiently};
use crate::config::{Config, Sharding};
use crate::game::{Shard, UserId};
use crate::host::{GatewayAddress, Host, Uptime};
use crate::view::invite_link;

/// How many of the day's 1,000 identifies the bot allows itself while Discord will not say how many are left.
const UNCOUNTED_IDENTIFIES: u64 = 200;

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
    pub registration: Registration,
    pub shards: Vec<Shard>,
    pub identifies: Identifies,
}

/// How `/nim` stands, with its id if that is known.
#[derive(Clone, Copy)]
pub(super) enum Registration {
    Done(Option<CommandId>),
    /// Discord has not taken this version's command yet.
    Owed(Option<CommandId>),
}

impl Login {
    pub fn new(token: SecretString, config: &Config, uptime: Arc<Uptime>) -> Result<Self, DiscordError> {
        let http = Http::new(&token, &config.discord_api_url, config.sharding, uptime)?;
        Ok(Self { token, http, sharding: config.sharding })
    }

    /// Tries the token once, and returns the invite link, with any warning about the application's settings.
    pub async fn check_token(&self) -> Result<(String, Option<&'static str>), DiscordError> {
        let application = self.http.application().await;
        let application = application.map_err(|error| DiscordError::of_call("reach Discord", error))?;
        Ok((invite_link(application.id), application.warning()))
    }

    /// Opens the gateway once, without identifying.
    pub async fn check_gateway(&self) -> Result<(), DiscordError> {
        let info = self.http.gateway_info().await.map_err(|error| DiscordError::of_call("reach Discord", error))?;
        Probe::open(&info.address.url).await.map_err(|error| DiscordError::Gateway(error.into()))?.close().await;
        Ok(())
    }

    /// Waits for as long as Discord is out of reach, but not for what the bot can serve without.
    pub(super) async fn patiently(self, host: &Host) -> Result<Identity, DiscordError> {
        let Self { token, http, sharding } = self;
        let (gateway, identifies_left) = patiently("reach Discord", || find_gateway(&http, host)).await?;
        let (application, bot) = tokio::try_join!(
            patiently("read the application", || http.application()),
            patiently("read the bot's user", || http.bot_user()),
        )?;
        let shards = sharding.shards(gateway.recommended_shards);
        let registration = if shards.iter().any(|shard| shard.index == 0) {
            patiently("register /nim", || register(&http, &application)).await?
        } else {
            // The id is wanted only to make commands clickable.
            Registration::Done(http.find_command(&application).await.unwrap_or_default())
        };
        let identifies = Identifies::new(gateway.url, identifies_left);
        Ok(Identity { token, http, application, bot, registration, shards, identifies })
    }
}

/// Gives the gateway, and how many identifies are left today. Discord can hold the route that tells both back for most
/// of a day, and then what an earlier process was told will do.
async fn find_gateway(http: &Http, host: &Host) -> Called<(GatewayAddress, u64)> {
    let origin = http.origin.origin().ascii_serialization();
    let error = match retry::briefly(|| http.gateway_info()).await {
        Ok(info) => {
            // If the database is failing, the rest of start-up will say so.
            host.remember_gateway(&origin, &info.address).await.ok();
            return Ok((info.address, info.identifies_left));
        }
        Err(error) => error,
    };
    let address = match (host.known_gateway(&origin).await.unwrap_or_default(), &error) {
        (Some(known), _) if error.is_passing() => known,
        (None, CallError::RateLimited(_)) => GatewayAddress { url: http.gateway_url().await?, recommended_shards: 1 },
        _ => return Err(error),
    };
    Ok((address, UNCOUNTED_IDENTIFIES))
}

/// It fails only if there is no command to serve with.
async fn register(http: &Http, application: &Application) -> Called<Registration> {
    let error = match retry::briefly(|| http.register(application)).await {
        Ok(command) => return Ok(Registration::Done(command)),
        Err(error) => error,
    };
    match http.find_command(application).await {
        Ok(None) => Err(error),
        found => {
            tracing::warn!(%error, "cannot register /nim, so the bot serves with the command that is already there");
            Ok(Registration::Owed(found.unwrap_or_default()))
        }
    }
}

impl Bot {
    /// Goes on trying a registration that has failed at start-up.
    pub(super) async fn finish(&self, registration: Registration, application: &Application) -> Infallible {
        if let Registration::Owed(_) = registration {
            let (first, register) = (Duration::from_secs(2), || self.api.http.register(application));
            sleep(first).await;
            if let Ok(command) = register.retry(retry::pauses(first * 2, Duration::from_mins(30))).await {
                self.renderer.learn(command);
                tracing::info!("registered /nim");
            }
        }
        std::future::pending().await
    }
}
