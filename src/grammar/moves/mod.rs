//! The grammar of moves. Each kind of move has its own, and the position says which is meant.

mod piles;
mod pins;
mod splits;

pub use piles::move_with_verb;

use super::cursor::{Cursor, Parsed};
use super::flaw::{Fault, MoveFlaw};
use super::punctuation::punctuation;
use super::word::Word as W;
use crate::family::{Part, Sum, SumMove};

/// Reads a move that is legal in `position`.
pub fn legal_move(line: Cursor<'_>, position: &Sum) -> Result<SumMove, Fault> {
    let within = match &position.parts()[0] {
        Part::Nim(nim) => piles::take(line, nim),
        Part::Rows(rows) => pins::pins(line, rows),
        Part::Grundy(grundy) => splits::split(line, grundy),
        Part::Amounts(game) => piles::take_from_one(line, game.piles()),
        Part::Wythoff(game) => piles::take_from_several(line, game.piles()),
        Part::Moore(game) => piles::take_from_several(line, game.piles()),
        Part::Staircase(game) => piles::slide(line, game.steps()),
    }?;
    let mv = SumMove { part: 0, within };
    position.check(mv).map(|()| mv).map_err(|illegal| Fault::overall(MoveFlaw::Illegal(illegal)))
}

/// Consumes a word or a mark that changes no move.
fn idle(c: &mut Cursor<'_>) -> Parsed {
    c.need([W::Take, W::Filler, W::The, W::Me, W::Goes, W::Moves]).or_else(|_| punctuation(c))
}
