//! What the host does with nobody asking: timers, deadlines, and picking up after a restart.

use std::sync::atomic::Ordering;
use std::time::Instant;

use super::visit::{Errand, Flow, Halt, Visit};
use super::{Board, Card, Effect, Host, Part};
use crate::game::{CardId, Game, Place, Shard, Tick, Timestamp, TurnId};
use crate::store::{Checkpoint, StoreError};

type Stored<T = ()> = Result<T, StoreError>;

impl Host {
    /// Starts the timer of a turn whose board was shown `at`.
    pub async fn start_timer(&self, turn: TurnId, place: Place, at: Timestamp) -> Stored {
        self.unasked(place, at, &turn, &mut drop).await
    }

    /// Gives one shard's timers any outage back, ends what has fallen due, and hands over the cards that changed.
    pub async fn sweep(&self, shard: Shard, now: Timestamp, mut show: impl FnMut(Vec<Effect>)) -> Stored {
        let noted = |error| self.note_fault(now, error);
        let moment = || self.uptime.moment(|own| own == shard, now);
        if let Some(outage) = self.uptime.owed(shard).filter(|_| !moment().is_down()) {
            for (card, place) in self.store.timed(shard).await.map_err(noted)? {
                self.unasked(place, now, &Deadline(card), &mut show).await?;
            }
            self.uptime.repaid(shard, outage);
        }
        loop {
            let due = self.store.due(shard, moment()).await.map_err(noted)?;
            if due.is_empty() {
                break;
            }
            for (card, place) in due {
                self.unasked(place, now, &Deadline(card), &mut show).await?;
            }
        }
        self.uptime.set_next_flag(shard, self.store.next_flag(shard).await.map_err(noted)?);
        self.store.age_ratings(shard, now).await
    }

    /// Takes a shard over from whichever process served it last, so that its timers are owed the time since then.
    /// Gives the time after which cards may not have been shown.
    pub async fn take_over(&self, shard: Shard, now: Timestamp) -> Stored<Timestamp> {
        let Checkpoint { alive_at, shown_until } = self.store.checkpoint(shard).await?;
        self.changed_at.fetch_max(now.0, Ordering::Relaxed);
        self.uptime.serve(shard, alive_at.min(now));
        Ok(shown_until.min(now))
    }

    /// Hands over each card of the shard that was saved after `since`.
    pub async fn show_changed(
        &self,
        shard: Shard,
        since: Timestamp,
        now: Timestamp,
        mut show: impl FnMut(Vec<Effect>),
    ) -> Stored {
        for (card, place) in self.store.changed_since(shard, since).await? {
            self.unasked(place, now, &Reshow(card), &mut show).await?;
        }
        Ok(())
    }

    /// Whether a checkpoint would say more than the last, which had this `shown_until`.
    pub fn needs_checkpoint(&self, shard: Shard, shown_until: Timestamp) -> bool {
        self.uptime.next_flag(shard).is_some()
            || self.uptime.health(Part::Database).failing.is_some()
            || shown_until.0 <= self.changed_at.load(Ordering::Relaxed)
    }

    /// Stores how far a shard has got. This is also the write that finds and ends an outage of the database.
    pub async fn save_checkpoint(&self, shard: Shard, now: Timestamp, shown_until: Timestamp) -> Stored {
        let (began, alive_at) = (Instant::now(), self.uptime.alive_at(shard, now));
        let saved = self.store.save_checkpoint(shard, Checkpoint { alive_at, shown_until }).await;
        saved.map_err(|error| self.note_fault(now, error))?;
        self.uptime.worked(Part::Database, now, now + began.elapsed());
        Ok(())
    }

    /// Runs an errand that has nobody to refuse. Only a failure of the database is worth trying again.
    async fn unasked(
        &self,
        place: Place,
        now: Timestamp,
        errand: &impl Errand<Output = ()>,
        show: &mut impl FnMut(Vec<Effect>),
    ) -> Stored {
        let (result, effects) = self.visit(place, now, errand).await;
        show(effects);
        match result {
            Ok(()) | Err(Halt::Refused(_) | Halt::Duplicate | Halt::Store(StoreError::Unreadable(..))) => Ok(()),
            Err(Halt::Store(error)) => Err(error),
        }
    }
}

/// The card's `due_at` has passed, or its timer is owed an outage.
struct Deadline(CardId);

impl Errand for Deadline {
    type Output = ();

    async fn decide(&self, visit: &mut Visit<'_>) -> Flow<()> {
        match self.0 {
            CardId::Challenge(id) => visit.current_challenge(id).await.map(drop),
            CardId::Game(id) => {
                let Some(mut game) = visit.store.game(id).await?.filter(Game::is_live) else {
                    return Ok(());
                };
                // Saved even if nothing happened: a longer `idle_timeout` has then moved the deadline.
                let (tick, is_warned) = (visit.tick(&mut game), game.warn(visit.now));
                if tick == Tick::Nothing && !is_warned {
                    visit.save(&mut game);
                } else {
                    let board = visit.settle(game).await?;
                    visit.refresh(board);
                }
                Ok(())
            }
        }
    }
}

/// Discord has taken a board that shows this turn.
impl Errand for TurnId {
    type Output = ();

    async fn decide(&self, visit: &mut Visit<'_>) -> Flow<()> {
        if let Some(mut game) = visit.store.game(self.game).await?
            && game.start_timer(*self, visit.now)
        {
            visit.save(&mut game);
        }
        Ok(())
    }
}

/// The card was saved so shortly before its process ended that Discord may not have taken it.
struct Reshow(CardId);

impl Errand for Reshow {
    type Output = ();

    async fn decide(&self, visit: &mut Visit<'_>) -> Flow<()> {
        let card: Option<Card> = match self.0 {
            CardId::Challenge(id) => visit.store.challenge(id).await?.map(Card::from),
            CardId::Game(id) => match visit.store.game(id).await? {
                // Its clock is read as of its last save, since the outage has yet to be given back.
                Some(game) => Some(Board { now: game.since(), ..visit.board(game).await? }.into()),
                None => None,
            },
        };
        match card {
            Some(card) if card.is_live() => visit.show(Effect::Announce { card, after: None }),
            Some(card) => visit.show(Effect::Refresh(card)),
            None => {}
        }
        Ok(())
    }
}
