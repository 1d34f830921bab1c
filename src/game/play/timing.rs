//! What the passing of time does to a game. A player is charged only for a turn that they could play.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Game, Phase, Wait};
use crate::game::{Abort, Clock, GameId, Moment, Outage, Outcome, Pair, Side, Timestamp, UserId, Win};

const READY_WITHIN: Duration = Duration::from_mins(2);
const SHOWN_WITHIN: Duration = Duration::from_mins(5);
/// A tournament sits out a longer outage, as its rounds would otherwise all end in draws.
const CALLED_WITHIN: Duration = Duration::from_hours(1);
/// On a shorter clock than this, the board gives no warning.
const WARNED_FROM: Duration = Duration::from_secs(30);

/// Measures a clocked game's present turn, or its wait for Ready. Stored as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Timer {
    /// Discord has yet to take the board that shows the turn, so no time is charged.
    Unshown,
    /// It has run since the state's `since`, and for `spent_ms` before the outage that ended then.
    Running { spent_ms: u64, is_warned: bool },
    /// A match has closed this game to its player. No time is charged until they come back to it.
    Held,
}

impl Timer {
    pub(super) const STARTED: Self = Self::Running { spent_ms: 0, is_warned: false };

    pub(super) fn for_new_turn(clock: Option<Clock>) -> Self {
        if clock.is_some() { Self::Unshown } else { Self::STARTED }
    }
}

/// Names one turn of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnId {
    pub game: GameId,
    /// `None` is the wait for Ready.
    ply: Option<usize>,
}

/// What the passing of time did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tick {
    Nothing,
    /// An outage has been taken off the turn.
    TimeGivenBack,
    Ended,
}

impl Game {
    /// The ply of the present turn, or `None` during the wait for Ready.
    pub(super) fn turn_ply(&self) -> Option<usize> {
        self.is_revealed().then(|| self.ply())
    }

    /// The turn whose timer is waiting for a board to show it, if there is one.
    pub fn unshown_turn(&self) -> Option<TurnId> {
        let turn = TurnId { game: self.id, ply: self.turn_ply() };
        (self.state.timer == Timer::Unshown && self.outcome().is_none()).then_some(turn)
    }

    /// Records that Discord has taken a message that shows this turn to one `reader`, or else to everyone. The timer
    /// starts once all who must act have been called in this way. Says whether anything has changed.
    pub fn note_shown(&mut self, shown: TurnId, reader: Option<UserId>, at: Timestamp) -> bool {
        let is_reached = |side| reader.is_none_or(|user| self.players[side].person() == Some(user));
        let called = self.called();
        let is_news = Pair::from_fn(|side| self.awaits(side) && is_reached(side) && !called[side]);
        if self.unshown_turn() != Some(shown) || is_news == Pair::default() {
            return false;
        }
        if let Phase::Waiting(wait) = &mut self.state.phase {
            wait.called = Pair::from_fn(|side| called[side] || is_news[side]);
        }
        self.start_timer_once_called(at);
        true
    }

    /// Who has been told of the wait for Ready.
    fn called(&self) -> Pair<bool> {
        if let Phase::Waiting(wait) = self.state.phase { wait.called } else { Pair::default() }
    }

    /// A turn has only its mover to call.
    pub(super) fn start_timer_once_called(&mut self, at: Timestamp) {
        let is_called = |side| self.is_revealed() || !self.awaits(side) || self.called()[side];
        if self.state.timer == Timer::Unshown && Side::BOTH.into_iter().all(is_called) {
            (self.state.timer, self.state.since) = (Timer::STARTED, self.state.since.max(at));
        }
    }

    /// How much of the present turn is charged by `now`.
    pub(super) fn elapsed(&self, now: Timestamp) -> Duration {
        match self.state.timer {
            Timer::Unshown | Timer::Held => Duration::ZERO,
            Timer::Running { spent_ms, .. } => Duration::from_millis(spent_ms) + now.since(self.state.since),
        }
    }

    /// What the mover had when the turn began, or the time that there is to press Ready.
    fn allowance(&self) -> Option<Duration> {
        match (self.state.phase, self.state.clock?) {
            (Phase::Waiting(_), _) if self.kind().match_id().is_some() => Some(READY_WITHIN),
            // People who choose a long clock do not expect to be needed within minutes.
            (Phase::Waiting(_), clock) => Some(READY_WITHIN.max(clock.control().base())),
            (Phase::Playing, clock) => Some(clock.left(self.turn())),
            (Phase::Over { .. }, _) => None,
        }
    }

    /// What is left of the allowance, if the game is live and has a clock.
    pub fn time_left(&self, now: Timestamp) -> Option<Duration> {
        Some(self.allowance()?.saturating_sub(self.elapsed(now)))
    }

    /// When a running timer shows zero.
    fn zero_at(&self) -> Option<Timestamp> {
        let since = self.state.since;
        self.time_left(since).filter(|_| matches!(self.state.timer, Timer::Running { .. })).map(|left| since + left)
    }

