//! When players could and could not make a move. The parts that a move needs report here, and clocks read it.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::wall_clock::{Calendar, ClockReading, WallClock, Witness};
use crate::game::{Moment, Outage, Place, Shard, Timestamp};

/// Retries and resumes hide a break that is shorter than this, so it costs no move.
const HICCUP: Duration = Duration::from_millis(700);
/// A process that has not called [`Uptime::awake`] for this long has been standing still.
const STALL: Duration = Duration::from_secs(2);

/// Something that a move needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Gateway(Shard),
    /// Discord's HTTP routes.
    Api,
    Database,
}

#[derive(Default)]
pub struct Uptime(Mutex<Reports>);

#[derive(Default)]
struct Reports {
    wall_clock: WallClock,
    api: Health,
    database: Health,
    awake_at: Option<Timestamp>,
    shards: Vec<ShardState>,
}

#[derive(Clone, Copy, Default)]
pub struct Health {
    /// It is known to have worked at this time.
    pub confirmed: Timestamp,
    /// From the first failure to the latest, if it has not worked since.
    pub failing: Option<Outage>,
}

struct ShardState {
    shard: Shard,
    gateway: Health,
    /// The latest outage that is over.
    last: Option<Outage>,
    /// Whether some timers may not have been given `last` back yet.
    is_owed: bool,
    next_flag: Option<Timestamp>,
}

impl Uptime {
    /// For playing with no Discord to lose.
    pub fn without_discord() -> Self {
        let sure = Health { confirmed: Timestamp(i64::MAX), failing: None };
        Self(Mutex::new(Reports { api: sure, shards: vec![ShardState::new(Shard::ONLY, sure)], ..Reports::default() }))
    }

    /// The time by which everything is decided.
    pub fn now(&self) -> Timestamp {
        self.state().wall_clock.now(ClockReading::of_machine())
    }

    pub fn hear_time(&self, discords_time: Timestamp, witness: Witness) {
        self.state().wall_clock.hear(discords_time, witness, ClockReading::of_machine());
    }

    pub fn calendar(&self) -> Calendar {
        self.state().wall_clock.calendar(ClockReading::of_machine())
    }

    /// Takes on a shard, which has been down since its last process was alive.
    pub fn serve(&self, shard: Shard, alive_at: Timestamp) {
        let gateway = Health { confirmed: alive_at, failing: Some(Outage { from: alive_at, to: alive_at }) };
        self.state().shards.push(ShardState::new(shard, gateway));
    }

    /// Records that a part which was `asked` for something has `answered`.
    pub fn worked(&self, part: Part, asked: Timestamp, answered: Timestamp) {
        let mut state = self.state();
        let Some(health) = state.health(part) else { return };
        let ended = health.outage(part, answered);
        *health = Health { confirmed: health.confirmed.max(asked), failing: None };
        if let Some(outage) = ended {
            state.record(outage, |shard| !matches!(part, Part::Gateway(own) if own != shard));
        }
    }

    /// Records that a part which was `asked` for something had not given it by `now`. Says whether that is news.
    pub fn failed(&self, part: Part, asked: Timestamp, now: Timestamp) -> bool {
        let mut state = self.state();
        let Some(health) = state.health(part) else { return false };
        let from = health.failing.map_or(asked.max(health.confirmed.min(now)), |failing| failing.from);
        health.failing.replace(Outage { from, to: now }).is_none()
    }

    /// Records an outage that was noticed only after its end.
    pub fn interrupted(&self, place: Place, outage: Outage) {
        self.state().record(outage, |shard| shard.serves(place));
    }

    /// Records that the process is running. Once this has been called, a long gap between calls is an outage.
    pub fn awake(&self, now: Timestamp) {
        let mut state = self.state();
        if let Some(stall) = state.stall(now) {
            state.record(stall, |_| true);
        }
        state.awake_at = Some(now);
    }

    pub fn health(&self, part: Part) -> Health {
        self.state().health(part).copied().unwrap_or_default()
    }

    pub fn gateways_are_up(&self) -> bool {
        let shards = &self.state().shards;
        !shards.is_empty() && shards.iter().all(|own| own.gateway.failing.is_none())
    }

    /// The earliest flag of one shard, as of its last sweep. Only then is it worth asking whether a part works.
    pub fn next_flag(&self, shard: Shard) -> Option<Timestamp> {
        self.state().shard(shard)?.next_flag
    }

    pub(super) fn set_next_flag(&self, shard: Shard, flag: Option<Timestamp>) {
        if let Some(own) = self.state().shard(shard) {
            own.next_flag = flag;
        }
    }

    /// What is known at `now` of the shard that `is_wanted` picks.
    pub(in crate::host) fn moment(&self, is_wanted: impl Fn(Shard) -> bool, now: Timestamp) -> Moment {
        let state = self.state();
        let Some(own) = state.shards.iter().find(|own| is_wanted(own.shard)) else {
            return Moment { now, confirmed: Timestamp(0), outage: None };
        };
        let outage = match state.ongoing(own, now) {
            Some(ongoing) => Some(own.owed().map_or(ongoing, |owed| owed.joined(ongoing))),
            None => own.last,
        };
        Moment { now, confirmed: own.gateway.confirmed.min(state.api.confirmed).min(now), outage }
    }

    /// An outage that is over, and that the shard's timers have yet to be given back.
    pub(in crate::host) fn owed(&self, shard: Shard) -> Option<Outage> {
        self.state().shard(shard)?.owed()
    }

    pub(super) fn repaid(&self, shard: Shard, outage: Outage) {
        if let Some(own) = self.state().shard(shard).filter(|own| own.last == Some(outage)) {
            own.is_owed = false;
        }
    }

