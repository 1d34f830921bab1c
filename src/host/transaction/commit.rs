//! The one path for every change: lock the channel's session, decide, commit, and unlock.

use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::time::timeout;

use super::changes::Draft;
use super::context::{Context, HostResult, Stop};
use super::sessions::Session;
use crate::game::learning::help::Consent;
use crate::game::{GameId, Language, Place, Timestamp};
use crate::host::{Authority, Effect, Host};
use crate::store::StoreError;

/// How often a task is decided, in all. Each conflict and each overdue card that it meets uses one up.
const MOST_TRIES: usize = 32;
/// How long a task that has met a conflict waits for its turn to try again.
const LONGEST_QUEUE: Duration = Duration::from_secs(30);

/// Something to decide: a request, or a deadline. It may be asked again, if what it read turns out to be old.
pub trait Task: Sync {
    type Output: Send;

    fn decide(&self, cx: &Context) -> impl Future<Output = HostResult<Self::Output>> + Send;

    /// The game that it can first try to decide from the session's memory.
    fn remembered_game(&self) -> Option<GameId> {
        None
    }
}

impl Host {
    /// `effects` gets those of whatever was committed, even if the task itself then failed.
    pub(in crate::host) async fn carry_out<T: Task>(
        &self,
        task: &T,
        (place, now): (Place, Timestamp),
        effects: &mut Vec<Effect>,
    ) -> HostResult<T::Output> {
        let result = match self.sessions.lock(place.channel).await {
            Some(mut session) => self.decide_and_commit(task, (place, now), &mut session, effects).await,
            None => Err(StoreError::Busy.into()),
        };
        match result {
            Err(Stop::Store(error)) => Err(Box::pin(self.contain_failure(error, now)).await.into()),
            result => result,
        }
    }

    pub(in crate::host) fn context<'a>(&'a self, place: Place, now: Timestamp, draft: &'a Draft) -> Context<'a> {
        let moment = self.uptime.moment(|shard| shard.serves(place), now);
        Context {
            store: self.store.reader(),
            draft,
            policy: &self.policy,
            restraints: &self.restraints,
            place,
            now,
            moment,
            calendar: self.uptime.calendar(),
            remembered: None,
            consent: Consent::NotGiven,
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
    ) -> HostResult<T::Output> {
        let mut remembered = task.remembered_game().and_then(|id| session.take(id));
        let mut turn = None;
        for _ in 0..MOST_TRIES {
            let (remembered, draft) = (remembered.take(), Draft::default());
            let cx = Context { remembered: remembered.as_deref(), ..self.context(place, now, &draft) };
            let commits = self.commits.load(Ordering::Relaxed);
            let committed = match task.decide(&cx).await {
                Ok(output) => self.commit(&cx, session, effects).await.map(|()| Some(output)),
                // Only a write shows whether the session's memory is still right, so a refusal cannot rest on it.
                Err(Stop::Refused(_)) if remembered.is_some() => Ok(None),
                Err(Stop::Overdue(due)) => {
                    let draft = Draft::default();
                    let cx = self.context(place, now, &draft);
                    Box::pin(due.decide(&cx)).await?;
                    Box::pin(self.commit(&cx, session, effects)).await.map(|()| None)
                }
                Err(Stop::Store(failure)) => Err(failure),
                Err(stop) => return Err(stop),
            };
            // A database that takes other people's changes is not down, though this task may have waited in vain for it.
            let is_crowded = match committed {
                Err(StoreError::Conflict) => remembered.is_none(),
                Err(StoreError::Failed(_)) => self.commits.load(Ordering::Relaxed) != commits,
                _ => false,
            };
            match committed {
                Ok(Some(output)) => return Ok(output),
                // A crowd in many channels may be changing one row, such as a tally. Were they all to try again at
                // once, most would lose again, so they take turns.
                Err(_) if is_crowded && turn.is_none() => {
                    turn = Some(timeout(LONGEST_QUEUE, self.retries.lock()).await.map_err(|_| StoreError::Busy)?);
                }
                Ok(None) | Err(StoreError::Conflict) => {}
                Err(failure) => return Err(failure.into()),
            }
        }
        Err(StoreError::Conflict.into())
    }

    async fn commit(&self, cx: &Context<'_>, session: &mut Session, shown: &mut Vec<Effect>) -> Result<(), StoreError> {
        let (changes, batch) = cx.take_changes();
        let writes = !batch.is_empty();
        if writes {
            self.changed_at.fetch_max(cx.now.0, Ordering::Relaxed);
        }
        for &id in changes.boards.keys() {
            session.take(id);
        }
        self.store.commit(batch).await?;
        self.commits.fetch_add(writes.into(), Ordering::Relaxed);
        for change in changes.restraints {
            self.restraints.apply(change, cx.now);
        }
        for (id, board) in changes.boards {
            let kind = <&str>::from(board.game.kind());
            if board.game.is_new() {
                metrics::counter!("nim_games_begun_total", "kind" => kind).increment(1);
            }
            if changes.reseated.contains(&id) && !board.game.is_live() {
                metrics::counter!("nim_games_ended_total", "kind" => kind).increment(1);
            }
            self.spectators.note_change(&board);
            session.remember(board, cx.place.channel);
        }
        // A card keeps one effect, with its latest state.
        for effect in changes.effects {
            match shown.iter_mut().find(|earlier| earlier.card().id() == effect.card().id()) {
                Some(Effect::Refresh(card) | Effect::Announce { card, .. }) => *card = effect.card().clone(),
                None => shown.push(effect),
            }
        }
        Ok(())
    }

    /// Takes an unreadable row out of everyone's way, and stops the clocks if the database itself is failing.
    pub(super) async fn contain_failure(&self, error: StoreError, now: Timestamp) -> StoreError {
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
