//! What people have done with the positions of an exercise.

use super::gradebook::Mark;
use super::quiz::Ticks;
use crate::family::SumMove;
use crate::game::setup::Order;
use crate::game::{Game, GameId, Side, Timestamp, UserId};

/// What one person has done with one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Work {
    pub user: UserId,
    /// The position's index.
    pub position: usize,
    pub is_opened: bool,
    /// Whether the first try had help.
    pub had_help: bool,
    pub first: Option<FirstTry>,
    /// How many tries have ended.
    pub tries: i64,
    pub is_solved: bool,
    /// When it was solved, or else when the latest try ended.
    pub finished_at: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstTry {
    pub game: GameId,
    /// Whether the pupil began, or let the bot.
    pub order: Order,
    /// The pupil's own first move.
    pub opening: Option<SumMove>,
    /// What was submitted, if the question is which starts lose.
    pub ticked: Option<Ticks>,
    pub is_won: bool,
}

/// Whether someone with this work has opened any position.
pub fn is_pupil(work: &[Work]) -> bool {
    work.iter().any(|work| work.is_opened)
}

impl Work {
    pub fn new(user: UserId, position: usize) -> Self {
        Self {
            user,
            position,
            is_opened: false,
            had_help: false,
            first: None,
            tries: 0,
            is_solved: false,
            finished_at: None,
        }
    }

    pub fn is_unaided_first_win(&self) -> bool {
        self.first.is_some_and(|first| first.is_won) && !self.had_help
    }

    /// Whether a fresh first try would change anything that is worth changing.
    pub fn can_begin_afresh(&self) -> bool {
        (self.first.is_some() || self.had_help) && !self.is_unaided_first_win()
    }

    /// Forgets every try, but not that the position was seen.
    pub fn begin_afresh(&mut self) {
        *self = Self { is_opened: self.is_opened, ..Self::new(self.user, self.position) };
    }

    pub fn mark(&self) -> Mark {
        Mark::new(self.tries > 0, self.is_solved, self.is_unaided_first_win())
    }

    /// Takes in a try that has had help, or ended. A first try is spent however it ends, since its position has been
    /// seen. A later one that was left untouched is no try, and a solved position stays as it is.
    pub fn record(&mut self, game: &Game, now: Timestamp) {
        if self.is_solved {
            return;
        }
        self.had_help |= self.first.is_none() && game.had_help(Side::A);
        if !game.is_live() && (self.first.is_none() || game.ply() > 0 || game.winner().is_some()) {
            let (order, is_won) = (game.order_of(Side::A), game.winner() == Some(Side::A));
            let opening = game.moves().get(usize::from(order == Order::Second)).copied();
            self.first.get_or_insert(FirstTry { game: game.id(), order, opening, ticked: game.submitted(), is_won });
            (self.tries, self.is_solved, self.finished_at) = (self.tries.saturating_add(1), is_won, Some(now));
        }
    }
}
