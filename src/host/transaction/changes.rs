//! What a handler has decided so far. Games, matches, tournaments and exercises are held by id, so that the handler
//! reads them as it has left them, and each is written once, at the commit.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use itertools::Itertools;

use super::context::{Context, HostResult};
use crate::game::learning::exercise::Exercise;
use crate::game::tournament::Tournament;
use crate::game::{
    Challenge, ChallengeStatus, ExerciseId, Game, GameId, InteractionId, Match, MatchId, Notice, Tick, TournamentId,
    UserId,
};
use crate::host::limits::restraints::RestraintChange;
use crate::host::{Board, Card, Effect};
use crate::store::{Batch, Limit};

/// The locks are never held across an `await`, and only let a handler's context be shared.
#[derive(Default)]
pub struct Draft {
    changes: Mutex<Changes>,
    /// The writes that no later part of a handler reads.
    batch: Mutex<Batch>,
}

#[derive(Default)]
pub struct Changes {
    pub boards: BTreeMap<GameId, Board>,
    pub matches: BTreeMap<MatchId, Match>,
    pub tournaments: BTreeMap<TournamentId, Tournament>,
    pub exercises: BTreeMap<ExerciseId, Exercise>,
    /// The games that have ended, or moved to another channel.
    pub reseated: BTreeSet<GameId>,
    /// The tournaments whose players have changed, changed their seeds, or won them.
    pub reseeded: BTreeSet<TournamentId>,
    /// What must still hold at the commit, since requests from several channels may all have found room.
    pub limits: Vec<(UserId, Limit, usize)>,
    /// A person whose move is saved only if they are not in a match. The write checks it, to save a read.
    pub unless_in_match: Option<UserId>,
    /// The typed command that is being carried out, which no other process may then carry out too.
    pub receipt: Option<InteractionId>,
    pub effects: Vec<Effect>,
    pub restraints: Vec<RestraintChange>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Context<'_> {
    pub fn changes(&self) -> MutexGuard<'_, Changes> {
        locked(&self.draft.changes)
    }

    pub fn batch(&self) -> MutexGuard<'_, Batch> {
        locked(&self.draft.batch)
    }

    /// Empties the draft, and makes its SQL. A game gives its seats up before a new one takes them.
    pub(in crate::host) fn take_changes(&self) -> (Changes, Batch) {
        let (changes, mut batch) = (std::mem::take(&mut *self.changes()), Batch::default());
        for &(user, limit, most) in &changes.limits {
            batch.require_fewer(user, limit, most);
        }
        let games = || changes.boards.values().map(|board| &board.game);
        for game in games().filter(|game| !game.is_new()).chain(games().filter(|game| game.is_new())) {
            batch.save_game(game, self.policy.idle_timeout, self.now, changes.unless_in_match);
            if game.is_new() || changes.reseated.contains(&game.id()) {
                batch.save_seats(game);
            }
        }
        changes.matches.values().for_each(|changed| batch.save_match(changed, self.now));
        changes.exercises.values().for_each(|exercise| batch.save_exercise(exercise, self.now));
        // One that is over gives its channel up before the next takes it.
        for tournament in changes.tournaments.values().sorted_by_key(|tournament| tournament.is_live()) {
            batch.save_tournament(tournament, self.now);
            if changes.reseeded.contains(&tournament.id) {
                batch.save_entrants(tournament);
            }
        }
        batch.append(std::mem::take(&mut *self.batch()));
        if let Some(id) = changes.receipt {
            batch.add_receipt(id, self.now);
        }
        (changes, batch)
    }

    /// Brings a card's message up to date. The card of the reply needs no such call.
    pub fn refresh(&self, card: impl Into<Card>) {
        self.changes().effects.push(Effect::Refresh(card.into()));
    }

    /// Stores a notice, and sends its card, which may come `after` a game's board. Until Discord has taken it, its
    /// deadline sends it again.
    pub fn send(&self, notice: &Notice, card: impl Into<Card>, after: Option<GameId>) {
        self.batch().save_notice(notice, notice.next_try(self.now));
        self.changes().effects.push(Effect::Announce { card: card.into(), after, notice: Some(notice.id) });
    }

    pub fn restrain(&self, change: RestraintChange) {
        self.changes().restraints.push(change);
    }

    /// Saves a game that was live when it was read, together with all that follows if it is over now.
    pub async fn save(&self, game: Game) -> HostResult<Board> {
        if game.is_live() {
            return self.save_as_it_is(game).await;
        }
        let saved = self.save_as_it_is(game).await?.game;
        self.changes().reseated.insert(saved.id());
        let board = Box::pin(self.record_ending(saved)).await?;
        Ok(self.hold(board))
    }

    /// As [`Context::save`], for a game whose board is not the reply.
    pub async fn save_and_refresh(&self, game: Game) -> HostResult<()> {
        self.refresh(self.save(game).await?);
        Ok(())
    }

    /// Saves a game without recording an ending.
    pub async fn save_as_it_is(&self, mut game: Game) -> HostResult<Board> {
        if let Some(reminder) = game.take_spent_reminder() {
            self.batch().withdraw_notice(reminder, self.now);
        }
        let held = self.changes().boards.get(&game.id()).map(|board| board.game.version());
        game.set_version(held.unwrap_or(game.version() + 1));
        Ok(self.hold(self.board(game).await?))
    }

    /// Makes this the state in which its game is written, and shown by any effect so far.
    fn hold(&self, board: Board) -> Board {
        let mut changes = self.changes();
        for Effect::Refresh(card) | Effect::Announce { card, .. } in &mut changes.effects {
            if let Card::Board(shown) = card
                && shown.game.id() == board.game.id()
            {
                (**shown).clone_from(&board);
            }
        }
        changes.boards.insert(board.game.id(), board.clone());
        board
    }

    pub fn save_match(&self, changed: Match) {
        self.changes().matches.insert(changed.id, changed);
    }

    pub fn save_tournament(&self, tournament: &mut Tournament) {
        let tournaments = &mut self.changes().tournaments;
        tournament.version = tournaments.get(&tournament.id).map_or(tournament.version + 1, |held| held.version);
        tournaments.insert(tournament.id, tournament.clone());
    }

    pub fn save_exercise(&self, exercise: &mut Exercise) {
        let exercises = &mut self.changes().exercises;
        exercise.version = exercises.get(&exercise.id).map_or(exercise.version + 1, |held| held.version);
        exercises.insert(exercise.id, exercise.clone());
    }

    /// Binds a person to a match. That closes their games against the bot, so the clocks of those are held.
    pub async fn enter_match(&self, user: UserId, id: MatchId) -> HostResult<()> {
        self.batch().enter_match(user, id);
        for mut game in self.games_anywhere(user).await? {
            if game.tick(self.moment, self.policy.idle_timeout) != Tick::Ended && game.hold(self.moment) {
                self.save_and_refresh(game).await?;
            }
        }
        Ok(())
    }

    pub fn close_challenge(&self, challenge: &mut Challenge, status: ChallengeStatus) {
        challenge.status = status;
        self.batch().save_challenge(challenge, self.now);
    }
}
