//! The grammar of games: words in any order, gathered from left to right.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::lexer::{Atom, Gap, Tokens, narrow};
use super::takes::{Exactly, argument, is_dashed_pair, range};
use super::words::{FILLER, PILE, PILES, TAKE, unknown};
use super::{Ambiguity, ParseError, clock};
use crate::game::setup::{Guidance, Order, Setup, Source, TimeControl, Visibility};
use crate::nim::draw::Draw;
use crate::nim::{Ending, Level, Position, Rule};

pub(super) type Parsed<T = ()> = Result<T, ParseError>;

/// The piles to use when the words name none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usual {
    TwentyOne,
    Classic,
}

impl Setup {
    pub fn parse(text: &str, usual: Usual) -> Parsed<Self> {
        let (mut tokens, mut words) = (Words::tokens(text)?, Words::default());
        while words.read(&mut tokens)? {}
        words.setup(usual)
    }
}

impl FromStr for Setup {
    type Err = ParseError;

    fn from_str(text: &str) -> Parsed<Self> {
        Self::parse(text, Usual::TwentyOne)
    }
}

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Parsed<Self> {
        let setup: Setup = text.parse()?;
        match &setup.source {
            Source::Given(position) if setup == Setup::new(setup.source.clone()) => Ok(position.clone()),
            _ => Err(ParseError::NotAPosition),
        }
    }
}

/// A word that stands for piles, unless numbers stand beside it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Preset {
    Classic,
    Matches,
    Bachet,
    Drawn(Draw),
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Variant {
    Count,
    Fibonacci,
}

#[derive(Default)]
pub(super) struct Words {
    pub piles: Vec<(Gap, u16)>,
    /// The 3 of `3 piles of 5`.
    pub pile_count: Option<u16>,
    pub presets: Vec<Preset>,
    pub rule: Option<Rule>,
    /// Set when the amounts ran on after a range or with only spaces between, so that the last could have been a pile.
    pub doubt: Option<Ambiguity>,
    pub variant: Option<Variant>,
    pub said: Option<u16>,
    pub opening: Option<u16>,
    pub ending: Option<Ending>,
    level: Option<Level>,
    order: Option<Order>,
    visibility: Option<Visibility>,
    guidance: Option<Guidance>,
    clock: Option<TimeControl>,
}

impl Words {
    pub(super) fn tokens(text: &str) -> Parsed<Tokens> {
        if text.contains("<@") { Err(ParseError::Mention) } else { Ok(Tokens::new(text)) }
    }

    /// Reads the next phrase, and says whether there was one.
    pub(super) fn read(&mut self, tokens: &mut Tokens) -> Parsed<bool> {
        match tokens.next() {
            Some((gap, Atom::Number(number))) => self.number(gap, narrow(number), tokens)?,
            Some((_, Atom::Word(word))) => self.word(word, tokens)?,
            None => return Ok(false),
        }
        Ok(true)
    }

    /// Whether anything has been said of the piles or the rules.
    pub(super) fn names_game(&self) -> bool {
        let has_piles = !self.piles.is_empty() || !self.presets.is_empty();
        has_piles || self.rule.is_some() || self.variant.is_some() || self.ending.is_some()
    }

    pub(super) fn setup(self, usual: Usual) -> Parsed<Setup> {
        Ok(Setup {
            level: self.level,
            order: self.order,
            visibility: self.visibility.unwrap_or(Visibility::Public),
            guidance: self.guidance.unwrap_or(Guidance::Plain),
            clock: self.clock,
            source: self.source(usual)?,
        })
    }

    fn number(&mut self, gap: Gap, number: u16, tokens: &mut Tokens) -> Parsed {
        if tokens.word(0) == Some("s") && tokens.gap(0) == Some(Gap::None) {
            return Err(ParseError::Clock);
        }
        let spelt = tokens.was_spelt();
        let dashed = number == 1 && gap != Gap::Dash && is_dashed_pair(tokens);
        if tokens.word(0) == Some("to") && tokens.number(1).is_some() {
            tokens.skip(1);
            return set(&mut self.rule, range(number, argument(tokens, "take")?)?);
        }
        if dashed && (!self.piles.is_empty() || tokens.number(1).is_some()) {
            return Err(ParseError::Ambiguous(Ambiguity::PilesOrAmounts));
        }
        if let Some(doubt) = not_a_pile(number, tokens) {
            return Err(ParseError::Ambiguous(doubt));
        }
        let counts_piles = |word: &str| PILES.contains(&word) || number == 1 && PILE.contains(&word);
        // After sizes, `2 2 2 piles` ends the list, while `3 4 5 three piles` counts it.
        let restates = usize::from(number) == self.piles.len() && (spelt || number == 1);
        if (self.piles.is_empty() || restates) && tokens.word(0).is_some_and(counts_piles) {
            tokens.skip(1);
            return set(&mut self.pile_count, number);
        }
        self.piles.push((gap, number));
        Ok(())
    }

