//! What is stored beside a game's moves, as JSON. The names of the fields and variants here are a stored format.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::reminders::{Notified, Reminded};
use super::timing::Timer;
use crate::game::setup::TimeControl;
use crate::game::{Clock, Kind, Languages, Outcome, Pair, Rematch, Side, Timestamp};

/// For this long after someone has acted, they are taken to be looking at the channel.
const PRESENT_FOR: Duration = Duration::from_secs(30);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub(super) kind: Kind,
    pub(super) first: Side,
    pub(super) phase: Phase,
    pub(super) clock: Option<Clock>,
    pub(super) timer: Timer,
    /// When the present turn, or the wait for Ready, began. With a clock, it is when the timer last started.
    pub(super) since: Timestamp,
    /// When each side last turned to this game.
    pub(super) touched: Pair<Timestamp>,
    /// Whether each side has consulted the solver.
    pub(super) helped: Pair<bool>,
    /// In a rematch, how many of the earlier games each side won.
    pub(super) score: Option<Pair<u32>>,
    pub(super) notified: Option<Notified>,
    pub(super) reminded: Option<Reminded>,
    pub(super) languages: Languages,
    /// Whether the result of this puzzle has been posted.
    pub(super) is_shared: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The stones are hidden until both are ready.
    Waiting(Wait),
    Playing,
    Over {
        outcome: Outcome,
        at: Timestamp,
        rematch: Rematch,
        stones: Stones,
    },
}

/// A wait for both players to press Ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wait {
    pub ready: Pair<bool>,
    /// Until its timer starts, whether each side has been told of it.
    pub(super) called: Pair<bool>,
    /// How often a player has had to press it again.
    pub(super) call_backs: u8,
    pub(super) cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Start,
    /// A tournament's game waits for its players to come back.
    Pause(Stones),
}

/// Whether the players of a finished or paused game ever saw its stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stones {
    Revealed,
    Hidden,
}

impl Wait {
    pub(super) fn new(ready: Pair<bool>, cause: Cause) -> Self {
        Self { ready, called: Pair::default(), call_backs: 0, cause }
    }
}

impl State {
    pub fn new(kind: Kind, first: Side, clock: Option<TimeControl>, now: Timestamp) -> Self {
        let phase = if kind.match_id().is_some() {
            Phase::Waiting(Wait::new(Pair::default(), Cause::Start))
        } else {
            Phase::Playing
        };
        let clock = clock.map(Clock::new);
        let timer = Timer::for_new_turn(clock);
        Self {
            kind,
            first,
            phase,
            clock,
            timer,
            since: now,
            touched: Pair([now; 2]),
            helped: Pair::default(),
            score: None,
            notified: None,
            reminded: None,
            languages: Languages::default(),
            is_shared: false,
        }
    }

    /// Says when each of two people asked for the game. With a clock, it then waits for anyone who may have looked away.
    pub fn asked_at(mut self, touched: Pair<Timestamp>) -> Self {
        self.touched = touched;
        let ready = Pair::from_fn(|side| self.is_present(side, self.since));
        if self.clock.is_some() && ready.0.contains(&false) {
            self.phase = Phase::Waiting(Wait::new(ready, Cause::Start));
        }
        self
    }

    pub(super) fn is_present(&self, side: Side, now: Timestamp) -> bool {
        now.since(self.touched[side]) <= PRESENT_FOR
    }
}
