//! The mathematics of each game: its moves, its limits, and whatever rule solves it.

pub mod amounts;
pub mod chomp;
pub mod dawson_grid;
pub mod grundy;
pub mod moore;
mod nim;
pub mod rows;
pub mod staircase;
pub mod wythoff;
