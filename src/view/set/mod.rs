//! A class set: its card, its answers, and what a pupil sees of their own work.

mod changes;
mod file;
pub mod gradebook;
pub mod list;
mod teacher;

use itertools::Itertools;

use super::coach::{Coach, range};
use super::text::catalogue::{local_time, t, t_if};
use super::text::markup::{countdown, date_and_time, mention, plain};
use super::{Choice, Screen};
use crate::family::Solver;
use crate::game::learning::exercise::{Exercise, Question, Status, Tally};
use crate::game::learning::gradebook::Mark;
use crate::game::learning::work::Work;
use crate::game::{ExerciseId, Game, Language, Side, UserId};
use crate::host::{Control, SetAction, SetPage};

/// How many of a position's winning moves its answer names.
const ANSWERS_SHOWN: usize = 3;
/// The letters that a page can spare for the notation of all its positions. Only huge sums have more.
const ROOM: usize = 1300;

pub fn card(language: Language, set: &Exercise, setter: UserId) -> Screen {
    if set.status == Status::Deleted {
        return t!(language, "set-deleted").into();
    }
    let mut screen =
        Screen::from(format!("### 📝 {}", set.title.as_ref().map_or_else(|| untitled(language, set), plain)));
    screen.lines(set.title.as_ref().map(|_| untitled(language, set))).line(t!(language, "set-hidden"));
    screen.line("").lines(set.is_open().then(|| t!(language, "set-open"))).lines(due(language, set));
    let Tally { tried, solved, .. } = set.tally;
    screen.line(t!(language, "set-tally", solved = solved, tried = tried));
    screen.line(t!(language, "set-who-sees", setter = mention(setter)));
    screen.buttons(try_button(language, set).into_iter().chain([results_button(language, set.id)]));
    screen
}

pub fn reminder(language: Language, set: &Exercise) -> Screen {
    let (name, time, when) = (name(language, set), date_and_time(set.closes_at), countdown(set.closes_at));
    let mut screen = Screen::from(t!(language, "set-reminder", name = name, time = time, when = when));
    screen.buttons(try_button(language, set).into_iter().chain([results_button(language, set.id)]));
    screen
}

/// Its title in bold, or else its size.
fn name(language: Language, set: &Exercise) -> String {
    format!("**{}**", set.title.as_ref().map_or_else(|| untitled(language, set), plain))
}

fn untitled(language: Language, set: &Exercise) -> String {
    t!(language, "set-name", count = set.questions.len())
}

/// The lines that say when it is due, or that it has closed.
fn due(language: Language, set: &Exercise) -> Vec<String> {
    if !set.is_open() {
        return vec![t!(language, "set-closed")];
    }
    let due = t!(language, "set-due-on", time = date_and_time(set.closes_at), when = countdown(set.closes_at));
    [due].into_iter().chain(set.zone.as_ref().map(|zone| local_time(language, set.closes_at, zone))).collect()
}

/// A heading, and below it the set's title if it has one.
fn headed(heading: String, set: &Exercise) -> Screen {
    let mut screen = Screen::from(heading);
    screen.lines(set.title.as_ref().map(|title| format!("📝 **{}**", plain(title))));
    screen
}

pub fn page(language: Language, set: &Exercise, page: &SetPage) -> Screen {
    match page {
        SetPage::Own(work) => {
            let mut screen = headed(t!(language, "set-own-title"), set);
            list_work(language, &mut screen, set, work, |work| work.is_opened || !set.is_open());
            screen.buttons(try_button(language, set).filter(|_| work.iter().any(|work| !work.is_solved)));
            screen
        }
        SetPage::Summary(class) => teacher::summary(language, set, class),
        SetPage::Position(class, index) => teacher::position(language, set, class, *index),
        SetPage::Pupils(class, page) => teacher::pupils(language, set, class, *page),
        SetPage::Pupil(work) => teacher::pupil(language, set, work),
        SetPage::File(class) => file::screen(language, set, class),
        SetPage::Question(step, work) => changes::question(language, set, *step, work),
        SetPage::Form(time) => changes::edit_form(language, set, time),
        SetPage::News(news) => changes::news(language, set, *news),
    }
}

