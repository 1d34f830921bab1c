//! The reads and writes of each table.

pub(super) mod challenges;
pub(super) mod checkpoints;
pub(super) mod columns;
pub(super) mod dailies;
pub(super) mod exercises;
pub(super) mod games;
pub(super) mod gateways;
pub(super) mod languages;
pub(super) mod matches;
pub(super) mod notices;
pub(super) mod progress;
mod puzzles;
pub(super) mod ratings;
pub(super) mod receipts;
pub(super) mod tiers;
mod tournaments;
pub(super) mod work;
