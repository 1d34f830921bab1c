//! The one way out of a game: seats, records, lessons, streaks and ratings change with it, in one commit.

use super::visit::{Flow, Visit};
use super::{Board, Effect};
use crate::game::puzzle::Attempt;
use crate::game::{
    Abort, Game, Kind, Match, MatchResult, Pair, Player, Progress, Rating, Record, Side, Stakes, Step, Timestamp,
};

impl Visit<'_> {
    /// Saves a game that was live when it was read, and finishes it if it is over now.
    pub async fn settle(&mut self, mut game: Game) -> Flow<Board> {
        self.save(&mut game);
        let mut board = self.board(game).await?;
        if board.game.outcome().is_some() {
            self.draft.batch.close_game(&board.game);
            match &mut board.progress {
                Some(progress) => self.credit(&board.game, progress),
                None => self.record(&board.game),
            }
            if let Some(rated_match) = &mut board.rated_match {
                Box::pin(self.advance(rated_match, &board.game)).await?;
            }
        }
        Ok(board)
    }

    /// Ends a game whose board is not the reply.
    pub async fn end(&mut self, mut game: Game, why: Abort) -> Flow<()> {
        game.abort(why, self.now);
        let board = self.settle(game).await?;
        self.refresh(board);
        Ok(())
    }

    fn record(&mut self, game: &Game) {
        for side in Side::BOTH {
            if let (Some(user), Some(record)) = (game.players()[side].person(), Record::of(game, side)) {
                self.draft.batch.add_record(user, game.players()[!side], record);
            }
        }
    }

    fn credit(&mut self, game: &Game, progress: &mut Progress) {
        let Some(user) = game.players()[Side::A].person() else {
            return;
        };
        match *game.kind() {
            Kind::Lesson(rung) if game.is_unaided_win() => {
                progress.climbed = progress.climbed.max(rung.index() + 1);
                self.draft.batch.climb(user, rung);
            }
            Kind::Puzzle(day, Attempt::First) => {
                let streak = progress.streak;
                progress.streak = if game.is_unaided_win() { streak.solved(day) } else { streak.missed(day) };
                self.draft.batch.save_streak(user, progress.streak);
            }
            _ => {}
        }
    }

    async fn advance(&mut self, rated_match: &mut Match, game: &Game) -> Flow<()> {
        match (rated_match.advance(game, self.now, &mut self.rng), rated_match.state.stakes) {
            (Step::NextGame(mut next), _) => {
                self.save(&mut next);
                let board = Board { rated_match: Some(rated_match.clone()), ..Board::new(*next, self.now) };
                self.draft.effects.push(Effect::Announce { card: board.into(), after: Some(game.id()) });
            }
            (Step::Over(MatchResult::Won(side)), Stakes::Rated) => self.rate(rated_match, Some(side)).await?,
            (Step::Over(MatchResult::Drawn), Stakes::Rated) => self.rate(rated_match, None).await?,
            (Step::Over(_), _) => {}
        }
        self.draft.batch.save_match(rated_match, self.now);
        Ok(())
    }

    async fn rate(&mut self, rated_match: &mut Match, winner: Option<Side>) -> Flow<()> {
        let [Some(a), Some(b)] = rated_match.players.0.map(Player::person) else {
            return Ok(());
        };
        let users = Pair([a, b]);
        let first_meeting = self.store.pairings(rated_match.server, users.0, Timestamp(0)).await? == 0;
        let mut before = Pair([Rating::new(self.now); 2]);
        for side in Side::BOTH {
            if let Some(rating) = self.store.rating(rated_match.server, users[side]).await? {
                before[side] = rating.aged(self.now);
            }
            before[side].opponents += i64::from(first_meeting);
        }
        let after = Rating::after_match(before, winner, self.now);
        for side in Side::BOTH {
            self.draft.batch.save_rating(rated_match.server, users[side], after[side]);
        }
        rated_match.state.changes = Some(Pair::from_fn(|side| after[side].change_from(before[side])));
        Ok(())
    }
}
