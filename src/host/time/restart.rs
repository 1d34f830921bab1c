//! Picking up where the last process stopped, and the checkpoints that tell the next one where that is.

use std::sync::atomic::Ordering;
use std::time::Instant;

use super::deadlines::StoreResult;
use crate::game::{Due, Shard, Timestamp};
use crate::host::services::{director, exercises};
use crate::host::transaction::commit::Task;
use crate::host::transaction::context::{Context, HostResult};
use crate::host::{Card, Effect, Host, Part};
use crate::store::{Batch, Checkpoint, GatewayAddress};

impl Host {
    /// Takes a shard over from whichever process served it last, so that its timers are owed the time since then.
    /// Gives the time after which cards may not have been shown.
    pub async fn take_over(&self, shard: Shard, now: Timestamp) -> StoreResult<Timestamp> {
        let Checkpoint { alive_at, shown_until } = self.store.reader().checkpoint(shard).await?;
        self.changed_at.fetch_max(now.0, Ordering::Relaxed);
        self.uptime.serve(shard, alive_at.min(now));
        Ok(shown_until.min(now))
    }

    /// Calls the players of tournaments back, and hands over each card of the shard that was saved after `since`.
    pub async fn show_changed(
        &self,
        shard: Shard,
        since: Timestamp,
        now: Timestamp,
        mut show: impl FnMut(Vec<Effect>),
    ) -> StoreResult {
        for (_, place) in self.store.reader().live_tournaments(shard).await? {
            self.one_of_many(place, now, &TokensLost, &mut show).await?;
        }
        for (item, place) in self.store.reader().changed_since(shard, since).await? {
            self.one_of_many(place, now, &Reshow(item), &mut show).await?;
        }
        Ok(())
    }

    /// The gateway that an earlier process was given by the API at this origin.
    pub async fn known_gateway(&self, api_origin: &str) -> StoreResult<Option<GatewayAddress>> {
        self.store.reader().gateway(api_origin).await
    }

    pub async fn remember_gateway(&self, api_origin: &str, address: &GatewayAddress) -> StoreResult {
        let mut batch = Batch::default();
        batch.save_gateway(api_origin, address);
        self.store.commit(batch).await
    }

    /// Whether a checkpoint would say more than the last, which had this `shown_until`.
    pub fn needs_checkpoint(&self, shard: Shard, shown_until: Timestamp) -> bool {
        self.uptime.next_flag(shard).is_some()
            || self.uptime.health(Part::Database).failing.is_some()
            || shown_until.0 <= self.changed_at.load(Ordering::Relaxed)
    }

    /// Stores how far a shard has got. This is also the write that finds and ends an outage of the database.
    pub async fn save_checkpoint(&self, shard: Shard, now: Timestamp, shown_until: Timestamp) -> StoreResult {
        let (began, alive_at) = (Instant::now(), self.uptime.alive_at(shard, now));
        let saved = self.store.save_checkpoint(shard, Checkpoint { alive_at, shown_until }).await;
        saved.map_err(|error| self.note_fault(now, error))?;
        self.uptime.worked(Part::Database, now, now + began.elapsed());
        Ok(())
    }
}

/// The process has just started, and so can edit none of a tournament's private boards.
#[derive(Debug)]
struct TokensLost;

impl Task for TokensLost {
    type Output = ();

    async fn decide(&self, cx: &Context<'_>) -> HostResult<()> {
        director::recall(cx, |_| true).await?;
        Ok(())
    }
}

/// The card was saved so shortly before its process ended that Discord may not have taken it.
#[derive(Debug)]
struct Reshow(Due);

impl Task for Reshow {
    type Output = ();

    async fn decide(&self, cx: &Context<'_>) -> HostResult<()> {
        let cards: Vec<Card> = match self.0 {
            Due::Challenge(id) => cx.store.challenge(id).await?.map(Card::from).into_iter().collect(),
            Due::Tournament(id) => match cx.store.tournament(id).await? {
                Some(tournament) => director::cards(cx, &tournament).await?,
                None => Vec::new(),
            },
            Due::Game(id) => match cx.store.game(id).await? {
                // Its clock is read as of its last save, since the outage has yet to be given back.
                Some(game) => vec![Context { now: game.since(), ..*cx }.board(game).await?.into()],
                None => Vec::new(),
            },
            Due::Exercise(id) => match cx.store.exercise(id).await? {
                Some(exercise) => vec![exercises::card(cx, exercise).await?],
                None => Vec::new(),
            },
            Due::Notice(_) | Due::Daily(_) => Vec::new(),
        };
        let effect = |card: Card| {
            if card.is_live() { Effect::Announce { card, after: None, notice: None } } else { Effect::Refresh(card) }
        };
        cx.changes().effects.extend(cards.into_iter().map(effect));
        Ok(())
    }
}
