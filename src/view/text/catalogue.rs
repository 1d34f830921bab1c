//! Looking a sentence up, and joining lists and sentences as a language does.

use std::fmt::Display;

use itertools::Itertools;

use super::markup::small;
use crate::game::when::Zone;
use crate::game::{Language, Timestamp};

/// Looks a message up in a language. Its key and arguments are checked against the English at compile time.
macro_rules! t {
    ($language:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        let catalogue = $crate::languages::catalogue($language);
        i18n_embed_fl::fl!(catalogue, $key $(, $name = std::convert::identity($value))*)
    }};
}

/// The same, for the first of two messages if a condition holds, and else for the second.
macro_rules! t_if {
    ($language:expr, $condition:expr, $then:literal, $otherwise:literal $(, $($arguments:tt)*)?) => {
        if $condition {
            $crate::view::text::catalogue::t!($language, $then $(, $($arguments)*)?)
        } else {
            $crate::view::text::catalogue::t!($language, $otherwise $(, $($arguments)*)?)
        }
    };
}

pub(in crate::view) use {t, t_if};

/// Items with the language's comma between them.
pub fn list(language: Language, items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().join(&t!(language, "list-separator"))
}

/// Whole sentences on one line. Japanese and Chinese put no space between them.
pub fn sentences(language: Language, sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().join(&t!(language, "sentence-separator"))
}

pub fn one_of(language: Language, items: &[impl Display]) -> String {
    match items {
        [head @ .., last] if !head.is_empty() => {
            t!(language, "list-or", head = list(language, head), last = last.to_string())
        }
        _ => items.iter().join(""),
    }
}

pub fn all_of(language: Language, items: &[impl Display]) -> String {
    match items {
        [head @ .., last] if !head.is_empty() => {
            t!(language, "list-and", head = list(language, head), last = last.to_string())
        }
        _ => items.iter().join(""),
    }
}

/// The small line that says in which zone a typed time was read.
pub fn local_time(language: Language, at: Timestamp, zone: &Zone) -> String {
    let time = zone.local(at).strftime("%H:%M").to_string();
    small(&t!(language, "time-in-zone", time = time, zone = format!("`{zone}`")))
}

/// A list of numbers, with its middle left out if it is long.
pub fn numbers(language: Language, numbers: &[u16]) -> String {
    match numbers {
        [.., last] if numbers.len() > 12 => list(language, [list(language, &numbers[..8]), format!("… {last}")]),
        _ => list(language, numbers),
    }
}
