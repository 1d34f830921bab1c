//! For tests: a seeded generator of setups.

use proptest::prelude::*;

use super::setup::{Guidance, Order, Setup, Source, TimeControl, Visibility};
use crate::nim::Level;
use crate::nim::draw::Draw;
use crate::nim::testing::{any_positions, endings};

pub fn setups() -> impl Strategy<Value = Setup> {
    use prop::option::of;
    use prop::sample::select;
    let drawn = (select(&[Draw::Limit, Draw::Piles, Draw::Random]), endings());
    let drawn = drawn.prop_map(|(draw, ending)| Source::Drawn(draw, ending));
    let source = prop_oneof![4 => any_positions().prop_map(Source::Given), 1 => drawn];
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
