//! The gradebook as a workbook. Like the files of one set, it has English words that programs can rely on.

use itertools::Itertools;

use crate::game::learning::exercise::Exercise;
use crate::game::learning::gradebook::{Grade, Gradebook, Mark};
use crate::game::{Language, UserId};
use crate::view::Screen;
use crate::view::files::{Cell, Files, RowOrder, Sheet};
use crate::view::text::catalogue::t;

/// Everyone who has opened any set, with their grade in each set that they have opened.
type Class<'a> = Vec<(UserId, Vec<Option<&'a Grade>>)>;

pub fn screen(language: Language, Gradebook(graded): &Gradebook) -> Screen {
    let pupils = graded.iter().flat_map(|(_, grades)| grades).map(|grade| grade.user).sorted_unstable().dedup();
    let grades_of = |user| {
        let in_sets =
            graded.iter().map(|(_, grades)| grades.get(grades.binary_search_by_key(&user, |grade| grade.user).ok()?));
        (user, in_sets.collect())
    };
    let class: Class<'_> = pupils.map(grades_of).collect();
    let named = |(number, (set, _)): (usize, &'_ (Exercise, _))| {
        set.title.as_ref().map_or_else(|| format!("Set {number}"), |title| title.as_str().into())
    };
    let sets = (1..).zip(graded).map(named).zip(graded.iter().map(|(set, _)| set)).collect_vec();
    let by_name = |sheet| Sheet { order: RowOrder::ByName, ..sheet };
    let sheets = vec![by_name(totals(&sets, &class)), by_name(detail(&sets, &class)), positions(&sets)];
    let files = Files::new(None, "gradebook", sets.first().and_then(|(_, set)| set.place.server), sheets);
    Screen { files: Some(files), ..t!(language, "gradebook-file", sets = sets.len()).into() }
}

/// A row for each pupil, with how many positions of each set they have solved.
fn totals(sets: &[(String, &Exercise)], class: &Class<'_>) -> Sheet {
    let positions: usize = sets.iter().map(|(_, set)| set.questions.len()).sum();
    let row = |(user, grades): &(UserId, Vec<Option<&Grade>>)| {
        let tried = || grades.iter().map(|grade| grade.filter(|grade| grade.count(Mark::Unsolved) > 0));
        let total = |count: fn(&Grade) -> usize| grades.iter().flatten().map(|&grade| count(grade)).sum::<usize>();
        let totals = [
            total(|grade| grade.count(Mark::Solved)),
            positions,
            total(|grade| grade.count(Mark::Unaided)),
            total(Grade::helped),
            tried().filter(Option::is_none).count(),
        ];
        let solved = tried().map(|grade| grade.map_or(Cell::Empty, |grade| Cell::count(grade.count(Mark::Solved))));
        [Cell::Name(*user), Cell::Id(*user)].into_iter().chain(solved).chain(totals.map(Cell::count)).collect()
    };
    let columns = ["name", "user_id"].into_iter().chain(sets.iter().map(|(name, _)| name.as_str()));
    let columns = columns.chain(["total_solved", "out_of", "total_unaided", "total_helped", "sets_missing"]);
    Sheet::new("gradebook", columns, class.iter().map(row).collect())
}

/// A row for each pupil and set, with a column for each position.
fn detail(sets: &[(String, &Exercise)], class: &Class<'_>) -> Sheet {
    let marked = |&(mark, had_help): &(Mark, bool)| {
        let words = match mark {
            Mark::Untried => return if had_help { Cell::Text("helped".into()) } else { Cell::Empty },
            Mark::Unsolved => "unsolved",
            Mark::Solved => "solved",
            Mark::Unaided => "unaided",
        };
        Cell::Text(if had_help { format!("{words}, helped") } else { words.into() })
    };
    let results = |grade: &Grade| {
        let counts = [grade.count(Mark::Solved), grade.count(Mark::Unaided), grade.helped()].map(Cell::count);
        let work = [Cell::count(grade.tries), grade.finished_at.map_or(Cell::Empty, Cell::Time)];
        counts.into_iter().chain(work).chain(grade.marks.iter().map(marked)).collect_vec()
    };
    let rows = class.iter().flat_map(|(user, grades)| {
        sets.iter().zip(grades).map(|((name, set), grade)| {
            let head =
                [Cell::Name(*user), Cell::Id(*user), Cell::Title(name.clone()), Cell::count(set.questions.len())];
            let grade = grade.filter(|grade| grade.tries > 0 || grade.helped() > 0);
            head.into_iter().chain(grade.into_iter().flat_map(results)).collect()
        })
    });
    let most = sets.iter().map(|(_, set)| set.questions.len()).max().unwrap_or(0);
    let columns = ["name", "user_id", "set", "positions", "solved", "unaided", "helped", "tries", "last_try_at"];
    let columns = columns.map(String::from).into_iter().chain((1..=most).map(|number| format!("position_{number}")));
    Sheet::new("detail", columns, rows.collect())
}

/// A row for each position of each set.
fn positions(sets: &[(String, &Exercise)]) -> Sheet {
    let rows = sets.iter().flat_map(|(name, set)| {
        (1_usize..).zip(&set.questions).map(|(number, question)| {
            let (name, words) = (Cell::Title(name.clone()), Cell::Text(question.to_string()));
            vec![name, Cell::Time(set.closes_at), Cell::count(set.tally.erased), Cell::count(number), words]
        })
    });
    Sheet::new("sets", ["set", "due_at", "pupils_erased", "number", "position"], rows.collect())
}