    fn word(&mut self, word: String, tokens: &mut Tokens) -> Parsed {
        match word.as_str() {
            "max" | "maximum" | "upto" | "most" => self.max(tokens)?,
            "up" if tokens.eat(&["to"]) => self.max(tokens)?,
            "limit" if tokens.number(usize::from(tokens.word(0) == Some("of"))).is_some() => self.max(tokens)?,
            "no" if tokens.eat(&["limit", "max"]) => set(&mut self.rule, Rule::Any)?,
            "no" | "without" if tokens.eat(&["hints", "hint"]) => {}
            "any" | "unlimited" => set(&mut self.rule, Rule::Any)?,
            "only" | "exactly" if tokens.number(0).is_some() => self.amounts(tokens, Some(Exactly))?,
            word if TAKE.contains(&word) => self.take(tokens)?,
            // "from one pile", "from any pile"
            "from" if tokens.word(1).is_some_and(|word| PILE.contains(&word)) => tokens.skip(2),
            // Many languages have one word for this and for the "of" in `3 piles of 5`.
            "from" if self.pile_count.is_some() && self.piles.is_empty() => {}
            // "from 1 to 4", and "to 30 count" as some languages have it.
            "from" if tokens.number(0).is_some() && tokens.word(1) == Some("to") => {}
            "to" if tokens.number(0).is_some() && tokens.word(1) == Some("count") => {}
            // `3 4 5 in 3 piles` counts the piles. `5 stones in 3 piles` may mean five in each, or five in all.
            "in" | "of"
                if !self.piles.is_empty()
                    && tokens.number(0).is_some()
                    && tokens.word(1).is_some_and(|word| PILES.contains(&word)) =>
            {
                if usize::from(argument(tokens, "piles")?) != self.piles.len() {
                    return Err(ParseError::Ambiguous(Ambiguity::PileSizes));
                }
                tokens.skip(1);
            }
            "misere" => set(&mut self.ending, Ending::Misere)?,
            "normal" => set(&mut self.ending, Ending::Normal)?,
            "last" => set(&mut self.ending, last_move(tokens)?)?,
            "classic" => self.presets.push(Preset::Classic),
            "matches" => self.presets.push(Preset::Matches),
            "bachet" => self.presets.push(Preset::Bachet),
            "limit" => self.presets.push(Preset::Drawn(Draw::Limit)),
            "random" => self.presets.push(Preset::Drawn(Draw::Random)),
            word if PILES.contains(&word) => self.presets.push(Preset::Drawn(Draw::Piles)),
            word if PILE.contains(&word) => {
                // The label in `pile 1: 3, pile 2: 4`.
                let next = u32::try_from(self.piles.len() + 1).ok();
                let labelled = tokens.number(0) == next && tokens.number(1).is_some() && tokens.number(2).is_none();
                tokens.skip(labelled.into());
            }
            "count" | "counting" => {
                tokens.eat(&["up", "from"]);
                if tokens.number(0).is_some_and(|n| n <= 1) && tokens.word(1) == Some("to") {
                    tokens.skip(1);
                }
                tokens.eat(&["to"]);
                set(&mut self.variant, Variant::Count)?;
            }
            "fibonacci" | "fib" => set(&mut self.variant, Variant::Fibonacci)?,
            "said" => set(&mut self.said, argument(tokens, "said")?)?,
            "opening" => set(&mut self.opening, argument(tokens, "opening")?)?,
            "easy" => set(&mut self.level, Level::Easy)?,
            "medium" => set(&mut self.level, Level::Medium)?,
            "hard" => set(&mut self.level, Level::Hard)?,
            "vs" | "against" => while tokens.eat(&["the", "bot", "computer", "you"]) {},
            "you" | "u" | "bot" | "computer" | "i" | "me" => {
                let is_typist = matches!(word.as_str(), "i" | "me");
                if let Some(order) = turn_of_subject(tokens) {
                    let is_first = (order == Order::First) == is_typist;
                    set(&mut self.order, if is_first { Order::First } else { Order::Second })?;
                }
            }
            "first" => set(&mut self.order, Order::First)?,
            "second" => set(&mut self.order, Order::Second)?,
            "private" | "privately" => set(&mut self.visibility, Visibility::Private)?,
            "public" => set(&mut self.visibility, Visibility::Public)?,
            "hints" | "hint" => self.guidance = Some(Guidance::Hints),
            "clock" => set(&mut self.clock, clock::read(tokens)?)?,
            "time" if tokens.number(0).is_some() => return Err(ParseError::Clock),
            "level" | "difficulty" | "players"
                if tokens.number(0).is_some() && (word == "players" || self.level.is_none()) =>
            {
                return Err(ParseError::Ambiguous(Ambiguity::NotAPile(argument(tokens, "level")?)));
            }
            word if FILLER.contains(&word) => {}
            _ => return Err(unknown(word)),
        }
        Ok(())
    }
}

