//! Puts what the host answers into words and controls. The words themselves are in `src/i18n/`.

mod board;
mod challenge;
mod coach;
pub mod commands;
mod daily;
pub mod files;
mod form;
mod gallery;
mod games;
mod overview;
mod quiz;
mod refusal;
mod reminder;
mod rush;
mod screen;
mod set;
mod standing;
pub mod terminal;
mod text;
mod tournament;

#[cfg(test)]
pub mod tests;

pub use files::{Files, Lookup};
pub use screen::{Choice, Face, Form, Row, Screen, Tone};
pub use text::markup::invite_link;

use crate::game::learning::exercise::Origin;
use crate::game::notation::Stored;
use crate::game::setup::Setup;
use crate::game::{Game, Kind, Language, Player, Side, UserId};
use crate::host::{Advice, Card, Control, Page, Refusal};
use crate::languages;
use board::lessons;
use coach::explain;
use text::catalogue::{t, t_if};
use text::markup::mention;
use tournament::answers;

#[derive(Clone, Copy, Debug)]
pub struct View {
    /// The bot's own user, to mention it as a player.
    pub bot: UserId,
    pub language: Language,
}

impl View {
    pub fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    pub fn page(self, page: &Page) -> Screen {
        let mut screen = Screen::default();
        match page {
            Page::Card(card) => return self.card(card),
            Page::Snapshot(board) => screen.line(self.board(board).text).line(t!(self.language, "board-snapshot")),
            Page::Refusal(refusal) => screen.line(refusal::text(self.language, refusal)).buttons(self.ways_on(refusal)),
            Page::Seated { game, side, wanted } => {
                let cost = if game.can_leave_freely(*side) { "free" } else { "loss" };
                let setup = match game.kind() {
                    Kind::Casual(setup) if !game.is_revealed() => setup.to_string(),
                    _ => game.start().to_string(),
                };
                screen.line(t!(self.language, "seated", setup = setup, cost = cost)).buttons([
                    Choice::main(t!(self.language, "button-resume"), Control::Resume(game.id())),
                    Choice::danger(t!(self.language, "button-replace"), Control::Replace(game.id(), wanted.clone())),
                ])
            }
            Page::ConfirmResign(game, side) => return confirm_resign(self.language, game, *side),
            Page::Games { user, cards, page } => return self.games(*user, cards, *page),
            Page::TournamentHere(running) => return answers::already_here(self.language, running),
            Page::TournamentTable { tournament, user, page } => return self.table_page(tournament, *user, *page),
            Page::TournamentFile(finished) => return tournament::file(self.language, finished),
            Page::TournamentNews(news) => return answers::news(self.language, *news),
            Page::TournamentQuestion(tournament, step) => return answers::question(self.language, tournament, *step),
            Page::TournamentForm(tournament, time) => {
                return answers::edit_form(self.language, tournament, time.as_deref());
            }
            Page::TournamentEdited(tournament) => return answers::edited(self.language, tournament),
            Page::Set(exercise, page) => return set::page(self.language, exercise, page),
            Page::Sets(list) => return set::list::screen(self.language, list),
            Page::Gradebook(book) => return set::gradebook::screen(self.language, book),
            Page::DailySetting { daily, is_posted } => {
                return daily::setting(self.language, daily.as_ref(), *is_posted);
            }
            Page::Excluded(user) => screen.line(t!(self.language, "excluded", player = mention(*user))),
            Page::Included(user) => screen.line(t!(self.language, "included", player = mention(*user))),
            Page::ServerLanguage { language: None, .. } => screen.line(t!(self.language, "language-auto")),
            Page::ServerLanguage { language: Some(chosen), is_new } => {
                let name = languages::name(*chosen);
                screen.line(t_if!(self.language, *is_new, "language-set", "language-is", language = name))
            }
            Page::Resigned => screen.line(t!(self.language, "resign-done")),
            Page::StillPlaying => screen.line(t!(self.language, "resign-dropped")),
            Page::Help(privacy) => screen
                .line(t!(self.language, "help"))
                .lines(privacy.as_ref().map(|url| t!(self.language, "help-privacy", url = url.as_str())))
                .buttons(
                    Setup::from_stored("21 max 3")
                        .map(|setup| Choice::main(t!(self.language, "button-start"), Control::Start(setup)))
                        .into_iter()
                        .chain([
                            Choice::quiet(t!(self.language, "button-learn"), Control::Learn(None)),
                            Choice::quiet(t!(self.language, "button-puzzle"), Control::Puzzle),
                            gallery::button(self.language),
                        ]),
                ),
            Page::Gallery => return gallery::screen(self.language),
            Page::Advice(_, advice) => return self.advice(advice),
            Page::LadderClimbed(progress) => {
                lessons::menu(self.language, screen.line(t!(self.language, "ladder-climbed")), *progress, None)
            }
            Page::SharedPuzzle(board) => return self.shared_puzzle(board),
            Page::Ratings(standings, rushes) => return standing::ratings(self.language, standings, rushes),
            Page::Rushes(standings) => return standing::rushes(self.language, standings),
            Page::RushOffer(best) => return rush::offer(self.language, *best),
            Page::SharedRush(game) => return self.shared_rush(game),
            Page::Streaks(standings) => return standing::streaks(self.language, standings),
            Page::Stats(stats) => return standing::stats(self.language, stats),
            Page::AbortedFor(user) => screen.line(t!(self.language, "aborted-for", player = mention(*user))),
            Page::ConfirmForget(user) => screen.line(t!(self.language, "forget-confirm")).buttons([
                Choice::danger(t!(self.language, "button-forget"), Control::Forget(*user)),
                Choice::quiet(t!(self.language, "button-keep"), Control::Keep),
            ]),
            Page::Forgotten => screen.line(t!(self.language, "forget-done")),
            Page::Kept => screen.line(t!(self.language, "forget-kept")),
        };
        screen
    }

