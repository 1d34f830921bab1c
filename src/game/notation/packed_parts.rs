//! The games that have a name, in few characters.
//!
//! A part is a list of numbers: two for its ruleset, one with a bit for each cell that stands or each pin that has
//! fallen, and then its sizes. A number is written in base 32, with its last
//! digit from one alphabet and any others from a second, so that nothing need stand between two numbers.

use itertools::Itertools;
use strum::VariantArray;

use crate::family::games::amounts::AmountRule;
use crate::family::games::rows::{RowRule, Rows};
use crate::family::{Grid, Layout, Part, Ruleset};

const LAST_DIGITS: &str = "0123456789abcdefghijklmnopqrstuv";
const OTHER_DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZwxyz_=";

/// Rows keep their gaps, so that an explanation numbers the pins as the board does.
pub fn write(part: &Part) -> String {
    let Some((ruleset, layout)) = part.game().form() else { return String::new() };
    let gapped = if let Part::Rows(rows) = part { with_gaps(rows) } else { None };
    let numbers = match layout {
        Layout::Sizes(sizes) => gapped.unwrap_or_else(|| [0].into_iter().chain(sizes).map_into().collect()),
        Layout::Grid(grid) => vec![grid.cells(), grid.rows().into(), grid.columns().into()],
    };
    write_ruleset(ruleset) + &pack(numbers)
}

pub fn read(text: &str) -> Option<Part> {
    let numbers = unpack(text)?;
    let (&[game, detail, bits], sizes) = numbers.split_first_chunk()?;
    let sizes: Vec<u16> = sizes.iter().map(|&size| size.try_into().ok()).collect::<Option<_>>()?;
    let ruleset = ruleset(game, detail)?;
    let layout = match (ruleset, &sizes[..]) {
        (Ruleset::Chomp | Ruleset::DawsonGrid, &[rows, columns]) => {
            Layout::Grid(Grid::full(rows, columns).ok()?.without(!bits))
        }
        _ => Layout::Sizes(sizes),
    };
    match ruleset.set_up(layout).ok()? {
        Part::Rows(rows) => Some(Part::Rows(rows.with_pins(|pin| bits.unbounded_shr(pin.into()) & 1 == 0))),
        part => Some(part),
    }
}

/// A bit for each pin that has fallen, and then the rows as they began. Rows that are too long to play have none.
fn with_gaps(rows: &Rows) -> Option<Vec<u64>> {
    let pins = rows.frame().last()?.end;
    let fallen = (0..pins).filter(|&pin| rows.row_of(pin).is_none()).map(|pin| 1_u64.checked_shl(pin.into()));
    [fallen.sum()].into_iter().chain(rows.frame().map(|row| Some((row.end - row.start).into()))).collect()
}

pub fn write_ruleset(ruleset: Ruleset) -> String {
    pack(match ruleset {
        Ruleset::Rows(RowRule::Kayles) => [0, 0],
        Ruleset::Rows(RowRule::Dawson) => [1, 0],
        // The 1 keeps a code's leading zeros.
        Ruleset::Rows(RowRule::Octal(code)) => [2, format!("1{code}").parse().unwrap_or(0)],
        Ruleset::Grundy => [3, 0],
        Ruleset::Amounts(rule) => [4, rule as u64],
        Ruleset::Wythoff => [5, 0],
        Ruleset::Moore { reach } => [6, reach.into()],
        Ruleset::Staircase => [7, 0],
        Ruleset::Chomp => [8, 0],
        Ruleset::DawsonGrid => [9, 0],
    })
}

pub fn read_ruleset(text: &str) -> Option<Ruleset> {
    let (game, detail) = unpack(text)?.into_iter().collect_tuple()?;
    ruleset(game, detail)
}

fn ruleset(game: u64, detail: u64) -> Option<Ruleset> {
    Some(match game {
        0 => Ruleset::Rows(RowRule::Kayles),
        1 => Ruleset::Rows(RowRule::Dawson),
        2 => Ruleset::Rows(RowRule::Octal(detail.to_string().strip_prefix('1')?.parse().ok()?)),
        3 => Ruleset::Grundy,
        4 => Ruleset::Amounts(*AmountRule::VARIANTS.iter().find(|&&rule| rule as u64 == detail)?),
        5 => Ruleset::Wythoff,
        6 => Ruleset::Moore { reach: detail.try_into().ok()? },
        7 => Ruleset::Staircase,
        8 => Ruleset::Chomp,
        9 => Ruleset::DawsonGrid,
        _ => return None,
    })
}

fn pack(numbers: impl IntoIterator<Item = u64>) -> String {
    let digits = numbers.into_iter().flat_map(|number| {
        (0..=number.checked_ilog(32).unwrap_or(0)).rev().filter_map(move |place| {
            let alphabet = if place == 0 { LAST_DIGITS } else { OTHER_DIGITS };
            alphabet.chars().nth(((number >> (5 * place)) % 32) as usize)
        })
    });
    digits.collect()
}

fn unpack(text: &str) -> Option<Vec<u64>> {
    let number = |digits: &str| {
        digits.chars().try_fold(0_u64, |number, digit| {
            let digit = LAST_DIGITS.find(digit).or(OTHER_DIGITS.find(digit))?;
            number.checked_mul(32)?.checked_add(digit as u64)
        })
    };
    text.split_inclusive(|digit| LAST_DIGITS.contains(digit)).map(number).collect()
}
