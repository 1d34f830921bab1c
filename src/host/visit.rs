//! One turn at a channel's session: what is read, what is to be written, and the retries when the database
//! knows better.

use std::sync::atomic::Ordering;

use rand::rngs::SmallRng;

use super::sessions::Session;
use super::{Board, Card, Effect, Host, Refusal};
use crate::game::{Game, GameId, Moment, Place, Side, Slot, Tick, Timestamp, UserId};
use crate::store::{Batch, Store, StoreError};

const ATTEMPTS: usize = 5;

pub type Flow<T> = Result<T, Halt>;

#[derive(Debug)]
pub enum Halt {
    Refused(Refusal),
    Store(StoreError),
    /// Another process has carried the request out, and is answering it.
    Duplicate,
}

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StoreError> for Halt {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

pub fn ensure(condition: bool, otherwise: Refusal) -> Flow<()> {
    if condition { Ok(()) } else { Err(otherwise.into()) }
}

/// A decision that can be made again from fresh reads.
pub trait Errand: Sync {
    type Output: Send;

    fn decide(&self, visit: &mut Visit) -> impl Future<Output = Flow<Self::Output>> + Send;
}

pub struct Visit<'a> {
    pub host: &'a Host,
    pub store: &'a Store,
    pub place: Place,
    pub now: Timestamp,
    pub rng: SmallRng,
    pub draft: Draft,
    moment: Moment,
    session: &'a mut Session,
    used_copy: bool,
    /// Effects that stand however the visit ends.
    effects: Vec<Effect>,
}

/// What has been decided and not yet committed.
#[derive(Default)]
pub struct Draft {
    pub batch: Batch,
    pub effects: Vec<Effect>,
    games: Vec<Game>,
}

impl<'a> Visit<'a> {
    pub fn new(host: &'a Host, session: &'a mut Session, place: Place, moment: Moment) -> Self {
        Self {
            host,
            store: &host.store,
            place,
            now: moment.now,
            rng: rand::make_rng(),
            draft: Draft::default(),
            moment,
            session,
            used_copy: false,
            effects: Vec::new(),
        }
    }

    pub async fn run<E: Errand>(mut self, errand: &E) -> (Flow<E::Output>, Vec<Effect>) {
        for _ in 0..ATTEMPTS {
            let result = match errand.decide(&mut self).await {
                Ok(output) => self.commit().await.map(|()| output),
                halted => halted,
            };
            self.draft = Draft::default();
            match (result, std::mem::take(&mut self.used_copy)) {
                // Only a write tests a working copy, so a refusal that rests on one is made again without it.
                (Err(Halt::Store(StoreError::Conflict)), _) | (Err(Halt::Refused(_)), true) => {}
                (result, _) => return (result, self.effects),
            }
        }
        (Err(StoreError::Conflict.into()), self.effects)
    }

    pub async fn commit(&mut self) -> Flow<()> {
        let Draft { batch, effects, games } = std::mem::take(&mut self.draft);
        for game in &games {
            self.session.games.remove(&game.id());
        }
        if !batch.is_empty() {
            self.host.changed_at.fetch_max(self.now.0, Ordering::Relaxed);
        }
        self.store.commit(batch).await?;
        for game in games {
            if game.is_live() && game.place().channel == self.place.channel {
                self.session.games.insert(game.id(), Box::new(game));
            } else {
                self.session.games.remove(&game.id());
            }
        }
        for effect in effects {
            self.show(effect);
        }
        Ok(())
    }

    /// Adds an effect that needs no commit. A card keeps one effect, with its latest state.
    pub fn show(&mut self, effect: Effect) {
        match self.effects.iter_mut().find(|earlier| earlier.card().id() == effect.card().id()) {
            Some(Effect::Refresh(card) | Effect::Announce { card, .. }) => *card = effect.card().clone(),
            None => self.effects.push(effect),
        }
    }

