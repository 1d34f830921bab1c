//! The mathematics of Nim: rules, positions, a solver and a computer opponent.
//!
//! ```
//! use nim_bot::nim::{Move, Position, Verdict};
//!
//! let mut position: Position = "3 4 5".parse()?;
//! assert_eq!(position.verdict(), Verdict::Winning);
//!
//! let only = Move { pile: 0, count: 2 };
//! assert_eq!(position.winning_moves(), [only]);
//!
//! position.play(only)?;
//! assert_eq!(position.to_string(), "1 4 5");
//! assert_eq!(position.verdict(), Verdict::Losing);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Nothing here does I/O or reads a clock, and randomness is always an argument.

mod amounts;
pub(crate) mod explain;
mod level;
mod parse_error;
mod position;
mod rules;
pub(crate) mod shape;
mod solver;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub use amounts::AmountSet;
pub(crate) use amounts::Period;
pub use level::Level;
pub use parse_error::{Ambiguity, ParseError};
pub use position::{IllegalMove, Move, Position};
pub use rules::{Ending, InvalidPosition, MAX_AMOUNTS, MAX_PILES, MAX_STONES, Rule};
pub use solver::Verdict;
