//! A set's results as a file, with a row for each pupil and position. Like its columns, its words are for programs too.

use itertools::Itertools;

use crate::game::Language;
use crate::game::learning::exercise::{Exercise, Question};
use crate::game::learning::work::{FirstTry, Work};
use crate::game::setup::Order;
use crate::view::files::{Cell, Files, Sheet};
use crate::view::text::catalogue::t;
use crate::view::{Screen, games};

const COLUMNS: [&str; 10] =
    ["name", "user_id", "position", "began", "first_move", "first_try_won", "helped", "tries", "solved", "finished_at"];

pub fn screen(language: Language, set: &Exercise, class: &[Vec<Work>]) -> Screen {
    let row = |work: &Work| {
        let yes_or_no = |holds: bool| match (holds, work.tries) {
            (true, _) => Cell::Text("yes".into()),
            (false, 0) => Cell::BlankOr("no"),
            (false, _) => Cell::Text("no".into()),
        };
        let began = work.first.map(|first| if first.order == Order::First { "pupil" } else { "bot" });
        let question = &set.questions[work.position];
        vec![
            Cell::Name(work.user),
            Cell::Id(work.user),
            Cell::Text(question.to_string()),
            began.map_or(Cell::Empty, |began| Cell::Text(began.into())),
            work.first.and_then(|first| first_move(question, first)).map_or(Cell::Empty, Cell::Text),
            yes_or_no(work.first.is_some_and(|first| first.is_won)),
            yes_or_no(work.had_help),
            if work.tries == 0 { Cell::BlankOr("0") } else { Cell::count(work.tries) },
            yes_or_no(work.is_solved),
            work.finished_at.map_or(Cell::Empty, Cell::Time),
        ]
    };
    let sheet = Sheet::new("results", COLUMNS, class.iter().flatten().map(row).collect());
    let untitled = set.id.made_at().in_utc().strftime("set-%F-%H%M").to_string();
    Screen {
        files: Some(Files::new(set.title.as_ref(), &untitled, set.place.server, vec![sheet])),
        ..t!(language, "results-file").into()
    }
}

/// In Nim it always names the pile, even in the counting game.
fn first_move(question: &Question, first: FirstTry) -> Option<String> {
    Some(match question {
        Question::Which(range) => match first.ticked?.sizes(range) {
            sizes if sizes.is_empty() => "ticked none".into(),
            sizes => format!("ticked {}", sizes.iter().format(" ")),
        },
        Question::Play(start) => match (first.opening.filter(|&mv| start.check(mv).is_ok())?, start.nim()) {
            (mv, Some(_)) => format!("take {} from pile {}", mv.within.count(), mv.within.place() + 1),
            (mv, None) => games::named(Language::ENGLISH, start, mv),
        },
    })
}
