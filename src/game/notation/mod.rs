//! The notation: the one spelling in which games are shown and stored. What people may type is wider, and is read by
//! `crate::grammar`.

pub mod packed;
mod packed_parts;
mod stored;
mod write;

#[cfg(test)]
mod tests;

pub use stored::{NotNotation, Stored, Words, filled_in};

use crate::nim::MAX_PILES;

/// The stone of each pile, which also names that pile in a move. They differ in shape as well as colour. None is green,
/// which is kept for cold positions.
pub const STONES: [char; MAX_PILES] = ['🔴', '🔷', '⭐', '🟪', '🧡', '🌸', '🌰', '💧', '🗿', '🥚'];
