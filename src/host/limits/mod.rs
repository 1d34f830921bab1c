//! What one person may do only so often.

pub(super) mod limiter;
pub(super) mod restraints;
