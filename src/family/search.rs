//! The search that serves whatever has no rule. It works on pieces, and visits each position once.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Part;
use super::solver::{nim_sum, smallest_missing};

/// Stands for all pieces that have the same options, and so play alike in any company.
type Kind = u32;
/// A position, as the kinds of its pieces in rising order.
type Kinds = SmallVec<[Kind; 6]>;

#[derive(Default)]
pub struct Search {
    worths: FxHashMap<Part, u16>,
    kinds: FxHashMap<Part, Kind>,
    /// What each kind can become in one move, and the same the other way round.
    options: Vec<Rc<[Kinds]>>,
    kinds_by_options: FxHashMap<Rc<[Kinds]>, Kind>,
    misere_wins: FxHashMap<Kinds, bool>,
}

impl Search {
    pub fn worth(&mut self, part: &Part) -> u16 {
        if let Some(&known) = self.worths.get(part) {
            return known;
        }
        nim_sum(part.game().pieces().into_iter().map(|piece| {
            self.worths.get(&piece).copied().unwrap_or_else(|| {
                let worth = smallest_missing(piece.options().iter().map(|option| self.worth(option)));
                self.worths.insert(piece, worth);
                worth
            })
        }))
    }

    /// Whether the mover wins with these pieces when the last move loses.
    pub fn wins_misere(&mut self, pieces: Vec<Part>) -> bool {
        let position = self.kinds_of(pieces);
        self.wins(position)
    }

    fn wins(&mut self, position: Kinds) -> bool {
        if let Some(&known) = self.misere_wins.get(&position) {
            return known;
        }
        let mut distinct = position.iter().copied().enumerate().dedup_by(|one, other| one.1 == other.1);
        let wins = position.is_empty()
            || distinct.any(|(index, kind)| {
                Rc::clone(&self.options[kind as usize]).iter().any(|option| {
                    let mut next = position.clone();
                    next.remove(index);
                    next.extend_from_slice(option);
                    !self.wins(simplified(next))
                })
            });
        self.misere_wins.insert(position, wins);
        wins
    }

    fn kinds_of(&mut self, pieces: Vec<Part>) -> Kinds {
        simplified(pieces.into_iter().map(|piece| self.kind(piece)).collect())
    }

    fn kind(&mut self, piece: Part) -> Kind {
        if let Some(&known) = self.kinds.get(&piece) {
            return known;
        }
        let options = piece.options().into_iter().map(|option| self.kinds_of(option.game().pieces()));
        let options: Rc<[Kinds]> = options.sorted_unstable().dedup().collect();
        let kind = *self.kinds_by_options.entry(options).or_insert_with_key(|options| {
            self.options.push(Rc::clone(options));
            Kind::try_from(self.options.len() - 1).unwrap_or(Kind::MAX)
        });
        self.kinds.insert(piece, kind);
        kind
    }
}

/// The same search for a worth, in a game whose positions each fit a number. That takes a fraction of the time and memory.
pub fn packed_worth(position: u64, known: &mut FxHashMap<u64, u16>, options: &impl Fn(u64) -> Vec<u64>) -> u16 {
    known.get(&position).copied().unwrap_or_else(|| {
        let worth = smallest_missing(options(position).into_iter().map(|option| packed_worth(option, known, options)));
        known.insert(position, worth);
        worth
    })
}

/// Sorts a position, and drops its single stones in pairs, which changes no verdict under either ending. A kind is
/// numbered after all that it can become, so kind 0 is the one whose only move ends it: a single stone.
fn simplified(mut position: Kinds) -> Kinds {
    position.sort_unstable();
    let singles = position.partition_point(|&kind| kind == 0);
    position.drain(..singles - singles % 2);
    position
}
