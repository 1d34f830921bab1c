//! Puts the words that people type in their own language into the English notation, which is all that the grammar reads.

use std::cmp::Reverse;

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::FluentLanguageLoader;
use itertools::Itertools;

use super::catalogue::is_wide;
use super::languages;
use crate::game::Language;
use crate::game::notation::{fold, plan_completions};
use crate::host::commands::{MOVE, Reading};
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

/// The command with its text in English words. The typist's language is tried first, then English. Words that neither
/// knows are tried in the others, since many people use Discord in a language that is not their own.
pub fn in_english(command: Command, typist: Language) -> Command {
    let Command { verb, text, .. } = &command;
    let translated = |language| match language {
        Language::ENGLISH => text.clone(),
        _ => languages::vocabulary(language).translate(*verb, text),
    };
    let text = match verb {
        Verb::Language => return Command { language: languages::named(text), ..command },
        Verb::Daily if !text.contains(|letter: char| letter.is_numeric()) => {
            languages::all().map(translated).find(|text| text.trim() == "off").unwrap_or_else(|| text.clone())
        }
        _ if text.contains("<@") || !verb.has_grammar() => return command,
        _ => {
            let mut own = [typist, Language::ENGLISH].into_iter().map(translated);
            let mut any = [typist].into_iter().chain(languages::all()).map(translated);
            own.find(|text| verb.reading(text) == Reading::Whole)
                .or_else(|| any.find(|text| verb.reading(text) != Reading::UnknownWord))
                .unwrap_or_else(|| translated(typist))
        }
    };
    Command { text, ..command }
}

/// The same for text that is still being typed. A last word that begins an English one is left for completion.
pub fn in_english_so_far(command: Command, typist: Language) -> Command {
    if !command.verb.has_grammar() || plan_completions(&command.text).next().is_none() {
        return in_english(command, typist);
    }
    let head = command.text.trim_end_matches(char::is_alphabetic);
    let translated = in_english(Command::new(command.verb, None, head), typist).text;
    Command { text: translated + &command.text[head.len()..], ..command }
}
