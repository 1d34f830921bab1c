//! What a handler returns: the writes, and the messages to change once they are committed.

use super::context::{Context, Decided};
use super::restraints::RestraintChange;
use super::{Board, Card, Effect, Reply};
use crate::game::tournament::Tournament;
use crate::game::{Challenge, ChallengeStatus, Game, GameId, MatchId, Notice, Tick, UserId};
use crate::store::Batch;

pub struct Decision<T = Reply> {
    pub changes: Changes,
    pub output: T,
}

/// A reply that changes nothing.
impl From<Reply> for Decision {
    fn from(reply: Reply) -> Self {
        Changes::default().and(reply)
    }
}

#[derive(Default)]
pub struct Changes {
    pub batch: Batch,
    pub effects: Vec<Effect>,
    /// Each game as it was saved, for the channel's session to remember.
    pub boards: Vec<Board>,
    /// Each tournament as it was saved, since one commit may change it again.
    pub tournaments: Vec<Tournament>,
    /// The games that end with these changes, by the names of their kinds.
    pub ended: Vec<&'static str>,
    pub restraints: Vec<RestraintChange>,
    /// A person who is saved as moving only if they are not in a rated match. The write checks it, to save a read.
    pub unless_in_match: Option<UserId>,
}

impl Changes {
    pub fn and<T>(self, output: T) -> Decision<T> {
        Decision { changes: self, output }
    }

    /// Brings a card's message up to date. The card of the reply needs no such call.
    pub fn refresh(&mut self, card: impl Into<Card>) {
        self.effects.push(Effect::Refresh(card.into()));
    }

    /// Saves a game that was live when it was read, together with all that follows if it is over now.
    pub async fn save(&mut self, cx: &Context<'_>, game: Game) -> Decided<Board> {
        self.save_board(cx, cx.board(game).await?).await
    }

    /// As [`Changes::save`], for a game whose board is not the reply.
    pub async fn save_and_refresh(&mut self, cx: &Context<'_>, game: Game) -> Decided<()> {
        let board = self.save(cx, game).await?;
        self.refresh(board);
        Ok(())
    }

    /// As [`Changes::save`], where the rest of the board has been read already.
    pub async fn save_board(&mut self, cx: &Context<'_>, mut board: Board) -> Decided<Board> {
        self.write(cx, &mut board);
        if !board.game.is_live() {
            Box::pin(self.record_ending(cx, &mut board)).await?;
        }
        Ok(board)
    }

    /// Whether these changes have saved a game already, so that its stored row is out of date.
    pub fn has_saved(&self, id: GameId) -> bool {
        self.boards.iter().any(|board| board.game.id() == id)
    }

    /// Saves a game without recording an ending.
    pub fn write(&mut self, cx: &Context<'_>, board: &mut Board) {
        board.idle_deadline = board.game.idle_deadline(cx.policy.idle_timeout);
        if let Some(reminder) = board.game.take_spent_reminder() {
            self.batch.withdraw_notice(reminder, cx.now);
        }
        self.batch.save_game(&mut board.game, cx.policy.idle_timeout, cx.now, self.unless_in_match);
        self.boards.push(board.clone());
    }

    /// Binds a person to a match. That closes their games against the bot, so the clocks of those are held.
    pub async fn enter_match(&mut self, cx: &Context<'_>, user: UserId, id: MatchId) -> Decided<()> {
        self.batch.enter_match(user, id);
        for mut game in cx.store.live_games(user).await? {
            let is_lost_already = game.tick(cx.moment, cx.policy.idle_timeout) == Tick::Ended;
            if !is_lost_already && !self.has_saved(game.id()) && game.hold(cx.moment) {
                self.save_and_refresh(cx, game).await?;
            }
        }
        Ok(())
    }

    pub fn close_challenge(&mut self, cx: &Context<'_>, challenge: &mut Challenge, status: ChallengeStatus) {
        challenge.status = status;
        self.batch.save_challenge(challenge, cx.now);
    }

    /// Stores a notice, and sends its card, which may come `after` a game's board. Until Discord has taken it, its
    /// deadline sends it again.
    pub fn send(&mut self, cx: &Context<'_>, notice: &Notice, card: impl Into<Card>, after: Option<GameId>) {
        self.batch.save_notice(notice, notice.next_try(cx.now));
        self.effects.push(Effect::Announce { card: card.into(), after, notice: Some(notice.id) });
    }
}
