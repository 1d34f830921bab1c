//! The one path for every change: what a handler reads, what it decides, and the commit.

pub(super) mod changes;
pub(super) mod commit;
pub(super) mod context;
pub(super) mod sessions;
