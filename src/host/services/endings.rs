//! The one way out of a game: seats, records, lessons, streaks and ratings change with it, in one commit.

use super::{director, exercises, matches, puzzles};
use crate::game::{Game, Kind, Record, Side};
use crate::host::transaction::context::{Context, HostResult};
use crate::host::{Board, Effort, Setting};

impl Context<'_> {
    /// Gives the game's last board. The match on its kind has no catch-all, so a new kind must say what it records.
    pub(in crate::host) async fn record_ending(&self, game: Game) -> HostResult<Board> {
        let mut setting = self.board(game.clone()).await?.setting().clone();
        let learner = game.players()[Side::A].person();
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
                self.add_records(&game).await;
                if let (Some(user), Setting::Course(progress)) = (learner, &mut setting)
                    && game.is_unaided_win()
                    && progress.has_reached(rung)
                {
                    progress.climbed = progress.climbed.max(rung.index() + 1);
                    self.batch().climb(user, rung);
                }
            }
            Kind::Puzzle(day, attempt) => {
                self.add_records(&game).await;
                let streak = puzzles::record(self, &game, (day, attempt)).await?;
                if let (Some(streak), Setting::Puzzle(progress, _)) = (streak, &mut setting) {
                    progress.streak = streak;
                }
            }
            Kind::Rush(ref rush) => {
                learner.inspect(|&user| self.batch().add_rush(user, game.place().server, rush.solved(), self.now));
            }
            Kind::Set(..) | Kind::Quiz(_) => exercises::note_try(self, &game).await?,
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
