//! Calls to Discord's HTTP API: one try at each, the pace between them, and trying again.

pub(super) mod api;
pub(super) mod application;
pub(super) mod client;
pub(super) mod error;
pub(super) mod json;
pub(super) mod rate_limit;
pub(super) mod retry;
