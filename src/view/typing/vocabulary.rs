//! One language's typed words, and swapping them for the English ones.

use std::cmp::Reverse;
use std::iter::once;

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::FluentLanguageLoader;
use itertools::Itertools;

use crate::game::notation::fold;
use crate::host::Verb;
use crate::host::commands::{MOVE, PLAN};
use crate::view::markup::is_wide;

/// One language's typed words, folded, the longest first. Each has its key in `words.ftl`, which is its meaning.
pub struct Vocabulary(pub Vec<(String, String)>);

impl Vocabulary {
    pub fn new(file: &FluentLanguageLoader) -> Self {
        let keys: Vec<String> = file.with_message_iter(file.fallback_language(), |messages| {
            messages.map(|message| message.id.name.into()).collect()
        });
        let words = |key: &String| file.get(key).split(',').map(|word| (fold(word.trim()), key.clone())).collect_vec();
        let listed = keys.iter().flat_map(words).filter(|(word, _)| word.starts_with(char::is_alphabetic));
        Self(listed.sorted_by_key(|(word, _)| Reverse(word.len())).collect())
    }

    /// The meaning of the longest word that `text` begins with, and the rest of the text. A word must end where the
    /// letters do, except in the wide scripts, which are written without spaces or with their particles attached.
    fn read<'a>(&self, text: &'a str) -> Option<(&str, &'a str)> {
        self.0.iter().find_map(|(word, meaning)| {
            let rest = text.strip_prefix(word.as_str())?;
            (word.starts_with(is_wide) || !rest.starts_with(is_narrow_letter)).then_some((meaning.as_str(), rest))
        })
    }

    /// The part of `typed` that became this `word` of its translation.
    pub(super) fn as_typed<'a>(&self, word: &str, typed: &'a str) -> Option<&'a str> {
        // For each typed character, where it begins in the folded text and in the typed one.
        let (mut folded, mut starts) = (String::new(), Vec::new());
        for (at, letter) in typed.char_indices().chain([(typed.len(), ' ')]) {
            starts.push((folded.len(), at));
            folded += &fold(letter.encode_utf8(&mut [0; 4]));
        }
        let in_typed = |at: usize| starts.iter().rfind(|start| start.0 <= at).map_or(0, |start| start.1);
        let own = self.0.iter().filter(|(_, meaning)| meaning.trim_end_matches("-after") == word);
        let (at, found) = once(word).chain(own.map(|(own, _)| own.as_str())).find_map(|wanted| {
            folded.match_indices(wanted).find(|&(at, _)| {
                let is_inside = folded[..at].ends_with(is_narrow_letter)
                    || folded[at + wanted.len()..].starts_with(is_narrow_letter);
                !is_inside || wanted.starts_with(is_wide)
            })
        })?;
        typed.get(in_typed(at)..in_typed(at + found.len())).filter(|part| !part.is_empty())
    }

    /// Whether the text begins with a number and then a word for "from".
    fn begins_with_source(&self, text: &str) -> bool {
        let next = text.trim_start_matches(|letter: char| !letter.is_alphabetic());
        text.trim_start().starts_with(is_digit) && matches!(self.read(next), Some(("from-after", _)))
    }

    pub(super) fn translate(&self, verb: Verb, text: &str) -> String {
        let (folded, mut english) = (fold(text), String::new());
        let mut rest = folded.as_str();
        while let Some(first) = rest.chars().next() {
            let Some((meaning, after)) = self.read(rest) else {
                let word = rest.find(|letter| !is_narrow_letter(letter)).unwrap_or(rest.len());
                let (kept, after) = rest.split_at(word.max(first.len_utf8()));
                english += kept;
                rest = after;
                continue;
            };
            let (before, phrase) = (&folded[..folded.len() - rest.len()], &rest[..rest.len() - after.len()]);
            let is_game = verb.declaration().text != Some(MOVE);
            match (meaning, meaning.strip_suffix("-after")) {
                ("filler", _) => english.push(' '),
                // Some languages have one word for a pile and for several, as in `3 Haufen`.
                ("pile" | "piles", _) if is_game && english.trim_end().ends_with(is_digit) => {
                    // In `5 Steine 3 Haufen` a word has parted the count from the size, and must go on doing so.
                    if up_to_number(before).trim_end().ends_with(char::is_alphabetic) {
                        put_before_number(&mut english, "of");
                    }
                    english += " piles ";
                }
                // In `3山から2` the word that follows says which number is the pile's.
                ("pile", _) if !is_game && !matches!(self.read(after), Some(("from-after", _))) => {
                    add_pile_of_move(&mut english, before);
                }
                // In a move it may give a pile's size, as in `tas de 3`, and is then refused. `yığın 1'den` does not.
                ("piles", _) if !is_game && !english.contains(is_digit) && self.begins_with_source(after) => {
                    english += " pile ";
                }
                // After `bot`, a phrase may be about the bot (`als erster`) or about the typist (`ich beginne`).
                ("first" | "second", _) if english.trim_end().ends_with("bot") && phrase.contains(' ') => {
                    english += " unclear ";
                }
                // A tournament has no list of games, so `30 dakika sonra` ("30 minutes, then") says when it starts.
                ("then", _) if verb.declaration().text == Some(PLAN) => put_before_number(&mut english, "in"),
                // A game names no pile to take from, so `1から3` is a range there.
                ("from-after", _) if is_game && after.trim_start().starts_with(is_digit) => english += " to ",
                (_, Some(word)) => put_before_number(&mut english, word),
                (word, None) => english.extend([" ", word, " "]),
            }
            rest = after;
        }
        english
    }
}

/// Adds a move's word for "pile". English has the pile's number after that word, but many languages may have it
/// before: `3. Haufen 2` takes two from the third pile. With no mark of an ordinal, such a number could be either.
fn add_pile_of_move(english: &mut String, typed_before: &str) {
    let mark = typed_before.rsplit_once(is_digit).map(|(_, mark)| mark.trim_end());
    let follows = |word: &str| up_to_number(english).trim_end().ends_with(word);
    // `º` and `ª` have been folded to letters.
    let is_ordinal =
        |mark: &str| [".", "°", "o", "a", ".o", ".a"].contains(&mark) || mark.len() > 1 && mark.starts_with('-');
    match mark.filter(|mark| mark.chars().all(|letter| is_narrow_letter(letter) || ".-°".contains(letter))) {
        // In `nimm 2. Haufen 1` the stop may end a sentence.
        Some(mark) if is_ordinal(mark) && !follows("take") => {
            english.truncate(english.trim_end_matches(|letter| !is_digit(letter)).len());
            *english += "th pile ";
        }
        Some(_) if !["from", "pile", "in"].into_iter().any(follows) => *english += " unclear ",
        _ => *english += " pile ",
    }
}

/// What comes before the last number.
fn up_to_number(text: &str) -> &str {
    text.trim_end_matches(|letter| !is_digit(letter)).trim_end_matches(is_digit)
}

/// Adds a word that followed its number, where English has it come first. The end of a range needs none.
fn put_before_number(english: &mut String, word: &str) {
    let before = up_to_number(english);
    if !before.trim_end().ends_with(" to") {
        english.insert_str(before.len(), &format!(" {word} "));
    }
    english.push(' ');
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

fn is_narrow_letter(letter: char) -> bool {
    letter.is_alphabetic() && !is_wide(letter)
}