    /// Refreshes a card once the draft is committed.
    pub fn refresh(&mut self, card: impl Into<Card>) {
        self.draft.effects.push(Effect::Refresh(card.into()));
    }

    /// Saves a game that has not just ended; see [`Visit::settle`] for one that may have.
    pub fn save(&mut self, game: &mut Game) {
        self.draft.batch.save_game(game, self.host.policy.idle_timeout, self.now);
        self.draft.games.push(game.clone());
    }

    /// Takes the working copy of a game, for a decision that ends in a write. Saving puts it back.
    pub async fn game_to_change(&mut self, id: GameId) -> Flow<Game> {
        let Some(copy) = self.session.games.remove(&id) else {
            return self.game(id).await;
        };
        self.used_copy = true;
        self.catch_up(*copy).await
    }

    /// A game of this channel, up to date.
    pub async fn game(&mut self, id: GameId) -> Flow<Game> {
        let game = self.store.game(id).await?.filter(|game| game.place().channel == self.place.channel);
        self.catch_up(game.ok_or(Refusal::Gone)?).await
    }

    /// A person's live games in this channel, up to date.
    pub async fn live_games(&mut self, user: UserId) -> Flow<Vec<Game>> {
        let mut live = Vec::new();
        for game in self.store.live_games_in(user, self.place.channel).await? {
            let game = self.catch_up(game).await?;
            match game.outcome() {
                None => live.push(game),
                // The match may have gone on to its second game.
                Some(_) if game.kind().match_id().is_some() => return Box::pin(self.live_games(user)).await,
                Some(_) => {}
            }
        }
        Ok(live)
    }

    pub async fn live_game(&mut self, user: UserId, slot: Slot) -> Flow<Option<Game>> {
        Ok(self.live_games(user).await?.into_iter().find(|game| game.kind().slot() == slot))
    }

    /// The game that a person's typed words are about.
    pub async fn focus(&mut self, user: UserId) -> Flow<Option<Game>> {
        Ok(focus(self.live_games(user).await?, user))
    }

    pub fn tick(&self, game: &mut Game) -> Tick {
        game.tick(self.moment, self.host.policy.idle_timeout)
    }

    /// Commits an ending that time has brought, so read every game before drafting anything.
    async fn catch_up(&mut self, mut game: Game) -> Flow<Game> {
        if self.tick(&mut game) != Tick::Ended {
            return Ok(game);
        }
        let board = self.settle(game).await?;
        let game = board.game.clone();
        self.refresh(board);
        self.commit().await?;
        Ok(game)
    }

    /// A game with all else that its board shows.
    pub async fn board(&self, game: Game) -> Flow<Board> {
        let rated_match = match game.kind().match_id() {
            Some(id) => Some(self.store.rated_match(id).await?),
            None => None,
        };
        let progress = match game.players()[Side::A].person() {
            Some(user) if game.kind().slot() != Slot::Game => Some(self.store.progress(user).await?),
            _ => None,
        };
        Ok(Board { rated_match, progress, ..Board::new(game, self.now) })
    }

    /// The solver is closed to a person for as long as they are in a rated match.
    pub async fn require_solver(&self, user: UserId) -> Flow<()> {
        ensure(!self.store.is_in_match(user).await?, Refusal::SolverClosed)
    }

    /// A person's side in a game that they may act in.
    pub async fn side_in(&self, game: &Game, user: UserId) -> Flow<Side> {
        let side = game.players().side_of(user).ok_or(Refusal::NotYourGame)?;
        if game.bot().is_some() {
            self.require_solver(user).await?;
        }
        Ok(side)
    }
}

/// A rated match, or else whichever game the person last touched.
pub fn focus(games: Vec<Game>, user: UserId) -> Option<Game> {
    let touched = |game: &Game| game.players().side_of(user).map(|side| game.touched(side));
    games.into_iter().max_by_key(|game| (game.kind().match_id().is_some(), touched(game)))
}
