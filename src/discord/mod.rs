//! Discord, through serenity: the only part of the crate that names it.

mod api;
mod application;
mod commands;
mod connection;
mod delivery;
mod error;
mod gateway;
mod http;
mod incoming;
mod json;
mod link;
mod login;
mod message;
mod plan;
mod rate_limit;
mod reply;
mod request;
mod responder;
mod retry;
mod serve;
mod tracker;

#[cfg(test)]
mod tests;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use futures_util::future::select_all;
use tokio_util::task::TaskTracker;

pub use error::DiscordError;
pub use link::Links;
pub use login::Login;

use crate::config::Sharding;
use crate::game::Shard;
use crate::host::Host;
use crate::view::View;
use api::Api;
use gateway::Gateway;
use link::Link;
use message::Renderer;
use tracker::Tracker;

const TIDY_EVERY: Duration = Duration::from_secs(5);

/// What every task that answers Discord shares.
struct Bot {
    host: Host,
    view: View,
    renderer: Renderer,
    api: Api,
    tracker: Tracker,
    tasks: TaskTracker,
}

/// Serves until something cannot be recovered. Dropping it disconnects, and leaves what is in flight in `tasks`.
pub async fn run(login: Login, sharding: Sharding, host: Host, links: &Links, tasks: TaskTracker) -> DiscordError {
    let session = match login.patiently(sharding).await {
        Ok(session) => session,
        Err(error) => return error,
    };
    tracing::info!(link = %session.application.invite_link(), "invite the bot to a server");
    let gateway = Gateway::new(&session);
    let links = links.open(session.shards.len());
    let bot = Arc::new(Bot {
        host,
        view: View { bot: session.bot },
        renderer: Renderer::new(session.command),
        api: Api { http: session.http, application: session.application.id },
        tracker: Tracker::default(),
        tasks,
    });
    let shards = || session.shards.iter().copied().zip(links);
    let connections = select_all(shards().map(|(shard, link)| Box::pin(gateway.keep_connected(shard, link, &bot))));
    let deadlines = select_all(shards().map(|(shard, link)| Box::pin(bot.run_deadlines(shard, link))));
    tokio::select! {
        (error, ..) = connections => error,
        (never, ..) = deadlines => match never {},
        never = bot.keep_tidy() => match never {},
    }
}

impl Bot {
    /// Sweeps after each proof that the gateway is alive, and only up to the time proved. So no flag falls
    /// while a move may still be on its way.
    async fn run_deadlines(self: &Arc<Self>, shard: Shard, link: &Link) -> Infallible {
        let mut proofs = link.proofs();
        let mut is_failing = false;
        loop {
            // The sender is in `link`, so this cannot fail.
            proofs.changed().await.ok();
            let Some(moment) = *proofs.borrow_and_update() else { continue };
            let bot = Arc::clone(self);
            // A task of its own, so that stopping does not cancel a commit and a panic ends only this sweep.
            let sweep = self.tasks.spawn(async move {
                let show = |effects: Vec<_>| effects.iter().for_each(|effect| bot.apply(effect));
                bot.host.sweep(shard, moment, show).await
            });
            let failure = sweep.await.ok().and_then(Result::err);
            if let Some(error) = failure.as_ref().filter(|_| !is_failing) {
                tracing::error!(%error, shard = shard.index, "deadlines are waiting for the database");
            }
            is_failing = failure.is_some();
        }
    }

    async fn keep_tidy(&self) -> Infallible {
        loop {
            tokio::time::sleep(TIDY_EVERY).await;
            self.host.tidy(SystemTime::now().into()).await;
            self.tracker.tidy();
            self.api.http.limits.tidy();
        }
    }
}
