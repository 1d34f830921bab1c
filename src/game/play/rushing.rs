//! A rush is a game, so that it has the clock, the seat and the board of one. The bot never moves in it. It puts the next
//! position in the place of the one that was answered.

use rand::Rng;

use super::{Forbidden, Game};
use crate::game::learning::rush::{Guess, Rush};
use crate::game::{Kind, Outcome, Side, Timestamp, Win};

impl Game {
    pub fn rush(&self) -> Option<&Rush> {
        if let Kind::Rush(rush) = self.kind() { Some(rush) } else { None }
    }

    /// Answers the position of a rush.
    pub fn guess(&mut self, guess: Guess, now: Timestamp, rng: &mut impl Rng) -> Result<(), Forbidden> {
        self.check_turn(Side::A, self.ply())?;
        if let Guess::Move(mv) = guess {
            self.position.check(mv).map_err(Forbidden::Illegal)?;
        }
        let Kind::Rush(rush) = &mut self.state.kind else { return Err(Forbidden::TooLate) };
        rush.answer(guess, rng);
        let (next, is_missed) = (rush.present().cloned(), rush.misses().len() == Rush::MOST_MISSES);
        self.end_turn(Side::A, now);
        match next {
            Some(next) => self.position = next,
            None if is_missed => self.end(Outcome::Won(Side::B, Win::Mistake), now),
            None => self.end(Outcome::Won(Side::A, Win::Play), now),
        }
        Ok(())
    }
}
