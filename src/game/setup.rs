//! Everything that a game's words can ask for.

use std::ops::RangeInclusive;
use std::time::Duration;

use rand::Rng;

use crate::family::draw::Draw;
pub use crate::family::review::Order;
use crate::family::{Sum, Unfit};
use crate::nim::{Ending, Level, Verdict};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub source: Source,
    pub level: Option<Level>,
    pub order: Option<Order>,
    pub visibility: Visibility,
    pub guidance: Guidance,
    pub clock: Option<TimeControl>,
}

/// Where the starting position comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Given(Sum),
    Drawn(Draw, Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Visibility {
    Public,
    Private,
}

/// Whether the board itself shows the winning moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guidance {
    Plain,
    Hints,
}

/// Each person's time for the whole game, and what every move adds to it, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    base: u32,
    increment: u32,
}

impl TimeControl {
    pub const SECONDS: RangeInclusive<u32> = 5..=86_400;

    pub fn new(base: u32, increment: u32) -> Option<Self> {
        (Self::SECONDS.contains(&base) && increment <= *Self::SECONDS.end()).then_some(Self { base, increment })
    }

    pub fn at_most(self, base: Duration, increment: Duration) -> Self {
        let cut = |seconds: u32, most: Duration| seconds.min(most.as_secs().try_into().unwrap_or(u32::MAX));
        Self { base: cut(self.base, base), increment: cut(self.increment, increment) }
    }

    pub fn base(self) -> Duration {
        Duration::from_secs(self.base.into())
    }

    pub fn increment(self) -> Duration {
        Duration::from_secs(self.increment.into())
    }
}

impl Setup {
    pub fn new(source: Source) -> Self {
        Self {
            source,
            level: None,
            order: None,
            visibility: Visibility::Public,
            guidance: Guidance::Plain,
            clock: None,
        }
    }

    /// A private game against Hard, to try out what was just taught.
    pub fn practice(position: Sum, order: Order) -> Self {
        Self {
            level: Some(Level::Hard),
            order: Some(order),
            visibility: Visibility::Private,
            ..Self::new(Source::Given(position))
        }
    }

    /// Whether a game can begin as it says.
    pub fn check_start(&self) -> Result<(), Unfit> {
        if let Source::Given(position) = &self.source { position.check_start() } else { Ok(()) }
    }

    /// Whether any of the words makes sense only against the bot.
    pub fn needs_bot(&self) -> bool {
        self.level.is_some() || self.visibility == Visibility::Private || self.guidance == Guidance::Hints
    }
}

impl Source {
    /// The start. A drawn one has this verdict for whoever begins.
    pub fn position(&self, verdict: Verdict, rng: &mut impl Rng) -> Sum {
        match self {
            Self::Given(position) => position.renumbered(),
            Self::Drawn(draw, ending) => draw.position(*ending, verdict, rng),
        }
    }
}
