//! Moves, typed and clicked, and the other controls of a live board.

use std::time::Duration;

use super::visit::{Flow, Halt, Visit, ensure};
use super::{Board, Effect, Refusal, Reply};
use crate::game::notation::read_move;
use crate::game::{Game, GameId, Side, UserId};
use crate::nim::Move;

/// Edits notify nobody, so after this long the other player gets a new message.
const LOOKED_AWAY_AFTER: Duration = Duration::from_mins(1);

impl Visit<'_> {
    pub async fn take(&mut self, me: UserId, text: &str) -> Flow<Reply> {
        let game = self.focus(me).await?.ok_or(Refusal::NoGame)?;
        let side = self.mover(&game, me, game.ply()).await?;
        let mv = read_move(text, game.position()).map_err(|error| Refusal::BadMove(error, game.position().clone()))?;
        let notify = self.absent_opponent(&game, side);
        Ok(Reply::post(self.play(game, side, mv).await?, notify))
    }

    pub async fn click_move(&mut self, me: UserId, id: GameId, ply: usize, mv: Move) -> Flow<Reply> {
        let game = self.game_to_change(id).await?;
        let side = self.mover(&game, me, ply).await?;
        let notify = self.absent_opponent(&game, side);
        let board = self.play(game, side, mv).await?;
        Ok(if notify.is_some() { Reply::post(board, notify) } else { Reply::in_place(board) })
    }

    async fn play(&mut self, mut game: Game, side: Side, mv: Move) -> Flow<Board> {
        game.play(side, mv, self.now).map_err(|why| Refusal::of(why, &game))?;
        game.answer(self.now, &mut self.rng);
        self.settle(game).await
    }

    pub async fn choose_pile(&mut self, me: UserId, id: GameId, ply: usize, pile: u8) -> Flow<Reply> {
        let game = self.game(id).await?;
        self.mover(&game, me, ply).await?;
        ensure(game.position().open_piles().any(|open| open == pile), Refusal::UnknownControl)?;
        Ok(Reply::in_place(Board { pile: Some(pile), ..self.board(game).await? }))
    }

    /// Lets the bot begin.
    pub async fn pass(&mut self, me: UserId, id: GameId) -> Flow<Reply> {
        let mut game = self.game(id).await?;
        self.mover(&game, me, 0).await?;
        game.pass(self.now).map_err(|why| Refusal::of(why, &game))?;
        game.answer(self.now, &mut self.rng);
        Ok(Reply::in_place(self.settle(game).await?))
    }

    pub async fn ready(&mut self, me: UserId, id: GameId) -> Flow<Reply> {
        let mut game = self.game(id).await?;
        let side = self.side_in(&game, me).await?;
        game.ready(side, self.now).map_err(|why| Refusal::of(why, &game))?;
        Ok(Reply::in_place(self.settle(game).await?))
    }

    /// A person's side, if the move at `ply` is theirs to make now.
    async fn mover(&self, game: &Game, me: UserId, ply: usize) -> Flow<Side> {
        ensure(game.is_live(), Refusal::GameOver)?;
        let side = self.side_in(game, me).await?;
        game.check_turn(side, ply).map_err(|why| Refusal::of(why, game))?;
        Ok(side)
    }

    /// The other player, if the board has been still for so long that they may have looked away.
    pub fn absent_opponent(&self, game: &Game, side: Side) -> Option<UserId> {
        game.players()[!side].person().filter(|_| self.now.since(game.since()) > LOOKED_AWAY_AFTER)
    }

    /// A refused click may have come from a board that missed an edit, so the board goes out with the refusal.
    pub async fn mend_board(&mut self, me: UserId, id: GameId, result: Flow<Reply>) -> Flow<Reply> {
        use Refusal::{AlreadyWaiting, GameOver, RematchBegun, Stale};
        if matches!(result, Err(Halt::Refused(Stale | GameOver | AlreadyWaiting | RematchBegun))) {
            Box::pin(self.show_current(me, id)).await?;
        }
        result
    }

    async fn show_current(&mut self, me: UserId, id: GameId) -> Flow<()> {
        let game = self.game(id).await?;
        if game.bot().is_some() {
            self.side_in(&game, me).await?;
        }
        let board = self.board(game).await?;
        let latest = board.rated_match.as_ref().and_then(|rated_match| rated_match.state.games.last().copied());
        self.show(Effect::Refresh(board.into()));
        if let Some(next) = latest.filter(|&latest| latest != id) {
            let next = self.game(next).await?;
            let card = self.board(next).await?.into();
            self.show(Effect::Announce { card, after: Some(id) });
        }
        Ok(())
    }
}
