//! The grammar of games: words in any order, gathered and then put together.

use std::fmt::{self, Display};
use std::str::FromStr;

use itertools::Itertools;

use super::lexer::{Atom, Gap, Tokens, narrow};
use super::words::{FILLER, PILE, PILES, TAKE, unknown};
use super::{Ambiguity, ParseError, clock};
use crate::nim::draw::Draw;
use crate::nim::setup::{Guidance, Order, Setup, Source, TimeControl, Visibility};
use crate::nim::{AmountSet, Ending, InvalidPosition, Level, MAX_PILES, MAX_STONES, Position, Rule};

type Parsed<T = ()> = Result<T, ParseError>;

/// The piles to use when the words name none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Usual {
    TwentyOne,
    Classic,
}

impl Setup {
    pub fn parse(text: &str, usual: Usual) -> Parsed<Self> {
        if text.contains("<@") {
            return Err(ParseError::Mention);
        }
        let mut tokens = Tokens::new(text);
        let mut words = Words::default();
        while let Some((gap, atom)) = tokens.next() {
            match atom {
                Atom::Number(number) => words.number(gap, narrow(number), &mut tokens)?,
                Atom::Word(word) => words.word(word, &mut tokens)?,
            }
        }
        Ok(Self {
            level: words.level,
            order: words.order,
            visibility: words.visibility.unwrap_or(Visibility::Public),
            guidance: words.guidance.unwrap_or(Guidance::Plain),
            clock: words.clock,
            source: words.source(usual)?,
        })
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
enum Preset {
    Classic,
    Matches,
    Bachet,
    Drawn(Draw),
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
enum Variant {
    Count,
    Fibonacci,
}

/// Whom `first` and `second` are about.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Subject {
    #[default]
    Typist,
    Opponent,
}

#[derive(Default)]
struct Words {
    piles: Vec<(Gap, u16)>,
    /// The 3 of `3 piles of 5`.
    pile_count: Option<u16>,
    presets: Vec<Preset>,
    rule: Option<Rule>,
    /// Set when the amounts ran on with only spaces between them, so that the last could have been a pile.
    doubt: Option<Ambiguity>,
    variant: Option<Variant>,
    said: Option<u16>,
    opening: Option<u16>,
    ending: Option<Ending>,
    level: Option<Level>,
    subject: Subject,
    order: Option<Order>,
    visibility: Option<Visibility>,
    guidance: Option<Guidance>,
    clock: Option<TimeControl>,
}

impl Words {
    fn number(&mut self, gap: Gap, number: u16, tokens: &mut Tokens) -> Parsed {
        let dashed = number == 1 && gap != Gap::Dash && is_dashed_pair(tokens);
        if tokens.word(0) == Some("to") && tokens.number(1).is_some() {
            tokens.skip(1);
            return set(&mut self.rule, range(number, argument(tokens, "take")?)?);
        }
        if dashed && (!self.piles.is_empty() || tokens.number(1).is_some()) {
            return Err(ParseError::Ambiguous(Ambiguity::PilesOrAmounts));
        }
        let counts_piles = |word: &str| PILES.contains(&word) || number == 1 && PILE.contains(&word);
        if self.piles.is_empty() && tokens.word(0).is_some_and(counts_piles) {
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
            "any" | "unlimited" => set(&mut self.rule, Rule::Any)?,
            "only" | "exactly" if tokens.number(0).is_some() => self.amounts(tokens, Some(Exactly))?,
            word if TAKE.contains(&word) => self.take(tokens)?,
            // "from one pile", "from any pile"
            "from" if tokens.word(1).is_some_and(|word| PILE.contains(&word)) => tokens.skip(2),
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
            "you" | "bot" | "computer" => self.subject = Subject::Opponent,
            "i" | "me" => self.subject = Subject::Typist,
            "first" | "second" => {
                let first = (word == "first") == (self.subject == Subject::Typist);
                set(&mut self.order, if first { Order::First } else { Order::Second })?;
            }
            "private" | "privately" => set(&mut self.visibility, Visibility::Private)?,
            "public" => set(&mut self.visibility, Visibility::Public)?,
            "hints" | "hint" => self.guidance = Some(Guidance::Hints),
            "clock" => set(&mut self.clock, clock::read(tokens)?)?,
            word if FILLER.contains(&word) => {}
            _ => return Err(unknown(word)),
        }
        // "a hard bot, first" is still about the one who typed it.
        if !matches!(tokens.word(0), Some("go" | "goes" | "move" | "moves" | "first" | "second"))
            || tokens.gap(0) != Some(Gap::Space)
        {
            self.subject = Subject::Typist;
        }
        Ok(())
    }

    fn max(&mut self, tokens: &mut Tokens) -> Parsed {
        while tokens.eat(&["of", "take"]) {}
        let mut max = argument(tokens, "max")?;
        if max == 1 && is_dashed_pair(tokens) {
            max = argument(tokens, "max")?;
        }
        set(&mut self.rule, Rule::UpTo(max))
    }

    fn take(&mut self, tokens: &mut Tokens) -> Parsed {
        if tokens.word(0) == Some("between") && tokens.number(2).is_some() {
            tokens.skip(1);
            return set(&mut self.rule, range(argument(tokens, "take")?, argument(tokens, "take")?)?);
        }
        tokens.eat(&["from", "either"]);
        match tokens.word(0) {
            Some("any" | "max" | "maximum" | "up" | "upto" | "at" | "only" | "exactly" | "last") => Ok(()),
            _ => self.amounts(tokens, None),
        }
    }

    /// A range or a list. A list runs for as long as its numbers are separated alike.
    fn amounts(&mut self, tokens: &mut Tokens, exactly: Option<Exactly>) -> Parsed {
        let first = argument(tokens, "take")?;
        if tokens.eat(&["to", "through"]) || is_dashed_pair(tokens) {
            let (_, last) = tokens.eat_number().ok_or(ParseError::Incomplete("take"))?;
            return set(&mut self.rule, range(first, last)?);
        }
        let mut amounts = vec![first];
        let spaced = tokens.gap(0) == Some(Gap::Space);
        while tokens.number(0).is_some() && (spaced || tokens.gap(0) != Some(Gap::Space)) {
            amounts.push(argument(tokens, "take")?);
        }
        if spaced && amounts.len() > 1 {
            self.doubt = Some(Ambiguity::PilesOrAmounts);
        }
        let rule = match amounts[..] {
            [max] if tokens.number(1).is_none() && tokens.eat(&["max", "maximum"]) => Rule::UpTo(max),
            [amount @ 2..=MAX_STONES] if exactly.is_none() && !tokens.eat(&["only", "exactly"]) => {
                return Err(ParseError::Ambiguous(Ambiguity::LoneAmount(amount)));
            }
            _ => only(amounts)?,
        };
        set(&mut self.rule, rule)
    }

    fn source(mut self, usual: Usual) -> Parsed<Source> {
        let ending = self.ending.unwrap_or(Ending::Normal);
        let mut piles = self.typed_piles()?;
        let preset = self.preset(&piles)?;
        if preset == Some(Preset::Bachet) {
            set(&mut self.rule, Rule::UpTo(4)).map_err(|_| clash("bachet", self.rule.iter().join("")))?;
        }
        if piles.is_empty() {
            if let Some(doubt) = self.doubt.filter(|_| preset.is_none()) {
                return Err(ParseError::Ambiguous(doubt));
            }
            piles = match (preset, self.variant, usual) {
                (Some(Preset::Drawn(draw)), ..) => return self.drawn(draw, ending),
                (Some(Preset::Matches), ..) => vec![1, 3, 5, 7],
                (Some(Preset::Classic), ..) | (None, None, Usual::Classic) => vec![3, 4, 5],
                (None, Some(Variant::Fibonacci), _) => vec![20],
                _ => vec![21],
            };
        }
        let rule = self.rule(&mut piles)?;
        Ok(Source::Given(Position::new(piles, rule, ending)?))
    }

    fn typed_piles(&self) -> Parsed<Vec<u16>> {
        let gaps = || self.piles.iter().map(|&(gap, _)| gap);
        let dotted_list = self.piles.len() > 2 && gaps().skip(1).all(|gap| gap == Gap::Point);
        if gaps().any(|gap| gap == Gap::Minus || gap == Gap::Point && !dotted_list) {
            return Err(ParseError::NotWhole);
        }
        if let [(_, 1..100), (Gap::Comma, 100..1000)] = self.piles[..] {
            return Err(ParseError::Ambiguous(Ambiguity::Comma));
        }
        let piles: Vec<u16> = self.piles.iter().map(|&(_, stones)| stones).collect();
        match (self.pile_count.map(usize::from), &piles[..]) {
            (Some(count), _) if !(1..=MAX_PILES).contains(&count) => Err(InvalidPosition::PileCount.into()),
            (Some(count), &[stones]) => Ok(vec![stones; count]),
            (Some(count), _) if count != piles.len() => Err(ParseError::Ambiguous(Ambiguity::PileSizes)),
            _ => Ok(piles),
        }
    }

    /// The preset that counts, now that it is known whether numbers stand beside it.
    fn preset(&self, piles: &[u16]) -> Parsed<Option<Preset>> {
        let has = |preset| self.presets.contains(&preset);
        let mut chosen = None;
        for &preset in &self.presets {
            let ordinary = match preset {
                Preset::Bachet => false,
                Preset::Drawn(Draw::Random) if !piles.is_empty() => return Err(clash(preset, piles.iter().join(" "))),
                // "random piles"
                Preset::Drawn(Draw::Random) => has(Preset::Drawn(Draw::Piles)) || has(Preset::Drawn(Draw::Limit)),
                // "classic piles"
                Preset::Drawn(Draw::Piles) if has(Preset::Classic) || has(Preset::Matches) => true,
                _ => !piles.is_empty(),
            };
            if !ordinary {
                set(&mut chosen, preset)?;
            }
        }
        Ok(chosen)
    }

    fn drawn(&self, draw: Draw, ending: Ending) -> Parsed<Source> {
        match (&self.rule, self.variant) {
            (Some(rule), _) => Err(clash(draw, rule)),
            (_, Some(variant)) => Err(clash(draw, variant)),
            _ if self.said.or(self.opening).is_some() => Err(clash(draw, self.said.map_or("opening", |_| "said"))),
            _ => Ok(Source::Drawn(draw, ending)),
        }
    }

    /// The rule for these piles. A count that has begun shortens its pile.
    fn rule(self, piles: &mut [u16]) -> Parsed<Rule> {
        if self.said.is_some() && self.variant != Some(Variant::Count) {
            return Err(ParseError::Incomplete("said"));
        }
        if self.opening.is_some() && self.variant != Some(Variant::Fibonacci) {
            return Err(ParseError::Incomplete("opening"));
        }
        let target = piles[0];
        match (self.variant, self.rule) {
            (None, Some(rule)) => Ok(rule),
            (None, None) => Ok(if piles.len() == 1 { Rule::UpTo(3) } else { Rule::Any }),
            (Some(Variant::Fibonacci), None) => {
                Ok(Rule::Fibonacci { limit: self.opening.unwrap_or(target.saturating_sub(1)) })
            }
            (Some(Variant::Count), rule @ (None | Some(Rule::UpTo(_)))) => {
                piles[0] = target.checked_sub(self.said.unwrap_or(0)).ok_or(InvalidPosition::PastTarget)?;
                Ok(Rule::Count { max: if let Some(Rule::UpTo(max)) = rule { max } else { 3 }, target })
            }
            (Some(variant), Some(rule)) => Err(clash(variant, rule)),
        }
    }
}

/// Marks a list that was introduced by `only`, so that one number is no longer ambiguous.
#[derive(Clone, Copy)]
struct Exactly;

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
fn set<T: PartialEq + Display>(slot: &mut Option<T>, value: T) -> Parsed {
    match slot {
        Some(old) if *old != value => Err(clash(old, value)),
        _ => {
            *slot = Some(value);
            Ok(())
        }
    }
}

fn clash(one: impl Display, other: impl Display) -> ParseError {
    ParseError::Contradiction(one.to_string(), other.to_string())
}

/// The number that must follow `word`.
fn argument(tokens: &mut Tokens, word: &'static str) -> Parsed<u16> {
    let (gap, number) = tokens.eat_number().ok_or(ParseError::Incomplete(word))?;
    let fraction = tokens.gap(0) == Some(Gap::Point) && tokens.number(0).is_some();
    if gap == Gap::Minus || fraction { Err(ParseError::NotWhole) } else { Ok(number) }
}

/// Whether the number just read begins `1-3` rather than `1-3-4`.
fn is_dashed_pair(tokens: &Tokens) -> bool {
    let dashed = |ahead| tokens.number(ahead).is_some() && matches!(tokens.gap(ahead), Some(Gap::Dash | Gap::Minus));
    dashed(0) && !dashed(1)
}

fn range(first: u16, last: u16) -> Parsed<Rule> {
    let (low, high) = (first.min(last), first.max(last));
    if low == 1 { Ok(Rule::UpTo(high)) } else { only(low..=high) }
}

/// A set, or the limit that it amounts to.
fn only(amounts: impl IntoIterator<Item = u16>) -> Parsed<Rule> {
    let set = AmountSet::new(amounts)?;
    Ok(match set.amounts() {
        amounts @ [.., max] if usize::from(*max) == amounts.len() => Rule::UpTo(*max),
        _ => Rule::Only(set),
    })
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
