//! Lessons and the daily puzzle.

use super::visit::{Flow, Visit, ensure};
use super::{Page, Refusal, Reply};
use crate::game::lesson::Rung;
use crate::game::puzzle::{self, Attempt};
use crate::game::{Abort, GameId, Kind, Side, Slot, UserId};
use crate::nim::{Level, Position};

impl Visit<'_> {
    /// Resumes the lesson that is under way, unless another rung is asked for.
    pub async fn learn(&mut self, me: UserId, wanted: Option<Rung>) -> Flow<Reply> {
        self.require_solver(me).await?;
        let progress = self.store.progress(me).await?;
        ensure(wanted.is_none_or(|rung| progress.has_reached(rung)), Refusal::RungNotReached)?;
        match self.live_game(me, Slot::Lesson).await? {
            Some(game) if wanted.is_none_or(|rung| *game.kind() == Kind::Lesson(rung)) => {
                return self.return_to(me, game).await;
            }
            Some(game) => self.end(game, Abort::Replaced).await?,
            None => self.require_room(me).await?,
        }
        let Some(rung) = wanted.or(progress.next_rung()) else {
            return Ok(Reply::private(Page::LadderClimbed(progress)));
        };
        let start = rung.draw(&mut self.rng);
        self.begin_course(me, start, Kind::Lesson(rung)).await
    }

    /// A person has one try under way at most, and it follows them between channels. With two, one could
    /// scout for the other.
    pub async fn puzzle(&mut self, me: UserId) -> Flow<Reply> {
        self.require_solver(me).await?;
        let today = self.now.day();
        let live = self.store.live_games(me).await?.into_iter().find(|game| game.kind().slot() == Slot::Puzzle);
        let reply = match live {
            Some(mut game) if matches!(*game.kind(), Kind::Puzzle(day, _) if day >= today) => {
                if game.place() != self.place {
                    game.relocate(self.place);
                    self.draft.batch.relocate_game(&game);
                }
                self.return_to(me, game).await?
            }
            Some(mut old) => {
                old.abandon(self.now);
                let board = self.settle(old).await?;
                self.refresh(board);
                self.commit().await?;
                self.begin_puzzle(me).await?
            }
            None => self.begin_puzzle(me).await?,
        };
        if let Some(server) = self.place.server {
            self.draft.batch.list_streak(me, server);
        }
        Ok(reply)
    }

    async fn begin_puzzle(&mut self, me: UserId) -> Flow<Reply> {
        self.require_room(me).await?;
        let today = self.now.day();
        let attempt = if self.store.progress(me).await?.tried < Some(today) {
            self.draft.batch.claim_first_try(me, today);
            Attempt::First
        } else {
            Attempt::Practice
        };
        self.begin_course(me, puzzle::position(today), Kind::Puzzle(today, attempt)).await
    }

    async fn begin_course(&mut self, me: UserId, start: Position, kind: Kind) -> Flow<Reply> {
        let board = self.begin_bot_game((me, Level::Hard), start, kind, Side::A, None).await?;
        Ok(Reply::post(board, None))
    }

    pub async fn share_puzzle(&mut self, me: UserId, id: GameId) -> Flow<Reply> {
        let game = self.game(id).await?;
        self.side_in(&game, me).await?;
        ensure(game.kind().slot() == Slot::Puzzle && game.outcome().is_some(), Refusal::UnknownControl)?;
        Ok(Reply::public(Page::SharedPuzzle(Box::new(self.board(game).await?))))
    }
}
