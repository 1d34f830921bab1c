//! What a tournament's words ask for.

use std::ops::RangeInclusive;
use std::time::Duration;

use jiff::ToSpan;

use crate::game::Timestamp;
use crate::game::setup::{Source, TimeControl};
use crate::game::when::{When, Zone};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub system: System,
    /// For a Swiss. Without it, the number follows from how many play.
    pub rounds: Option<usize>,
    pub clock: Option<TimeControl>,
    pub repeat: Repeat,
    /// When it starts by itself. That of a weekly one is always a local time.
    pub start: Option<When>,
    /// Without a game, each match draws its own rules, and is rated.
    pub game: Option<Source>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum System {
    /// Everyone plays every round, against someone with a like score.
    #[default]
    Swiss,
    Knockout,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Repeat {
    #[default]
    Once,
    Weekly,
}

impl Plan {
    pub const ROUNDS: RangeInclusive<usize> = 1..=15;
    pub const LONGEST_CLOCK: Duration = Duration::from_mins(5);
    pub const LONGEST_INCREMENT: Duration = Duration::from_secs(30);
    pub const LONGEST_DELAY: Duration = Duration::from_hours(30 * 24);

    /// The same with another start, unless it is weekly and that is none. A weekly start that names no zone goes by the
    /// clocks of `usual_zone`.
    pub fn starting(self, start: Option<When>, usual_zone: &Zone, now: Timestamp) -> Option<Self> {
        let start = match (self.repeat, start) {
            (Repeat::Weekly, None) => return None,
            (Repeat::Weekly, Some(start)) if start.zone().is_none() => {
                Some(When::Local(usual_zone.local(start.after(now)), usual_zone.clone()))
            }
            (_, start) => start,
        };
        Some(Self { start, ..self })
    }

    /// The plan of a weekly tournament's next evening after `now`, at the same local time.
    pub fn next_week(&self, now: Timestamp) -> Option<Self> {
        let (Repeat::Weekly, Some(When::Local(local, zone))) = (self.repeat, &self.start) else { return None };
        let mut later = local.series(1.week()).skip(1).map(|local| When::Local(local, zone.clone()));
        Some(Self { start: Some(later.find(|start| start.after(now) > now)?), ..self.clone() })
    }

    /// Enough rounds to leave at most one player who has won them all, or else as many as were asked for. A Swiss has
    /// no more than it takes for everyone to meet.
    pub fn rounds_for(&self, players: usize) -> usize {
        let halvings = players.next_power_of_two().ilog2() as usize;
        match self.system {
            System::Swiss => self.rounds.unwrap_or(halvings.max(3)).min(players.next_multiple_of(2).saturating_sub(1)),
            System::Knockout => halvings,
        }
    }

    /// The clock that was asked for, or else the usual one of rated matches, cut to what a tournament allows.
    pub fn clock_or(&self, usual: TimeControl) -> TimeControl {
        self.clock.unwrap_or(usual).at_most(Self::LONGEST_CLOCK, Self::LONGEST_INCREMENT)
    }
}
