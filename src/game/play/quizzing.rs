//! A quiz is a game with no moves, so that it has the seat, the deadline and the rule for help of any other try.

use super::{Forbidden, Game};
use crate::game::learning::quiz::{Quiz, Ticks};
use crate::game::{Kind, Outcome, Side, Timestamp, Win};

impl Game {
    pub fn quiz(&self) -> Option<&Quiz> {
        if let Kind::Quiz(quiz) = self.kind() { Some(quiz) } else { None }
    }

    /// The answer that was submitted, if this is a quiz that has ended so.
    pub fn submitted(&self) -> Option<Ticks> {
        let is_submitted = matches!(self.outcome()?, Outcome::Won(_, Win::Play | Win::Mistake));
        self.quiz().filter(|_| is_submitted).map(|quiz| quiz.ticked)
    }

    /// Replaces what has been ticked.
    pub fn tick_sizes(&mut self, ticked: Ticks, now: Timestamp) -> Result<(), Forbidden> {
        self.check_turn(Side::A, 0)?;
        match &mut self.state.kind {
            Kind::Quiz(quiz) if ticked.indexes().all(|index| index < quiz.range.starts().len()) => quiz.ticked = ticked,
            _ => return Err(Forbidden::TooLate),
        }
        self.end_turn(Side::A, now);
        Ok(())
    }

    pub fn submit(&mut self, now: Timestamp) -> Result<(), Forbidden> {
        self.check_turn(Side::A, 0)?;
        let is_right = self.quiz().ok_or(Forbidden::TooLate)?.mistakes() == Ticks::default();
        self.end(if is_right { Outcome::Won(Side::A, Win::Play) } else { Outcome::Won(Side::B, Win::Mistake) }, now);
        Ok(())
    }
}
