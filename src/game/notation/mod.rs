//! Games and moves as people type them, and the one spelling that is written back.
//!
//! One grammar reads a position together with the options of a hosted game, so `Position` gets its `FromStr` and
//! `Display` here.

mod clock;
mod game;
mod lexer;
mod local_time;
mod moves;
mod plan;
mod repair;
mod set;
mod start;
mod takes;
mod words;
mod write;

#[cfg(test)]
mod tests;

pub use game::Usual;
pub use lexer::{REMARK, fold};
pub use local_time::{LocalTimeError, local_time_completions};
pub use moves::{MoveError, is_move, nearest_move, read_move};
pub use plan::PlanError;
pub use repair::{plan_repair, repairs, set_repair};
pub use set::SetError;
pub use words::{completions, plan_completions};

use crate::nim::{Ambiguity, ParseError};