/// The buttons of a finished try. After a loss the pupil may go on, so that one position cannot keep them from the rest.
pub fn after_try(language: Language, game: &Game, id: ExerciseId, index: usize) -> Vec<Choice> {
    let next = Control::Set(id, SetAction::Try(index + 1));
    if game.winner() == Some(Side::A) {
        return vec![Choice::main(t!(language, "button-next-position"), next), results_button(language, id)];
    }
    vec![
        Choice::main(t!(language, "button-try-again"), Control::Set(id, SetAction::Try(index))),
        Choice::quiet(t!(language, "button-skip"), next),
    ]
}

fn try_button(language: Language, set: &Exercise) -> Option<Choice> {
    set.is_open().then(|| Choice::main(t!(language, "button-try-it"), Control::Set(set.id, SetAction::Try(0))))
}

fn results_button(language: Language, id: ExerciseId) -> Choice {
    Choice::quiet(t!(language, "button-results"), Control::Set(id, SetAction::Results))
}

/// A position's number and its notation, of which no more than `room` letters are shown.
fn heading(index: usize, question: &Question, room: usize) -> String {
    let words = question.to_string();
    let shown = if words.len() <= room { words } else { format!("{}…", &words[..room]) };
    format!("`{}.` **{shown}**", index + 1)
}

/// One person's work, with a menu that reviews their first tries. It shows the positions that `is_shown` picks.
fn list_work(language: Language, screen: &mut Screen, set: &Exercise, all: &[Work], is_shown: impl Fn(&Work) -> bool) {
    for (work, question) in all.iter().zip(&set.questions) {
        let state = match (work.is_solved, work.tries) {
            (_, 0) => t_if!(language, work.is_opened, "work-begun", "work-untried"),
            (true, tries) => t!(language, "work-solved", tries = tries),
            (false, tries) => t!(language, "work-unsolved", tries = tries),
        };
        let help = work.had_help.then(|| t!(language, "work-helped"));
        let name = if is_shown(work) {
            heading(work.position, question, ROOM / all.len())
        } else {
            format!("`{}.`", work.position + 1)
        };
        screen.line([mark(work).into(), name, state].into_iter().chain(help).join(" "));
    }
    let review = |work: &Work| {
        Some(Choice::quiet(t!(language, "set-position", number = work.position + 1), Control::Review(work.first?.game)))
    };
    screen.menu(t!(language, "menu-first-tries"), all.iter().filter_map(review));
}

fn mark(work: &Work) -> &'static str {
    match work.mark() {
        Mark::Unaided => "⭐",
        Mark::Solved => "✅",
        Mark::Unsolved => "❌",
        Mark::Untried => "▫️",
    }
}

/// A mark for each position, and then a bulb with the numbers of any whose first try had help.
fn marks(work: &[Work]) -> String {
    let helped = work.iter().filter(|work| work.had_help).map(|work| work.position + 1).join(",");
    let bulb = if helped.is_empty() { "" } else { " 💡" };
    format!("{}{bulb}{helped}", work.iter().map(mark).format(""))
}

pub fn answers(language: Language, set: &Exercise) -> Screen {
    let mut screen = headed(t!(language, "set-answers-title"), set);
    for (index, question) in set.questions.iter().enumerate() {
        let solver = &Solver::default();
        let answer = match question {
            Question::Which(range) => range::losing_starts(language, range, solver),
            Question::Play(position) => {
                let moves = Coach { language, position, solver }.named_moves(ANSWERS_SHOWN);
                moves.map_or_else(
                    || t!(language, "set-answer-second"),
                    |moves| t!(language, "set-answer", moves = moves),
                )
            }
        };
        screen.line(heading(index, question, ROOM / set.questions.len())).line(answer);
    }
    screen
}
