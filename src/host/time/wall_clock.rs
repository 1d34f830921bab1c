//! The date and time, on a machine whose clock may be days wrong. Pure: it is given the readings of the clocks.
//!
//! The machine's clock is followed while it is within [`TOLERANCE`] of Discord's. Beyond that, time is counted on from
//! the last moment at which the two agreed. So game clocks go on, and no wrong date is stored.

use std::time::{Duration, Instant};

use crate::game::Timestamp;

const TOLERANCE: Duration = Duration::from_hours(12);
/// After this, what Discord said of the time is too old to go by. The monotonic clock stops while a machine sleeps.
const BELIEVED_FOR: Duration = Duration::from_hours(1);

/// A time, and the instant of the monotonic clock at which it was read.
#[derive(Clone, Copy, Debug)]
pub struct ClockReading {
    pub time: Timestamp,
    pub at: Instant,
}

/// What has told Discord's time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Witness {
    InteractionId,
    /// A proxy may have put its own time there, so this gives way to an interaction.
    DateHeader,
}

/// Whether the date is sure enough for what cannot be undone: daily posts, and closing or deleting a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Calendar {
    Sure,
    /// Discord has not told the time lately.
    Unchecked,
    /// The machine's clock is this many hours ahead of Discord's.
    Wrong(i64),
}

#[derive(Default)]
pub struct WallClock {
    discord: Option<(ClockReading, Witness)>,
    /// The machine's time when it last agreed with Discord's. If it never has, this is Discord's.
    trusted: Option<ClockReading>,
}

impl ClockReading {
    pub fn of_machine() -> Self {
        Self { time: std::time::SystemTime::now().into(), at: Instant::now() }
    }

    fn age(self, machine: Self) -> Duration {
        machine.at.saturating_duration_since(self.at)
    }

    /// What its clock reads by now.
    fn carried_to(self, machine: Self) -> Timestamp {
        self.time + self.age(machine)
    }
}

impl WallClock {
    pub fn hear(&mut self, discords_time: Timestamp, witness: Witness, machine: ClockReading) {
        let is_outranked = |&(last, by): &(ClockReading, Witness)| {
            (by, witness) == (Witness::InteractionId, Witness::DateHeader) && last.age(machine) < BELIEVED_FOR
        };
        if self.discord.as_ref().is_some_and(is_outranked) {
            return;
        }
        let heard = ClockReading { time: discords_time, at: machine.at };
        self.discord = Some((heard, witness));
        self.trusted =
            if self.calendar(machine) == Calendar::Sure { Some(machine) } else { self.trusted.or(Some(heard)) };
    }

    /// With no Discord to ask, as in the terminal, the machine is believed.
    pub fn calendar(&self, machine: ClockReading) -> Calendar {
        let Some((heard, _)) = self.discord else { return Calendar::Sure };
        let discord = heard.carried_to(machine);
        if machine.time.since(discord).max(discord.since(machine.time)) > TOLERANCE {
            Calendar::Wrong((machine.time.seconds() - discord.seconds()) / 3600)
        } else if heard.age(machine) < BELIEVED_FOR {
            Calendar::Sure
        } else {
            Calendar::Unchecked
        }
    }

    pub fn now(&self, machine: ClockReading) -> Timestamp {
        match (self.calendar(machine), self.trusted) {
            (Calendar::Wrong(_), Some(trusted)) => trusted.carried_to(machine),
            _ => machine.time,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY: i64 = 86_400;

    /// The true time, so many seconds into the test.
    fn truth(seconds: i64) -> Timestamp {
        Timestamp((20_000 * DAY + seconds) * 1_000_000)
    }

    /// Gives the machine's clocks so many seconds into the test, if its date is `ahead` by so many.
    fn machine() -> impl Fn(i64, i64) -> ClockReading {
        let began = Instant::now();
        move |seconds, ahead| ClockReading {
            time: truth(seconds + ahead),
            at: began + Duration::from_secs(seconds.unsigned_abs()),
        }
    }

    #[test]
    fn a_jump_of_the_machines_clock_is_seen_at_once_and_time_runs_on() {
        let (mut clock, machine) = (WallClock::default(), machine());
        clock.hear(truth(0), Witness::DateHeader, machine(0, 300));
        let read = |machine| (clock.calendar(machine), clock.now(machine));
        assert_eq!(read(machine(1, 10 * DAY)), (Calendar::Wrong(240), truth(301)));
        assert_eq!(read(machine(2, -DAY)), (Calendar::Wrong(-24), truth(302)));
        assert_eq!(read(machine(3, 300)), (Calendar::Sure, truth(303)));
        assert_eq!(read(machine(4, DAY / 2)), (Calendar::Sure, truth(4 + DAY / 2)));
    }

    #[test]
    fn a_clock_that_is_wrong_from_the_start_gives_way_to_discords() {
        let (mut clock, machine) = (WallClock::default(), machine());
        clock.hear(truth(0), Witness::DateHeader, machine(0, 365 * DAY));
        assert_eq!(clock.now(machine(5, 365 * DAY)), truth(5));
    }

    #[test]
    fn a_proxy_with_the_same_wrong_clock_does_not_overrule_an_interaction() {
        let (mut clock, machine) = (WallClock::default(), machine());
        clock.hear(truth(0), Witness::InteractionId, machine(0, DAY));
        clock.hear(truth(1 + DAY), Witness::DateHeader, machine(1, DAY));
        assert_eq!(clock.calendar(machine(2, DAY)), Calendar::Wrong(24));
    }

    #[test]
    fn after_an_hour_discord_must_be_heard_again() {
        let (mut clock, machine) = (WallClock::default(), machine());
        clock.hear(truth(0), Witness::InteractionId, machine(0, 0));
        assert_eq!(clock.calendar(machine(3600, 0)), Calendar::Unchecked);
        clock.hear(truth(3601), Witness::DateHeader, machine(3601, 0));
        assert_eq!(clock.calendar(machine(3602, 0)), Calendar::Sure);
    }
}
