//! The grammar of moves. Each kind of move has its own, and the position says which is meant.

mod cells;
mod parts;
mod piles;
mod pins;
mod splits;

pub use piles::move_with_verb;

use super::cursor::{Cursor, Parsed};
use super::flaw::{Fault, MoveFlaw};
use super::punctuation::punctuation;
use super::vocabulary::Meaning;
use super::word::Word as W;
use crate::family::{Part, Sum, SumMove};

/// Reads a move that is legal in `position`.
pub fn legal_move(line: Cursor<'_>, position: &Sum) -> Result<SumMove, Fault> {
    let mv = match parts::named_part(line, position)? {
        Some((part, rest)) => in_part(Cursor::new(&rest), position, part)?,
        None => in_part(line, position, parts::only_part(line, position)?)?,
    };
    position.check(mv).map(|()| mv).map_err(|illegal| Fault::overall(MoveFlaw::Illegal(illegal)))
}

/// The part that a line is a move in, whether or not it is a legal one.
pub fn part_meant(line: Cursor<'_>, position: &Sum) -> Result<u8, Fault> {
    parts::named_part(line, position)?.map_or_else(|| parts::only_part(line, position), |(part, _)| Ok(part))
}

fn in_part(line: Cursor<'_>, position: &Sum, part: u8) -> Result<SumMove, Fault> {
    let within = match &position.parts()[usize::from(part)] {
        Part::Nim(nim) => piles::take(line, nim),
        Part::Rows(rows) => pins::pins(line, rows),
        Part::Grundy(grundy) => splits::split(line, grundy),
        Part::Amounts(game) => piles::take_from_one(line, game.piles()),
        Part::Wythoff(game) => piles::take_from_several(line, game.piles()),
        Part::Moore(game) => piles::take_from_several(line, game.piles()),
        Part::Staircase(game) => piles::slide(line, game.steps()),
        Part::Chomp(game) => cells::cell(line, game.grid()),
        Part::DawsonGrid(game) => cells::cell(line, game.grid()),
    }?;
    Ok(SumMove { part, within })
}

/// Consumes the number of a place, and says whether it was an ordinal, such as `fifth` or `5th`.
fn place_number(c: &mut Cursor<'_>) -> Parsed<(u16, bool)> {
    let spelt = c.meanings().iter().find_map(|meaning| if let &Meaning::Ordinal(n) = meaning { Some(n) } else { None });
    let number = spelt.inspect(|_| c.advance()).map_or_else(|| c.number(), Ok)?;
    // `5.` is an ordinal before its noun.
    let has_point = c.is(W::Point) && c.ahead(1).is([W::Pin, W::Row, W::Column, W::Part]) && c.eat(W::Point);
    Ok((number, spelt.is_some() || has_point || c.eat(W::OrdinalMark)))
}

/// Consumes a word or a mark that changes no move.
fn idle(c: &mut Cursor<'_>) -> Parsed {
    c.need([W::Take, W::Filler, W::The, W::Me, W::Goes, W::Moves]).or_else(|_| punctuation(c))
}
