//! Who wins, and by which moves, without search.

use super::{Ending, Move, Position, Rule};

/// The result of perfect play for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The player to move can force a win: a hot position.
    Winning,
    /// The other player can force a win: a cold position.
    Losing,
}

impl Verdict {
    pub(crate) fn cold_if(is_cold: bool) -> Self {
        if is_cold { Self::Losing } else { Self::Winning }
    }
}

impl Position {
    /// Who wins with perfect play.
    ///
    /// ```
    /// use nim_bot::nim::{Position, Verdict};
    ///
    /// assert_eq!("21 misere".parse::<Position>()?.verdict(), Verdict::Losing);
    /// # Ok::<(), nim_bot::nim::ParseError>(())
    /// ```
    #[must_use]
    pub fn verdict(&self) -> Verdict {
        let cold = match *self.rule() {
            Rule::Fibonacci { limit } => fibonacci_is_cold(self.stones(0), limit, self.ending()),
            _ => self.value(self.stones(0)) == self.cold_value(0),
        };
        Verdict::cold_if(cold)
    }

    /// Every move that leaves the other player lost, by pile and then by amount.
    #[must_use]
    pub fn winning_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for (pile, stones) in self.indexed() {
            let wanted = self.cold_value(pile);
            let take = |count| Move { pile, count };
            match *self.rule() {
                Rule::Any => moves.extend(stones.checked_sub(wanted).map(take)),
                Rule::UpTo(max) | Rule::Count { max, .. } if wanted <= max => {
                    moves.extend(stones.checked_sub(wanted).map(|over| take(over % (max + 1))));
                }
                Rule::UpTo(_) | Rule::Count { .. } => {}
                Rule::Only(_) => {
                    moves.extend(self.moves_from(pile).filter(|mv| self.value(stones - mv.count) == wanted));
                }
                Rule::Fibonacci { .. } => moves.extend(
                    self.moves_from(pile)
                        .filter(|mv| fibonacci_is_cold(stones - mv.count, 2 * mv.count, self.ending())),
                ),
            }
        }
        moves.retain(|mv| mv.count > 0);
        moves
    }

    /// The move that gives an opponent the most chances to slip: the fewest stones from the largest pile.
    pub(crate) fn stalling_move(&self) -> Option<Move> {
        let largest = self.open_piles().min_by_key(|&pile| std::cmp::Reverse(self.stones(pile)))?;
        self.moves_from(largest).next()
    }

    /// The Grundy value of a pile of `stones`. Fibonacci Nim has one pile, and no use for values.
    pub(crate) fn value(&self, stones: u16) -> u16 {
        match self.rule() {
            Rule::Any | Rule::Fibonacci { .. } => stones,
            Rule::UpTo(max) | Rule::Count { max, .. } => stones % (max + 1),
            Rule::Only(set) => set.value(stones),
        }
    }

    /// The one value of `pile` that makes the position cold, the other piles being as they are.
    pub(super) fn cold_value(&self, pile: u8) -> u16 {
        let others = self.indexed().filter(|&(index, _)| index != pile);
        let (sum, largest) = others
            .map(|(_, stones)| self.value(stones))
            .fold((0, 0), |(sum, largest), value| (sum ^ value, value.max(largest)));
        if self.ending() == Ending::Misere && largest < 2 { sum ^ 1 } else { sum }
    }
}

fn fibonacci_is_cold(stones: u16, limit: u16, ending: Ending) -> bool {
    let wanted = match (ending, stones) {
        (Ending::Normal, _) => stones,
        (Ending::Misere, _) if stones == 0 || limit == 0 => return false,
        (Ending::Misere, _) => stones - 1,
    };
    fibonacci_parts(wanted).last().is_none_or(|smallest| smallest > limit)
}

/// `total` as a sum of Fibonacci numbers that are not neighbours, largest first.
pub(super) fn fibonacci_parts(mut total: u16) -> impl Iterator<Item = u16> {
    const FIBONACCI: [u16; 15] = [987, 610, 377, 233, 144, 89, 55, 34, 21, 13, 8, 5, 3, 2, 1];
    FIBONACCI.into_iter().filter(move |&part| total.checked_sub(part).map(|rest| total = rest).is_some())
}
