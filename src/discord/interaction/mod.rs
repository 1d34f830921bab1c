//! One command, click or autocompletion, from its arrival to its answer.

pub(super) mod barrier;
pub(super) mod download;
pub(super) mod incoming;
pub(super) mod lateness;
pub(super) mod reply;
pub(super) mod request;
pub(super) mod responder;
pub(super) mod serve;
