//! When the mover of a slow game is reminded that it is their turn.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Game, Phase};
use crate::game::{NoticeId, Timestamp};

const FIRST_AFTER: Duration = Duration::from_mins(2);

/// How often the mover has been notified of the present turn. Stored as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notified {
    Once,
    /// They have had the last call before the deadline too.
    Twice,
}

/// The notice that is reminding the mover, and the ply that it is for. Stored as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reminded {
    notice: NoticeId,
    /// `None` is the wait for Ready.
    ply: Option<usize>,
}

impl Game {
    /// Records that a new board has notified the mover, which stands in for their first reminder.
    pub fn note_notified(&mut self) {
        self.state.notified.get_or_insert(Notified::Once);
    }

    /// When the mover is next to be reminded. The last call comes with a quarter of their time left.
    pub(super) fn reminder_at(&self, idle_timeout: Duration) -> Option<(Timestamp, Notified)> {
        let is_waited_for = self.bot().is_none() && self.phase() == Phase::Playing && self.unshown_turn().is_none();
        let (since, (deadline, _)) = (self.since(), self.deadline(idle_timeout).filter(|_| is_waited_for)?);
        let (first, last) = (FIRST_AFTER.min(idle_timeout / 4), deadline.since(since) * 3 / 4);
        match self.state.notified {
            None => Some((since + first, Notified::Once)),
            Some(Notified::Once) if last > 2 * first => Some((since + last, Notified::Twice)),
            Some(Notified::Once | Notified::Twice) => None,
        }
    }

    /// Says whether a reminder is due, and counts it as given. After a long outage one serves as both.
    pub fn take_due_reminder(&mut self, now: Timestamp, idle_timeout: Duration) -> bool {
        let mut is_due = false;
        while let Some((_, notified)) = self.reminder_at(idle_timeout).filter(|&(at, _)| at <= now) {
            (self.state.notified, is_due) = (Some(notified), true);
        }
        is_due
    }

    /// Makes `notice` the reminder of the present turn, or of the present wait for Ready, and gives the earlier one.
    pub fn replace_reminder(&mut self, notice: NoticeId) -> Option<NoticeId> {
        self.state.reminded.replace(Reminded { notice, ply: self.turn_ply() }).map(|earlier| earlier.notice)
    }

    pub fn reminder(&self) -> Option<NoticeId> {
        self.state.reminded.map(|reminded| reminded.notice)
    }

    /// Lets go of a reminder whose turn is over, and gives it so that it can be withdrawn.
    pub fn take_spent_reminder(&mut self) -> Option<NoticeId> {
        let (ply, is_live) = (self.turn_ply(), self.is_live());
        self.state.reminded.take_if(|reminded| reminded.ply != ply || !is_live).map(|reminded| reminded.notice)
    }
}
