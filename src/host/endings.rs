//! The one way out of a game: seats, records, lessons, streaks and ratings change with it, in one commit.

use super::changes::Changes;
use super::context::{Context, Decided, unless_unreadable};
use super::{Board, Refusal, director, exercises};
use crate::game::puzzle::Attempt;
use crate::game::{Game, Kind, Match, MatchResult, Notice, Pair, Player, Rating, Record, Side, Stakes, Step, Subject};

impl Changes {
    /// The match on the game's kind has no catch-all, so a new kind must say what it records.
    pub(super) async fn record_ending(&mut self, cx: &Context<'_>, board: &mut Board) -> Decided<()> {
        let game = &board.game;
        self.batch.close_game(game);
        self.ended.push(game.kind().into());
        // A remembered board's progress may have been overtaken in another channel.
        board.progress = cx.progress_in(game).await?;
        board.set_positions = cx.set_positions_around(game).await?;
        let learner = game.players()[Side::A].person().zip(board.progress.as_mut());
        match *game.kind() {
            Kind::Casual(_) => self.add_records(game),
            Kind::Match(..) => {
                self.add_records(game);
                self.advance(cx, board.rated_match.as_mut().ok_or(Refusal::Broken)?, game).await?;
            }
            Kind::Tournament(..) => {
                if game.is_revealed() {
                    self.add_records(game);
                }
                let rated_match = board.rated_match.as_mut().ok_or(Refusal::Broken)?;
                self.advance(cx, rated_match, game).await?;
                director::count_result(cx, self, rated_match, game).await?;
            }
            Kind::Lesson(rung) => {
                if let Some((user, progress)) =
                    learner.filter(|(_, progress)| game.is_unaided_win() && progress.has_reached(rung))
                {
                    progress.climbed = progress.climbed.max(rung.index() + 1);
                    self.batch.climb(user, rung);
                }
            }
            Kind::Puzzle(day, Attempt::First) => {
                if let Some((user, progress)) = learner.filter(|_| day.has_begun(cx.now)) {
                    let streak = progress.streak;
                    progress.streak = if game.is_unaided_win() { streak.solved(day) } else { streak.missed(day) };
                    self.batch.save_streak(user, progress.streak);
                }
            }
            Kind::Puzzle(_, Attempt::Practice | Attempt::Extra) => {}
            Kind::Set(id, position, _) => exercises::count_try(cx, self, (id, position), game).await?,
        }
        if let (&Kind::Puzzle(day, Attempt::First | Attempt::Practice), Some(Side::A)) = (game.kind(), game.winner())
            && let Some(user) = game.players()[Side::A].person()
        {
            exercises::count_daily_solve(cx, self, user, day).await?;
        }
        Ok(())
    }

    fn add_records(&mut self, game: &Game) {
        for side in Side::BOTH {
            if let (Some(user), Some(record)) = (game.players()[side].person(), Record::of(game, side)) {
                self.batch.add_record(user, game.players()[!side], record);
            }
        }
    }

    async fn advance(&mut self, cx: &Context<'_>, rated_match: &mut Match, game: &Game) -> Decided<()> {
        let first = match rated_match.state.games.first().filter(|&&first| first != game.id()) {
            Some(&first) => cx.stored_game(first).await?,
            None => None,
        };
        let step = rated_match.advance(game, first.as_ref(), cx.now, &mut rand::rng());
        match (step, rated_match.state.stakes) {
            (Step::NextGame(next), _) => {
                let mut board = Board { rated_match: Some(rated_match.clone().into()), ..Board::new(*next, cx.now) };
                self.write(cx, &mut board);
                let subject = Subject::NextGame { game: board.game.id(), after: game.id() };
                let notice = Notice::new(game.place(), subject, cx.now, &mut rand::rng());
                self.send(cx, &notice, board, Some(game.id()));
            }
            (Step::Over(MatchResult::Won(side)), Stakes::Rated) => self.rate(cx, rated_match, Some(side)).await?,
            (Step::Over(MatchResult::Drawn), Stakes::Rated) => self.rate(cx, rated_match, None).await?,
            (Step::Over(_), _) => {}
        }
        self.batch.save_match(rated_match, cx.now);
        Ok(())
    }

    /// Changes neither rating if one of them cannot be read.
    async fn rate(&mut self, cx: &Context<'_>, rated_match: &mut Match, winner: Option<Side>) -> Decided<()> {
        let [Some(a), Some(b)] = rated_match.players.0.map(Player::person) else {
            return Ok(());
        };
        let (users, server) = (Pair([a, b]), rated_match.server);
        let walkover = rated_match.walkover();
        let mut before = Pair([Rating::new(cx.now); 2]);
        for side in Side::BOTH {
            let Some(stored) = unless_unreadable(cx.store.rating(server, users[side]).await)? else {
                return Ok(());
            };
            before[side] = stored.map_or(before[side], |rating| rating.aged(cx.now));
            if walkover.is_none() {
                before[side].count_opponents(cx.store.opponents(server, users[side], users[!side]).await?);
            }
        }
        let mut after = Rating::after_match(before, winner, cx.now);
        for side in Side::BOTH {
            if walkover == Some(side) {
                after[side] = before[side];
            } else {
                self.batch.save_rating(server, users[side], after[side]);
            }
        }
        rated_match.state.changes = Some(Pair::from_fn(|side| after[side].change_from(before[side])));
        Ok(())
    }
}
