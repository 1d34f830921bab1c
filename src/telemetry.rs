//! Logs, the health check and metrics.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::http::StatusCode;
use axum::routing::get;
use metrics_exporter_prometheus::PrometheusBuilder;
use tokio::net::TcpListener;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::Failure;
use crate::config::LogFormat;
use crate::host::Uptime;
use crate::store::Store;

const RESPONSE_BUCKETS: [f64; 8] = [0.01, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0];
const UPKEEP_EVERY: Duration = Duration::from_secs(5);

/// Logs this crate's events alone. Those of its dependencies can hold URLs and payloads, and so tokens.
pub fn start_logging(format: LogFormat) {
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_target(false);
    let lines = match format {
        LogFormat::Text => lines.boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    let own = Targets::new().with_target(env!("CARGO_CRATE_NAME"), Level::INFO);
    tracing_subscriber::registry().with(lines).with(own).try_init().ok();
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(at = panic.location().map(ToString::to_string), cause = panic.payload_as_str(), "panicked");
    }));
}

/// Serves `/healthz` and `/metrics` in the background.
pub async fn serve_health(address: SocketAddr, store: Store, uptime: Arc<Uptime>) -> Result<(), Failure> {
    let listener = TcpListener::bind(address).await;
    let listener =
        listener.map_err(|error| format!("cannot listen on {address}: {error}. Choose another metrics_address"))?;
    tracing::info!(address = %listener.local_addr()?, "serving /healthz and /metrics");
    let recorder = PrometheusBuilder::new().set_buckets(&RESPONSE_BUCKETS)?.install_recorder()?;

    let gateway_is_up = move || uptime.gateways_are_up();
    let health = {
        let gateway_is_up = gateway_is_up.clone();
        async move || match (gateway_is_up(), store.probe().await) {
            (false, _) => (StatusCode::SERVICE_UNAVAILABLE, "the gateway is down\n"),
            (_, Err(_)) => (StatusCode::SERVICE_UNAVAILABLE, "the database is down\n"),
            (true, Ok(())) => (StatusCode::OK, "ok\n"),
        }
    };
    let metrics = {
        let recorder = recorder.clone();
        async move || {
            metrics::gauge!("nim_gateway_up").set(u8::from(gateway_is_up()));
            recorder.render()
        }
    };
    let routes = axum::Router::new().route("/healthz", get(health)).route("/metrics", get(metrics));
    tokio::spawn(axum::serve(listener, routes).into_future());
    // Without this, a histogram that nobody scrapes grows for ever.
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(UPKEEP_EVERY).await;
            recorder.run_upkeep();
        }
    });
    Ok(())
}
