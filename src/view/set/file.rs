//! A set's results as a file, with a row for each pupil and position. Like its columns, its words are for programs too.

use super::sheet::{Cell, Sheet};
use crate::family::{Sum, SumMove};
use crate::game::Language;
use crate::game::learning::exercise::{Exercise, Work};
use crate::game::setup::Order;
use crate::view::text::catalogue::t;
use crate::view::{Screen, games};

const COLUMNS: &[&str] = &[
    "name",
    "user_id",
    "position",
    "began",
    "first_move",
    "first_try_won",
    "helped",
    "tries",
    "solved",
    "finished_at",
];

pub fn screen(language: Language, set: &Exercise, class: &[Vec<Work>]) -> Screen {
    let yes_or_no = |holds: bool| Cell::Text(if holds { "yes" } else { "no" }.into());
    let row = |work: &Work| {
        let began = work.first.map(|first| if first.order == Order::First { "pupil" } else { "bot" });
        let start = &set.positions[work.position];
        let opening = work.first.and_then(|first| first.opening).filter(|&mv| start.check(mv).is_ok());
        vec![
            Cell::Name(work.user),
            Cell::Id(work.user),
            Cell::Text(start.to_string()),
            began.map_or(Cell::Empty, |began| Cell::Text(began.into())),
            opening.map_or(Cell::Empty, |mv| Cell::Text(first_move(start, mv))),
            yes_or_no(work.first.is_some_and(|first| first.is_won)),
            yes_or_no(work.had_help),
            Cell::count(work.tries),
            yes_or_no(work.is_solved),
            work.finished_at.map_or(Cell::Empty, Cell::Time),
        ]
    };
    let sheet = Sheet { name: "results", columns: COLUMNS, rows: class.iter().flatten().map(row).collect() };
    Screen { sheet: Some(sheet), ..t!(language, "results-file").into() }
}

/// In Nim it always names the pile, even in the counting game.
fn first_move(start: &Sum, mv: SumMove) -> String {
    match start.nim() {
        Some(_) => format!("take {} from pile {}", mv.within.count(), mv.within.place() + 1),
        None => games::named(Language::ENGLISH, start, mv),
    }
}
