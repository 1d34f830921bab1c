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
            if let Some(series) = &mut board.series {
                Box::pin(self.advance(series, &board.game)).await?;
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

    async fn advance(&mut self, series: &mut Match, game: &Game) -> Flow<()> {
        match (series.advance(game, self.now, &mut self.rng), series.state.stakes) {
            (Step::NextGame(mut next), _) => {
                self.save(&mut next);
                let board = Board { series: Some(series.clone()), ..Board::new(*next, self.now) };
                self.draft.effects.push(Effect::Announce { card: board.into(), after: Some(game.id()) });
            }
            (Step::Over(MatchResult::Won(side)), Stakes::Rated) => self.rate(series, Some(side)).await?,
            (Step::Over(MatchResult::Drawn), Stakes::Rated) => self.rate(series, None).await?,
            (Step::Over(_), _) => {}
        }
        self.draft.batch.save_match(series, self.now);
        Ok(())
    }

    async fn rate(&mut self, series: &mut Match, winner: Option<Side>) -> Flow<()> {
        let [Some(a), Some(b)] = series.players.0.map(Player::person) else {
            return Ok(());
        };
        let users = Pair([a, b]);
        let first_meeting = self.store.pairings(series.server, users.0, Timestamp(0)).await? == 0;
        let mut before = Pair([Rating::new(self.now); 2]);
        for side in Side::BOTH {
            if let Some(rating) = self.store.rating(series.server, users[side]).await? {
                before[side] = rating.aged(self.now);
            }
            before[side].opponents += i64::from(first_meeting);
        }
        let after = Rating::after_match(before, winner, self.now);
        for side in Side::BOTH {
            self.draft.batch.save_rating(series.server, users[side], after[side]);
        }
        series.state.changes = Some(Pair::from_fn(|side| after[side].change_from(before[side])));
        Ok(())
    }
}
