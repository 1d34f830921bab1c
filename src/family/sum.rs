//! A position: games side by side, and what making the last move means.

use itertools::Itertools;
use rand::Rng;
use rand::seq::IteratorRandom;

use super::limits::{MOST_IN_MISERE_SUM, MOST_PARTS, within};
use super::{Part, Solver, SumMove, Unfit};
use crate::nim::{Ending, IllegalMove, Position, Verdict};

/// It has at least one part, and parts keep their places when they are over.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sum {
    parts: Vec<Part>,
    ending: Ending,
}

impl From<Position> for Sum {
    fn from(position: Position) -> Self {
        Self { ending: position.ending(), parts: vec![Part::Nim(position)] }
    }
}

impl Sum {
    /// One game or several, if they are within the limits of such company and such an ending.
    pub fn new(mut parts: Vec<Part>, ending: Ending) -> Result<Self, Unfit> {
        within((1..=MOST_PARTS).contains(&parts.len()), Unfit::Parts)?;
        let (is_alone, is_misere) = (parts.len() == 1, ending == Ending::Misere);
        for part in &mut parts {
            // The ending belongs to the whole, but the library's Nim holds one of its own.
            if let Part::Nim(position) = part {
                *position = position.clone().with_ending(if is_alone { ending } else { Ending::Normal });
            }
            (!is_alone).then(|| part.game().check_in_sum()).transpose()?;
        }
        let sum = Self { parts, ending };
        within(is_alone || !is_misere || sum.size() <= MOST_IN_MISERE_SUM, Unfit::MisereSum)?;
        sum.parts.iter().filter(|_| is_misere).try_for_each(|part| part.game().check_misere())?;
        Ok(sum)
    }

    /// Whether a game can begin here.
    pub fn check_start(&self) -> Result<(), Unfit> {
        self.parts.iter().try_for_each(|part| part.game().check_start())?;
        within(!self.is_over(), Unfit::NoFirstMove)
    }

    /// The same position as its notation names it, with any gaps between its pins closed up.
    pub fn renumbered(&self) -> Self {
        let afresh = |part: &Part| {
            let set_up = part.game().form().and_then(|(ruleset, layout)| ruleset.set_up(layout).ok());
            set_up.unwrap_or_else(|| part.clone())
        };
        Self { parts: self.parts.iter().map(afresh).collect(), ending: self.ending }
    }

    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// Its part, if it has only one.
    pub fn alone(&self) -> Option<&Part> {
        if let [part] = &self.parts[..] { Some(part) } else { None }
    }

    /// Its position, if it is plain Nim.
    pub fn nim(&self) -> Option<&Position> {
        if let [Part::Nim(position)] = &self.parts[..] { Some(position) } else { None }
    }

    /// Each part's index, and the part.
    pub fn indexed(&self) -> impl Iterator<Item = (u8, &Part)> {
        (0..).zip(&self.parts)
    }

    /// The same, for the parts that still have a move.
    pub fn live_parts(&self) -> impl Iterator<Item = (u8, &Part)> {
        self.indexed().filter(|(_, part)| !part.is_over())
    }

    /// The part in which a legal move is made.
    pub fn part_of(&self, mv: SumMove) -> &Part {
        &self.parts[usize::from(mv.part)]
    }

    pub fn moves(&self) -> impl Iterator<Item = SumMove> {
        self.indexed().flat_map(|(part, game)| game.game().moves().map(move |within| SumMove { part, within }))
    }

    pub fn is_over(&self) -> bool {
        self.parts.iter().all(Part::is_over)
    }

    /// Whether there is a move, and every move ends the game.
    pub fn is_last_move(&self) -> bool {
        !self.is_over() && self.moves().all(|mv| self.after(mv).is_over())
    }

    pub fn check(&self, mv: SumMove) -> Result<(), IllegalMove> {
        self.parts.get(usize::from(mv.part)).ok_or(IllegalMove::NoSuchPile)?.game().check(mv.within)
    }

    /// An illegal move leaves the position as it was.
    pub fn play(&mut self, mv: SumMove) -> Result<(), IllegalMove> {
        self.check(mv).map(|()| self.apply(mv))
    }

    /// Plays a move that is known to be legal.
    pub fn apply(&mut self, mv: SumMove) {
        self.parts[usize::from(mv.part)].apply(mv.within);
    }

    /// The position after a move that is known to be legal.
    pub fn after(&self, mv: SumMove) -> Self {
        let mut next = self.clone();
        next.apply(mv);
        next
    }

    /// The position before each of these legal moves.
    pub fn along(&self, moves: impl Iterator<Item = SumMove>) -> impl Iterator<Item = Self> {
        moves.scan(self.clone(), |position, mv| Some(std::mem::replace(position, position.after(mv))))
    }

    pub fn random_move(&self, rng: &mut impl Rng) -> Option<SumMove> {
        let (part, game) = self.live_parts().choose(rng)?;
        Some(SumMove { part, within: game.game().random_move(rng)? })
    }

    /// The move that gives an opponent the most chances to slip.
    pub fn stalling_move(&self) -> Option<SumMove> {
        self.indexed().find_map(|(part, game)| Some(SumMove { part, within: game.stall()? }))
    }

    pub fn size(&self) -> usize {
        self.parts.iter().map(|part| part.game().size()).sum()
    }

    /// The pieces of all its parts. Each needs a move of its own before the game can end.
    pub fn pieces(&self) -> Vec<Part> {
        self.parts.iter().flat_map(|part| part.game().pieces()).collect()
    }

    /// Whether two positions differ only in such things as the order of their piles, empty piles, or counting aloud.
    pub fn is_like(&self, other: &Self) -> bool {
        self.ending == other.ending && self.pieces().into_iter().counts() == other.pieces().into_iter().counts()
    }

    /// For a single question. Several questions about one game should share a [`Solver`].
    pub fn verdict(&self) -> Verdict {
        Solver::default().verdict(self)
    }
}
