//! The one way out of a game: seats, records, lessons, streaks and ratings change with it, in one commit.

use super::{director, exercises};
use crate::game::learning::puzzle::Attempt;
use crate::game::{
    Game, Kind, Match, MatchId, MatchResult, MatchStep, Notice, Pair, Player, Rating, Record, Side, Stakes, Subject,
};
use crate::host::transaction::context::{Context, HostResult, unless_unreadable};
use crate::host::{Board, Effort, Setting};

impl Context<'_> {
    /// Gives the game's last board. The match on its kind has no catch-all, so a new kind must say what it records.
    pub(in crate::host) async fn record_ending(&self, game: Game) -> HostResult<Board> {
        let mut setting = self.board(game.clone()).await?.setting().clone();
        let progress = if let Setting::Course(progress) = &mut setting { Some(progress) } else { None };
        let learner = game.players()[Side::A].person().zip(progress);
        match *game.kind() {
            Kind::Casual(_) => self.add_records(&game).await,
            Kind::Match(id, _) => {
                self.add_records(&game).await;
                setting = Setting::Match(self.advance(id, &game).await?.into());
            }
            Kind::Tournament(id, _) => {
                if game.is_revealed() {
                    self.add_records(&game).await;
                }
                let rated_match = self.advance(id, &game).await?;
                director::count_result(self, &rated_match, &game).await?;
                setting = Setting::Match(rated_match.into());
            }
            Kind::Lesson(rung) => {
                if let Some((user, progress)) =
                    learner.filter(|(_, progress)| game.is_unaided_win() && progress.has_reached(rung))
                {
                    progress.climbed = progress.climbed.max(rung.index() + 1);
                    self.batch().climb(user, rung);
                }
            }
            Kind::Puzzle(day, Attempt::First) => {
                if let Some((user, progress)) = learner.filter(|_| day.has_begun(self.now)) {
                    let streak = progress.streak;
                    progress.streak = if game.is_unaided_win() { streak.solved(day) } else { streak.missed(day) };
                    self.batch().save_streak(user, progress.streak);
                }
            }
            Kind::Puzzle(_, Attempt::Practice | Attempt::Extra) => {}
            Kind::Set(..) => exercises::note_try(self, &game).await?,
        }
        if let (&Kind::Puzzle(day, Attempt::First | Attempt::Practice), Some(Side::A)) = (game.kind(), game.winner())
            && let Some(user) = game.players()[Side::A].person()
        {
            exercises::count_daily_solve(self, user, day).await?;
        }
        Ok(Board::new(game, setting, self.now, self.policy.idle_timeout))
    }

    async fn add_records(&self, game: &Game) {
        let reviewed = game.clone();
        let records = Effort::of([game.start()]).run(move || Record::of(&reviewed)).await;
        for (side, record) in Side::BOTH.into_iter().zip(records.into_iter().flatten()) {
            if let Some(user) = game.players()[side].person() {
                self.batch().add_record(user, game.players()[!side], record);
            }
        }
    }

    /// Moves a match on past one of its games, and gives it.
    async fn advance(&self, id: MatchId, game: &Game) -> HostResult<Match> {
        let mut rated_match = self.rated_match(id).await?;
        let step = rated_match.advance(game, self.now, &mut rand::rng());
        match (&step, rated_match.state.stakes) {
            (&MatchStep::Over(MatchResult::Won(side)), Stakes::Rated) => {
                self.rate(&mut rated_match, Some(side)).await?;
            }
            (MatchStep::Over(MatchResult::Drawn), Stakes::Rated) => self.rate(&mut rated_match, None).await?,
            _ => {}
        }
        self.save_match(rated_match.clone());
        if let MatchStep::NextGame(next) = step {
            let subject = Subject::NextGame { game: next.id(), after: game.id() };
            let notice = Notice::new(game.place(), subject, self.now, &mut rand::rng());
            self.send(&notice, self.save_as_it_is(*next).await?, Some(game.id()));
        }
        Ok(rated_match)
    }

    /// Changes neither rating if one of them cannot be read.
    async fn rate(&self, rated_match: &mut Match, winner: Option<Side>) -> HostResult<()> {
        let [Some(a), Some(b)] = rated_match.players.0.map(Player::person) else {
            return Ok(());
        };
        let (users, server) = (Pair([a, b]), rated_match.server);
        let walkover = rated_match.walkover();
        let mut before = Pair([Rating::new(self.now); 2]);
        for side in Side::BOTH {
            let Some(stored) = unless_unreadable(self.store.rating(server, users[side]).await)? else {
                return Ok(());
            };
            before[side] = stored.map_or(before[side], |rating| rating.aged(self.now));
            if walkover.is_none() {
                before[side].count_opponents(self.store.opponents(server, users[side], users[!side]).await?);
            }
        }
        let mut after = Rating::after_match(before, winner, self.now);
        for side in Side::BOTH {
            if walkover == Some(side) {
                after[side] = before[side];
            } else {
                self.batch().save_rating(server, users[side], after[side]);
            }
        }
        rated_match.state.changes = Some(Pair::from_fn(|side| after[side].change_from(before[side])));
        Ok(())
    }
}
