//! The title of a tournament or a set, which stands in quotes anywhere in its line.

use super::cursor::{Cursor, Once, Parsed, only_if};
use super::flaw::{Flaw, TitleFlaw};
use super::start::Usual;
use super::vocabulary::Meaning;
use crate::game::Language;
use crate::game::title::Title;

pub fn phrase(title: &mut Once<Title>, c: &mut Cursor<'_>) -> Parsed {
    only_if(c.meanings() == [Meaning::Title])?;
    let mut inside = c.text().chars();
    inside.next().and(inside.next_back());
    let inside = inside.as_str();
    c.advance();
    if inside.contains(char::is_numeric) && super::game(Usual::Classic).accept(inside, Language::ENGLISH).is_some() {
        return Err(c.fault(Flaw::Title(TitleFlaw::MayBeGame)).into());
    }
    let read = Title::new(inside).map_err(|_| c.fault(Flaw::Title(TitleFlaw::TooLong)))?;
    read.map_or(Ok(()), |read| title.fill(read, *c))
}