    fn advice(self, advice: &Advice) -> Screen {
        let with_note = |mut screen: Screen, noted: bool| {
            screen.lines(noted.then(|| t!(self.language, "help-noted")));
            screen
        };
        match advice {
            Advice::Primer => explain::primer(self.language),
            Advice::Explanation { position, topic, noted } => {
                with_note(explain::topic(self.language, position, *topic), *noted)
            }
            Advice::Range { range, noted } => with_note(coach::range::explanation(self.language, range), *noted),
            Advice::OwnGame { game, noted } => with_note(explain::own_game(self.language, game), *noted),
            Advice::Shared(position, by) => explain::shared(self.language, position, *by),
            Advice::Gate(game, help) => explain::gate(self.language, game, *help),
            Advice::Hint(game, help) => explain::hint(self.language, game, *help),
            Advice::QuizHint(game) => quiz::hint(self.language, *game),
            Advice::QuizReview(quiz) => quiz::review(self.language, quiz),
            Advice::Review(game, page) => self.review(game, *page),
            Advice::Answers(set) => set::answers(self.language, set),
        }
    }

    /// The buttons under a refusal.
    fn ways_on(self, refusal: &Refusal) -> Vec<Choice> {
        let back = |game| Choice::main(t!(self.language, "button-back-to-try"), Control::Resume(game));
        match *refusal {
            Refusal::SpoilsTry { open, ref again } => {
                let anyway = Control::Anyway(Box::new(again.clone()));
                vec![back(open), Choice::danger(t!(self.language, "button-anyway"), anyway)]
            }
            Refusal::OtherTry(game) | Refusal::InQuiz(game) => vec![back(game)],
            Refusal::NoTicks(quiz) => {
                vec![back(quiz), Choice::danger(t!(self.language, "button-no-ticks-yes"), Control::Submit(quiz))]
            }
            Refusal::InRush(rush) | Refusal::RushElsewhere(rush) => {
                vec![Choice::main(t!(self.language, "button-back-to-rush"), Control::Resume(rush))]
            }
            Refusal::Unclear(verb, ref line) if refusal::unclear::may_name_game(verb, line) => {
                vec![gallery::button(self.language)]
            }
            _ => Vec::new(),
        }
    }

    pub fn card(self, card: &Card) -> Screen {
        match card {
            Card::Board(board) => self.board(board),
            Card::Challenge(offer) => challenge::screen(self.language, offer),
            Card::Tournament(card) => self.tournament(card),
            Card::Watch(watch) => self.watch(watch),
            Card::Exercise(card) => match card.exercise.origin {
                Origin::Daily(day) => daily::post(self.language, &card.exercise, day, &card.streaks),
                Origin::SetBy(_) if card.reminder.is_some() => set::reminder(self.language, &card.exercise),
                Origin::SetBy(setter) => set::card(self.language, &card.exercise, setter),
            },
            Card::Reminder(reminder) => reminder::screen(self.language, reminder),
        }
    }

    fn name(self, player: Player) -> String {
        match player {
            Player::Person(user) => mention(user),
            Player::Bot(_) => mention(self.bot),
            Player::Forgotten => t!(self.language, "forgotten-player"),
        }
    }
}

fn confirm_resign(language: Language, game: &Game, side: Side) -> Screen {
    let (question, yes) = if game.rush().is_some() {
        (t!(language, "rush-confirm"), t!(language, "button-end-rush-yes"))
    } else {
        (t_if!(language, game.can_leave_freely(side), "resign-free", "resign-loss"), t!(language, "button-resign-yes"))
    };
    let mut screen = Screen::from(question);
    screen.buttons([
        Choice::danger(yes, Control::Resign(game.id())),
        Choice::quiet(t!(language, "button-keep-playing"), Control::KeepPlaying),
    ]);
    screen
}

/// What an old message says once its card has a newer one, if it cannot be deleted.
pub fn retired(language: Language) -> Screen {
    t!(language, "moved-below").into()
}

/// Fills a private "thinking" reply whose answer turned out to be public.
pub fn answered_below(language: Language) -> Screen {
    t!(language, "answered-below").into()
}
