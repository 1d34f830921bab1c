//! For tests: positions from their words, and seeded generators.

use std::sync::LazyLock;

use itertools::{Itertools, chain, iproduct};
use proptest::prelude::*;
use strum::VariantArray;

use super::games::amounts::AmountRule;
use super::{Grid, Sum, SumMove};
use crate::game::setup::{Setup, Source};
use crate::nim::Ending;
use crate::nim::testing::{any_positions, endings};

/// The position that these English words name.
#[track_caller]
pub fn sum(words: &str) -> Sum {
    let Source::Given(position) = words.parse::<Setup>().expect(words).source else { panic!("{words} is drawn") };
    position
}

/// Every list of `length` sizes up to `most`, in rising order.
fn sizes(length: usize, most: u16) -> impl Iterator<Item = String> + Clone {
    (0..=most).combinations_with_replacement(length).map(|sizes| sizes.iter().join(" "))
}

const SMALL_PARTS: [&str; 15] = [
    "kayles 4",
    "wythoff 1 3",
    "5 max 2",
    "moore 1 1 2",
    "staircase 1 0 1",
    "dawson 2x2",
    "grundy 6",
    "2 3 take any",
    "7 take 2,3",
    "6 take squares",
    "5 take primes",
    "dawson 6",
    "octal 0.4 7",
    "chomp 2x3",
    "kayles 0",
];

/// Every small position of every game, under each ending that it can have.
pub static SMALL_SUMS: LazyLock<Vec<Sum>> = LazyLock::new(|| small_sums().collect());

fn small_sums() -> impl Iterator<Item = Sum> {
    let rows =
        ["kayles", "dawson", "grundy", "octal 0.07", "octal 0.4", "octal 0.156", "octal 0.3021", "octal 0.000047"];
    let rows = iproduct!(rows, sizes(1, 18).chain(sizes(2, 8)).chain(sizes(3, 5)))
        .map(|(name, rows)| format!("{name} {rows}"));
    let amounts = iproduct!(sizes(1, 40).chain(sizes(2, 12)).chain(sizes(3, 6)), AmountRule::VARIANTS)
        .map(|(piles, rule)| format!("{piles} take {rule}"));
    let wythoff = iproduct!(0..=16, 0..=16).map(|(one, other)| format!("wythoff {one} {other}"));
    let moore = iproduct!(sizes(2, 4).chain(sizes(3, 6)).chain(sizes(4, 4)).chain(sizes(5, 2)), 1..=4)
        .map(|(piles, reach)| format!("moore {piles} from {reach} piles"));
    let steps = [(1, 3), (3, 3), (5, 1), (4, 2)].into_iter().flat_map(|(steps, most)| {
        std::iter::repeat_n(0..=most, steps).multi_cartesian_product().map(|steps| steps.iter().join(" "))
    });
    let grids = [(3, 3), (2, 4)].into_iter().flat_map(|(rows, columns)| {
        let full = Grid::full(rows, columns).unwrap();
        (0..=full.cells()).map(move |holes| full.without(holes).to_string())
    });
    let grids = grids.chain(["3x5", "4x4", "2x9", "5x3", "11011/11111/01110"].map(String::from));
    let grids = iproduct!(["chomp", "dawson"], grids).map(|(name, grid)| format!("{name} {grid}"));
    let pairs = SMALL_PARTS.iter().combinations_with_replacement(2);
    let sums = pairs.chain(SMALL_PARTS[..7].iter().combinations(3)).map(|parts| parts.iter().join(" + "));
    let all = chain!(rows, amounts, wythoff, moore, steps.map(|steps| format!("staircase {steps}")), grids, sums);
    let all = iproduct!(all, [Ending::Normal, Ending::Misere]).map(|(words, ending)| format!("{words} {ending}"));
    let has_no_poison_or_misere =
        |words: &str| words.contains("chomp 0") || words.contains("chomp") && words.contains("misere");
    all.filter(move |words| !has_no_poison_or_misere(words)).map(|words| sum(&words))
}

/// The words of one part, up to every limit and sometimes past one.
fn any_part() -> impl Strategy<Value = String> {
    prop_oneof![
        "(kayles|dawson|grundy|octal 0\\.[0-7]{0,5}[1-7])(( [0-9]){1,10}|( [1-5][0-9])|( [1-9][0-9]{2}){1,10})",
        "(([0-9] ){1,10}|([1-9][0-9]{1,2} ){1,10})take (squares|primes|odd|powers of 2|half|divisors)",
        "wythoff( [1-9]?[0-9]| [1-9][0-9]{2}){2}",
        "moore(( [0-7]){1,5}|( [1-9][0-9]{0,2}){1,10}) from ([1-9]|10) piles",
        "(chomp|dawson) ([2-4]x[2-5]|2x1[0-2]|1[0-2]x2|1[01]{2}(/[01]{3}){1,6}|1[01]{6}(/[01]{7}){1,2})",
        "staircase(( [0-4]){1,10}|( [1-9][0-9]{0,2}){1,10})",
    ]
}

/// Positions that may begin a game or be explained.
pub fn any_sums() -> impl Strategy<Value = Sum> {
    let part = prop_oneof![any_part(), prop::sample::select(&SMALL_PARTS).prop_map(String::from)];
    let sum = prop::collection::vec(part, 2..=3).prop_map(|parts| parts.join(" + "));
    let named = (prop_oneof![any_part(), sum], endings()).prop_filter_map("past a limit", |(words, ending)| {
        let Source::Given(position) = format!("{words} {ending}").parse::<Setup>().ok()?.source else { return None };
        Some(position)
    });
    prop_oneof![any_positions().prop_map(Sum::from), named]
}

/// Legal moves from `start`, picked by `choices`, until either runs out.
pub fn moves_by(start: &Sum, choices: &[usize]) -> Vec<SumMove> {
    let mut position = start.clone();
    let pick = |choice: &usize| {
        let legal: Vec<_> = position.moves().take(2000).collect();
        let mv = legal[choice.checked_rem(legal.len())?];
        position.play(mv).unwrap();
        Some(mv)
    };
    choices.iter().map_while(pick).collect()
}
