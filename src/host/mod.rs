//! Takes a [`Request`] and gives a [`Response`].
//!
//! A handler in `handlers/` reads through a `Context`, and saves to its draft. Only `transaction/commit.rs` writes
//! that. Showing the response is the caller's business.

mod handlers;
mod limits;
pub mod request;
mod response;
mod searches;
mod services;
mod spectators;
mod time;
mod transaction;

#[cfg(test)]
mod tests;

use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, AtomicU64};
use std::time::{Duration, SystemTime};

use tokio_util::sync::CancellationToken;

pub use crate::store::GatewayAddress;
pub use limits::limiter::Usage;
pub use request::commands::Verb;
pub use request::control::{
    Answer, BoardAction, Control, Help, Irrevocable, ReviewPage, RushAction, Selection, SetAction, SetStep, Topic,
    TournamentAction,
};
pub use request::suggest::Suggestion;
pub use request::{Action, Audience, Authority, Barrier, Command, Edits, FormField, Request, Someone};
pub use response::board::{Board, Setting};
pub use response::card::{Card, ExerciseCard, Reminder};
pub use response::refusal::Refusal;
pub use response::set::{SetList, SetNews, SetPage};
pub use response::tournament::{TournamentCard, TournamentNews, TournamentPart, Watch};
pub use response::{Advice, Effect, Page, Placement, Reply, Response, Stats};
pub use searches::Effort;
pub use time::uptime::{Part, Uptime};
pub use time::wall_clock::{Calendar, Witness};

use crate::game::setup::TimeControl;
use crate::game::{CardId, MessageId, Timestamp, UserId};
use crate::store::{Batch, Store, StoreError};
use limits::limiter::Limiter;
use limits::restraints::Restraints;
use spectators::Spectators;
use time::attempts::Attempts;
use transaction::changes::Draft;
use transaction::commit::Task;
use transaction::context::Stop;
use transaction::sessions::Sessions;

/// The most live games and pending challenges that one person may have.
pub const MAX_COMMITMENTS: usize = 20;
/// The most open sets that one person may have.
pub const MAX_OPEN_SETS: usize = 20;
/// The most tournaments that one person may be the organiser of at once.
pub const MAX_OPEN_TOURNAMENTS: usize = 10;

/// Reads the machine's clock. Where there is a Discord to check it against, use [`Uptime::now`].
pub fn now() -> Timestamp {
    SystemTime::now().into()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Policy {
    pub challenge_timeout: Duration,
    pub idle_timeout: Duration,
    pub rated_clock: TimeControl,
    pub rated_pairings_per_day: NonZeroU32,
    pub interactions_per_minute: Option<NonZeroU32>,
    pub privacy_url: Option<url::Url>,
}

pub struct Host {
    store: Store,
    policy: Policy,
    sessions: Sessions,
    /// How many commits have succeeded.
    commits: AtomicU64,
    /// Held by whichever task is trying again after it has lost out in a crowd.
    retries: tokio::sync::Mutex<()>,
    attempts: Attempts,
    restraints: Restraints,
    spectators: Spectators,
    limiter: Limiter,
    uptime: Arc<Uptime>,
    /// When something was last written.
    changed_at: AtomicI64,
    outdated: CancellationToken,
}

impl Host {
    pub fn new(store: Store, policy: Policy, uptime: Arc<Uptime>) -> Self {
        let limiter = Limiter::new(policy.interactions_per_minute);
        Self {
            store,
            policy,
            sessions: Sessions::default(),
            commits: AtomicU64::new(0),
            retries: tokio::sync::Mutex::default(),
            attempts: Attempts::default(),
            restraints: Restraints::default(),
            spectators: Spectators::default(),
            limiter,
            uptime,
            changed_at: AtomicI64::new(0),
            outdated: CancellationToken::new(),
        }
    }

    /// Whether a person is within their rate limit. Ask this before any other work is done for them.
    pub fn admits(&self, user: UserId, usage: Usage) -> bool {
        self.limiter.admits(user, usage)
    }

    /// `None` means that another process has the same request, and answers it.
    pub async fn handle(&self, request: &Request) -> Option<Response> {
        let mut effects = Vec::new();
        let result = if request.only_reads() {
            Box::pin(request.decide(&self.context(request.place, request.now, &Draft::default()))).await
        } else {
            self.carry_out(request, (request.place, request.now), &mut effects).await
        };
        let refusal = match result {
            Ok(reply) => {
                if let Some(Card::Watch(watch)) = reply.card() {
                    self.spectators.seat(watch, request.now);
                }
                return Some(Response { reply, effects });
            }
            Err(Stop::Duplicate) => return None,
            Err(Stop::Refused(refusal @ (Refusal::UnknownControl | Refusal::Gone))) => {
                tracing::warn!(?refusal, "an unknown command or control was refused");
                refusal
            }
            Err(Stop::Refused(refusal)) => refusal,
            Err(Stop::Store(StoreError::Unreadable(..)) | Stop::Overdue(_)) => Refusal::Broken,
            Err(Stop::Store(error)) => {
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
        self.attempts.tidy(now);
        self.restraints.tidy(now);
        self.spectators.tidy(now);
        self.limiter.tidy();
        // The next tidy will do as well, and the sweep reports a database that is down.
        self.check_schema().await.ok();
        self.store.discard_receipts(now).await.ok();
    }

    /// Ends once a newer version has migrated the database, after which this process must stop.
    pub fn outdated(&self) -> impl Future<Output = ()> + use<> {
        self.outdated.clone().cancelled_owned()
    }

    async fn check_schema(&self) -> Result<(), StoreError> {
        self.store.reader().check_schema().await.inspect_err(|error| {
            if let StoreError::Newer = error {
                self.outdated.cancel();
            }
        })
    }

    /// Nobody can move while the database fails, so clocks stop until a checkpoint has been written.
    fn note_fault(&self, now: Timestamp, error: StoreError) -> StoreError {
        metrics::counter!("nim_database_errors_total").increment(1);
        self.uptime.failed(Part::Database, now, now);
        error
    }
}