    /// When a running timer ends the game. As in chess, the flag is then said to fall.
    pub fn flag_at(&self) -> Option<Timestamp> {
        self.zero_at().map(|zero| if self.is_revealed() { zero + Clock::GRACE } else { zero })
    }

    /// How the game ends when the flag falls.
    fn outcome_of_flag(&self) -> Outcome {
        let Phase::Waiting(Wait { ready, .. }) = self.state.phase else { return Outcome::Won(!self.turn(), Win::Time) };
        let present = Side::BOTH.into_iter().find(|&side| ready[side] && self.kind().rules().must_be_attended);
        present.map_or(Outcome::Aborted(Abort::NotReady), |side| Outcome::Won(side, Win::Forfeit))
    }

    /// When and how the game ends if nobody acts.
    pub(super) fn deadline(&self, idle_timeout: Duration) -> Option<(Timestamp, Outcome)> {
        let since = self.state.since;
        let flag = self.flag_at().map(|at| (at, self.outcome_of_flag()));
        let patience = if self.kind().rules().can_pause { CALLED_WITHIN } else { SHOWN_WITHIN };
        // A rush that is held hides its position.
        let is_unshown = self.unshown_turn().is_some() || self.rush().is_some() && self.is_held() && self.is_live();
        let unshown = is_unshown.then_some((since + patience, Outcome::Aborted(Abort::Unshown)));
        [flag, unshown, self.idle_deadline(idle_timeout)].into_iter().flatten().min_by_key(|&(at, _)| at)
    }

    /// When and how a game outside a match ends for want of a move. Once two people have both moved, the mover loses.
    pub fn idle_deadline(&self, idle_timeout: Duration) -> Option<(Timestamp, Outcome)> {
        let is_contest = self.bot().is_none() && self.has_moved(self.turn()) && self.has_moved(!self.turn());
        let outcome = if is_contest { Outcome::Won(!self.turn(), Win::Idle) } else { Outcome::Abandoned };
        (self.kind().match_id().is_none() && self.is_live()).then_some((self.state.since + idle_timeout, outcome))
    }

    /// When time will next change the game.
    pub fn due_at(&self, idle_timeout: Duration) -> Option<Timestamp> {
        let (end, reminder) = (self.deadline(idle_timeout), self.reminder_at(idle_timeout));
        [end.map(|(at, _)| at), reminder.map(|(at, _)| at), self.warning_at(), self.stuck_at()]
            .into_iter()
            .flatten()
            .min()
    }

    /// When the mover is to be warned, unless the turn's first board showed so little time already.
    fn warning_at(&self) -> Option<Timestamp> {
        let is_wanted = matches!(self.state.timer, Timer::Running { is_warned: false, .. })
            && self.state.phase == Phase::Playing
            && self.state.clock?.control().base() >= WARNED_FROM
            && self.allowance()? > Clock::LOW;
        self.zero_at().filter(|_| is_wanted).map(|zero| zero - Clock::LOW)
    }

    /// Says, once in a turn, that the board should now warn the mover.
    pub fn warn(&mut self, now: Timestamp) -> bool {
        let is_due = self.warning_at().is_some_and(|at| at <= now);
        if let Timer::Running { is_warned, .. } = &mut self.state.timer {
            *is_warned |= is_due;
        }
        is_due
    }

    /// Takes an outage off a running timer, and says whether it had cut into the turn. A second call does nothing.
    pub(super) fn give_back(&mut self, outage: Outage) -> bool {
        let (charged, allowance) = (self.elapsed(outage.from), self.allowance());
        let (Timer::Running { spent_ms, .. }, Some(allowance)) = (&mut self.state.timer, allowance) else {
            return false;
        };
        let has_cut_in = self.state.since < outage.to;
        if has_cut_in {
            let spent = charged.min(allowance.saturating_sub(Clock::LOW));
            (*spent_ms, self.state.since) = (spent.as_millis().try_into().unwrap_or(u64::MAX), outage.to);
        }
        has_cut_in
    }

    /// Brings the game up to `moment`.
    pub fn tick(&mut self, moment: Moment, idle_timeout: Duration) -> Tick {
        let is_given_back = moment.outage.is_some_and(|outage| self.give_back(outage));
        match self.deadline(idle_timeout) {
            Some((at, outcome)) if at <= if Some(at) == self.flag_at() { moment.confirmed } else { moment.now } => {
                if let (Outcome::Won(winner, Win::Time), Some(clock)) = (outcome, &mut self.state.clock) {
                    clock.run_out(!winner);
                }
                // Nobody loses by a deadline that passed while they could not move.
                let is_excused = matches!(outcome, Outcome::Won(_, Win::Idle))
                    && moment.outage.is_some_and(|outage| (outage.from..=outage.to).contains(&at));
                self.end(if is_excused { Outcome::Abandoned } else { outcome }, at);
                Tick::Ended
            }
            _ if is_given_back => Tick::TimeGivenBack,
            _ => Tick::Nothing,
        }
    }
}
