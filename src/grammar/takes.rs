//! The phrases that say what a move may take: `max 4`, `take 1-3`, `1, 3 or 4`, `4 at most`.

use itertools::Itertools;

use super::cursor::{Cursor, NotRead, Parsed, only_if};
use super::duration::is_counted;
use super::flaw::Fault;
use super::game::GamePhrases;
use super::word::Word as W;
use crate::nim::{Ambiguity, AmountSet, InvalidPosition, MAX_STONES, Rule};

/// What may stand between a word such as `max` and its number.
const BEFORE_NUMBER: [W; 8] = [W::Filler, W::From, W::Take, W::Say, W::PerTurn, W::Colon, W::Equals, W::Open];

/// What leads to a number in a list of amounts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Joint {
    Space,
    Comma,
    And,
    Or,
    /// A range in words, as in `1 to 3`.
    To,
    /// A range with a dash or dots.
    Dash,
}

struct Amounts {
    first: u16,
    rest: Vec<(Joint, u16)>,
}

impl<'a> GamePhrases<'a> {
    /// `max 4` and `up to 4`.
    pub(super) fn limit(&mut self, c: &mut Cursor<'a>) -> Parsed {
        // With no piles, `up to 21` may be a count.
        let needs_piles = c.is(W::To);
        c.need(W::Max)?;
        c.skip(BEFORE_NUMBER);
        only_if(!is_counted(*c) || c.ahead(1).is(W::Point))?;
        let mut max = c.number()?;
        if c.is(W::To) && !c.is(W::Max) && c.ahead(1).is_number() || c.is(W::Dash) && c.joins_numbers() {
            c.advance();
            let least = std::mem::replace(&mut max, c.number()?);
            if least != 1 {
                return Err(c.fault(Ambiguity::PilesOrAmounts).into());
            }
        }
        self.set_rule(Rule::UpTo(max), *c, needs_piles)
    }

    /// Amounts with a word or a brace before them: `take 1,3,4`, `only 3`, `from 1 to 3`, `{1,3,4}`.
    pub(super) fn announced_amounts(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let start = *c;
        let mut is_exact = c.eat(W::Only);
        let has_verb = c.eat([W::Take, W::Say]);
        if has_verb {
            c.skip(BEFORE_NUMBER);
            is_exact |= c.eat(W::Only);
        }
        let is_between = c.eat(W::Between);
        c.eat([W::From, W::Filler]);
        c.eat(W::Open);
        let first = *c;
        let mut amounts = Amounts::read(c, &[Joint::Space])?;
        if let (true, [(joint @ Joint::And, _)]) = (is_between, &mut amounts.rest[..]) {
            *joint = Joint::To;
        }
        let is_range = amounts.has(Joint::To) && start.is([W::From, W::Between]);
        let is_set = start.is(W::Brace) && !self.piles.sizes.is_empty();
        only_if(has_verb || is_exact || is_range || is_set)?;

        let is_limit = eat_limit_after(c);
        is_exact |= is_set || c.eat(W::Only);
        let rule = match amounts.first {
            _ if !amounts.rest.is_empty() => amounts.rule(*c)?,
            max if is_limit => Rule::UpTo(max),
            amount @ 2..=MAX_STONES if !is_exact => return Err(first.fault_here(Ambiguity::LoneAmount(amount)).into()),
            _ => amounts.rule(*c)?,
        };
        self.set_rule(rule, *c, !has_verb || amounts.may_end_with_pile())
    }

    /// A limit whose word follows it: `4 at most`. It must be below a pile, or it may be a pile itself.
    pub(super) fn limit_after(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let max = c.number()?;
        only_if(eat_limit_after(c))?;
        only_if(match self.piles.sizes.iter().map(|size| size.stones).max() {
            Some(largest) => max < largest,
            None => !self.presets.is_empty() || c.and_later().any(Cursor::is_number),
        })?;
        self.set_rule(Rule::UpTo(max), *c, true)
    }

    /// Amounts that show what they are by their own form, or by a word after them: `1 or 2`, `1 to 3`, `1-3 a turn`.
    pub(super) fn bare_amounts(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let is_apart = self.piles.is_apart(*c);
        let amounts = Amounts::read(c, &[])?;
        only_if(amounts.numbers().tuple_windows().all(|(one, next)| one < next))?;
        let is_limit = !amounts.rest.is_empty() && eat_limit_after(c);
        c.skip(W::Stones);
        let is_exact = c.eat(W::Only) && !c.past(BEFORE_NUMBER).is_number();
        let has_verb = c.is(W::Take) && (c.ahead(1).is_at_end() || c.ahead(1).is(W::Comma));
        let is_plain = match amounts.rest[..] {
            _ if amounts.has(Joint::Or) || amounts.has(Joint::To) => true,
            _ if self.piles.sizes.is_empty() => false,
            [(Joint::Dash, _)] => {
                is_apart && amounts.first == 1 || is_limit || is_exact || has_verb || c.is(W::PerTurn)
            }
            [] => is_apart && is_exact,
            _ => is_apart && (is_exact || has_verb),
        };
        only_if(is_plain)?;
        // `3 4 5 or 6` does not show where the piles end.
        if !is_apart && amounts.first != 1 {
            return Err(c.fault(Ambiguity::PilesOrAmounts).into());
        }
        self.set_rule(amounts.rule(*c)?, *c, true)
    }

