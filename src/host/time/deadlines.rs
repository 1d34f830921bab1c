//! What the host does with nobody asking: it starts timers, and ends what has fallen due.

use std::fmt::Debug;
use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;

use crate::game::{
    ChallengeStatus, Due, Game, GameId, Notice, NoticeId, Place, Shard, Tick, Timestamp, Trouble, TurnId, UserId,
};
use crate::host::services::{daily_post, director, exercises, notices};
use crate::host::transaction::commit::Task;
use crate::host::transaction::context::{Context, HostResult, Stop};
use crate::host::{Calendar, Card, Effect, Host};
use crate::store::{Overdue, StoreError};

pub(super) type StoreResult<T = ()> = Result<T, StoreError>;

impl Host {
    /// Records that a turn's board was shown `at` this time to one `reader`, or to everyone, which may start its timer.
    pub async fn turn_shown(&self, turn: TurnId, reader: Option<UserId>, place: Place, at: Timestamp) -> StoreResult {
        self.run_in_background(place, at, &Shown { turn, reader }, &mut drop).await
    }

    /// Records that Discord took a notice `at` this time, or with `trouble` that it refused it for good. Hands over the
    /// cards that this changes.
    pub async fn notice_tried(
        &self,
        id: NoticeId,
        trouble: Option<Trouble>,
        at: Timestamp,
        mut show: impl FnMut(Vec<Effect>),
    ) -> StoreResult {
        match self.store.reader().notice(id).await? {
            Some(notice) => self.run_in_background(notice.place, at, &Tried(notice, trouble), &mut show).await,
            None => Ok(()),
        }
    }

