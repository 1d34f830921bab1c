//! The one path for every change: lock the channel's session, decide, commit, and unlock.

use std::sync::atomic::Ordering;

use super::changes::{Changes, Decision};
use super::context::{Context, Decided, Stop};
use super::sessions::Session;
use super::{Authority, Board, Effect, Host};
use crate::game::{GameId, Language, Place, Timestamp};
use crate::store::StoreError;

/// How often a task is decided, in all. Each conflict and each overdue card that it meets uses one up.
const MOST_TRIES: usize = 12;

/// Something to decide: a request, or a deadline. It may be asked again, if what it read turns out to be old.
pub trait Task: Sync {
    type Output: Send;

    fn decide(&self, cx: &Context) -> impl Future<Output = Decided<Decision<Self::Output>>> + Send;

    /// The game that it can first try to decide from the session's memory.
    fn remembered_game(&self) -> Option<GameId> {
        None
    }
}

impl Host {
    /// `effects` gets those of whatever was committed, even if the task itself then failed.
    pub(super) async fn carry_out<T: Task>(
        &self,
        task: &T,
        (place, now): (Place, Timestamp),
        effects: &mut Vec<Effect>,
    ) -> Decided<T::Output> {
        let result = match self.sessions.lock(place.channel).await {
            Some(mut session) => self.decide_and_commit(task, (place, now), &mut session, effects).await,
            None => Err(StoreError::Busy.into()),
        };
        match result {
            Err(Stop::Store(error)) => Err(Box::pin(self.deal_with(error, now)).await.into()),
            result => result,
        }
    }

    pub(super) fn context<'a>(&'a self, place: Place, now: Timestamp, remembered: Option<&'a Board>) -> Context<'a> {
        let moment = self.uptime.moment(|shard| shard.serves(place), now);
        Context {
            store: self.store.reader(),
            policy: &self.policy,
            restraints: &self.restraints,
            place,
            now,
            moment,
            calendar: self.uptime.calendar(),
            remembered,
            has_agreed: false,
            authority: Authority::default(),
            language: Language::ENGLISH,
            server_locale: Language::ENGLISH,
        }
    }

    async fn decide_and_commit<T: Task>(
        &self,
        task: &T,
        (place, now): (Place, Timestamp),
        session: &mut Session,
        effects: &mut Vec<Effect>,
    ) -> Decided<T::Output> {
        let mut remembered = task.remembered_game().and_then(|id| session.take(id));
        for _ in 0..MOST_TRIES {
            let remembered = remembered.take();
            let cx = self.context(place, now, remembered.as_deref());
            let failure = match task.decide(&cx).await {
                Ok(Decision { changes, output }) => match self.commit(&cx, changes, session, effects).await {
                    Ok(()) => return Ok(output),
                    Err(error) => error,
                },
                // Only a write shows whether the session's memory is still right, so a refusal cannot rest on it.
                Err(Stop::Refused(_)) if remembered.is_some() => continue,
                Err(Stop::Overdue(due)) => {
                    let Decision { changes, .. } = Box::pin(due.decide(&cx)).await?;
                    let Err(error) = Box::pin(self.commit(&cx, changes, session, effects)).await else { continue };
                    error
                }
                Err(stop) => return Err(stop),
            };
            if !matches!(failure, StoreError::Conflict) {
                return Err(failure.into());
            }
        }
        Err(StoreError::Conflict.into())
    }

    async fn commit(
        &self,
        cx: &Context<'_>,
        changes: Changes,
        session: &mut Session,
        shown: &mut Vec<Effect>,
    ) -> Result<(), StoreError> {
        let Changes { batch, effects, boards, ended, restraints, .. } = changes;
        if !batch.is_empty() {
            self.changed_at.fetch_max(cx.now.0, Ordering::Relaxed);
        }
        for board in &boards {
            session.take(board.game.id());
        }
        self.store.commit(batch).await?;
        for change in restraints {
            self.restraints.apply(change, cx.now);
        }
        for kind in ended {
            metrics::counter!("nim_games_ended_total", "kind" => kind).increment(1);
        }
        for board in boards {
            if board.game.version() == 1 {
                metrics::counter!("nim_games_begun_total", "kind" => <&str>::from(board.game.kind())).increment(1);
            }
            session.remember(board, cx.place.channel);
        }
        // A card keeps one effect, with its latest state.
        for effect in effects {
            match shown.iter_mut().find(|earlier| earlier.card().id() == effect.card().id()) {
                Some(Effect::Refresh(card) | Effect::Announce { card, .. }) => *card = effect.card().clone(),
                None => shown.push(effect),
            }
        }
        Ok(())
    }

    /// Takes an unreadable row out of everyone's way, and stops the clocks if the database itself is failing.
    pub(super) async fn deal_with(&self, error: StoreError, now: Timestamp) -> StoreError {
        let failure = match &error {
            StoreError::Conflict => return error,
            // A row that a newer version wrote is not damaged, and must be left for that version.
            StoreError::Unreadable(damaged, _) => match self.check_schema().await {
                Ok(()) => self.store.set_aside(*damaged).await.err(),
                Err(failure) => Some(failure),
            },
            _ => Some(error.clone()),
        };
        let Some(failure) = failure else {
            tracing::error!(%error, "a stored row has been set aside");
            return error;
        };
        self.note_fault(now, failure)
    }
}
