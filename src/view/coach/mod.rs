//! Explanations, hints and reviews.

pub(super) mod advice;
pub(super) mod explain;
pub(super) mod reasons;
pub(super) mod review;
pub(super) mod tables;
pub(super) mod why;
