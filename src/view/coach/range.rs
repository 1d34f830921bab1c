//! The explanation of a range: which of its starts lose.

use itertools::Itertools;

use super::tables;
use crate::family::Solver;
use crate::game::Language;
use crate::game::range::StartRange;
use crate::host::{Control, Topic};
use crate::view::text::catalogue::{list, t};
use crate::view::text::markup::small;
use crate::view::{Choice, Screen, games};

pub fn explanation(language: Language, range: &StartRange) -> Screen {
    let solver = &Solver::default();
    let mut screen = Screen::from(small(&format!("`{range}` · {}", rules(language, range))));
    screen.line(losing_starts(language, range, solver)).line(t!(language, "range-meaning"));
    if let Some(worths) = range.worths(solver) {
        screen.paragraph(t!(language, "range-worths")).line(tables::worths(language, range.first(), &worths));
    }
    let pattern = |from: usize, length: usize| t!(language, "pattern-proved", from = from, length = length);
    screen.lines(range.period(solver).map(|period| pattern(period.from, period.length)));
    let label = t!(language, "button-explain-size", size = range.last());
    screen.buttons([Choice::quiet(label, Control::Topic(range.largest().clone(), Topic::Overview))]);
    screen
}

/// The rules in one line. Where the number that varies is in them, they are those of the largest start.
pub fn rules(language: Language, range: &StartRange) -> String {
    let rules = games::rules(language, range.largest());
    if range.starts().iter().all(|start| games::rules(language, start) == rules) {
        return rules;
    }
    t!(language, "range-rules-of", size = range.last(), rules = rules)
}

pub fn losing_starts(language: Language, range: &StartRange, solver: &Solver) -> String {
    let losing = range.sizes().zip(range.losing(solver)).filter_map(|(size, loses)| loses.then_some(size));
    t!(language, "range-losing", sizes = sizes(language, &losing.collect_vec()))
}

/// A list of sizes, or the word for none.
pub fn sizes(language: Language, sizes: &[u16]) -> String {
    if sizes.is_empty() { t!(language, "range-none") } else { list(language, sizes) }
}
