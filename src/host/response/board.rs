//! A game, with all else that its board shows.

use std::time::Duration;

use crate::game::learning::puzzle::Today;
use crate::game::{Game, Match, Outcome, Progress, Timestamp};
use crate::host::Selection;

#[derive(Clone, Debug)]
pub struct Board {
    pub game: Game,
    /// The time at which its clock is read.
    pub now: Timestamp,
    pub selection: Selection,
    setting: Setting,
    idle_timeout: Duration,
}

/// What a game is a part of.
#[derive(Clone, Debug)]
pub enum Setting {
    Alone,
    Match(Box<Match>),
    /// Its player's lessons.
    Course(Progress),
    /// Its player's streak, and the puzzle that its place has now.
    Puzzle(Progress, Today),
}

impl Board {
    pub fn new(game: Game, setting: Setting, now: Timestamp, idle_timeout: Duration) -> Self {
        Self { game, now, selection: Selection::default(), setting, idle_timeout }
    }

    pub fn setting(&self) -> &Setting {
        &self.setting
    }

    pub fn rated_match(&self) -> Option<&Match> {
        if let Setting::Match(rated_match) = &self.setting { Some(rated_match) } else { None }
    }

    pub fn progress(&self) -> Option<Progress> {
        if let Setting::Course(progress) | Setting::Puzzle(progress, _) = self.setting { Some(progress) } else { None }
    }

    /// When and how its game ends for want of a move.
    pub fn idle_deadline(&self) -> Option<(Timestamp, Outcome)> {
        self.game.idle_deadline(self.idle_timeout)
    }
}