    /// The time up to which the shard's timers have been rightly charged.
    pub(in crate::host) fn alive_at(&self, shard: Shard, now: Timestamp) -> Timestamp {
        let state = self.state();
        let own = state.shards.iter().filter(|own| own.shard == shard);
        let outages = own.flat_map(|own| [own.owed(), own.gateway.failing, state.ongoing(own, now)]);
        outages.flatten().map(|outage| outage.from).fold(now, Timestamp::min)
    }

    fn state(&self) -> MutexGuard<'_, Reports> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Reports {
    fn shard(&mut self, shard: Shard) -> Option<&mut ShardState> {
        self.shards.iter_mut().find(|own| own.shard == shard)
    }

    fn health(&mut self, part: Part) -> Option<&mut Health> {
        match part {
            Part::Gateway(shard) => self.shard(shard).map(|own| &mut own.gateway),
            Part::Api => Some(&mut self.api),
            Part::Database => Some(&mut self.database),
        }
    }

    fn stall(&self, now: Timestamp) -> Option<Outage> {
        self.awake_at.filter(|&at| now.since(at) > STALL).map(|from| Outage { from, to: now })
    }

    fn ongoing(&self, own: &ShardState, now: Timestamp) -> Option<Outage> {
        let parts = [(Part::Gateway(own.shard), own.gateway), (Part::Api, self.api), (Part::Database, self.database)];
        let outages = parts.into_iter().filter_map(|(part, health)| health.outage(part, now));
        outages.chain(self.stall(now)).reduce(Outage::joined)
    }

    fn record(&mut self, outage: Outage, is_hit: impl Fn(Shard) -> bool) {
        for own in self.shards.iter_mut().filter(|own| is_hit(own.shard)) {
            (own.last, own.is_owed) = (Some(own.owed().map_or(outage, |owed| owed.joined(outage))), true);
        }
    }
}

impl ShardState {
    fn new(shard: Shard, gateway: Health) -> Self {
        Self { shard, gateway, last: None, is_owed: false, next_flag: None }
    }

    fn owed(&self) -> Option<Outage> {
        self.last.filter(|_| self.is_owed)
    }
}

impl Health {
    /// The outage up to `now`, if the failures amount to one.
    fn outage(self, part: Part, now: Timestamp) -> Option<Outage> {
        let Outage { from, to } = self.failing?;
        let is_outage = match part {
            Part::Gateway(_) => now.since(from) >= HICCUP,
            // One failed call says little about the others, however long it is until the next.
            Part::Api => to.since(from) >= HICCUP,
            // One failed write may have been somebody's move.
            Part::Database => true,
        };
        is_outage.then_some(Outage { from, to: now.max(to) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHARDS: [Shard; 2] = [Shard { index: 0, count: 2 }, Shard { index: 1, count: 2 }];

    fn at(millis: u64) -> Timestamp {
        Timestamp(0) + Duration::from_millis(millis)
    }

    /// Two shards that connected at time zero.
    fn connected() -> Uptime {
        let uptime = Uptime::default();
        for shard in SHARDS {
            uptime.serve(shard, at(0));
            uptime.worked(Part::Gateway(shard), at(0), at(0));
        }
        uptime
    }

    fn outages(uptime: &Uptime, now: u64) -> [Option<(i64, i64)>; 2] {
        let outage = |shard| uptime.moment(|own| own == shard, at(now)).outage;
        SHARDS.map(|shard| outage(shard).map(|outage| (outage.from.0 / 1000, outage.to.0 / 1000)))
    }

    #[test]
    fn a_lost_gateway_stops_only_its_own_shard_and_a_quick_resume_stops_nothing() {
        let (uptime, gateway) = (connected(), Part::Gateway(SHARDS[1]));
        uptime.failed(gateway, at(1000), at(1000));
        uptime.worked(gateway, at(1500), at(1500));
        assert_eq!(outages(&uptime, 2000), [None, None]);
        uptime.failed(gateway, at(3000), at(3000));
        assert_eq!(outages(&uptime, 5000), [None, Some((3000, 5000))]);
        uptime.worked(gateway, at(6000), at(6000));
        assert_eq!(outages(&uptime, 9000), [None, Some((3000, 6000))]);
    }

    #[test]
    fn one_failed_call_is_no_outage_but_one_failed_write_is() {
        let uptime = connected();
        uptime.failed(Part::Api, at(1000), at(1100));
        assert_eq!(outages(&uptime, 5000), [None, None]);
        uptime.failed(Part::Database, at(6000), at(6001));
        assert_eq!(outages(&uptime, 60_000), [Some((6000, 60_000)); 2]);
    }

    #[test]
    fn outages_are_joined_only_until_the_timers_have_had_the_first_back() {
        let uptime = connected();
        uptime.failed(Part::Api, at(1000), at(5000));
        uptime.worked(Part::Api, at(5000), at(5000));
        uptime.repaid(SHARDS[0], uptime.owed(SHARDS[0]).unwrap());
        assert_eq!(SHARDS.map(|shard| uptime.alive_at(shard, at(7000))), [at(7000), at(1000)]);
        uptime.awake(at(8000));
        uptime.awake(at(12_000));
        assert_eq!(outages(&uptime, 12_500), [Some((8000, 12_000)), Some((1000, 12_000))]);
    }

    #[test]
    fn a_time_is_confirmed_once_both_the_gateway_and_the_api_have_answered_for_it() {
        let uptime = connected();
        uptime.worked(Part::Gateway(SHARDS[0]), at(4000), at(6000));
        uptime.worked(Part::Api, at(5000), at(5100));
        assert_eq!(SHARDS.map(|shard| uptime.moment(|own| own == shard, at(7000)).confirmed), [at(4000), at(0)]);
    }
}