    /// Makes or closes one of a shard's daily posts, and says whether any was due. The caller sets the pace.
    pub async fn next_daily_post(
        &self,
        shard: Shard,
        now: Timestamp,
        mut show: impl FnMut(Vec<Effect>),
    ) -> StoreResult<bool> {
        if self.uptime.calendar() != Calendar::Sure {
            return Ok(false);
        }
        for skip in 0.. {
            let due = self.store.reader().due_dailies(shard, now, skip).await?;
            if due.is_empty() {
                break;
            }
            for overdue in due {
                if self.attempt(overdue, now, &mut show).await? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// For a front end that shows everything the moment it gets it: starts the timers, and records the notices as sent.
    pub async fn shown_at_once(&self, effects: &[Effect], reply: Option<&Card>, now: Timestamp) -> StoreResult {
        for card in effects.iter().map(Effect::card).chain(reply) {
            if let Some(turn) = card.unshown_turn() {
                self.turn_shown(turn, None, card.place(), now).await?;
            }
        }
        for effect in effects {
            if let Effect::Announce { notice: Some(notice), .. } = *effect {
                self.notice_tried(notice, None, now, drop).await?;
            }
        }
        Ok(())
    }

    /// Gives one shard's timers any outage back, ends what has fallen due, and hands over the cards that changed.
    pub async fn sweep(&self, shard: Shard, now: Timestamp, mut show: impl FnMut(Vec<Effect>)) -> StoreResult {
        let noted = |error| self.note_fault(now, error);
        let moment = || self.uptime.moment(|own| own == shard, now);
        if let Some(outage) = self.uptime.owed(shard).filter(|_| !moment().is_down()) {
            for (item, place) in self.store.reader().timed(shard).await.map_err(noted)? {
                self.one_of_many(place, now, &item, &mut show).await?;
            }
            self.uptime.repaid(shard, outage);
        }
        let mut put_off = 0;
        loop {
            let sets_until = Some(now).filter(|_| self.uptime.calendar() == Calendar::Sure);
            let due = self.store.reader().due(shard, moment(), sets_until, put_off).await.map_err(noted)?;
            if due.is_empty() {
                break;
            }
            for overdue in due {
                put_off += usize::from(!self.attempt(overdue, now, &mut show).await?);
            }
        }
        self.uptime.set_next_flag(shard, self.store.reader().next_flag(shard).await.map_err(noted)?);
        self.store.age_ratings(shard, now).await
    }

    /// Tries to end an item, unless it has been put off. Says whether it did try.
    async fn attempt(&self, overdue: Overdue, now: Timestamp, show: &mut impl FnMut(Vec<Effect>)) -> StoreResult<bool> {
        if !self.attempts.begin(overdue, now) {
            return Ok(false);
        }
        let result = self.one_of_many(overdue.place, now, &overdue.item, show).await;
        result.map(|()| true).inspect_err(|_| self.attempts.cancel(overdue))
    }

    /// Carries out a task that others are waiting behind. Its failure is only logged, unless the database itself is
    /// failing, so that theirs would fail too.
    pub(super) async fn one_of_many(
        &self,
        place: Place,
        now: Timestamp,
        task: &(impl Task<Output = ()> + Debug),
        show: &mut impl FnMut(Vec<Effect>),
    ) -> StoreResult {
        // The panic hook logs a panic.
        if let Ok(Err(error)) = AssertUnwindSafe(self.run_in_background(place, now, task, show)).catch_unwind().await {
            self.check_schema().await?;
            self.store.probe().await?;
            tracing::error!(%error, ?task, "a task failed, though the database works");
        }
        Ok(())
    }

    /// Carries out a task that has nobody to refuse. Only a failure of the database is worth trying again.
    async fn run_in_background(
        &self,
        place: Place,
        now: Timestamp,
        task: &impl Task<Output = ()>,
        show: &mut impl FnMut(Vec<Effect>),
    ) -> StoreResult {
        let mut effects = Vec::new();
        let result = self.carry_out(task, (place, now), &mut effects).await;
        show(effects);
        match result {
            Err(Stop::Store(error)) if !matches!(error, StoreError::Unreadable(..)) => Err(error),
            _ => Ok(()),
        }
    }
}

/// Its `due_at` has passed, or its timer is owed an outage.
impl Task for Due {
    type Output = ();

    async fn decide(&self, cx: &Context<'_>) -> HostResult<()> {
        match *self {
            Self::Game(id) => game_is_due(cx, id).await?,
            Self::Challenge(id) => {
                if let Some(mut challenge) = cx.store.challenge(id).await?.filter(|found| found.is_overdue(cx.now)) {
                    cx.close_challenge(&mut challenge, ChallengeStatus::Expired);
                    cx.refresh(challenge);
                }
            }
            Self::Tournament(id) => director::fall_due(cx, id).await?,
            Self::Exercise(id) => exercises::fall_due(cx, id).await?,
            Self::Daily(server) => daily_post::fall_due(cx, server).await?,
            Self::Notice(id) => {
                if let Some(notice) = cx.store.notice(id).await? {
                    notices::fall_due(cx, notice).await?;
                }
            }
        }
        Ok(())
    }
}

async fn game_is_due(cx: &Context<'_>, id: GameId) -> HostResult<()> {
    let Some(mut game) = cx.store.game(id).await?.filter(Game::is_live) else { return Ok(()) };
    if game.stuck_at().is_some_and(|at| at <= cx.now) {
        // Whatever keeps this board back is likely to keep others back too.
        return director::recall(cx, |game| game.stuck_at().is_some()).await;
    }
    let (tick, is_warned) = (game.tick(cx.moment, cx.policy.idle_timeout), game.warn(cx.now));
    let reminder = game.take_due_reminder(cx.now, cx.policy.idle_timeout).then(|| notices::remind(cx, &mut game));
    // It is saved even if nothing happened, as a longer `idle_timeout` has then moved the deadline.
    let board = cx.save(game).await?;
    if let Some(notice) = reminder {
        notices::send_reminder(cx, &notice, board.clone());
    }
    if tick != Tick::Nothing || is_warned {
        cx.refresh(board);
    }
    Ok(())
}

/// Discord has taken a board that shows this turn.
struct Shown {
    turn: TurnId,
    reader: Option<UserId>,
}

impl Task for Shown {
    type Output = ();

    async fn decide(&self, cx: &Context<'_>) -> HostResult<()> {
        if let Some(mut game) = cx.store.game(self.turn.game).await?
            && game.note_shown(self.turn, self.reader, cx.now)
        {
            cx.save(game).await?;
        }
        Ok(())
    }
}

struct Tried(Notice, Option<Trouble>);

impl Task for Tried {
    type Output = ();

    async fn decide(&self, cx: &Context<'_>) -> HostResult<()> {
        match self.1 {
            None => notices::was_sent(cx, &self.0).await?,
            Some(trouble) => notices::was_refused(cx, &self.0, trouble).await?,
        }
        Ok(())
    }
}
