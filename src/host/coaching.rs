//! Explanations, hints and reviews: who may have them, and what having them costs.

use super::visit::{Flow, Visit, ensure};
use super::{Help, Page, Refusal, Reply, Topic};
use crate::game::setup::{Setup, Visibility};
use crate::game::{Game, GameId, Side, UserId};
use crate::nim::Position;
use crate::nim::draw::fair_verdict;

impl Visit<'_> {
    pub async fn explain(&mut self, me: UserId, setup: &Setup) -> Flow<Reply> {
        let position = setup.source.position(fair_verdict(&mut self.rng), &mut self.rng);
        self.topic(me, &position, Topic::Overview).await.map(Reply::private)
    }

    pub async fn topic(&mut self, me: UserId, position: &Position, topic: Topic) -> Flow<Page> {
        self.require_solver(me).await?;
        let noted = self.consult(me, position, None).await?;
        Ok(Page::Explanation { position: position.clone(), topic, noted })
    }

    pub async fn share(&mut self, me: UserId, position: &Position) -> Flow<Reply> {
        self.require_solver(me).await?;
        ensure(!self.store.has_match_in(self.place.channel).await?, Refusal::MatchHere)?;
        self.consult(me, position, None).await?;
        Ok(Reply::public(Page::SharedExplanation(position.clone(), me)))
    }

    /// Asking about the very position of a live game is help with that game, wherever it is asked. `except` is a
    /// game that the caller saves itself.
    pub async fn consult(&mut self, me: UserId, position: &Position, except: Option<GameId>) -> Flow<bool> {
        let mut noted = false;
        for game in self.store.live_games(me).await?.into_iter().filter(|game| Some(game.id()) != except) {
            if let Some(side) = game.players().side_of(me)
                && game.position().is_like(position)
            {
                noted |= self.note_help(game, side).await?;
            }
        }
        Ok(noted)
    }

    /// `/nim explain` or `/nim hint`, about whatever the person is playing here.
    pub async fn ask_help(&mut self, me: UserId, help: Help) -> Flow<Reply> {
        self.require_solver(me).await?;
        let page = match self.focus(me).await? {
            None if help == Help::Explanation => Page::Primer,
            None => return Err(Refusal::NoGame.into()),
            Some(game) if game.bot().is_none() => Page::Gate(Box::new(game), help),
            Some(game) => self.help_with(me, game, help).await?,
        };
        Ok(Reply::private(page))
    }

    pub async fn give_help(&mut self, me: UserId, id: GameId, help: Help) -> Flow<Page> {
        self.require_solver(me).await?;
        let game = self.game(id).await?;
        ensure(game.is_live(), Refusal::GameOver)?;
        self.help_with(me, game, help).await
    }

    async fn help_with(&mut self, me: UserId, mut game: Game, help: Help) -> Flow<Page> {
        let side = game.players().side_of(me).ok_or(Refusal::NotYourGame)?;
        ensure(game.kind().match_id().is_none(), Refusal::SolverClosed)?;
        game.touch(side, self.now);
        if game.had_help(side) || !game.counts_help() {
            self.save(&mut game);
        }
        let noted =
            self.note_help(game.clone(), side).await? | self.consult(me, game.position(), Some(game.id())).await?;
        Ok(match help {
            Help::Explanation => Page::Explanation { position: game.position().clone(), topic: Topic::Overview, noted },
            Help::Idea | Help::Move => Page::Hint(Box::new(game), help),
        })
    }

    /// Marks the board, where help matters and is news.
    async fn note_help(&mut self, mut game: Game, side: Side) -> Flow<bool> {
        let is_news = game.note_help(side);
        if is_news {
            let board = self.settle(game).await?;
            self.refresh(board);
        }
        Ok(is_news)
    }

    pub async fn review_last(&mut self, me: UserId) -> Flow<Reply> {
        self.require_solver(me).await?;
        let id = self.store.last_played(me, self.place.channel).await?.ok_or(Refusal::NothingToReview)?;
        self.review(me, id, 0).await.map(Reply::private)
    }

    pub async fn review(&mut self, me: UserId, id: GameId, page: usize) -> Flow<Page> {
        self.require_solver(me).await?;
        let game = self.game(id).await?;
        ensure(
            game.kind().visibility() == Visibility::Public || game.players().side_of(me).is_some(),
            Refusal::NotYourGame,
        )?;
        ensure(game.outcome().is_some() && game.is_revealed(), Refusal::NothingToReview)?;
        let board = self.board(game).await?;
        ensure(
            board.rated_match.is_none_or(|rated_match| rated_match.state.result.is_some()),
            Refusal::MatchUnfinished,
        )?;
        Ok(Page::Review(Box::new(board.game), page))
    }
}
