//! The ways in which the stand-in's HTTP routes can be made to fail.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::discord::World;

/// A different call on the same route may have set out before the bot had read a 429, but not much later than this.
const ON_ITS_WAY_FOR: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    Refuse {
        status: u16,
        code: u32,
    },
    /// A 403 from Cloudflare, as a page of HTML.
    Blocked,
    /// A 429 that asks for this pause.
    Limit(Duration),
    /// The call waits this many milliseconds before it takes effect.
    Delay(u64),
    /// The call takes effect, and its answer never comes.
    Swallow,
    /// The call takes effect, and its answer is not JSON.
    Garble,
}

/// A stretch of time in which every call whose `METHOD path` holds the pattern gets the status. A 403 is Cloudflare's.
pub struct Outage {
    pattern: &'static str,
    status: u16,
    until: Instant,
    /// If the status is 429: for each route, when it was first told to wait, and the bodies that were refused.
    told: HashMap<String, (Instant, Vec<Vec<u8>>)>,
}

impl World {
    pub fn fail_for(&mut self, length: Duration, status: u16, pattern: &'static str) {
        self.outages.push(Outage { pattern, status, until: Instant::now() + length, told: HashMap::new() });
    }

    /// What is to go wrong with a call, if anything.
    pub(super) fn fault(&mut self, call: &str, body: &[u8]) -> Option<Fault> {
        if let Some(index) = self.faults.iter().position(|(pattern, _)| call.contains(pattern)) {
            return Some(self.faults.remove(index).1);
        }
        let now = Instant::now();
        self.outages.retain(|outage| outage.until > now);
        let outage = self.outages.iter_mut().find(|outage| call.contains(outage.pattern))?;
        match outage.status {
            429 => {}
            403 => return Some(Fault::Blocked),
            status => return Some(Fault::Refuse { status, code: 0 }),
        }
        let (since, refused) = outage.told.entry(call.into()).or_insert((now, Vec::new()));
        if refused.iter().any(|earlier| earlier == body) || now > *since + ON_ITS_WAY_FOR {
            self.problems.push(format!("repeated {call} before its Retry-After had passed"));
        }
        refused.push(body.into());
        Some(Fault::Limit(outage.until - now))
    }
}
