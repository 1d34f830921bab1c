//! When to add a heartbeat to serenity's own, and what its acknowledgement, or the lack of one, shows. Pure.
//!
//! The gateway keeps its order, so an acknowledgement shows that every move made before the heartbeat has arrived.

use std::time::Duration;

use crate::game::{Clock, Timestamp};

/// Leaves room for three seconds of lag.
const ACKNOWLEDGED_WITHIN: Duration = Duration::from_millis(4500);
const NEAR_A_FLAG_EVERY: Duration = Duration::from_secs(2);
const IN_SILENCE_EVERY: Duration = Duration::from_secs(6);

pub struct Heartbeats {
    /// That of serenity's own heartbeats.
    interval: Duration,
    /// When anything last arrived.
    pub heard: Timestamp,
    /// When the latest extra heartbeat was sent.
    sent: Timestamp,
    /// When the first extra heartbeat that is still unanswered was sent.
    unanswered: Option<Timestamp>,
}

impl Heartbeats {
    pub fn new(interval: Duration, now: Timestamp) -> Self {
        Self { interval, heard: now, sent: Timestamp(0), unanswered: None }
    }

    /// Takes in an acknowledgement, and gives the time that it confirms.
    pub fn acknowledged(&mut self, now: Timestamp) -> Timestamp {
        (self.heard, self.unanswered) = (now, None);
        self.sent
    }

    pub fn is_silent(&self, now: Timestamp) -> bool {
        let expected = self.unanswered.map_or(self.heard + self.interval, |sent| sent.max(self.heard));
        now.since(expected) > ACKNOWLEDGED_WITHIN
    }

    /// Says whether to send a heartbeat now, and if so takes it as sent.
    pub fn should_send(&mut self, next_flag: Option<Timestamp>, now: Timestamp) -> bool {
        let waited = now.since(self.sent);
        let is_due = match next_flag.filter(|flag| flag.since(now) <= Clock::LOW) {
            _ if self.unanswered.is_some() || self.is_silent(now) => waited >= IN_SILENCE_EVERY,
            Some(flag) => {
                waited >= NEAR_A_FLAG_EVERY || (self.sent < flag && flag <= now && waited >= Clock::GRACE / 2)
            }
            None => false,
        };
        if is_due {
            self.sent = now;
            self.unanswered.get_or_insert(now);
        }
        is_due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(tenths: u64) -> Timestamp {
        Timestamp(0) + Duration::from_secs(1000) + Duration::from_millis(tenths * 100)
    }

    /// The tenths of a second, out of 400, at which a heartbeat is sent, and the first at which there is silence.
    fn run(flag: Option<u64>, lag: u64) -> (Vec<u64>, Option<u64>) {
        let (mut heartbeats, mut sent, mut silent) = (Heartbeats::new(Duration::from_secs(41), at(0)), vec![], None);
        let mut flag = flag.map(at);
        for now in 0..400 {
            if sent.contains(&(now - lag.min(now))) {
                let confirmed = heartbeats.acknowledged(at(now));
                flag = flag.filter(|&flag| flag > confirmed);
            }
            silent = silent.or(heartbeats.is_silent(at(now)).then_some(now));
            sent.extend(heartbeats.should_send(flag, at(now)).then_some(now));
        }
        (sent, silent)
    }

    #[test]
    fn extra_heartbeats_come_only_in_the_last_ten_seconds_and_at_the_flag() {
        assert_eq!(run(None, 1), (vec![], None));
        assert_eq!(run(Some(300), 1), (vec![200, 220, 240, 260, 280, 300], None));
    }

    #[test]
    fn three_seconds_of_lag_are_not_silence_but_five_are() {
        assert_eq!(run(Some(300), 30), (vec![200, 230, 260, 290, 320], None));
        assert_eq!(run(Some(300), 50).1, Some(246));
    }
}
