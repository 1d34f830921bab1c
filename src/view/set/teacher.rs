//! The results of a whole class.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{ROOM, headed, heading, list_work, marks};
use crate::family::{Solver, Sum, SumMove};
use crate::game::Language;
use crate::game::learning::exercise::{Exercise, Question, Status};
use crate::game::learning::quiz::Ticks;
use crate::game::learning::work::Work;
use crate::game::range::StartRange;
use crate::game::setup::Order;
use crate::host::{Control, SetAction, SetStep, Topic};
use crate::nim::Verdict;
use crate::view::coach::range::losing_starts;
use crate::view::games;
use crate::view::screen::{MENU_ENTRIES, Paging};
use crate::view::text::catalogue::{list, t, t_if};
use crate::view::text::markup::mention;
use crate::view::{Choice, Screen};

const PUPILS_PER_PAGE: usize = 25;
/// The summary has room for about this many first moves in all.
const OPENINGS_IN_SUMMARY: usize = 20;

/// How a first try began.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Opening {
    Move(SumMove),
    BotBegan,
}

impl Opening {
    /// The position that the pupil chose to hand to the bot.
    fn handed_over(self, start: &Sum) -> Sum {
        if let Self::Move(mv) = self { start.after(mv) } else { start.clone() }
    }

    fn wins(self, start: &Sum, solver: &Solver) -> bool {
        solver.verdict(&self.handed_over(start)) == Verdict::Losing
    }

    fn name(self, language: Language, start: &Sum) -> String {
        if let Self::Move(mv) = self { games::named(language, start, mv) } else { t!(language, "opening-bot-began") }
    }
}

/// Each way in which first tries at a position began, with how many did, the commonest first.
fn openings(start: &Sum, class: &[Vec<Work>], index: usize) -> Vec<(Opening, usize)> {
    let opening = |work: &Vec<Work>| match work[index].first? {
        first if first.order == Order::Second => Some(Opening::BotBegan),
        first => first.opening.filter(|&mv| start.check(mv).is_ok()).map(Opening::Move),
    };
    let rank = |&(opening, count): &(Opening, usize)| {
        (Reverse(count), if let Opening::Move(mv) = opening { Some(mv) } else { None })
    };
    class.iter().filter_map(opening).counts().into_iter().sorted_by_key(rank).collect()
}

/// A position's counts, and then up to `most` of its first moves or of its sizes that were missed.
fn describe(
    language: Language,
    screen: &mut Screen,
    set: &Exercise,
    class: &[Vec<Work>],
    index: usize,
    (most, room): (usize, usize),
) {
    let count = |holds: fn(&Work) -> bool| class.iter().filter(|work| holds(&work[index])).count();
    let (tried, won, done) =
        (count(|work| work.tries > 0), count(Work::is_unaided_first_win), count(|work| work.is_solved));
    screen.line(heading(index, &set.questions[index], room));
    screen.line(t!(language, "results-counts", tried = tried, won = won, solved = done));
    let solver = &Solver::default();
    match &set.questions[index] {
        Question::Play(start) => {
            for (opening, count) in openings(start, class, index).into_iter().take(most) {
                let mark = if opening.wins(start, solver) { "✅" } else { "❌" };
                screen.line(format!("{mark} {} × {count}", opening.name(language, start)));
            }
        }
        Question::Which(range) => {
            let entry =
                |(_, size, count): (_, u16, usize)| t!(language, "results-missed-size", size = size, count = count);
            let missed = missed(range, class, index, solver).into_iter().take(most).map(entry).collect_vec();
            screen.lines((!missed.is_empty()).then(|| t!(language, "results-missed", sizes = list(language, missed))));
        }
    }
}

/// Each start that some first answers had wrong, with its size and how many did, the commonest first.
fn missed<'a>(range: &'a StartRange, class: &[Vec<Work>], index: usize, solver: &Solver) -> Vec<(&'a Sum, u16, usize)> {
    let right = Ticks::right_for(range, solver);
    let answers = class.iter().filter_map(|work| work[index].first?.ticked);
    let counts = answers.flat_map(|answer| answer.differences(right).indexes()).counts();
    let missed = range.starts().iter().zip(range.sizes()).enumerate();
    let missed = missed.filter_map(|(at, (start, size))| Some((start, size, *counts.get(&at)?)));
    missed.sorted_by_key(|&(.., count)| Reverse(count)).collect()
}

pub fn button(label: String, set: &Exercise, action: SetAction) -> Choice {
    Choice::quiet(label, Control::Set(set.id, action))
}

