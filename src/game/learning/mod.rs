//! What people learn from and try alone: lessons, puzzles, rushes and class sets, and the rule for help.

pub mod daily;
pub mod exercise;
pub mod gradebook;
pub mod help;
pub mod lesson;
pub(super) mod progress;
pub mod puzzle;
pub mod quiz;
pub mod rush;
pub mod work;
