//! A set's results as a file, with a row for each pupil and position. Like its columns, its words are for programs too.

use crate::game::Language;
use crate::game::exercise::{Exercise, Work};
use crate::game::setup::Order;
use crate::view::Screen;
use crate::view::catalogue::t;
use crate::view::sheet::{Cell, Sheet};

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
    let yes_or_no = |holds: bool| if holds { "yes" } else { "no" }.to_owned();
    let row = |work: &Work| {
        let began = work.first.map_or("", |first| if first.order == Order::First { "pupil" } else { "bot" });
        let opening = work.first.and_then(|first| first.opening);
        let plain = [
            set.positions[work.position].to_string(),
            began.into(),
            opening.map(|mv| format!("take {} from pile {}", mv.count, mv.pile_number())).unwrap_or_default(),
            yes_or_no(work.first.is_some_and(|first| first.is_won)),
            yes_or_no(work.had_help),
            work.tries.to_string(),
            yes_or_no(work.is_solved),
            work.finished_at.map(|at| at.to_string()).unwrap_or_default(),
        ];
        [Cell::Name(Some(work.user)), Cell::Id(Some(work.user))].into_iter().chain(plain.map(Cell::Plain)).collect()
    };
    let sheet = Sheet { file_name: "results.csv", columns: COLUMNS, rows: class.iter().flatten().map(row).collect() };
    Screen { sheet: Some(sheet), ..t!(language, "results-file").into() }
}
