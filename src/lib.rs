//! A Discord bot that hosts Nim and teaches how to win it.
//!
//! The library offers the mathematics, in [`nim`], and the program itself, as [`run`].

pub mod nim;

mod cli;
mod config;
mod discord;
mod family;
mod game;
mod grammar;
mod host;
mod languages;
mod operator;
mod service;
mod store;
mod telemetry;
mod terminal;
mod view;

pub use cli::run;

/// A message for the operator.
type Failure = Box<dyn std::error::Error>;

#[cfg(test)]
#[path = "../tests/support/database.rs"]
mod test_database;
#[cfg(test)]
#[path = "../tests/support/limits.rs"]
mod test_limits;
