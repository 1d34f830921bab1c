//! Stopping a game that its players cannot reach.
//!
//! A tournament's boards are private, and can be edited only with tokens that a restart loses. A game whose board
//! cannot be shown is paused, and a public notice calls its players back. A game against the bot is held while its
//! player is in a match.

use std::time::Duration;

use super::state::{Cause, Stones};
use super::timing::Timer;
use super::{Game, Phase, Wait};
use crate::game::{Clock, Kind, Leg, Moment, Notice, Pair, Subject, Timestamp};

/// Longer than a passing failure keeps a board back.
const STUCK_AFTER: Duration = Duration::from_secs(20);

impl Game {
    /// Whether it is a public notice, and not its board, that tells the players of the present wait.
    fn is_called_by_notice(&self) -> bool {
        let is_opening = matches!(self.kind(), Kind::Tournament(_, Leg::First));
        matches!(self.phase(), Phase::Waiting(_)) && (is_opening || self.is_paused())
    }

    /// Whether this notice names the players who have yet to press Ready.
    pub fn is_called_by(&self, notice: &Notice) -> bool {
        match notice.subject {
            Subject::Round(_) => self.is_called_by_notice(),
            // A game that was paused later has a notice of its own.
            Subject::Recall(_) => self.is_paused() && self.since() <= notice.made_at,
            Subject::Reminder(_) => !self.is_revealed() && self.reminder() == Some(notice.id),
            _ => false,
        }
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.phase(), Phase::Waiting(Wait { cause: Cause::Pause(_), .. }))
    }

    /// When a tournament's game will have waited too long for its board to be shown.
    pub fn stuck_at(&self) -> Option<Timestamp> {
        let is_unshown = self.kind().rules().can_pause && self.unshown_turn().is_some();
        (is_unshown && !self.is_called_by_notice()).then(|| self.since() + STUCK_AFTER)
    }

    /// Stops the clock until both players are ready again. It does nothing, and says so, if a notice that has yet to be
    /// sent will call them anyway.
    pub fn pause(&mut self, moment: Moment) -> bool {
        let is_yet_to_be_called = self.is_called_by_notice() && self.unshown_turn().is_some();
        let stones = match self.phase() {
            Phase::Over { .. } => return false,
            Phase::Waiting(wait) if wait.ready == Pair::default() && is_yet_to_be_called => return false,
            Phase::Waiting(Wait { cause: Cause::Pause(stones), .. }) => stones,
            Phase::Waiting(_) => Stones::Hidden,
            Phase::Playing => {
                self.charge_turn_so_far(moment);
                Stones::Revealed
            }
        };
        self.state.phase = Phase::Waiting(Wait::new(Pair::default(), Cause::Pause(stones)));
        self.begin_turn(moment.now);
        true
    }

    /// Stops the clock of a game against the bot, and says whether there was one to stop.
    pub fn hold(&mut self, moment: Moment) -> bool {
        let is_timed = self.bot().is_some() && self.clock().is_some() && self.is_live() && !self.is_held();
        if is_timed {
            self.charge_turn_so_far(moment);
            (self.state.timer, self.state.since) = (Timer::Held, self.since().max(moment.now));
        }
        is_timed
    }

    pub fn is_held(&self) -> bool {
        self.state.timer == Timer::Held
    }

    /// Lets a held clock go on, from when its board is next shown.
    pub fn release(&mut self, now: Timestamp) {
        if self.is_held() {
            self.begin_turn(now);
        }
    }

    /// As after an outage, the mover is left at least [`Clock::LOW`].
    fn charge_turn_so_far(&mut self, moment: Moment) {
        moment.outage.inspect(|&outage| _ = self.give_back(outage));
        let (mover, spent) = (self.turn(), self.elapsed(moment.now).saturating_sub(Clock::GRACE));
        if let Some(clock) = &mut self.state.clock {
            clock.charge(mover, spent.min(clock.left(mover).saturating_sub(Clock::LOW)));
        }
    }
}
