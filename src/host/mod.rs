//! Takes a [`Request`] and gives a [`Response`].
//!
//! A command, a click and a deadline all take one path: lock the channel's session, decide, commit, update
//! memory, unlock. Replying is the caller's business.

mod challenges;
mod coaching;
mod control;
mod courses;
mod deadlines;
mod dispatch;
mod finish;
mod games;
mod moves;
mod rematch;
mod request;
mod response;
mod sessions;
mod standing;
mod stewardship;
mod suggest;
mod uptime;
mod visit;

#[cfg(test)]
mod tests;

use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::AtomicI64;
use std::time::{Duration, SystemTime};

use governor::{DefaultKeyedRateLimiter, Quota};

pub use control::{Answer, BoardAction, Control, Help, Topic};
pub use request::{Action, Audience, Authority, Command, Need, Request, Someone, TextOption, Verb};
pub use response::{Board, Card, Effect, Page, Placement, Refusal, Reply, Response, Stats};
pub use suggest::Suggestion;
pub use uptime::{Part, Uptime};

use crate::game::setup::TimeControl;
use crate::game::{CardId, MessageId, Place, Timestamp, UserId};
use crate::store::{Batch, Store, StoreError};
use sessions::Sessions;
use visit::{Errand, Flow, Halt, Visit};

/// The most live games and pending challenges that one person may have.
pub const MAX_COMMITMENTS: i64 = 20;

/// Reads the system's clock.
pub fn now() -> Timestamp {
    SystemTime::now().into()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Policy {
    pub challenge_timeout: Duration,
    pub idle_timeout: Duration,
    pub rated_clock: TimeControl,
    pub rated_pairings_per_day: NonZeroU32,
    pub interactions_per_minute: Option<NonZeroU32>,
}

pub struct Host {
    store: Store,
    policy: Policy,
    sessions: Sessions,
    limiter: Option<DefaultKeyedRateLimiter<UserId>>,
    uptime: Arc<Uptime>,
    /// When something was last written.
    changed_at: AtomicI64,
}

impl Host {
    pub fn new(store: Store, policy: Policy, uptime: Arc<Uptime>) -> Self {
        let limiter = policy.interactions_per_minute.map(Quota::per_minute).map(DefaultKeyedRateLimiter::keyed);
        Self { store, policy, sessions: Sessions::default(), limiter, uptime, changed_at: AtomicI64::new(0) }
    }

    /// `None` means that another process has the same request, and answers it.
    pub async fn handle(&self, request: &Request) -> Option<Response> {
        if self.limiter.as_ref().is_some_and(|limiter| limiter.check_key(&request.user).is_err()) {
            return Some(Refusal::TooFast.into());
        }
        let (result, effects) = self.visit(request.place, request.now, request).await;
        let refusal = match result {
            Ok(reply) => return Some(Response { reply, effects }),
            Err(Halt::Duplicate) => return None,
            Err(Halt::Refused(refusal @ (Refusal::UnknownControl | Refusal::Gone))) => {
                tracing::warn!(?refusal, "an unknown command or control was refused");
                refusal
            }
            Err(Halt::Refused(refusal)) => refusal,
            Err(Halt::Store(StoreError::Unreadable(..))) => Refusal::Broken,
            Err(Halt::Store(error)) => {
                tracing::error!(%error, "a request was not saved");
                if matches!(error, StoreError::Unconfirmed) { Refusal::Unconfirmed } else { Refusal::NotSaved }
            }
        };
        Some(Response { effects, ..refusal.into() })
    }

    /// Remembers which message shows a card, so that it can still be edited after a restart.
    pub async fn set_message(&self, card: CardId, message: MessageId) -> Result<(), StoreError> {
        let mut batch = Batch::default();
        batch.set_message(card, message);
        self.store.commit(batch).await
    }

    /// Lets go of what has been quiet.
    pub async fn tidy(&self, now: Timestamp) {
        self.sessions.tidy(now);
        if let Some(limiter) = &self.limiter {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
        // The next tidy will do as well, and the sweep reports a database that is down.
        self.store.discard_receipts(now).await.ok();
    }

    /// The effects are those of whatever was committed, even if the errand then failed.
    async fn visit<E: Errand>(&self, place: Place, now: Timestamp, errand: &E) -> (Flow<E::Output>, Vec<Effect>) {
        let Some(mut session) = self.sessions.lock(place.channel).await else {
            return (Err(self.note_fault(now, StoreError::Busy).into()), Vec::new());
        };
        let moment = self.uptime.moment(|shard| shard.serves(place), now);
        let (result, effects) = Visit::new(self, &mut session, place, moment).run(errand).await;
        match &result {
            Err(Halt::Store(error @ StoreError::Unreadable(damaged, _))) => {
                if let Err(failure) = self.store.set_aside(*damaged).await {
                    return (Err(failure.into()), effects);
                }
                tracing::error!(%error, "a stored row has been set aside");
            }
            Err(Halt::Store(StoreError::Conflict) | Halt::Refused(_) | Halt::Duplicate) | Ok(_) => {}
            Err(Halt::Store(error)) => drop(self.note_fault(now, error.clone())),
        }
        (result, effects)
    }

    /// Nobody can move while the database fails, so clocks stop until a checkpoint has been written.
    fn note_fault(&self, now: Timestamp, error: StoreError) -> StoreError {
        metrics::counter!("nim_database_errors_total").increment(1);
        self.uptime.failed(Part::Database, now, now);
        error
    }
}
