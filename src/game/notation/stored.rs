//! The strict parser for rows and control ids. It takes what the writer writes and nothing else, so no change to what
//! people may type can give stored text another meaning.

use std::fmt::Display;
use std::iter::Peekable;
use std::str::{FromStr, Split};
use std::time::Duration;

use strum::VariantArray;

use super::write::UNITS;
use crate::family::draw::Draw;
use crate::family::games::amounts::AmountRule;
use crate::family::games::rows::RowRule;
use crate::family::{Grid, Layout, Part, Ruleset, Sum, SumMove};
use crate::game::Timestamp;
use crate::game::learning::exercise::Question;
use crate::game::range::StartRange;
use crate::game::setup::{Guidance, Order, Setup, Source, TimeControl, Visibility};
use crate::game::tournament::{Plan, Repeat, System};
use crate::game::when::When;
use crate::nim::{AmountSet, Ending, Level, Position, Rule};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("not in the stored notation")]
pub struct NotNotation;

/// Something that is stored as the text that it displays.
pub trait Stored: Display + Sized {
    /// Reads it from the next words.
    fn read(words: &mut Words<'_>) -> Option<Self>;

    fn from_stored(text: &str) -> Result<Self, NotNotation> {
        // The released formats also allow one pile to go without its usual rule.
        let is_exact = |written: String| written == text || written.replacen(" max 3", "", 1) == text;
        let read = Self::read(&mut Words(text.split(' ').peekable()));
        read.filter(|read| is_exact(read.to_string())).ok_or(NotNotation)
    }
}

#[derive(Clone)]
pub struct Words<'a>(Peekable<Split<'a, char>>);

/// The position that a range's notation gives once a size is filled in. It may spell out what the writer leaves out, as
/// `count 21 max 3` does.
pub fn filled_in(text: &str) -> Option<Sum> {
    let mut words = Words(text.split(' ').peekable());
    Sum::read(&mut words).filter(|_| words.0.peek().is_none())
}

impl<'a> Words<'a> {
    /// Consumes all the words that are left.
    pub fn rest(&mut self) -> impl Iterator<Item = &'a str> {
        &mut self.0
    }

    /// Consumes the next word if it is how one of these is written.
    fn one_of<T: Display>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        choices.into_iter().find(|choice| self.0.next_if_eq(&&*choice.to_string()).is_some())
    }

    /// Consumes these words if they come next.
    fn eat(&mut self, phrase: &str) -> bool {
        self.attempt(|words| phrase.split(' ').all(|word| words.0.next() == Some(word)).then_some(())).is_some()
    }

    /// Consumes the next word if it is a `T`.
    fn parse<T: FromStr>(&mut self) -> Option<T> {
        self.attempt(|words| words.0.next()?.parse().ok())
    }

    /// The number that follows `word`, if that comes next.
    fn after(&mut self, word: &str) -> Option<u16> {
        self.attempt(|words| words.eat(word).then(|| words.parse())?)
    }

    /// Consumes nothing unless `read` succeeds.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = self.clone();
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    fn sizes(&mut self) -> Vec<u16> {
        std::iter::from_fn(|| self.parse()).collect()
    }

    fn ending(&mut self) -> Ending {
        self.one_of([Ending::Misere]).unwrap_or(Ending::Normal)
    }

    fn clock(&mut self) -> Option<TimeControl> {
        self.attempt(|words| words.eat("clock").then(|| TimeControl::read(words))?)
    }
}

impl Stored for Position {
    fn read(words: &mut Words<'_>) -> Option<Self> {
        Some(nim(words)?.with_ending(words.ending()))
    }
}

impl Stored for Sum {
    fn read(words: &mut Words<'_>) -> Option<Self> {
        let mut parts = vec![part(words)?];
        while words.eat("+") {
            parts.push(part(words)?);
        }
        Self::new(parts, words.ending()).ok()
    }
}

fn part(words: &mut Words<'_>) -> Option<Part> {
    let Some((ruleset, layout)) = words.attempt(named) else { return nim(words).map(Part::Nim) };
    ruleset.set_up(layout?).ok()
}

fn nim(words: &mut Words<'_>) -> Option<Position> {
    let (piles, rule) = if let Some(target) = words.after("count") {
        let (max, said) = (words.after("max").unwrap_or(3), words.after("said").unwrap_or(0));
        (vec![target.checked_sub(said)?], Rule::Count { max, target })
    } else if let Some(stones) = words.after("fibonacci") {
        (vec![stones], Rule::Fibonacci { limit: words.after("opening").unwrap_or(stones.saturating_sub(1)) })
    } else {
        let piles = words.sizes();
        let usual = if piles.len() == 1 { Rule::UpTo(3) } else { Rule::Any };
        (piles, rule(words, usual)?)
    };
    Position::new(piles, rule, Ending::Normal).ok()
}

