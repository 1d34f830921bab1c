//! The phrases that say what a move may take: `max 4`, `take 1-3`, `take 1, 3 or 4`.

use itertools::Itertools;

use super::game::{Parsed, Words, set};
use super::lexer::{Gap, Tokens};
use super::{Ambiguity, ParseError};
use crate::nim::{AmountSet, InvalidPosition, MAX_STONES, Rule};

/// Marks a list that was introduced by `only`, so that one number is no longer ambiguous.
#[derive(Clone, Copy)]
pub(super) struct Exactly;

impl Words {
    pub(super) fn max(&mut self, tokens: &mut Tokens) -> Parsed {
        while tokens.eat(&["of", "from", "take"]) {}
        let mut max = argument(tokens, "max")?;
        if is_dashed_pair(tokens) {
            if max != 1 {
                return Err(ParseError::Ambiguous(Ambiguity::PilesOrAmounts));
            }
            max = argument(tokens, "max")?;
        }
        set(&mut self.rule, Rule::UpTo(max))
    }

    pub(super) fn take(&mut self, tokens: &mut Tokens) -> Parsed {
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
    pub(super) fn amounts(&mut self, tokens: &mut Tokens, exactly: Option<Exactly>) -> Parsed {
        let first = argument(tokens, "take")?;
        let mut amounts = vec![first];
        let spaced = tokens.gap(0) == Some(Gap::Space);
        // In `1-3-4` the dashes separate. Anywhere else a dash is a range.
        let dashes_separate = is_dash(tokens, 0) && is_dash(tokens, 1);
        let (mut has_range, mut is_mixed) = (false, false);
        loop {
            if tokens.eat(&["to", "through"]) || is_dash(tokens, 0) && !dashes_separate {
                let (_, last) = tokens.eat_number().ok_or(ParseError::Incomplete("take"))?;
                let from = amounts.pop().unwrap_or(first);
                // Checked before it is spelt out, or a line of huge ranges would fill the memory.
                if from.max(last) > MAX_STONES {
                    return Err(InvalidPosition::Amount.into());
                }
                amounts.extend(from.min(last)..=from.max(last));
                has_range = true;
            } else if tokens.number(0).is_some()
                && !matches!(tokens.word(1), Some("round" | "rounds"))
                && (spaced || tokens.gap(0) != Some(Gap::Space))
            {
                amounts.push(argument(tokens, "take")?);
                is_mixed = has_range;
            } else {
                break;
            }
        }
        if spaced && amounts.len() > 1 || is_mixed {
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
}

/// The number that must follow `word`.
pub(super) fn argument(tokens: &mut Tokens, word: &'static str) -> Parsed<u16> {
    let (gap, number) = tokens.eat_number().ok_or(ParseError::Incomplete(word))?;
    let fraction = tokens.gap(0) == Some(Gap::Point) && tokens.number(0).is_some();
    if gap == Gap::Minus || fraction { Err(ParseError::NotWhole) } else { Ok(number) }
}

/// Whether the number just read begins `1-3` rather than `1-3-4`.
pub(super) fn is_dashed_pair(tokens: &Tokens) -> bool {
    is_dash(tokens, 0) && !is_dash(tokens, 1)
}

/// Whether a dash and a number come this far ahead.
fn is_dash(tokens: &Tokens, ahead: usize) -> bool {
    tokens.number(ahead).is_some() && matches!(tokens.gap(ahead), Some(Gap::Dash | Gap::Minus))
}

pub(super) fn range(first: u16, last: u16) -> Parsed<Rule> {
    only(first.min(last)..=first.max(last))
}

/// A set, or the limit that it amounts to.
fn only(amounts: impl IntoIterator<Item = u16>) -> Parsed<Rule> {
    let amounts = amounts.into_iter().sorted_unstable().dedup().collect_vec();
    match amounts[..] {
        [1, .., max] | [max @ 1] if usize::from(max) == amounts.len() => Ok(Rule::UpTo(max)),
        _ => Ok(Rule::Only(AmountSet::new(amounts)?)),
    }
}
