//! Guesses at what was meant by words that name no game, so that a refusal can offer a line to use.

use itertools::Itertools;

use super::lexer::REMARK;
use super::words::similar;
use super::{Ambiguity, ParseError, Usual};
use crate::game::setup::Setup;
use crate::nim::{InvalidPosition, MAX_STONES};

/// Longer text is not worth a search.
const MOST_WORDS: usize = 24;
const MOST_EDITS: usize = 3;
/// Words whose number is left out together with them.
const NOT_STONES: [&str; 5] = ["player", "players", "moves", "level", "difficulty"];

/// The playable games that a few small edits of `text` lead to: one, or two where the words can be read two ways.
pub fn repairs(text: &str, usual: Usual) -> Vec<Setup> {
    let typed = text.split(REMARK).next().unwrap_or_default().to_lowercase();
    let words = typed.split_whitespace().map(String::from).collect_vec();
    let found = (words.len() <= MOST_WORDS).then(|| repair(&words, usual, MOST_EDITS)).flatten();
    found.unwrap_or_else(|| Setup::parse("", usual).into_iter().collect())
}

fn repair(words: &[String], usual: Usual, edits_left: usize) -> Option<Vec<Setup>> {
    let parse = |words: &[String]| Setup::parse(&words.join(" "), usual);
    let error = match parse(words) {
        Ok(setup) => return setup.is_playable().then(|| vec![setup]),
        Err(error) => error,
    };
    let edited = edits(words, &error);
    let mut helpful = edited
        .iter()
        .map(|words| (words, parse(words)))
        .filter(|(_, parsed)| parsed.as_ref() != Err(&error))
        .peekable();
    // The likeliest edit may mend this fault and leave another.
    if let (words, Err(_)) = helpful.peek()?
        && let Some(found) = edits_left.checked_sub(1).and_then(|left| repair(words, usual, left))
    {
        return Some(found);
    }
    let wanted = if matches!(error, ParseError::Ambiguous(Ambiguity::LoneAmount(_))) { 2 } else { 1 };
    let playable = helpful.filter_map(|(_, parsed)| parsed.ok()).filter(Setup::is_playable);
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
    // Leaving out only the word beside such a number would turn it into a pile.
    let is_safe = |&(at, length): &(usize, usize)| match error {
        ParseError::Ambiguous(Ambiguity::NotAPile(number)) => {
            let span = &words[at..at + length];
            span.contains(&number.to_string()) && span.iter().any(|word| NOT_STONES.contains(&word.as_str()))
        }
        _ => {
            !words.get(at + length).is_some_and(|next| has_digit(next)) || at == 0 || has_digit(&words[at + length - 1])
        }
    };
    mended.chain(spans.filter(is_safe).map(|(at, length)| replaced(at, length, ""))).collect()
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
