//! What time does to a tournament before it starts: the check-in, the start, the lapse, and the next week's card.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Denied, End, Plan, Repeat, Stage, Status, Tournament};
use crate::game::{Day, Moment, Timestamp, TournamentId};

/// How long before a scheduled start the entrants are called.
const CALLED_BEFORE: Duration = Duration::from_mins(10);
/// If the call comes late, or cannot be answered, the start waits until the entrants have had this long.
const SHORTEST_CHECK_IN: Duration = Duration::from_mins(2);
/// A weekly tournament stops once so many running have failed to start.
const MOST_MISSES: u8 = 2;

/// How far the call to check in has got. Stored as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CheckIn {
    DueAt(Timestamp),
    /// Discord has yet to take the call. From then on, the entrants are to have at least this long.
    Unheard(Duration),
}

/// What has fallen due in a sign-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SignUpEvent {
    /// The entrants are to be called.
    Call,
    /// Its time is now used up, so if too few are there, it waits for the organiser.
    Start,
    Lapse,
}

impl Tournament {
    /// Gives a tournament that has not started a plan with another time. Its check-in begins afresh.
    pub fn reschedule(&mut self, plan: Plan, now: Timestamp) -> Result<(), Denied> {
        self.require_sign_up().map(|()| self.schedule(plan, now))
    }

    pub(super) fn schedule(&mut self, plan: Plan, now: Timestamp) {
        let starts_at = plan.start.as_ref().map(|start| start.after(now));
        self.state.stage = Stage::SignUp { starts_at, lapses_at: starts_at.unwrap_or(now) + Day::LENGTH };
        let calls_at = starts_at.map(|at| now.max(at - CALLED_BEFORE));
        self.state.check_in = calls_at.filter(|&at| at > now || !self.players.is_empty()).map(CheckIn::DueAt);
        self.state.plan = plan;
        self.change_statuses(Status::Called, Status::In);
    }

    /// When it is to start by itself, if that is yet to come.
    pub fn starts_at(&self) -> Option<Timestamp> {
        if let Stage::SignUp { starts_at, .. } = self.state.stage { starts_at } else { None }
    }

    /// When the entrants are to be called, if that is yet to come.
    pub fn calls_at(&self) -> Option<Timestamp> {
        if let Some(CheckIn::DueAt(at)) = self.state.check_in { Some(at) } else { None }
    }

    /// Whether any entrant has yet to check in.
    pub fn is_checking_in(&self) -> bool {
        self.is_live() && self.state.statuses.contains(&Status::Called)
    }

    pub fn tick_sign_up(&mut self, Moment { now, outage, .. }: Moment) -> Option<SignUpEvent> {
        let Stage::SignUp { starts_at, lapses_at } = self.state.stage else { return None };
        if lapses_at <= now {
            self.state.stage = Stage::Over(End::Lapsed);
            return Some(SignUpEvent::Lapse);
        }
        if let Some(called_at) = self.calls_at().filter(|&at| at <= now) {
            self.change_statuses(Status::In, Status::Called);
            let time = starts_at?.since(called_at).min(SHORTEST_CHECK_IN);
            self.state.check_in = self.is_checking_in().then_some(CheckIn::Unheard(time));
            self.wait_for_check_in(now + time);
            return self.is_checking_in().then_some(SignUpEvent::Call);
        }
        outage
            .inspect(|outage| self.wait_for_check_in(outage.to + outage.to.since(outage.from).min(SHORTEST_CHECK_IN)));
        self.starts_at().filter(|&at| at <= now)?;
        self.state.stage = Stage::SignUp { starts_at: None, lapses_at };
        self.excuse_unheard();
        Some(SignUpEvent::Start)
    }

    /// Takes in that Discord has taken the call, and says whether that is news.
    pub fn note_call_heard(&mut self, now: Timestamp) -> bool {
        let Some(CheckIn::Unheard(time)) = self.state.check_in else { return false };
        self.state.check_in = None;
        self.wait_for_check_in(now + time);
        true
    }

    /// Nobody is held to a call that was never shown.
    pub(super) fn excuse_unheard(&mut self) {
        if let Some(CheckIn::Unheard(_)) = self.state.check_in.take() {
            self.change_statuses(Status::Called, Status::In);
        }
    }

    fn wait_for_check_in(&mut self, until: Timestamp) {
        if let (true, Stage::SignUp { starts_at: Some(at), .. }) = (self.is_checking_in(), &mut self.state.stage) {
            *at = until.max(*at);
        }
    }

    pub(super) fn change_statuses(&mut self, from: Status, to: Status) {
        self.state.statuses.iter_mut().filter(|status| **status == from).for_each(|status| *status = to);
    }

    pub fn stop_repeating(&mut self) {
        self.state.plan.repeat = Repeat::Once;
    }

    /// Whether a weekly tournament has ended so that another follows it.
    pub fn has_successor(&self) -> bool {
        self.plan().repeat == Repeat::Weekly && self.misses_so_far().is_some_and(|misses| misses < MOST_MISSES)
    }

    /// How many running have failed to start, once this one has finished or lapsed.
    fn misses_so_far(&self) -> Option<u8> {
        match self.state.stage {
            Stage::Over(End::Finished) => Some(0),
            Stage::Over(End::Lapsed) => Some(self.state.misses.saturating_add(1)),
            _ => None,
        }
    }

    /// Next week's sign-up, with nobody in it yet.
    pub fn successor(&self, id: TournamentId, now: Timestamp) -> Option<Self> {
        let plan = self.plan().next_week(now).filter(|_| self.has_successor())?;
        let mut next = Self::new(id, self.place, self.organiser.person()?, plan, now);
        (next.title, next.language, next.state.misses) = (self.title.clone(), self.language, self.misses_so_far()?);
        Some(next)
    }
}
