//! Telling whether an interaction has arrived in time to be answered, on a host whose clock may be minutes wrong.
//!
//! An interaction's id holds Discord's time. Its age, by the host's clock, is its delay plus the difference between
//! the two clocks. The least age among recent interactions stands for that difference.

use std::collections::VecDeque;
use std::time::Duration;

use super::responder::RESPOND_WITHIN;
use crate::game::{InteractionId, Timestamp};

/// The start of 2015, from which the time in an id is counted, in milliseconds since 1970.
const DISCORD_EPOCH: i64 = 1_420_070_400_000;
/// Half of Discord's three seconds. The other half is for the answer.
const SURELY_IN_TIME: Duration = Duration::from_millis(1500);
/// The least age is taken over this window and the one before, so that it follows a clock that drifts.
const WINDOW: Duration = Duration::from_mins(5);
const IDS_KEPT: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lateness {
    /// It is this much later than the quickest.
    InTime(Duration),
    /// It seems this much later than the quickest, or else the host's clock is not what it seemed.
    Doubtful(Duration),
}

impl Lateness {
    pub fn delay(self) -> Duration {
        let (Self::InTime(delay) | Self::Doubtful(delay)) = self;
        delay
    }
}

#[derive(Default)]
pub struct Arrivals {
    /// The least age in the present window and in the one before, in milliseconds.
    least: Option<[i64; 2]>,
    window_began: Timestamp,
    latest: VecDeque<InteractionId>,
}

impl Arrivals {
    /// Gives `None` for an interaction that has arrived before.
    pub fn judge(&mut self, id: InteractionId, arrived: Timestamp) -> Option<Lateness> {
        if self.latest.contains(&id) {
            return None;
        }
        self.latest.truncate(IDS_KEPT - 1);
        self.latest.push_front(id);
        let beyond = age(id, arrived) - self.least_age();
        let late = Duration::from_millis(beyond.try_into().unwrap_or(0));
        if late > SURELY_IN_TIME || beyond < -millis(RESPOND_WITHIN) {
            return Some(Lateness::Doubtful(late));
        }
        self.was_in_time(id, arrived);
        Some(Lateness::InTime(late))
    }

    /// Takes in an interaction that was less than three seconds late.
    pub fn was_in_time(&mut self, id: InteractionId, arrived: Timestamp) {
        let age = age(id, arrived);
        // If the others were quicker by more than that, the host's clock has been changed since.
        let [present, before] =
            self.least.filter(|_| age - self.least_age() < millis(RESPOND_WITHIN)).unwrap_or([age; 2]);
        self.least = Some(if arrived.since(self.window_began) > WINDOW {
            self.window_began = arrived;
            [age, present]
        } else {
            [present.min(age), before]
        });
    }

    /// Until there is anything to go by, the host's clock is taken to be right.
    fn least_age(&self) -> i64 {
        self.least.map_or(0, |[present, before]| present.min(before))
    }
}

/// When, by Discord's clock, it made one of its ids.
pub fn time_in(id: i64) -> Timestamp {
    Timestamp((DISCORD_EPOCH + (id >> 22)) * 1000)
}

fn age(id: InteractionId, arrived: Timestamp) -> i64 {
    (arrived.0 - time_in(id.0).0) / 1000
}

fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Judges interactions that each have a time of sending and an age, in milliseconds. Discord takes a deferral
    /// for those marked `true`. Gives a `!` for each that is in doubt, and a `.` for each that is not.
    fn judged(interactions: &[(i64, i64, bool)]) -> String {
        let mut arrivals = Arrivals::default();
        let judge = |&(sent, age, is_taken): &(i64, i64, bool)| {
            let sent = sent + 1_000_000_000;
            let (id, arrived) = (InteractionId(sent << 22), Timestamp((DISCORD_EPOCH + sent + age) * 1000));
            match arrivals.judge(id, arrived) {
                None => 'r',
                Some(Lateness::InTime(_)) => '.',
                Some(Lateness::Doubtful(_)) if is_taken => {
                    arrivals.was_in_time(id, arrived);
                    '!'
                }
                Some(Lateness::Doubtful(_)) => '!',
            }
        };
        interactions.iter().map(judge).collect()
    }

    #[test]
    fn a_stall_is_told_on_a_clock_that_is_right_fast_or_slow() {
        for (skew, expected) in [(0, "..!!."), (300_000, "!.!!."), (-300_000, "!.!!.")] {
            let delays = [(0, 50, true), (1000, 900, true), (2000, 4000, false), (3000, 2000, true), (9000, 50, true)];
            assert_eq!(judged(&delays.map(|(sent, delay, is_taken)| (sent, delay + skew, is_taken))), expected);
        }
    }

    #[test]
    fn a_clock_that_is_set_or_drifts_is_followed() {
        assert_eq!(judged(&[(0, 0, true), (1, 60_000, true), (2, 60_000, true), (3, 0, true), (4, 0, true)]), ".!.!.");
        let drifting: Vec<_> = (0..100).map(|minute| (minute * 60_000, minute * 100, true)).collect();
        assert_eq!(judged(&drifting), ".".repeat(100));
    }

    #[test]
    fn an_interaction_counts_once() {
        assert_eq!(judged(&[(0, 0, true), (1, 0, true), (0, 500, true)]), "..r");
    }
}
