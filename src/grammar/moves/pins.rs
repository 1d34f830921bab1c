//! Moves in rows, which name their pins by the numbers on the board: `pin 5`, `pins 5-6`, `5 and 6`, `cell 5`.

use itertools::Itertools;

use super::{idle, place_number};
use crate::family::PartMove;
use crate::family::games::rows::{RowRule, Rows};
use crate::grammar::cursor::{Cursor, Parsed, only_if};
use crate::grammar::flaw::{Fault, MoveFlaw};
use crate::grammar::word::Word as W;
use crate::nim::IllegalMove;

#[derive(Default)]
struct PinPhrases {
    /// Each run of pins that is named, as its first and its last.
    runs: Vec<(u16, u16)>,
    /// Whether a word shows that the numbers name pins, as in `pin 2` and `2nd`.
    is_named: bool,
    /// Whether one shows that they may count pins, as in `2 pins`.
    is_counted: bool,
    /// Whether something that joins no pins has followed one, so that a later number means something else.
    is_closed: bool,
}

pub fn pins(line: Cursor<'_>, rows: &Rows) -> Result<PartMove, Fault> {
    let mut phrases = PinPhrases::default();
    line.read_all(&mut phrases, &[PinPhrases::run, PinPhrases::word, PinPhrases::idle])?;
    phrases.resolve(rows).map_err(Fault::overall)
}

impl<'a> PinPhrases {
    /// `5`, `5-6` and `5 to 7`, and what joins it to the next.
    fn run(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let first = self.number(c)?;
        if self.is_closed {
            return Err(c.fault(MoveFlaw::Unreadable).into());
        }
        let last = c.optional(|c| c.need([W::Dash, W::To]).and_then(|()| self.number(c)))?;
        self.runs.push((first, last.unwrap_or(first)));
        self.is_counted |= !self.is_named && c.is([W::Pin, W::Stones]);
        c.eat([W::Comma, W::Plus]);
        Ok(())
    }

    fn number(&mut self, c: &mut Cursor<'a>) -> Parsed<u16> {
        let (number, is_ordinal) = place_number(c)?;
        self.is_named |= is_ordinal;
        Ok(number)
    }

    fn word(&mut self, c: &mut Cursor<'a>) -> Parsed {
        self.is_named |= c.is([W::Pin, W::Numbered]) && self.runs.is_empty();
        self.is_closed |= self.is_counted;
        only_if(c.eat([W::Pin, W::Numbered, W::And]) || !self.runs.is_empty() && c.eat(W::Stones))
    }

    fn idle(&mut self, c: &mut Cursor<'a>) -> Parsed {
        self.is_closed |= !self.runs.is_empty() && !c.is([W::The, W::Comma]);
        idle(c)
    }

    fn resolve(&self, rows: &Rows) -> Result<PartMove, MoveFlaw> {
        let runs = self.runs.iter().copied().sorted().collect_vec();
        let (&(first, _), &(_, last)) = runs.first().zip(runs.last()).ok_or(MoveFlaw::Unreadable)?;
        let is_dawson = rows.rule() == RowRule::Dawson;
        let may_count = self.is_counted || !is_dawson && first <= rows.rule().code().most();
        if first == last && !self.is_named && may_count {
            return Err(MoveFlaw::CountOrPlace);
        } else if runs.iter().any(|(first, last)| first > last) {
            return Err(MoveFlaw::Unreadable);
        }
        let [first, last] = [first, last].map(|number| number.checked_sub(1).filter(|&pin| rows.row_of(pin).is_some()));
        let (first, last) = first.zip(last).ok_or(MoveFlaw::Illegal(IllegalMove::NoSuchPile))?;
        let are_neighbours = runs.iter().tuple_windows().all(|(one, next)| one.1.checked_add(1) == Some(next.0));
        let mv =
            if is_dawson && first == last { rows.around(first) } else { Some(PartMove::new(first, last - first + 1)) };
        mv.filter(|_| are_neighbours).ok_or(MoveFlaw::Illegal(IllegalMove::Amount))
    }
}
