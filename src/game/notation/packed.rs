//! Positions and setups in few characters, since the largest would not fit a control in notation.
//!
//! A position is its ending's letter, its rule's letter and numbers, a dash, and its piles. Each number is two
//! digits of base 32. Any other game is its ending's letter, a `~`, and its parts with a `+` between them.
//! A setup is its source, then a dot and a letter for each option, then its clock.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;

use super::{Stored, packed_parts};
use crate::family::draw::Draw;
use crate::family::{Part, Sum};
use crate::game::setup::{Guidance, Order, Setup, Source, TimeControl, Visibility};
use crate::nim::{AmountSet, Ending, Level, Position, Rule};

const RADIX: u16 = 32;
const ENDINGS: [(char, Ending); 2] = [('n', Ending::Normal), ('m', Ending::Misere)];
const DRAWS: [(char, Draw); 4] = [('L', Draw::Limit), ('P', Draw::Piles), ('R', Draw::Random), ('S', Draw::Sum)];
const LEVELS: [(char, Level); 3] = [('e', Level::Easy), ('m', Level::Medium), ('h', Level::Hard)];
const ORDERS: [(char, Order); 2] = [('1', Order::First), ('2', Order::Second)];
const VISIBILITIES: [(char, Visibility); 1] = [('p', Visibility::Private)];
const GUIDANCES: [(char, Guidance); 1] = [('g', Guidance::Hints)];

pub struct Packed<'a, T>(pub &'a T);

impl Display for Packed<'_, Position> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (tag, numbers) = match self.0.rule() {
            Rule::Any => ('a', vec![]),
            &Rule::UpTo(max) => ('u', vec![max]),
            Rule::Only(set) => ('s', set.amounts().to_vec()),
            &Rule::Count { max, target } => ('c', vec![max, target]),
            &Rule::Fibonacci { limit } => ('f', vec![limit]),
        };
        write!(f, "{}{tag}{}-{}", letter(&ENDINGS, Some(self.0.ending())), pack(&numbers), pack(self.0.piles()))
    }
}

impl Display for Packed<'_, Sum> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0.nim() {
            Some(position) => Packed(position).fmt(f),
            None => {
                write!(f, "{}~{}", letter(&ENDINGS, Some(self.0.ending())), self.0.parts().iter().map(part).format("+"))
            }
        }
    }
}

fn part(part: &Part) -> String {
    if let Part::Nim(position) = part { Packed(position).to_string() } else { packed_parts::write(part) }
}

pub fn position(text: &str) -> Option<Sum> {
    let Some((ending, parts)) = text.split_once('~') else { return nim(text).map(Sum::from) };
    let part = |text: &str| if text.contains('-') { nim(text).map(Part::Nim) } else { packed_parts::read(text) };
    Sum::new(parts.split('+').map(part).collect::<Option<_>>()?, find(&ENDINGS, ending)?).ok()
}

fn nim(text: &str) -> Option<Position> {
    let (rule, piles) = text.split_once('-')?;
    let rule = match (rule.get(1..2)?, &unpack(rule.get(2..)?)?[..]) {
        ("a", []) => Rule::Any,
        ("u", &[max]) => Rule::UpTo(max),
        ("s", amounts) => Rule::Only(AmountSet::new(amounts.iter().copied()).ok()?),
        ("c", &[max, target]) => Rule::Count { max, target },
        ("f", &[limit]) => Rule::Fibonacci { limit },
        _ => return None,
    };
    Position::new(unpack(piles)?, rule, find(&ENDINGS, text.get(..1)?)?).ok()
}

impl Display for Packed<'_, Setup> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let setup = self.0;
        match setup.source {
            Source::Given(ref position) => Packed(position).fmt(f)?,
            Source::Drawn(Draw::Game(ruleset), ending) => {
                write!(f, "{}*{}", letter(&ENDINGS, Some(ending)), packed_parts::write_ruleset(ruleset))?;
            }
            Source::Drawn(draw, ending) => {
                write!(f, "{}{}", letter(&ENDINGS, Some(ending)), letter(&DRAWS, Some(draw)))?;
            }
        }
        write!(f, ".{}{}", letter(&LEVELS, setup.level), letter(&ORDERS, setup.order))?;
        write!(f, "{}{}.", letter(&VISIBILITIES, Some(setup.visibility)), letter(&GUIDANCES, Some(setup.guidance)))?;
        setup.clock.map_or(Ok(()), |clock| clock.fmt(f))
    }
}

pub fn setup(text: &str) -> Option<Setup> {
    let [source, options, clock] = text.split('.').collect::<Vec<_>>()[..] else {
        return None;
    };
    let (ending, rest) = source.split_at_checked(1)?;
    let ending = find(&ENDINGS, ending)?;
    let source = match (find(&DRAWS, rest).filter(|_| rest.len() == 1), rest.strip_prefix('*')) {
        (Some(draw), _) => Source::Drawn(draw, ending),
        (_, Some(name)) => Source::Drawn(Draw::of(packed_parts::read_ruleset(name)?, ending).ok()?, ending),
        _ => Source::Given(position(source)?),
    };
    Some(Setup {
        source,
        level: find(&LEVELS, options),
        order: find(&ORDERS, options),
        visibility: find(&VISIBILITIES, options).unwrap_or(Visibility::Public),
        guidance: find(&GUIDANCES, options).unwrap_or(Guidance::Plain),
        clock: if clock.is_empty() { None } else { Some(TimeControl::from_stored(clock).ok()?) },
    })
}

/// The value's letter, or nothing for a value that has none.
fn letter<T: Copy + PartialEq>(table: &[(char, T)], value: Option<T>) -> String {
    table.iter().filter(|entry| Some(entry.1) == value).map(|entry| entry.0).collect()
}

fn find<T: Copy>(table: &[(char, T)], letters: &str) -> Option<T> {
    table.iter().find(|entry| letters.contains(entry.0)).map(|entry| entry.1)
}

fn pack(numbers: &[u16]) -> String {
    let digits = numbers.iter().flat_map(|number| [number / RADIX, number % RADIX]);
    digits.filter_map(|digit| char::from_digit(digit.into(), RADIX.into())).collect()
}

fn unpack(text: &str) -> Option<Vec<u16>> {
    (0..text.len()).step_by(2).map(|at| u16::from_str_radix(text.get(at..at + 2)?, RADIX.into()).ok()).collect()
}
