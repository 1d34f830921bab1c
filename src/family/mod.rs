//! The Nim family: *impartial* games, in which both players have the same moves.
//!
//! A position is a [`Sum`] of parts with an ending, and a move is made in any one part. Plain Nim is a sum of one part.
//! Each game is a struct behind the trait [`Impartial`], and the opponent, the review and the deals are written once,
//! against that. Nothing here does I/O or reads a clock, and randomness is always an argument.

pub mod draw;
mod moves;
mod nim;
mod opponent;
mod part;
pub mod review;
mod solver;
mod sum;

#[cfg(test)]
pub mod testing;

pub use moves::{PartMove, SumMove};
pub use part::{Impartial, Part};
pub use solver::Solver;
pub use sum::Sum;