pub fn summary(language: Language, set: &Exercise, class: &[Vec<Work>]) -> Screen {
    let mut screen = headed(t!(language, "results-title", pupils = class.len()), set);
    let shares = (OPENINGS_IN_SUMMARY / set.questions.len(), ROOM / set.questions.len());
    (0..set.questions.len()).for_each(|index| describe(language, &mut screen, set, class, index, shares));
    screen.lines((set.tally.erased > 0).then(|| t!(language, "results-erased", count = set.tally.erased)));
    screen.lines((!set.is_open()).then(|| t!(language, "set-closed")));
    let position =
        |index: usize| button(t!(language, "set-position", number = index + 1), set, SetAction::Position(index));
    screen.menu(t!(language, "menu-positions"), (0..set.questions.len()).map(position));
    screen.buttons([
        button(t!(language, "button-pupils"), set, SetAction::Pupils(0)),
        button(t!(language, "button-csv"), set, SetAction::Csv),
        button(t!(language, "button-gradebook"), set, SetAction::Gradebook),
    ]);
    let (label, action) = if set.is_open() {
        (t!(language, "button-close-set"), SetAction::Ask(SetStep::Close))
    } else {
        (t!(language, "button-reopen"), SetAction::Reopen)
    };
    let answers = t_if!(language, set.is_open(), "button-close-and-answer", "button-post-answers");
    let answers = (set.status != Status::Answered).then(|| button(answers, set, SetAction::Ask(SetStep::PostAnswers)));
    screen.buttons([button(label, set, action)].into_iter().chain(answers)).buttons([
        button(t!(language, "button-edit"), set, SetAction::Edit),
        button(t!(language, "button-delete-set"), set, SetAction::Ask(SetStep::Delete)),
    ]);
    screen
}

pub fn position(language: Language, set: &Exercise, class: &[Vec<Work>], index: usize) -> Screen {
    let (mut screen, solver) = (Screen::default(), &Solver::default());
    describe(language, &mut screen, set, class, index, (MENU_ENTRIES, ROOM));
    let explained = |label, position| Choice::quiet(label, Control::Topic(position, Topic::Overview));
    match &set.questions[index] {
        Question::Play(start) => {
            let openings = openings(start, class, index).into_iter().take(MENU_ENTRIES).map(|(opening, _)| opening);
            let wrong = openings.filter(|opening| !opening.wins(start, solver));
            let entries =
                wrong.map(|wrong| explained(wrong.name(language, start), wrong.handed_over(start))).collect_vec();
            screen.lines((!entries.is_empty()).then(|| t!(language, "results-why-note")));
            screen.menu(t!(language, "menu-why-loses"), entries);
        }
        Question::Which(range) => {
            let missed = missed(range, class, index, solver).into_iter();
            screen.line(losing_starts(language, range, solver));
            screen.menu(
                t!(language, "menu-why-missed"),
                missed.map(|(start, size, _)| explained(size.to_string(), start.clone())),
            );
        }
    }
    screen.buttons([button(t!(language, "button-back"), set, SetAction::Summary)]);
    screen
}

pub fn pupils(language: Language, set: &Exercise, class: &[Vec<Work>], page: usize) -> Screen {
    let (mut screen, paging) = (
        headed(t!(language, "results-title", pupils = class.len()), set),
        Paging::new(class.len(), PUPILS_PER_PAGE, page),
    );
    let line = |(at, work): (usize, &Vec<Work>)| format!("`{}.` {} {}", at + 1, mention(work[0].user), marks(work));
    screen.lines(paging.of(class).map(line)).line(t!(language, "results-legend"));
    let turns = paging.buttons(language, &mut screen, |page| Control::Set(set.id, SetAction::Pupils(page)));
    let entry = |(at, work): (usize, &Vec<Work>)| {
        button(t!(language, "results-pupil", number = at + 1), set, SetAction::Pupil(work[0].user))
    };
    screen.menu(t!(language, "menu-pupils"), paging.of(class).map(entry));
    screen.buttons(turns.into_iter().chain([button(t!(language, "button-back"), set, SetAction::Summary)]));
    screen
}

pub fn pupil(language: Language, set: &Exercise, work: &[Work]) -> Screen {
    let mut screen = headed(t!(language, "results-of", player = mention(work[0].user)), set);
    list_work(language, &mut screen, set, work, |_| true);
    let fresh = button(t!(language, "button-fresh-try"), set, SetAction::Ask(SetStep::FreshTry(work[0].user, None)));
    let fresh = work.iter().any(Work::can_begin_afresh).then_some(fresh);
    screen.buttons([button(t!(language, "button-back"), set, SetAction::Pupils(0))].into_iter().chain(fresh));
    screen
}
