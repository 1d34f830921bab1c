//! Puts what the host answers into words and controls. The words themselves are in `i18n/`.

mod advice;
mod board;
mod catalogue;
mod challenge;
pub mod commands;
mod courses;
mod daily;
mod explain;
mod matches;
mod move_controls;
mod onward;
mod piles;
mod reasons;
mod refusal;
mod result;
mod review;
mod rules;
mod screen;
mod set;
mod sheet;
mod slow;
mod standing;
mod tables;
mod tournament;
mod why;

#[cfg(test)]
pub mod tests;

pub use screen::{Choice, Face, Row, Screen, Tone};
pub use sheet::Sheet;

use std::time::Duration;

use crate::game::exercise::Origin;
use crate::game::{Kind, Player, Timestamp, UserId};
use crate::host::{Card, Control, Page, Refusal};
use catalogue::{mention, t};

#[derive(Clone, Copy, Debug)]
pub struct View {
    /// The bot's own user, to mention it as a player.
    pub bot: UserId,
}

impl View {
    pub fn page(self, page: &Page) -> Screen {
        let mut screen = Screen::default();
        match page {
            Page::Card(card) => return self.card(card),
            Page::Snapshot(board) => screen.line(self.board(board).text).line(t!("board-snapshot")),
            Page::Refusal(refusal @ Refusal::SpoilsPuzzle(wanted)) => screen.line(refusal::text(refusal)).buttons([
                Choice::main(t!("button-puzzle"), Control::Puzzle),
                Choice::danger(t!("button-show-answer"), Control::Anyway(Box::new(wanted.clone()))),
            ]),
            Page::Refusal(refusal @ Refusal::SpoilsSet(wanted)) => screen
                .line(refusal::text(refusal))
                .buttons([Choice::danger(t!("button-show-answer"), Control::Anyway(Box::new(wanted.clone())))]),
            Page::Refusal(refusal @ Refusal::OtherTry(game)) => {
                screen.line(refusal::text(refusal)).buttons([Choice::main(t!("button-resume"), Control::Resume(*game))])
            }
            Page::Refusal(refusal) => screen.line(refusal::text(refusal)),
            Page::Seated { game, side, wanted } => {
                let cost = if game.can_leave_freely(*side) { "free" } else { "loss" };
                let setup = match game.kind() {
                    Kind::Casual(setup) if !game.is_revealed() => setup.to_string(),
                    _ => game.start().to_string(),
                };
                screen.line(t!("seated", setup = setup, cost = cost)).buttons([
                    Choice::main(t!("button-resume"), Control::Resume(game.id())),
                    Choice::danger(t!("button-replace"), Control::Replace(game.id(), wanted.clone())),
                ])
            }
            Page::ConfirmResign(game, side) => {
                screen.line(if game.can_leave_freely(*side) { t!("resign-free") } else { t!("resign-loss") }).buttons([
                    Choice::danger(t!("button-resign-yes"), Control::Resign(game.id())),
                    Choice::quiet(t!("button-keep-playing"), Control::KeepPlaying),
                ])
            }
            Page::Games { user, cards, page } => return self.games(*user, cards, *page),
            Page::TournamentHere(running) => return tournament::already_here(running),
            Page::TournamentTable { tournament, user, page } => return self.table_page(tournament, *user, *page),
            Page::TournamentGame(board) => return self.onlookers_board(board),
            Page::TournamentFile(finished) => return tournament::file(finished),
            Page::TournamentNews(news) => return tournament::news(*news),
            Page::Set(exercise, page) => return set::page(exercise, page),
            Page::DailySetting { daily, is_posted } => return daily::setting(daily.as_ref(), *is_posted),
            Page::Excluded(user) => screen.line(t!("excluded", player = mention(*user))),
            Page::Included(user) => screen.line(t!("included", player = mention(*user))),
            Page::Resigned => screen.line(t!("resign-done")),
            Page::StillPlaying => screen.line(t!("resign-dropped")),
            Page::Help(privacy) => screen
                .line(t!("help"))
                .lines(privacy.as_ref().map(|url| t!("help-privacy", url = url.as_str())))
                .buttons(
                    "21".parse()
                        .map(|setup| Choice::main(t!("button-start"), Control::Start(setup)))
                        .into_iter()
                        .chain([
                            Choice::quiet(t!("button-learn"), Control::Learn(None)),
                            Choice::quiet(t!("button-puzzle"), Control::Puzzle),
                        ]),
                ),
            Page::Primer => return explain::primer(),
            Page::Explanation { position, topic, noted } => {
                screen = explain::topic(position, *topic);
                screen.lines(noted.then(|| t!("help-noted")))
            }
            Page::SharedExplanation(position, by) => return explain::shared(position, *by),
            Page::Gate(game, help) => return explain::gate(game, *help),
            Page::Hint(game, help) => return explain::hint(game, *help),
            Page::Review(game, page) => return self.review(game, *page),
            Page::LadderClimbed(progress) => courses::lesson_menu(screen.line(t!("ladder-climbed")), *progress, None),
            Page::SharedPuzzle(board) => return self.shared_puzzle(board),
            Page::Ratings(standings) => return standing::ratings(standings),
            Page::Streaks(standings) => return standing::streaks(standings),
            Page::Stats(stats) => return standing::stats(stats),
            Page::AbortedFor(user) => screen.line(t!("aborted-for", player = mention(*user))),
            Page::ConfirmForget(user) => screen.line(t!("forget-confirm")).buttons([
                Choice::danger(t!("button-forget"), Control::Forget(*user)),
                Choice::quiet(t!("button-keep"), Control::Keep),
            ]),
            Page::Forgotten => screen.line(t!("forget-done")),
            Page::Kept => screen.line(t!("forget-kept")),
        };
        screen
    }

    pub fn card(self, card: &Card) -> Screen {
        match card {
            Card::Board(board) => self.board(board),
            Card::Challenge(offer) => challenge::screen(offer),
            Card::Tournament(card) => self.tournament(card),
            Card::Exercise(card) => match card.exercise.origin {
                Origin::Daily(day) => daily::post(&card.exercise, day, &card.streaks),
                Origin::SetBy(setter) => set::card(&card.exercise, setter),
            },
            Card::Reminder(reminder) => slow::reminder(reminder),
        }
    }

    fn name(self, player: Player) -> String {
        match player {
            Player::Person(user) => mention(user),
            Player::Bot(_) => mention(self.bot),
            Player::Forgotten => t!("forgotten-player"),
        }
    }
}

/// What an old message says once its card has a newer one, if it cannot be deleted.
pub fn retired() -> Screen {
    t!("moved-below").into()
}

/// Fills a private "thinking" reply whose answer turned out to be public.
pub fn answered_below() -> Screen {
    t!("answered-below").into()
}

pub fn terminal_welcome() -> Screen {
    format!("{}\n{}", t!("terminal-welcome"), t!("terminal-usage")).into()
}

pub fn terminal_usage() -> Screen {
    t!("terminal-usage").into()
}

pub fn terminal_countdown(left: Duration) -> String {
    t!("terminal-countdown", time = humantime::format_duration(Duration::from_secs(left.as_secs())).to_string())
}

pub fn terminal_time(at: Timestamp) -> String {
    let minutes = at.seconds() / 60;
    t!("terminal-time", time = format!("{:02}:{:02}", minutes / 60 % 24, minutes % 60))
}
