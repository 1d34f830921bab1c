//! Words that are nearly known: misspelt ones, and ones that are still being typed.

use itertools::Itertools;

use super::fold::fold;
use super::lexer::Lexicon;
use super::vocabulary::{Meaning, Spelling};
use super::word::Word;

const MOST_NEAR_MISSES: usize = 4;
const MOST_COMPLETIONS: usize = 60;
/// How many of a line's last tokens can be the beginning of one phrase.
const LONGEST_PHRASE: usize = 3;

/// The known spellings that are nearest to `word`, if any is one slip away, or two in a long word. A number is never
/// among them, since no offer may change one.
pub fn near_misses(lexicon: &Lexicon, word: &str) -> Vec<&'static str> {
    let word = fold(word);
    let slips = match word.chars().count() {
        ..3 | 40.. => return Vec::new(),
        3..7 => 1,
        _ => 2,
    };
    let first: String = word.chars().take(1).collect();
    let is_number = |meaning: &Meaning| matches!(meaning, Meaning::Number { .. } | Meaning::Ordinal(3..));
    // To turn `more` into `mode` would be to drop it.
    let is_idle = |meaning: &Meaning| matches!(meaning, Meaning::Word(Word::Filler | Word::Numbered));
    let is_apt = |entry: &Spelling| !entry.meanings.iter().any(is_number) && !entry.meanings.iter().all(is_idle);
    let known = lexicon.beginning_with(&first).filter(|(_, entry)| can_offer(entry) && is_apt(entry));
    // A whole syllable more or less is no slip, and may be a "not".
    let known = known.filter(|(spelling, _)| spelling.chars().count().abs_diff(word.chars().count()) <= 1);
    let near = known.map(|(spelling, entry)| (strsim::osa_distance(spelling, &word), entry.listed.as_str()));
    let nearest = near.filter(|found| found.0 <= slips).min_set_by_key(|found| found.0);
    nearest.into_iter().map(|found| found.1).take(MOST_NEAR_MISSES).collect()
}

/// The text with its last word or phrase completed in each way that says something, the shortest first.
pub fn completions(lexicon: &Lexicon, text: &str) -> Vec<String> {
    let line = lexicon.lex(text);
    let is_empty = |meaning: &Meaning| {
        matches!(meaning, Meaning::Number { .. } | Meaning::Word(Word::Filler | Word::The | Word::Stones | Word::Goes))
    };
    let mut found = Vec::new();
    for token in line.tokens.iter().rev().take(LONGEST_PHRASE) {
        let (head, begun) = line.text.split_at(token.span.start);
        if begun.starts_with(char::is_alphabetic) {
            let begun = fold(begun);
            let known = lexicon.beginning_with(&begun).map(|found| found.1);
            found.extend(
                known
                    .filter(|entry| can_offer(entry) && !entry.meanings.iter().all(is_empty))
                    .map(|entry| (head, &entry.listed)),
            );
        }
    }
    let shortest = found.into_iter().sorted_by_key(|(head, word)| head.len() + word.len()).take(MOST_COMPLETIONS);
    shortest.map(|(head, word)| format!("{head}{word}")).collect()
}

/// The tz database's `Etc/GMT-2` is two hours *ahead* of UTC, so such names are read but never offered.
fn can_offer(entry: &Spelling) -> bool {
    !entry.listed.starts_with("Etc/")
}
