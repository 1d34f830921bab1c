//! The running bot: start-up, signals and a bounded shutdown.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, timeout};
use tokio_util::task::TaskTracker;

use crate::config::Config;
use crate::discord::{self, Login};
use crate::host::{Host, Uptime};
use crate::store::{OpenError, Opened, Store};
use crate::{Failure, telemetry};

/// Together under the five seconds that a stop may take.
const FINISH_WITHIN: Duration = Duration::from_millis(3500);
const SCRUB_WITHIN: Duration = Duration::from_millis(900);
const CLOSE_WITHIN: Duration = Duration::from_millis(500);

pub async fn run(config: &Config) -> Result<(), Failure> {
    let uptime = Arc::<Uptime>::default();
    let login = Login::new(config.token()?, config, Arc::clone(&uptime))?;
    let mut stop = Box::pin(stop_signal()?);
    let (store, opened) = tokio::select! {
        opened = Store::open(&config.database) => opened?,
        () = &mut stop => return Ok(()),
    };
    let state = if opened == Opened::New { "created a new database" } else { "opened the existing database" };
    tracing::info!(database = %config.database, version = env!("CARGO_PKG_VERSION"), "{state}");

    if let Some(address) = config.metrics_address {
        telemetry::serve_health(address, store.clone(), Arc::clone(&uptime)).await?;
    }
    let tasks = TaskTracker::new();
    let host = Host::new(store.clone(), config.policy.clone(), Arc::clone(&uptime));
    let outdated = host.outdated();
    let result = tokio::select! {
        () = outdated => Err(OpenError::Newer(config.database.clone()).into()),
        Err(error) = discord::run(login, host, uptime, tasks.clone()) => Err(error.into()),
        () = stop => Ok(()),
        never = keep_scrubbed(&store) => match never {},
    };

    tasks.close();
    let finished = timeout(FINISH_WITHIN, tasks.wait()).await.is_ok();
    timeout(SCRUB_WITHIN, store.scrub()).await.ok();
    timeout(CLOSE_WITHIN, store.close()).await.ok();
    if result.is_ok() {
        tracing::info!(unfinished = if finished { 0 } else { tasks.len() }, "stopped");
    }
    result
}

/// Follows each erasure up within a minute, but not so often that a run of them keeps the database busy.
async fn keep_scrubbed(store: &Store) -> Infallible {
    loop {
        let scrubbed = store.scrub().await;
        if let Err(error) = &scrubbed {
            tracing::warn!(%error, "cannot scrub the database of erased ids; trying again");
        }
        sleep(Duration::from_secs(if let Ok(false) = scrubbed { 5 } else { 30 })).await;
    }
}

/// Listens from the moment it is called.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}
