//! Puts the words that people type in their own language into the English notation, which is all that the grammar reads.

use std::cmp::Reverse;
use std::iter::once;

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::FluentLanguageLoader;
use itertools::Itertools;

use super::languages;
use super::markup::is_wide;
use crate::game::Language;
use crate::game::notation::{fold, plan_completions};
use crate::host::commands::{MOVE, PLAN, Reading};
use crate::host::{Command, Verb};

/// One language's typed words, folded, the longest first. Each has its key in `words.ftl`, which is its meaning.
pub struct Vocabulary(pub(super) Vec<(String, String)>);

impl Vocabulary {
    pub(super) fn new(file: &FluentLanguageLoader) -> Self {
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

    /// Whether the text begins with a number and then a word for "from".
    fn begins_with_source(&self, text: &str) -> bool {
        let next = text.trim_start_matches(|letter: char| !letter.is_alphabetic());
        text.trim_start().starts_with(is_digit) && matches!(self.read(next), Some(("from-after", _)))
    }

    fn translate(&self, verb: Verb, text: &str) -> String {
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
            let is_game = verb.declaration().text != Some(MOVE);
            match (meaning, meaning.strip_suffix("-after")) {
                ("filler", _) => english.push(' '),
                // Some languages have one word for a pile and for several, as in `3 Haufen`.
                ("pile", _) if is_game && english.trim_end().ends_with(is_digit) => english += " piles ",
                // In a move it may give a pile's size, as in `tas de 3`, and is then refused. But `yığın 1'den` names one.
                ("piles", _) if !is_game && !english.contains(is_digit) && self.begins_with_source(after) => {
                    english += " pile ";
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

/// Adds a word that followed its number, where English has it come first. The end of a range needs none.
fn put_before_number(english: &mut String, word: &str) {
    let before = english.trim_end_matches(|letter| !is_digit(letter)).trim_end_matches(is_digit);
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

/// The command with its text in English words.
pub fn in_english(command: Command, typist: Language) -> Command {
    let Command { verb, text, .. } = &command;
    let text = match verb {
        Verb::Language => return Command { language: languages::named(text), ..command },
        Verb::Daily if !text.contains(char::is_numeric) => {
            let mut readings = languages::all().map(|language| translate(language, *verb, text));
            readings.find(|text| text.trim() == "off").unwrap_or_else(|| text.clone())
        }
        _ if text.contains("<@") || !verb.has_grammar() => return command,
        _ => best_reading(typist, *verb, text),
    };
    Command { text, ..command }
}

fn translate(language: Language, verb: Verb, text: &str) -> String {
    if language == Language::ENGLISH { text.into() } else { languages::vocabulary(language).translate(verb, text) }
}

/// The typist's language is tried first, then English. Words that neither knows are tried in the others, since many
/// people use Discord in a language that is not their own.
fn best_reading(typist: Language, verb: Verb, text: &str) -> String {
    let read = |language| {
        let english = translate(language, verb, text);
        (verb.reading(&english), english)
    };
    let mut best = read(typist);
    for language in languages::all().filter(|&language| language != typist) {
        let good_enough = if language == Language::ENGLISH { Reading::Whole } else { Reading::Refused };
        if best.0 <= good_enough {
            break;
        }
        best = std::cmp::min_by_key(best, read(language), |(reading, _)| *reading);
    }
    best.1
}

/// The same for text that is still being typed. A last word that begins an English one is left for the host to
/// complete. One that begins a word of the typist's language becomes the shortest such word that makes sense there.
pub fn in_english_so_far(command: Command, typist: Language) -> Command {
    let Command { verb, text, .. } = &command;
    let (head, begun) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
    if !verb.has_grammar() || begun.is_empty() {
        return in_english(command, typist);
    }
    if plan_completions(text).next().is_some() {
        return Command { text: best_reading(typist, *verb, head) + begun, ..command };
    }
    let (as_typed, begun) = (best_reading(typist, *verb, text), fold(begun));
    let words = languages::vocabulary(typist).0.iter().rev().filter(|(word, _)| word.starts_with(&begun));
    let completed = words.map(|(word, _)| translate(typist, *verb, &format!("{head}{word}")));
    let whole = once(as_typed.clone()).chain(completed).find(|text| verb.reading(text) == Reading::Whole);
    Command { text: whole.unwrap_or(as_typed), ..command }
}