impl Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Classic => f.write_str("classic"),
            Self::Matches => f.write_str("matches"),
            Self::Bachet => f.write_str("bachet"),
            Self::Drawn(draw) => draw.fmt(f),
        }
    }
}

/// Fills a slot. Saying the same thing twice is fine.
pub(super) fn set<T: PartialEq + Display>(slot: &mut Option<T>, value: T) -> Parsed {
    match slot {
        Some(old) if *old != value => Err(clash(old, value)),
        _ => {
            *slot = Some(value);
            Ok(())
        }
    }
}

pub(super) fn clash(one: impl Display, other: impl Display) -> ParseError {
    ParseError::Contradiction(one.to_string(), other.to_string())
}

/// Looks at the words after a number, for a sign that it is not a pile.
fn not_a_pile(number: u16, tokens: &Tokens) -> Option<Ambiguity> {
    let words: Vec<&str> =
        (0..6).map_while(|ahead| tokens.word(ahead).filter(|_| tokens.gap(ahead) != Some(Gap::List))).collect();
    // In `21 each turn take 2` and `21 player goes first` those words belong to what follows them.
    let leads_on = |word: &&str| TAKE.contains(word) || ["max", "up", "go", "goes", "first", "second"].contains(word);
    let is_per_turn = |pair: &[&str]| matches!(pair, ["per" | "each" | "a", "turn" | "move" | "time" | "go"]);
    match words[..] {
        ["players", ..] => Some(Ambiguity::NotAPile(number)),
        ["player" | "moves", ref rest @ ..] if !rest.iter().any(leads_on) => Some(Ambiguity::NotAPile(number)),
        _ => {
            let at = words.windows(2).take(3).position(is_per_turn)?;
            let is_plain = words[..at].iter().all(|word| FILLER.contains(word));
            (is_plain && !words.get(at + 2).is_some_and(leads_on)).then_some(Ambiguity::PerTurn(number))
        }
    }
}

/// The rest of `last loses` or `last one to move wins`.
fn last_move(tokens: &mut Tokens) -> Parsed<Ending> {
    loop {
        match tokens.next() {
            Some((_, Atom::Word(word))) => match word.as_str() {
                "loses" | "lose" | "looses" | "losing" => return Ok(Ending::Misere),
                "wins" | "win" | "winning" => return Ok(Ending::Normal),
                word if word == "to" || FILLER.contains(&word) || TAKE.contains(&word) => {}
                _ => return Err(ParseError::Incomplete("last")),
            },
            Some((_, Atom::Number(1))) => {}
            _ => return Err(ParseError::Incomplete("last")),
        }
    }
}

/// The rest of `you go first` or `I start`. Punctuation ends it, so `hard bot, first` is about the typist.
fn turn_of_subject(tokens: &mut Tokens) -> Option<Order> {
    let mut order = None;
    while tokens.gap(0) == Some(Gap::Space) {
        match tokens.word(0) {
            Some("start" | "starts" | "begin" | "begins") => order = Some(Order::First),
            Some(word @ ("first" | "second")) => {
                order = Some(if word == "first" { Order::First } else { Order::Second });
                tokens.skip(1);
                break;
            }
            Some("go" | "goes" | "move" | "moves" | "play" | "plays" | "can" | "may" | "is" | "to") => {}
            _ => break,
        }
        tokens.skip(1);
    }
    order
}