    /// Notes the rule. One that `needs_piles` is refused if the line has none, since its numbers may then be meant for
    /// them.
    fn set_rule(&mut self, rule: Rule, c: Cursor<'a>, needs_piles: bool) -> Parsed {
        self.fault_without_piles = needs_piles.then(|| c.fault(Ambiguity::PilesOrAmounts));
        self.rule.fill(rule, c)
    }
}

/// Consumes the `at most` of `4 stones at most`, unless that word has a number of its own.
fn eat_limit_after(c: &mut Cursor<'_>) -> bool {
    let word = c.past([W::Stones, W::PerTurn]);
    let has_own = word.is(W::Max) && word.ahead(1).past(BEFORE_NUMBER).past(W::Dash).is_number();
    let is_found = word.is(W::MaxAfter) && !has_own;
    *c = if is_found { word.ahead(1) } else { c.past(W::Stones) };
    is_found
}

impl Amounts {
    /// Reads numbers for as long as they are separated alike. Any `also` may stand between all of them.
    fn read(c: &mut Cursor<'_>, also: &[Joint]) -> Parsed<Self> {
        let mut amounts = Self { first: c.number()?, rest: Vec::new() };
        // In `1-3-4` the dashes separate. Anywhere else a dash is a range.
        let dashes_separate =
            c.is(W::Dash) && c.ahead(1).is_number() && c.ahead(2).is(W::Dash) && c.ahead(3).is_number();
        while let Ok(Some(next)) = c.optional(|c| {
            c.skip(W::Stones);
            let joint = match joint(c, amounts.rest.is_empty()) {
                Joint::Dash if dashes_separate => Joint::Comma,
                joint => joint,
            };
            only_if(!is_counted(*c))?;
            only_if(match joint {
                Joint::Space => amounts.rest.iter().map(|next| next.0).chain([joint]).all(|one| also.contains(&one)),
                Joint::Comma => !amounts.has(Joint::Or) && !amounts.has(Joint::And),
                Joint::To | Joint::Dash => !matches!(amounts.rest.last(), Some((Joint::To | Joint::Dash, _))),
                Joint::And | Joint::Or => true,
            })?;
            Ok((joint, c.number()?))
        }) {
            amounts.rest.push(next);
        }
        Ok(amounts)
    }

    fn has(&self, joint: Joint) -> bool {
        self.rest.iter().any(|next| next.0 == joint)
    }

    fn numbers(&self) -> impl Iterator<Item = u16> {
        [self.first].into_iter().chain(self.rest.iter().map(|next| next.1))
    }

    /// Whether the last number may be meant for a pile, as in `take 1 3 4 20` or `take 1-3, 21`.
    fn may_end_with_pile(&self) -> bool {
        matches!(self.rest.last(), Some((Joint::Space, _) | (Joint::Comma | Joint::And, 10..)))
    }

    /// A set, or the limit that it amounts to.
    fn rule(&self, c: Cursor<'_>) -> Result<Rule, Fault> {
        // This is checked before the ranges are spelt out, or a line of huge ones would fill the memory.
        if self.numbers().any(|amount| amount > MAX_STONES) {
            return Err(c.fault(InvalidPosition::Amount));
        }
        let with_earlier = self.numbers().zip(&self.rest);
        let ranges = with_earlier.filter(|(_, next)| matches!(next.0, Joint::To | Joint::Dash));
        let within = ranges.flat_map(|(from, &(_, to))| from.min(to)..from.max(to));
        let all = self.numbers().chain(within).sorted_unstable().dedup().collect_vec();
        match all[..] {
            [1, .., max] | [max @ 1] if usize::from(max) == all.len() => Ok(Rule::UpTo(max)),
            _ => AmountSet::new(all).map(Rule::Only).map_err(|invalid| c.fault(invalid)),
        }
    }
}

/// Consumes what leads to the next number. Dots are a range only after the first, since `1,3...9` is a pattern.
fn joint(c: &mut Cursor<'_>, is_first: bool) -> Joint {
    let ranges = [(W::To, Joint::To), (W::FromAfter, Joint::To), (W::Dash, Joint::Dash)];
    c.one_of(&ranges).or_else(|_| only_if(is_first && c.eat(W::Dots)).map(|()| Joint::Dash)).unwrap_or_else(
        |_: NotRead| {
            let has_comma = c.eat(W::Comma) || c.joins_numbers() && c.eat([W::Slash, W::Semicolon]);
            let plain = if has_comma { Joint::Comma } else { Joint::Space };
            c.one_of(&[(W::Or, Joint::Or), (W::And, Joint::And)]).unwrap_or(plain)
        },
    )
}
