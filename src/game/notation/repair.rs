//! Guesses at what was meant by words that name no game, so that a refusal can offer a line to use.

use std::ops::Range;

use itertools::Itertools;

use super::lexer::REMARK;
use super::words::similar;
use super::{Ambiguity, ParseError, PlanError, SetError, Usual};
use crate::game::exercise::SetPlan;
use crate::game::setup::Setup;
use crate::game::tournament::Plan;
use crate::nim::{InvalidPosition, MAX_STONES};

/// Longer text is not worth a search.
const MOST_WORDS: usize = 24;
const MOST_EDITS: usize = 3;
const COUNTED: [&str; 5] = ["player", "players", "moves", "round", "rounds"];

/// The playable games that a few small edits of `text` lead to: one, or two where the words can be read two ways.
pub fn repairs(text: &str, usual: Usual) -> Vec<Setup> {
    let parse = |text: &str| Setup::parse(text, usual);
    let playable = |setup: Setup| if setup.is_playable() { Ok(setup) } else { Err(ParseError::NotAPosition) };
    search(text, &|text| parse(text).and_then(playable)).unwrap_or_else(|| parse("").into_iter().collect())
}

/// The same for a tournament.
pub fn plan_repair(text: &str) -> Plan {
    let parse = |text: &str| {
        text.parse().map_err(|error| if let PlanError::Words(error) = error { error } else { ParseError::NotAPosition })
    };
    search(text, &parse).and_then(|mut plans| plans.pop()).unwrap_or_default()
}

/// The same for a class set, if anything of it can be saved.
pub fn set_repair(text: &str) -> Option<SetPlan> {
    let parse = |text: &str| {
        text.parse().map_err(|error| if let SetError::Words(error) = error { error } else { ParseError::NotAPosition })
    };
    search(text, &parse)?.pop()
}

type Parser<'a, T> = &'a dyn Fn(&str) -> Result<T, ParseError>;

fn search<T: PartialEq>(text: &str, parser: Parser<T>) -> Option<Vec<T>> {
    let typed = text.split(REMARK).next().unwrap_or_default().to_lowercase();
    let words = typed.split_whitespace().map(String::from).collect_vec();
    (words.len() <= MOST_WORDS).then(|| repair(&words, parser, MOST_EDITS))?
}

fn repair<T: PartialEq>(words: &[String], parser: Parser<T>, edits_left: usize) -> Option<Vec<T>> {
    let parse = |words: &[String]| parser(&words.join(" "));
    let error = match parse(words) {
        Ok(found) => return Some(vec![found]),
        Err(error) => error,
    };
    let edited = edits(words, &error);
    let mut helpful = edited
        .iter()
        .map(|words| (words, parse(words)))
        .filter(|(_, parsed)| parsed.as_ref().err() != Some(&error))
        .peekable();
    // The likeliest edit may mend this fault and leave another.
    if let (words, Err(_)) = helpful.peek()?
        && let Some(found) = edits_left.checked_sub(1).and_then(|left| repair(words, parser, left))
    {
        return Some(found);
    }
    let wanted = if matches!(error, ParseError::Ambiguous(Ambiguity::LoneAmount(_))) { 2 } else { 1 };
    let playable = helpful.filter_map(|(_, parsed)| parsed.ok());
    Some(playable.dedup().take(wanted).collect_vec()).filter(|found| !found.is_empty())
}

/// The words with one change each, the likeliest first. Changes that suit the fault come before leaving words out.
fn edits(words: &[String], error: &ParseError) -> Vec<Vec<String>> {
    let replaced = |at: usize, length: usize, with: &str| {
        let with = with.split_whitespace().map(String::from);
        words[..at].iter().cloned().chain(with).chain(words[at + length..].iter().cloned()).collect_vec()
    };
    let places = || (0..words.len()).rev();
    let mended = places().flat_map(|at| mend(&words[at], error).into_iter().map(move |with| replaced(at, 1, &with)));
    let spans =
        (1..=4).flat_map(|length| places().filter(move |at| at + length <= words.len()).map(move |at| (at, length)));
    mended
        .chain(
            spans
                .filter(|&(at, length)| can_leave_out(words, at..at + length))
                .map(|(at, length)| replaced(at, length, "")),
        )
        .collect()
}

/// A word is not left out without its number, which would become a pile, nor such a number without its word.
fn can_leave_out(words: &[String], span: Range<usize>) -> bool {
    let is_number = |at: usize| words.get(at).is_some_and(|word| has_digit(word));
    // Whether a number and the thing that it counts meet at this place, as in `16 players`.
    let is_count =
        |at: usize| at > 0 && is_number(at - 1) && words.get(at).is_some_and(|word| COUNTED.contains(&&**word));
    let strands_number = is_number(span.end) && !is_number(span.end - 1) && !is_count(span.end - 1);
    !is_count(span.start) && !is_count(span.end) && !strands_number
}

/// What one word might have been meant as.
fn mend(word: &str, error: &ParseError) -> Vec<String> {
    let is_number = word.parse::<u64>().is_ok();
    match *error {
        ParseError::UnknownWord { .. } => {
            let letters = word.trim_matches(|letter: char| !letter.is_alphabetic());
            similar(letters).map(|known| word.replace(letters, known)).into_iter().collect()
        }
        ParseError::Incomplete("max" | "opening") if !has_digit(word) => vec![format!("{word} 4")],
        ParseError::Incomplete("last") if word == "last" => vec!["last loses".into()],
        ParseError::NotWhole => vec![word.trim_start_matches('-').split('.').take(1).collect()],
        ParseError::Ambiguous(Ambiguity::LoneAmount(amount) | Ambiguity::PerTurn(amount))
            if word == amount.to_string() =>
        {
            vec![format!("max {amount}"), format!("only {amount}")]
        }
        ParseError::Ambiguous(Ambiguity::PilesOrAmounts) => vec![format!("take {word}")],
        ParseError::Ambiguous(Ambiguity::PileSizes) => vec![format!("{word} of 5")],
        ParseError::Ambiguous(Ambiguity::Comma) => vec![word.replace(',', " ")],
        ParseError::Clock if word == "time" => vec!["clock".into()],
        ParseError::Clock if is_number => vec![format!("{word}s")],
        ParseError::Clock if has_digit(word) => vec![format!("clock {word}"), "60s".into()],
        ParseError::Invalid(InvalidPosition::PileSize | InvalidPosition::Amount) if is_number => {
            vec![word.parse().unwrap_or(MAX_STONES).clamp(1, MAX_STONES).to_string()]
        }
        _ => Vec::new(),
    }
}

fn has_digit(word: &str) -> bool {
    word.contains(|letter: char| letter.is_ascii_digit())
}
