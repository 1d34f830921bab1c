//! Which part of a sum a move is made in: `part 2: 3 from 1`, `2: pin 5`, `pin 5 in the first part`, or `kayles pin 5`.

use itertools::Itertools;

use super::{in_part, place_number};
use crate::family::{Part, Sum};
use crate::grammar::cursor::{Cursor, NotRead, Parsed, only_if};
use crate::grammar::flaw::{Fault, Flaw, MoveFlaw};
use crate::grammar::lexer::Line;
use crate::grammar::named;
use crate::grammar::vocabulary::Meaning;
use crate::grammar::word::Word as W;

/// The part that the line names, if it does, and the line without those words.
pub fn named_part(line: Cursor<'_>, position: &Sum) -> Result<Option<(u8, Line)>, Fault> {
    // A stone names a pile by its number, and in a sum every part numbers its piles afresh.
    let stone = line.and_later().find(|place| matches!(place.meanings(), [Meaning::Stone(_)]));
    // In `2 3` and `2 part 1`, the first number may or may not be a part's.
    let may_be_part = line.value().is_some_and(|number| number as usize <= position.parts().len());
    let unclear = stone.or((may_be_part && line.ahead(1).past(W::Part).is_number()).then_some(line));
    if let Some(place) = unclear.filter(|_| position.alone().is_none()) {
        return Err(place.fault_here(MoveFlaw::WhichPart));
    }
    for start in line.and_later() {
        let mut end = start.through(start.back());
        if let Some(part) = end.optional(|c| part(c, position))? {
            return Ok(Some((part, start.without(end))));
        }
    }
    Ok(None)
}

/// For a line that names no part: the only one that it could be a move in.
pub fn only_part(line: Cursor<'_>, position: &Sum) -> Result<u8, Fault> {
    let could_be_in = |&part: &u8| match in_part(line, position, part) {
        Ok(_) => true,
        Err(Fault { flaw, .. }) => matches!(flaw, Flaw::Move(flaw) if flaw != MoveFlaw::Unreadable),
    };
    match position.live_parts().map(|(part, _)| part).collect_vec()[..] {
        [] => Ok(0),
        [only] => Ok(only),
        ref several => {
            several.iter().copied().filter(could_be_in).exactly_one().or(Err(Fault::overall(MoveFlaw::WhichPart)))
        }
    }
}

fn part(c: &mut Cursor<'_>, position: &Sum) -> Parsed<u8> {
    c.skip([W::From, W::In, W::At, W::The]);
    let found = if let Ok(name) = named::name(c) {
        let has_name = |part: &Part| part.game().form().is_some_and(|(ruleset, _)| named::is_called(ruleset, name));
        position.indexed().filter(|(_, part)| has_name(part)).exactly_one().ok()
    } else {
        let is_label = position.alone().is_none() && c.earlier().next().is_none() && c.ahead(1).is(W::Colon);
        let number = if is_label && c.is_number() { c.number()? } else { part_number(c)? };
        position.indexed().find(|&(index, _)| u16::from(index) + 1 == number)
    };
    let (part, _) = found.ok_or_else(|| NotRead::from(c.fault(MoveFlaw::WhichPart)))?;
    c.skip([W::FromAfter, W::Colon]);
    Ok(part)
}

/// `part 2`, `second part` and `#2 part`.
fn part_number(c: &mut Cursor<'_>) -> Parsed<u16> {
    let (has_word, is_numbered) = (c.eat(W::Part), c.eat(W::Numbered));
    let (number, is_ordinal) = place_number(c)?;
    only_if(has_word || (is_numbered || is_ordinal) && c.eat(W::Part))?;
    Ok(number)
}