/// A game that has a name, and its layout unless that is to be drawn.
fn named(words: &mut Words<'_>) -> Option<(Ruleset, Option<Layout>)> {
    let name = words.one_of(["kayles", "dawson", "octal", "grundy", "wythoff", "moore", "staircase", "chomp"]);
    let code = words.attempt(|words| words.0.next()?.strip_prefix("0.")?.parse().ok());
    let (grid, sizes) = (words.parse::<Grid>(), words.sizes());
    let ruleset = match name {
        Some("kayles") => Ruleset::Rows(RowRule::Kayles),
        Some("chomp") => Ruleset::Chomp,
        Some("dawson") if grid.is_some() || words.eat("grid") => Ruleset::DawsonGrid,
        Some("dawson") => Ruleset::Rows(RowRule::Dawson),
        Some("octal") => Ruleset::Rows(RowRule::Octal(code?)),
        Some("grundy") => Ruleset::Grundy,
        Some("wythoff") => Ruleset::Wythoff,
        Some("moore") => Ruleset::Moore { reach: words.after("from").filter(|_| words.0.next().is_some())? },
        Some("staircase") => Ruleset::Staircase,
        _ => {
            AmountRule::VARIANTS.iter().map(|&rule| Ruleset::Amounts(rule)).find(|rule| words.eat(&rule.to_string()))?
        }
    };
    Some((ruleset, grid.map(Layout::Grid).or((!sizes.is_empty()).then_some(Layout::Sizes(sizes)))))
}

fn rule(words: &mut Words<'_>, usual: Rule) -> Option<Rule> {
    if let Some(max) = words.after("max") {
        return Some(Rule::UpTo(max));
    }
    if !words.eat("take") {
        return Some(usual);
    } else if words.eat("any") {
        return Some(Rule::Any);
    }
    words.eat("only");
    let amounts: Vec<u16> = words.0.next()?.split(',').map(|amount| amount.parse().ok()).collect::<Option<_>>()?;
    AmountSet::new(amounts).ok().map(Rule::Only)
}

fn source(words: &mut Words<'_>) -> Option<Source> {
    if let Some(draw) = words.one_of([Draw::Limit, Draw::Piles, Draw::Random, Draw::Sum]) {
        return Some(Source::Drawn(draw, words.ending()));
    }
    words.attempt(Sum::read).map(Source::Given).or_else(|| {
        let (ruleset, _) = words.attempt(|words| named(words).filter(|(_, layout)| layout.is_none()))?;
        let ending = words.ending();
        Some(Source::Drawn(Draw::of(ruleset, ending).ok()?, ending))
    })
}

impl Stored for Setup {
    fn read(words: &mut Words<'_>) -> Option<Self> {
        Some(Self {
            source: source(words)?,
            level: words.one_of(Level::ALL),
            order: words.one_of([Order::First, Order::Second]),
            visibility: words.one_of([Visibility::Private]).unwrap_or(Visibility::Public),
            guidance: if words.eat("hints") { Guidance::Hints } else { Guidance::Plain },
            clock: words.clock(),
        })
    }
}

impl Stored for Question {
    fn read(words: &mut Words<'_>) -> Option<Self> {
        if words.eat("which") { StartRange::read(words).map(Self::Which) } else { Sum::read(words).map(Self::Play) }
    }
}

impl Stored for SumMove {
    fn read(words: &mut Words<'_>) -> Option<Self> {
        words.parse()
    }
}

impl Stored for TimeControl {
    fn read(words: &mut Words<'_>) -> Option<Self> {
        let word = words.0.next()?;
        let (base, increment) = word.split_once('+').unwrap_or((word, "0s"));
        Self::new(seconds(base)?, seconds(increment)?)
    }
}

fn seconds(word: &str) -> Option<u32> {
    UNITS.into_iter().find_map(|(size, unit)| word.strip_suffix(unit)?.parse::<u32>().ok()?.checked_mul(size))
}

impl Stored for Plan {
    fn read(words: &mut Words<'_>) -> Option<Self> {
        Some(Self {
            system: words.one_of([System::Swiss, System::Knockout])?,
            rounds: words.attempt(|words| words.parse().filter(|_| words.one_of(["round", "rounds"]).is_some())),
            game: source(words),
            clock: words.clock(),
            repeat: if words.eat("weekly") { Repeat::Weekly } else { Repeat::Once },
            start: When::read(words),
        })
    }
}

impl Stored for When {
    fn read(words: &mut Words<'_>) -> Option<Self> {
        let word = words.0.next()?;
        if word == "in" {
            Some(Self::In(Duration::from_secs(seconds(words.0.next()?)?.into())))
        } else if let Some(seconds) = word.strip_prefix("<t:") {
            Some(Self::At(Timestamp::from_seconds(seconds.strip_suffix('>')?.parse().ok()?)))
        } else {
            let date: jiff::civil::Date = word.parse().ok()?;
            Some(Self::Local(date.to_datetime(words.parse()?), words.parse()?))
        }
    }
}
