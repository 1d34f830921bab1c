//! Explanations, hints and reviews.

pub(super) mod advice;
pub(super) mod explain;
pub(super) mod range;
pub(super) mod reasons;
pub(super) mod review;
pub(super) mod searched;
pub(super) mod tables;
pub(super) mod why;
pub(super) mod worths;

use itertools::Itertools;

use super::games;
use super::text::catalogue::{list, one_of, t};
use crate::family::{Solver, Sum, SumMove};
use crate::game::Language;
use crate::nim::Verdict;

/// How many winning moves are listed in any game but Nim, where there can be millions.
const MOST_LISTED: usize = 5;

/// What one screen needs in order to advise on one position. Its solver is shared, so that nothing is searched twice.
pub struct Coach<'a> {
    pub language: Language,
    pub position: &'a Sum,
    pub solver: &'a Solver,
}

impl Coach<'_> {
    pub fn is_winning(&self) -> bool {
        self.solver.verdict(self.position) == Verdict::Winning
    }

    /// The winning moves to list, with only one of any mirror images, and whether there are more.
    pub fn best_moves(&self) -> (Vec<SumMove>, bool) {
        let most = if self.position.nim().is_some() { usize::MAX } else { MOST_LISTED };
        let likeness =
            |&mv: &SumMove| (mv.part, self.position.part_of(mv).after(mv.within).game().unmirrored().ok_or(mv.within));
        let mut moves = self.solver.winning_moves(self.position).unique_by(likeness);
        (moves.by_ref().take(most).collect(), moves.next().is_some())
    }

    /// The names of up to `most` of those moves, as a list. There is none in a cold position.
    pub fn named_moves(&self, most: usize) -> Option<String> {
        let (moves, has_more) = self.best_moves();
        let named = moves.iter().take(most).map(|&mv| games::named(self.language, self.position, mv));
        (!moves.is_empty()).then(|| {
            if has_more || moves.len() > most {
                list(self.language, named.chain(["…".into()]))
            } else {
                one_of(self.language, &named.collect_vec())
            }
        })
    }

    /// Why the position is won or lost.
    pub fn reason(&self) -> String {
        match (self.position.is_over(), self.is_winning()) {
            (true, true) => t!(self.language, "reason-over-won"),
            (true, false) => t!(self.language, "reason-over-lost"),
            (false, _) => games::teaching(self).reason,
        }
    }

    /// A rule is given as an order, which the losing side cannot obey.
    pub fn whose(&self, rule: String) -> String {
        if self.is_winning() { rule } else { format!("{}\n{rule}", t!(self.language, "reason-their-rule")) }
    }
}
