//! A stand-in for Discord on loopback, and the means to run the built bot against it.

pub mod bot;
pub mod database;
pub mod discord;
pub mod faults;
mod gateway;
mod limits;
pub mod player;
mod rest;

use std::time::{Duration, Instant};

/// Waits for something that the bot should bring about. The limit only keeps a failure from hanging.
pub async fn until<T>(what: &str, mut found: impl AsyncFnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(value) = found().await {
            return value;
        }
        assert!(began.elapsed() < Duration::from_mins(1), "gave up waiting for {what}");
        tokio::time::sleep(Duration::from_millis(2)).await;
    }
}
