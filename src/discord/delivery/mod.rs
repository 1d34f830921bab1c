//! Keeping the message of each card up to date, with nobody asking.

pub(super) mod archived;
pub(super) mod plan;
pub(super) mod tracker;
pub(super) mod watermark;
pub(super) mod worker;
