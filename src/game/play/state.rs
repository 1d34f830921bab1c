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
    #[serde(default)]
    pub(super) timer: Timer,
    /// When the present turn, or the wait for Ready, began. With a clock, it is when the timer last started.
    pub(super) since: Timestamp,
    /// During a wait for Ready whose timer has yet to start, whether each side has been told of it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) called: Pair<bool>,
    /// How often, in the present wait for Ready, a player has had to press it again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) call_backs: u8,
    /// When each side last turned to this game.
    pub(super) touched: Pair<Timestamp>,
    /// Whether each side has consulted the solver.
    pub(super) helped: Pair<bool>,
    /// In a rematch, how many of the earlier games each side won.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) score: Option<Pair<u32>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) notified: Option<Notified>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) reminded: Option<Reminded>,
    /// Set while a tournament's game waits for its players to come back. It says whether they had seen the stones.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) paused: Option<Stones>,
    #[serde(default, skip_serializing_if = "Languages::are_english")]
    pub(super) languages: Languages,
    /// Whether the result of this puzzle has been posted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_shared: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The stones are hidden until both are ready.
    Waiting {
        ready: Pair<bool>,
    },
    Playing,
    Over {
        outcome: Outcome,
        at: Timestamp,
        rematch: Rematch,
        #[serde(default)]
        stones: Stones,
    },
}

/// Whether the players of a finished or paused game ever saw its stones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stones {
    #[default]
    Revealed,
    Hidden,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl State {
    pub fn new(kind: Kind, first: Side, clock: Option<TimeControl>, now: Timestamp) -> Self {
        let phase = if kind.match_id().is_some() { Phase::Waiting { ready: Pair::default() } } else { Phase::Playing };
        let clock = clock.map(Clock::new);
        let timer = Timer::for_new_turn(clock);
        Self {
            kind,
            first,
            phase,
            clock,
            timer,
            since: now,
            called: Pair::default(),
            call_backs: 0,
            touched: Pair([now; 2]),
            helped: Pair::default(),
            score: None,
            notified: None,
            reminded: None,
            paused: None,
            languages: Languages::default(),
            is_shared: false,
        }
    }

    /// Says when each of two people asked for the game. With a clock, it then waits for anyone who may have looked away.
    pub fn asked_at(mut self, touched: Pair<Timestamp>) -> Self {
        self.touched = touched;
        let ready = Pair::from_fn(|side| self.is_present(side, self.since));
        if self.clock.is_some() && ready.0.contains(&false) {
            self.phase = Phase::Waiting { ready };
        }
        self
    }

    pub(super) fn is_present(&self, side: Side, now: Timestamp) -> bool {
        now.since(self.touched[side]) <= PRESENT_FOR
    }
}
