//! The reads and writes that span several tables.

pub(super) mod damaged;
pub(super) mod deadlines;
pub(super) mod forget;
mod gradebook;
pub(super) mod leaderboard;
pub(super) mod limits;
