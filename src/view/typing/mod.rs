//! Puts the words that people type in their own language into English, which is all that the grammar reads.

mod vocabulary;

pub use vocabulary::Vocabulary;

use crate::game::Language;
use crate::game::notation::{fold, plan_completions};
use crate::host::commands::Reading;
use crate::host::{Command, Verb};
use crate::languages;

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
        _ => match best_reading(typist, *verb, text) {
            (Reading::UnknownWord(Some(word)), english) => {
                let unknown_word = languages::vocabulary(typist).as_typed(&word, text).map(String::from);
                return Command { text: english, unknown_word, ..command };
            }
            (_, english) => english,
        },
    };
    Command { text, ..command }
}

fn translate(language: Language, verb: Verb, text: &str) -> String {
    if language == Language::ENGLISH { text.into() } else { languages::vocabulary(language).translate(verb, text) }
}

/// The typist's language is tried first, then English. Words that neither knows are tried in the others, since many
/// people use Discord in a language that is not their own.
fn best_reading(typist: Language, verb: Verb, text: &str) -> (Reading, String) {
    let read = |language| {
        let english = translate(language, verb, text);
        (verb.reading(&english), english)
    };
    let mut best = read(typist);
    for language in languages::all().filter(|&language| language != typist) {
        if best.0 == Reading::Whole || best.0 == Reading::Refused && language != Language::ENGLISH {
            break;
        }
        let next = read(language);
        if let (_, Reading::Whole) | (Reading::UnknownWord(_), Reading::Refused) = (&best.0, &next.0) {
            best = next;
        }
    }
    best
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
        return Command { text: best_reading(typist, *verb, head).1 + begun, ..command };
    }
    let ((reading, english), begun) = (best_reading(typist, *verb, text), fold(begun));
    if reading == Reading::Whole {
        return Command { text: english, ..command };
    }
    let words = languages::vocabulary(typist).0.iter().rev().filter(|(word, _)| word.starts_with(&begun));
    let mut completed = words.map(|(word, _)| translate(typist, *verb, &format!("{head}{word}")));
    let whole = completed.find(|text| verb.reading(text) == Reading::Whole);
    Command { text: whole.unwrap_or(english), ..command }
}
