//! The routes that are about the bot itself. Each reads only the fields that the bot uses.

use std::time::Duration;

use reqwest::Method;
use serde_json::Value;
use serenity::all::{CommandId, InstallationContext};

use super::client::Http;
use super::error::{CallError, Called};
use super::json::{self, BadField};
use super::rate_limit::Resource;
use crate::discord::commands;
use crate::game::{ApplicationId, UserId};
use crate::host::GatewayAddress;

pub struct Application {
    pub id: ApplicationId,
    /// Where its owner lets it be installed: in servers, by users, or both.
    pub installations: Vec<InstallationContext>,
    /// Whether its Default Install Settings for servers lack the scope `bot`.
    is_added_without_bot: bool,
}

/// What Discord says about connecting.
#[derive(Clone)]
pub struct GatewayInfo {
    pub address: GatewayAddress,
    /// How many more sessions all shards together may begin today.
    pub identifies_left: u64,
    /// How long it is until that allowance is renewed.
    pub renewed_after: Duration,
}

impl From<BadField> for CallError {
    fn from(field: BadField) -> Self {
        Self::Unreadable(field.0)
    }
}

impl Http {
    async fn get(&self, route: &'static str) -> Called<Value> {
        self.send(route, Resource::Route(route), self.request(Method::GET, format_args!("{route}"))).await
    }

    pub async fn gateway_info(&self) -> Called<GatewayInfo> {
        let info = self.get("gateway/bot").await?;
        Ok(GatewayInfo {
            address: GatewayAddress {
                url: json::text(&info, "/url")?.to_owned(),
                recommended_shards: json::number(&info, "/shards")?,
            },
            identifies_left: json::number(&info, "/session_start_limit/remaining")?,
            renewed_after: Duration::from_millis(json::number(&info, "/session_start_limit/reset_after").unwrap_or(0)),
        })
    }

    /// This route has a rate limit of its own, but recommends no number of shards.
    pub async fn gateway_url(&self) -> Called<String> {
        Ok(json::text(&self.get("gateway").await?, "/url")?.to_owned())
    }

    pub async fn bot_user(&self) -> Called<UserId> {
        Ok(UserId(json::id(&self.get("users/@me").await?, "/id")?))
    }

    pub async fn application(&self) -> Called<Application> {
        let application = self.get("applications/@me").await?;
        let known = [("0", InstallationContext::Guild), ("1", InstallationContext::User)];
        let enabled = known.into_iter().filter(|(key, _)| application["integration_types_config"].get(key).is_some());
        let scopes = application["integration_types_config"]["0"]["oauth2_install_params"]["scopes"].as_array();
        Ok(Application {
            id: ApplicationId(json::id(&application, "/id")?),
            is_added_without_bot: scopes.is_some_and(|scopes| scopes.iter().all(|scope| scope != "bot")),
            installations: enabled.map(|(_, installation)| installation).collect(),
        })
    }

    /// Creates or updates `/nim`, and leaves the application's other commands alone.
    pub async fn register(&self, application: &Application) -> Called<Option<CommandId>> {
        let request = self.request(Method::POST, format_args!("applications/{}/commands", application.id.0));
        let request = request.json(&commands::tree(&application.installations));
        Ok(command_id(&self.send("register", Resource::Route("register"), request).await?))
    }

    /// The id of `/nim`, if it has been registered before.
    pub async fn find_command(&self, application: &Application) -> Called<Option<CommandId>> {
        let request = self.request(Method::GET, format_args!("applications/{}/commands", application.id.0));
        let all = self.send("find /nim", Resource::Route("find /nim"), request).await?;
        Ok(all.as_array().into_iter().flatten().find(|command| command["name"] == commands::NAME).and_then(command_id))
    }
}

fn command_id(command: &Value) -> Option<CommandId> {
    json::id(command, "/id").ok().map(|id| id.cast_unsigned().into())
}

impl Application {
    /// What its owner should change in the Developer Portal, if anything.
    pub fn warning(&self) -> Option<&'static str> {
        self.is_added_without_bot.then_some(
            "Add App installs this application without its bot, so tournaments and the daily post cannot work there. In \
             the Developer Portal, under Installation, add the scope bot to the Default Install Settings",
        )
    }
}
