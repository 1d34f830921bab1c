//! Playing again.

use super::visit::{Flow, Visit};
use super::{Refusal, Reply, Request, Someone};
use crate::game::setup::Setup;
use crate::game::{Game, GameId, Kind, Pair, Phase, Player, Rematch, Side};

impl Visit<'_> {
    pub async fn rematch(&mut self, request: &Request, id: GameId) -> Flow<Reply> {
        let me = request.user;
        let mut game = self.game(id).await?;
        let side = self.side_in(&game, me).await?;
        let Phase::Over { rematch, .. } = game.phase() else {
            return Err(Refusal::Stale.into());
        };
        let (setup, other) = match (game.kind().clone(), game.players()[!side]) {
            (Kind::Casual(setup), Player::Bot(_)) => {
                return self.start(me, Setup { order: Some(game.order_of(side)), ..setup }).await;
            }
            (Kind::Casual(setup), Player::Person(other)) => (setup, other),
            (Kind::Match(..), Player::Person(other)) if rematch != Rematch::Begun => {
                let reply = self.challenge_rated(request, Some(Someone::Person(other))).await?;
                self.conclude(game).await?;
                return Ok(reply);
            }
            (Kind::Match(..), Player::Person(_)) => return Err(Refusal::RematchBegun.into()),
            _ => return Err(Refusal::Gone.into()),
        };
        let stands = |at| self.now.since(at) < self.host.policy.challenge_timeout;
        match rematch {
            Rematch::Begun => Err(Refusal::RematchBegun.into()),
            Rematch::Offered(by, at) if stands(at) && by == side => Err(Refusal::AlreadyWaiting.into()),
            Rematch::Offered(by, at) if stands(at) => {
                let users = if side == Side::A { [me, other] } else { [other, me] };
                self.clear_seats(users, &users).await?;
                let touched = Pair::from_fn(|seat| if seat == by { at } else { self.now });
                let board = self.begin_between(users, setup, !game.mover_at(0), touched).await?;
                self.conclude(game).await?;
                Ok(Reply::post(board, Some(other)))
            }
            // An old offer is no longer consent to a game, so it must be made again.
            Rematch::Open | Rematch::Offered(..) => {
                self.set_rematch(&mut game, Rematch::Offered(side, self.now));
                Ok(Reply::in_place(self.board(game).await?))
            }
        }
    }

    /// Takes the Rematch button off the old board.
    async fn conclude(&mut self, mut game: Game) -> Flow<()> {
        self.set_rematch(&mut game, Rematch::Begun);
        let board = self.board(game).await?;
        self.refresh(board);
        Ok(())
    }

    fn set_rematch(&mut self, game: &mut Game, to: Rematch) {
        game.set_rematch(to);
        self.save(game);
    }
}
