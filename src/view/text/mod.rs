//! The words and marks that every screen is written with.

pub(super) mod catalogue;
pub(super) mod markup;
pub(super) mod rules;
