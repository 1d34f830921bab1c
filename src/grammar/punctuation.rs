//! The rule for punctuation that only sets phrases apart.

use super::cursor::{Cursor, Parsed, only_if};
use super::flaw::Flaw;
use super::word::Word as W;

/// Consumes a mark that changes no number. One that could, as in `-3`, `2.5`, `1,4,9,...` or `2)`, is left for a rule
/// that knows what it means there, and is a fault if there is none.
pub fn punctuation(c: &mut Cursor<'_>) -> Parsed {
    let (before, after) = (c.back(), c.ahead(1));
    let leans_on_number = after.is_number() && after.is_attached();
    if leans_on_number && (c.is([W::Dash, W::Point]) && !c.is_attached() || c.is(W::Point) && before.is_number()) {
        return Err(c.through(after).fault(Flaw::NotWhole).into());
    }
    only_if(!c.joins_numbers())?;
    if c.is(W::Dots) {
        only_if(c.earlier().chain(c.and_later()).filter(|place| place.is_number()).count() < 2 && !after.is_number())?;
    } else if c.is(W::Close) && before.is_number() {
        only_if(c.earlier().any(|place| place.is(W::Open)))?;
    }
    c.need([W::Comma, W::Point, W::Dots, W::Colon, W::Semicolon, W::Dash, W::Open, W::Close, W::Mark])
}
