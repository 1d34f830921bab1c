//! A chess clock with a second's grace on every move.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::setup::TimeControl;
use crate::game::{Pair, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    #[serde(with = "crate::game::as_notation")]
    control: TimeControl,
    used_ms: Pair<u32>,
    moves: Pair<u32>,
}

impl Clock {
    /// Absorbs the time that a board and a click spend on their way through Discord.
    pub const GRACE: Duration = Duration::from_secs(1);
    /// With this little left, the board warns the mover. It is also the least that an outage leaves them.
    pub const LOW: Duration = Duration::from_secs(10);

    pub fn new(control: TimeControl) -> Self {
        Self { control, used_ms: Pair::default(), moves: Pair::default() }
    }

    pub fn control(self) -> TimeControl {
        self.control
    }

    /// What a side has as its turn begins.
    pub fn left(self, side: Side) -> Duration {
        let given = self.control.base() + self.control.increment() * self.moves[side];
        given.saturating_sub(self.used(side))
    }

    /// Ends a turn that lasted `elapsed`.
    pub fn press(&mut self, side: Side, elapsed: Duration) {
        self.charge(side, elapsed.saturating_sub(Self::GRACE));
        self.moves[side] = self.moves[side].saturating_add(1);
    }

    pub fn run_out(&mut self, side: Side) {
        self.charge(side, self.left(side));
    }

    pub(super) fn charge(&mut self, side: Side, time: Duration) {
        self.used_ms[side] = self.used_ms[side].saturating_add(time.as_millis().try_into().unwrap_or(u32::MAX));
    }

    pub fn used(self, side: Side) -> Duration {
        Duration::from_millis(self.used_ms[side].into())
    }
}
