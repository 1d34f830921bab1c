//! What is known about whether a shard can hear Discord.

use std::sync::OnceLock;
use std::time::Duration;

use tokio::sync::watch;

use crate::game::{Moment, Timestamp};

/// Proofs come about every second and a half. A longer gap than this was an outage.
const LONGEST_GAP: Duration = Duration::from_secs(3);

/// The latest proof that the gateway was alive, or `None` while it is known to be down.
#[derive(Clone, Default)]
pub struct Link(watch::Sender<Option<Moment>>);

impl Link {
    /// Records that everything which Discord sent before `at` has arrived.
    pub fn prove(&self, at: Timestamp) {
        self.0.send_replace(Some(self.moment(at)));
    }

    pub fn lose(&self) {
        self.0.send_replace(None);
    }

    /// The moment of something that arrives `now`, which may be the first sign of life after an outage.
    pub fn moment(&self, now: Timestamp) -> Moment {
        Moment { now, up_since: self.recent_proof(now).map_or(now, |proof| proof.up_since) }
    }

    pub fn proofs(&self) -> watch::Receiver<Option<Moment>> {
        self.0.subscribe()
    }

    fn recent_proof(&self, now: Timestamp) -> Option<Moment> {
        self.0.borrow().filter(|proof| now.since(proof.now) <= LONGEST_GAP)
    }
}

/// The links of this process's shards, once it is known how many there are.
#[derive(Default)]
pub struct Links(OnceLock<Vec<Link>>);

impl Links {
    pub(super) fn open(&self, shards: usize) -> &[Link] {
        self.0.get_or_init(|| (0..shards).map(|_| Link::default()).collect())
    }

    pub fn are_up(&self, now: Timestamp) -> bool {
        self.0.get().is_some_and(|links| links.iter().all(|link| link.recent_proof(now).is_some()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(seconds: u64) -> Timestamp {
        Timestamp(0) + Duration::from_secs(seconds)
    }

    #[test]
    fn uptime_restarts_after_a_gap_or_a_loss() {
        let link = Link::default();
        for second in [10, 12, 14] {
            link.prove(at(second));
        }
        assert_eq!(link.moment(at(15)).up_since, at(10));
        assert_eq!(link.moment(at(20)).up_since, at(20));
        link.prove(at(21));
        assert_eq!(link.moment(at(22)).up_since, at(21));
        link.lose();
        assert_eq!(link.moment(at(23)).up_since, at(23));
    }
}
