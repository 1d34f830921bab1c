//! The mathematics of each game: its moves, its limits, and whatever rule solves it.

pub mod grundy;
mod nim;
pub mod rows;
