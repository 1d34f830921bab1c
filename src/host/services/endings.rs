//! The one way out of a game: seats, records, lessons, streaks and ratings change with it, in one commit.

use super::{director, exercises, matches};
use crate::game::learning::puzzle::Attempt;
use crate::game::{Game, Kind, Record, Side};
use crate::host::transaction::context::{Context, HostResult};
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
                setting = Setting::Match(matches::advance(self, id, &game).await?.into());
            }
            Kind::Tournament(id, _) => {
                if game.is_revealed() {
                    self.add_records(&game).await;
                }
                let rated_match = matches::advance(self, id, &game).await?;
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
}
