//! Piles under a rule, and the moves between them.

use super::{Ending, InvalidPosition, MAX_PILES, MAX_STONES, Rule};

/// Taking stones from one pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The pile's index, from zero. Notation numbers piles from one.
    pub pile: u8,
    /// How many stones are taken.
    pub count: u16,
}

impl Move {
    /// The pile's number as players see it.
    #[must_use]
    pub fn pile_number(self) -> u16 {
        u16::from(self.pile) + 1
    }
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The position has fewer piles.
    #[error("there is no such pile")]
    NoSuchPile,
    /// The pile holds fewer stones than the move takes.
    #[error("pile {pile_number} holds only {stones}")]
    TooFewStones {
        /// The pile's number, from one.
        pile_number: u16,
        /// What it holds.
        stones: u16,
    },
    /// The rule does not allow the amount.
    #[error("the rule does not allow that amount")]
    Amount,
}

/// Everything that decides how a game goes on. Piles keep their places when they are empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    piles: Vec<u16>,
    rule: Rule,
    ending: Ending,
}

impl Position {
    /// Builds a position, which may be one with no move left.
    ///
    /// ```
    /// use nim_bot::nim::{Ending, Position, Rule};
    ///
    /// let position = Position::new([21], Rule::UpTo(3), Ending::Normal)?;
    /// assert_eq!(position.legal_moves().count(), 3);
    /// # Ok::<(), nim_bot::nim::InvalidPosition>(())
    /// ```
    ///
    /// # Errors
    /// If a number is past its limit, or the rule does not suit the piles.
    pub fn new(piles: impl Into<Vec<u16>>, mut rule: Rule, ending: Ending) -> Result<Self, InvalidPosition> {
        let piles: Vec<u16> = piles.into();
        if !(1..=MAX_PILES).contains(&piles.len()) {
            return Err(InvalidPosition::PileCount);
        }
        if piles.iter().any(|&stones| stones > MAX_STONES) {
            return Err(InvalidPosition::PileSize);
        }
        match &mut rule {
            Rule::Count { .. } | Rule::Fibonacci { .. } if piles.len() > 1 => Err(InvalidPosition::OnePileOnly),
            Rule::UpTo(max) | Rule::Count { max, .. } if !(1..=MAX_STONES).contains(max) => {
                Err(InvalidPosition::Amount)
            }
            Rule::Count { target, .. } if *target > MAX_STONES => Err(InvalidPosition::PileSize),
            Rule::Count { target, .. } if *target < piles[0] => Err(InvalidPosition::PastTarget),
            Rule::Fibonacci { limit } => {
                *limit = piles[0].min(*limit);
                Ok(())
            }
            _ => Ok(()),
        }?;
        Ok(Self { piles, rule, ending })
    }

    /// The stones in each pile.
    #[must_use]
    pub fn piles(&self) -> &[u16] {
        &self.piles
    }

    /// What the next move may take.
    #[must_use]
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// What making the last move means.
    #[must_use]
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// Every legal move, by pile and then by amount.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.indexed().flat_map(|(pile, _)| self.moves_from(pile))
    }

    /// Whether no move is left.
    #[must_use]
    pub fn is_over(&self) -> bool {
        self.legal_moves().next().is_none()
    }

    /// Plays a move.
    ///
    /// # Errors
    /// If the move is illegal, which leaves the position as it was.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv)?;
        self.apply(mv);
        Ok(())
    }

    pub(crate) fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        let &stones = self.piles.get(usize::from(mv.pile)).ok_or(IllegalMove::NoSuchPile)?;
        if mv.count > stones {
            Err(IllegalMove::TooFewStones { pile_number: mv.pile_number(), stones })
        } else if self.rule.allows(mv.count, stones) {
            Ok(())
        } else {
            Err(IllegalMove::Amount)
        }
    }

    /// Plays a move that is known to be legal.
    pub(crate) fn apply(&mut self, mv: Move) {
        let stones = &mut self.piles[usize::from(mv.pile)];
        *stones -= mv.count;
        if let Rule::Fibonacci { limit } = &mut self.rule {
            *limit = (2 * mv.count).min(*stones);
        }
    }

    /// The position after a move that is known to be legal.
    pub(crate) fn after(&self, mv: Move) -> Self {
        let mut next = self.clone();
        next.apply(mv);
        next
    }

    /// Each pile's index and stones.
    pub(crate) fn indexed(&self) -> impl Iterator<Item = (u8, u16)> + '_ {
        (0..).zip(self.piles.iter().copied())
    }

    /// The stones in a pile, and none in a pile that does not exist.
    pub(crate) fn stones(&self, pile: u8) -> u16 {
        self.piles.get(usize::from(pile)).copied().unwrap_or(0)
    }

    pub(crate) fn moves_from(&self, pile: u8) -> impl DoubleEndedIterator<Item = Move> + '_ {
        self.rule.amounts(self.stones(pile)).map(move |count| Move { pile, count })
    }

    /// The piles that still allow a move.
    pub(crate) fn open_piles(&self) -> impl Iterator<Item = u8> + '_ {
        self.indexed().map(|(pile, _)| pile).filter(|&pile| self.moves_from(pile).next().is_some())
    }

    /// The index and size of the only pile that has stones.
    pub(crate) fn lone_pile(&self) -> Option<(u8, u16)> {
        let mut filled = self.indexed().filter(|&(_, stones)| stones > 0);
        filled.next().filter(|_| filled.next().is_none())
    }

    pub(crate) fn with_ending(self, ending: Ending) -> Self {
        Self { ending, ..self }
    }

    /// In the counting game, the last number said.
    pub(crate) fn count(&self) -> Option<u16> {
        match self.rule {
            Rule::Count { target, .. } => Some(target - self.piles[0]),
            _ => None,
        }
    }
}
