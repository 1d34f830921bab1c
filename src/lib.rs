//! A Discord bot that hosts Nim and teaches how to win it.

pub mod nim;
mod game;
