//! Opening a database, and bringing it up to date.

pub(super) mod connect;
pub(super) mod migrations;
mod upgrade;
pub(super) mod url;
pub(super) mod writer;
