//! Who wins a sum, and by which moves. A game's own rule comes first, then the worths of the parts, and then a search.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use itertools::Either;
use rustc_hash::FxHashMap;

use super::search::{Search, packed_worth};
use super::{Part, Ruleset, Sum, SumMove};
use crate::nim::{Ending, Verdict};

/// A game, and whatever else a number needs in order to stand for one of its positions.
type Packing = (Ruleset, u16);

/// It remembers what it has worked out, so questions about one game should share one. Nothing outlives it, and the
/// games' limits bound what it can come to hold.
#[derive(Default)]
pub struct Solver {
    tables: RefCell<FxHashMap<Ruleset, Rc<[u16]>>>,
    packed: RefCell<FxHashMap<Packing, FxHashMap<u64, u16>>>,
    search: RefCell<Search>,
    moves_tried: Cell<usize>,
}

impl Solver {
    pub fn verdict(&self, sum: &Sum) -> Verdict {
        sum.alone().and_then(|part| part.game().verdict_by_rule(sum.ending(), self)).unwrap_or_else(|| {
            Verdict::cold_if(match sum.ending() {
                Ending::Normal => self.total_worth(sum) == 0,
                Ending::Misere => !self.search.borrow_mut().wins_misere(sum.pieces()),
            })
        })
    }

    /// The moves that leave a cold position, which are found one by one. One that a person can see comes first.
    pub fn winning_moves(&self, sum: &Sum) -> impl Iterator<Item = SumMove> {
        let alone = sum.alone().filter(|_| sum.ending() == Ending::Normal);
        let first = alone.and_then(|part| part.game().mirror_move()).map(|within| SumMove { part: 0, within });
        first.into_iter().chain(self.moves_to_cold(sum).filter(move |&mv| Some(mv) != first))
    }

    fn moves_to_cold(&self, sum: &Sum) -> impl Iterator<Item = SumMove> {
        if let Some(moves) = sum.alone().and_then(|part| part.game().wins_by_rule(sum.ending())) {
            return Either::Left(moves.into_iter().map(|within| SumMove { part: 0, within }));
        }
        let hot = (self.verdict(sum) == Verdict::Winning).then_some(sum);
        Either::Right(hot.into_iter().flat_map(Sum::indexed).flat_map(move |(index, part)| {
            // In a normal sum, the part that is moved in must come to be worth what the others are together.
            let has_worths = sum.ending() == Ending::Normal && sum.alone().is_none();
            let wanted = has_worths.then(|| self.total_worth(sum) ^ self.worth(part));
            part.game().moves().map(move |within| SumMove { part: index, within }).filter(move |&mv| {
                self.moves_tried.update(|tried| tried + 1);
                match wanted {
                    Some(wanted) => self.worth(&part.after(mv.within)) == wanted,
                    None => self.verdict(&sum.after(mv)) == Verdict::Losing,
                }
            })
        }))
    }

    pub fn worth(&self, part: &Part) -> u16 {
        part.game().worth_by_rule(self).unwrap_or_else(|| self.search.borrow_mut().worth(part))
    }

    pub fn total_worth(&self, sum: &Sum) -> u16 {
        nim_sum(sum.parts().iter().map(|part| self.worth(part)))
    }

    /// A perfect game from here, the same every time: the winner never slips and the loser stalls.
    pub fn perfect_game(&self, start: &Sum) -> impl Iterator<Item = SumMove> {
        let mut position = start.clone();
        std::iter::from_fn(move || {
            let mv = self.winning_moves(&position).next().or_else(|| position.stalling_move())?;
            position.apply(mv);
            Some(mv)
        })
    }

    /// How much work finding winning moves has taken so far.
    pub(super) fn moves_tried(&self) -> usize {
        self.moves_tried.get()
    }

    /// The worth of a position that is packed into a number, given what one move can make of any such.
    pub(super) fn packed_worth(&self, packing: Packing, position: u64, options: impl Fn(u64) -> Vec<u64>) -> u16 {
        packed_worth(position, self.packed.borrow_mut().entry(packing).or_default(), &options)
    }

    /// A game's table of worths, at least up to the entry `last`. Each is worked out by `next` from those before it.
    pub(super) fn table(&self, game: Ruleset, last: u16, next: impl Fn(u16, &[u16]) -> u16) -> Rc<[u16]> {
        let mut tables = self.tables.borrow_mut();
        let table = tables.entry(game).or_default();
        if table.len() <= last.into() {
            let mut worths = table.to_vec();
            for entry in (0..=last).skip(worths.len()) {
                worths.push(next(entry, &worths));
            }
            *table = worths.into();
        }
        Rc::clone(table)
    }
}

/// What is left over when numbers are split into 1s, 2s, 4s and so on, and equal groups cancel in pairs.
pub fn nim_sum(worths: impl IntoIterator<Item = u16>) -> u16 {
    worths.into_iter().fold(0, |sum, worth| sum ^ worth)
}

/// The verdict of Nim on piles of these sizes. When the last move loses, it is reversed once no pile is above 1.
pub fn nim_verdict(worths: impl Iterator<Item = u16>, ending: Ending) -> Verdict {
    let (left_over, largest) = worths.fold((0, 0), |(sum, largest), worth| (sum ^ worth, worth.max(largest)));
    Verdict::cold_if(left_over == u16::from(ending == Ending::Misere && largest <= 1))
}

/// The smallest number that is not among the worths, which is known as their *mex*.
pub fn smallest_missing(worths: impl IntoIterator<Item = u16>) -> u16 {
    let mut is_there = Vec::new();
    for worth in worths.into_iter().map(usize::from) {
        if worth >= is_there.len() {
            is_there.resize(2 * worth + 32, false);
        }
        is_there[worth] = true;
    }
    (0..u16::MAX).find(|&worth| is_there.get(usize::from(worth)) != Some(&true)).unwrap_or(u16::MAX)
}
