//! For tests: seeded generators of setups and plans.

use std::time::Duration;

use proptest::prelude::*;

use super::Timestamp;
use super::setup::{Guidance, Order, Setup, Source, TimeControl, Visibility};
use super::tournament::{Plan, Repeat, System};
use super::when::{When, Zone};
use crate::family::Ruleset;
use crate::family::draw::Draw;
use crate::family::testing::any_sums;
use crate::nim::Level;
use crate::nim::testing::endings;

/// Noon on Monday, 21 December 2026.
pub const NOON: Timestamp = Timestamp(1_797_854_400_000_000);

/// Moments in the four weeks after [`NOON`].
pub fn whens() -> impl Strategy<Value = When> {
    let zones = prop::sample::select(&["UTC", "UTC+2", "UTC-3:30", "Asia/Tokyo", "America/Argentina/Buenos_Aires"]);
    (1..40_000_u64, prop::sample::select(&[1, 60]), zones).prop_flat_map(|(count, unit, zone)| {
        let (wait, zone) = (Duration::from_secs(count * unit), zone.parse::<Zone>().unwrap());
        prop::sample::select(vec![When::In(wait), When::At(NOON + wait), When::Local(zone.local(NOON + wait), zone)])
    })
}

/// Plans that a tournament allows.
pub fn plans() -> impl Strategy<Value = Plan> {
    use prop::option::of;
    let formats = prop_oneof![Just((System::Knockout, None)), (Just(System::Swiss), of(Plan::ROUNDS))];
    (formats, setups(), any::<bool>(), of(whens())).prop_map(|((system, rounds), setup, is_named, start)| Plan {
        system,
        rounds,
        clock: setup.clock.map(|clock| clock.at_most(Plan::LONGEST_CLOCK, Plan::LONGEST_INCREMENT)),
        repeat: if is_named && start.as_ref().is_some_and(|start| start.zone().is_some()) {
            Repeat::Weekly
        } else {
            Repeat::Once
        },
        start,
        game: (is_named && setup.check_start().is_ok()).then_some(setup.source),
    })
}

pub fn setups() -> impl Strategy<Value = Setup> {
    use prop::option::of;
    use prop::sample::select;
    let named = (select(&Ruleset::ALL), endings())
        .prop_filter_map("no such ending", |(game, ending)| Some((Draw::of(game, ending).ok()?, ending)));
    let drawn = prop_oneof![(select(&[Draw::Limit, Draw::Piles, Draw::Random, Draw::Sum]), endings()), named];
    let drawn = drawn.prop_map(|(draw, ending)| Source::Drawn(draw, ending));
    let source = prop_oneof![4 => any_sums().prop_map(Source::Given), 1 => drawn];
    let clock = (TimeControl::SECONDS, prop_oneof![Just(0), TimeControl::SECONDS])
        .prop_map(|(base, more)| TimeControl::new(base, more).unwrap());
    let switches = (select(&[Visibility::Public, Visibility::Private]), select(&[Guidance::Plain, Guidance::Hints]));
    (source, of(select(&Level::ALL)), of(select(&[Order::First, Order::Second])), switches, of(clock)).prop_map(
        |(source, level, order, (visibility, guidance), clock)| Setup {
            source,
            level,
            order,
            visibility,
            guidance,
            clock,
        },
    )
}
