//! The time, the outages that clocks get back, and all that falls due.

pub(super) mod attempts;
pub(super) mod deadlines;
pub(super) mod restart;
pub(super) mod uptime;
pub(super) mod wall_clock;
