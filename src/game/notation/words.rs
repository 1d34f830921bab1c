//! The vocabulary of games.

use super::ParseError;

/// The words that are offered as corrections and completions.
const KEYWORDS: [&str; 21] = [
    "misere",
    "max",
    "take",
    "any",
    "classic",
    "matches",
    "bachet",
    "limit",
    "piles",
    "random",
    "easy",
    "medium",
    "hard",
    "first",
    "second",
    "private",
    "hints",
    "count",
    "fibonacci",
    "clock",
    "normal",
];

const PLAN_KEYWORDS: [&str; 3] = ["swiss", "knockout", "rounds"];

/// Words that change nothing.
pub(super) const FILLER: &[&str] = &[
    "a",
    "an",
    "the",
    "of",
    "with",
    "in",
    "on",
    "at",
    "per",
    "each",
    "for",
    "is",
    "it",
    "please",
    "pls",
    "game",
    "nim",
    "play",
    "start",
    "new",
    "let",
    "lets",
    "s",
    "i",
    "me",
    "my",
    "go",
    "goes",
    "going",
    "mode",
    "level",
    "rule",
    "rules",
    "time",
    "turn",
    "move",
    "moves",
    "amount",
    "number",
    "numbers",
    "stone",
    "stones",
    "stick",
    "sticks",
    "coin",
    "coins",
    "counter",
    "counters",
    "object",
    "objects",
    "token",
    "tokens",
    "pebble",
    "pebbles",
    "match",
    "matchsticks",
    "setup",
    "difficulty",
    "can",
    "may",
    "player",
    "players",
    "thanks",
];

pub(super) const PILE: &[&str] = &["pile", "heap", "row"];
pub(super) const PILES: &[&str] = &["piles", "heaps", "rows"];
pub(super) const TAKE: &[&str] = &["take", "takes", "taking", "remove", "subtract", "say"];

pub(super) fn unknown(word: String) -> ParseError {
    ParseError::UnknownWord { similar: similar(&word), word }
}

/// The keyword that is spelt most like `word`, if one is close.
pub(super) fn similar(word: &str) -> Option<&'static str> {
    let distance = |known: &&str| strsim::damerau_levenshtein(known, word);
    // A word that begins rightly may be further off.
    let allowed = |known: &str| {
        if known.get(..2) == word.get(..2) { known.len().min(word.len()).div_ceil(2) } else { known.len() / 3 }
    };
    KEYWORDS
        .into_iter()
        .chain(PLAN_KEYWORDS)
        .filter(|known| word.len() <= 2 * known.len() && distance(known) <= allowed(known))
        .min_by_key(distance)
}

/// The text with its last word completed in each possible way.
pub fn completions(text: &str) -> impl Iterator<Item = String> + '_ {
    completed(text, &KEYWORDS)
}

/// The same for a tournament's words.
pub fn plan_completions(text: &str) -> impl Iterator<Item = String> + '_ {
    completed(text, &PLAN_KEYWORDS).chain(completions(text))
}

fn completed<'a>(text: &'a str, words: &'a [&str]) -> impl Iterator<Item = String> + 'a {
    let head = text.trim_end_matches(char::is_alphabetic);
    let begun = text[head.len()..].to_lowercase();
    words
        .iter()
        .filter(move |word| !begun.is_empty() && word.starts_with(&begun))
        .map(move |word| format!("{head}{word}"))
}
