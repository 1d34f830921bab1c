//! A gradebook is how a class has done in all of a teacher's sets in one channel.

use super::exercise::Exercise;
use crate::game::{Timestamp, UserId};

/// The sets, the earliest first, each with a grade for everyone who has opened it, in the order of their ids.
#[derive(Debug)]
pub struct Gradebook(pub Vec<(Exercise, Vec<Grade>)>);

/// How one pupil has done in one set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    pub user: UserId,
    /// For each position in turn, with whether its first try had help.
    pub marks: Vec<(Mark, bool)>,
    pub tries: i64,
    /// When their latest try ended.
    pub finished_at: Option<Timestamp>,
}

/// How one pupil has done with one position, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Untried,
    Unsolved,
    Solved,
    /// Won at the first try, without help.
    Unaided,
}

impl Mark {
    pub fn new(is_tried: bool, is_solved: bool, is_unaided: bool) -> Self {
        match (is_tried, is_solved, is_unaided) {
            (.., true) => Self::Unaided,
            (_, true, _) => Self::Solved,
            (true, ..) => Self::Unsolved,
            _ => Self::Untried,
        }
    }
}

impl Grade {
    /// How many positions have this mark or a better one.
    pub fn count(&self, least: Mark) -> usize {
        self.marks.iter().filter(|&&(mark, _)| mark >= least).count()
    }

    pub fn helped(&self) -> usize {
        self.marks.iter().filter(|&&(_, had_help)| had_help).count()
    }
}
