//! Discord, through serenity: the only part of the crate that names it.

mod commands;
mod deadlines;
mod delivery;
mod gateway;
mod http;
mod interaction;
mod login;
mod message;

#[cfg(test)]
mod tests;

use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use backon::BackoffBuilder;
use futures_util::future::select_all;
use tokio::time::sleep;
use tokio_util::task::TaskTracker;

pub use http::error::DiscordError;
pub use login::Login;

use crate::game::{Language, Shard, Timestamp};
use crate::host::{Card, Host, Uptime};
use crate::view::{View, invite_link};
use delivery::archived::Archived;
use delivery::plan::Viewer;
use delivery::tracker::Tracker;
use delivery::watermark::Watermark;
use gateway::Gateway;
use http::api::Api;
use interaction::download::Downloads;
use interaction::lateness::Arrivals;
use login::{Identity, Registration};
use message::{Body, Renderer};

const TIDY_EVERY: Duration = Duration::from_secs(5);

/// What every task that answers Discord shares.
struct Bot {
    host: Host,
    uptime: Arc<Uptime>,
    /// In English. Each message takes it into its own language.
    view: View,
    renderer: Renderer,
    api: Api,
    tracker: Tracker,
    archived: Archived,
    downloads: Downloads,
    arrivals: Mutex<Arrivals>,
    /// When the interactions that have yet to be decided were made.
    undecided: Watermark,
    /// Since when the messages that have a worker have been behind their cards.
    behind: Watermark,
    /// Those of them that are only letting changes gather before their next edit.
    resting: Watermark,
    tasks: TaskTracker,
}

/// Serves until something cannot be recovered. Dropping it disconnects, and leaves what is in flight in `tasks`.
pub async fn run(
    login: Login,
    host: Host,
    uptime: Arc<Uptime>,
    tasks: TaskTracker,
) -> Result<Infallible, DiscordError> {
    let Identity { token, http, application, bot, registration, shards, identifies } = login.patiently(&host).await?;
    let (Registration::Done(command) | Registration::Owed(command)) = registration;
    tracing::info!(link = %invite_link(application.id), "invite the bot to a server");
    application.warning().inspect(|warning| tracing::warn!("{warning}"));
    let bot = Arc::new(Bot {
        host,
        uptime,
        view: View { bot, language: Language::ENGLISH },
        renderer: Renderer::new(command),
        api: Api { http, application: application.id },
        tracker: Tracker::default(),
        archived: Archived::default(),
        downloads: Downloads::default(),
        arrivals: Mutex::default(),
        undecided: Watermark::default(),
        behind: Watermark::default(),
        resting: Watermark::default(),
        tasks,
    });
    let mut deadlines = Vec::new();
    for &shard in &shards {
        deadlines.push(Box::pin(bot.run_deadlines(shard, bot.take_over(shard).await)));
    }
    let gateway = Gateway::new(Arc::clone(&bot), token, identifies);
    let connections = shards.iter().map(|&shard| Box::pin(gateway.keep_connected(shard)));
    tokio::select! {
        (fatal, ..) = select_all(connections) => fatal,
        (never, ..) = select_all(deadlines) => Ok(never),
        never = bot.watch_api(&shards) => Ok(never),
        never = bot.run_daily_posts(&shards) => Ok(never),
        never = bot.watch_calendar() => Ok(never),
        never = bot.finish(registration, &application) => Ok(never),
        never = bot.stay_awake() => Ok(never),
        never = bot.keep_tidy() => Ok(never),
    }
}

impl Bot {
    /// A card as one viewer sees it.
    async fn card_body(&self, card: &Card, viewer: Viewer) -> Body {
        let (view, card) = (self.view.in_language(viewer.language(card)), card.clone());
        self.renderer.body(&card.effort().run(move || view.card(&card)).await)
    }

    async fn take_over(&self, shard: Shard) -> Timestamp {
        let mut pauses = http::retry::SLOW.build();
        loop {
            match self.host.take_over(shard, self.uptime.now()).await {
                Ok(shown_until) => return shown_until,
                Err(error) => tracing::error!(%error, "start-up is waiting for the database"),
            }
            sleep(pauses.next().unwrap_or_default()).await;
        }
    }

    async fn keep_tidy(self: &Arc<Self>) -> Infallible {
        loop {
            sleep(TIDY_EVERY).await;
            self.host.tidy(self.uptime.now()).await;
            self.refresh(self.archived.due());
            self.tracker.tidy();
            self.api.http.limits.tidy();
        }
    }
}
