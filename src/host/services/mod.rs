//! Work that handlers and deadlines share.

pub(super) mod daily_post;
pub(super) mod director;
pub(super) mod endings;
pub(super) mod exercises;
pub(super) mod matches;
pub(super) mod notices;
pub(super) mod puzzles;
