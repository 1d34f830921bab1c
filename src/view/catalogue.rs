//! Looking a sentence up, and the small pieces of text that every screen uses.

use std::fmt::Display;
use std::time::Duration;

use itertools::Itertools;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::game::{Language, MessageId, Place, Timestamp, UserId};

/// Looks a message up in a language. Its key and arguments are checked against the English at compile time.
macro_rules! t {
    ($language:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        let catalogue = $crate::view::languages::catalogue($language);
        i18n_embed_fl::fl!(catalogue, $key $(, $name = std::convert::identity($value))*)
    }};
}

pub(super) use t;

pub fn mention(user: UserId) -> String {
    format!("<@{}>", user.0)
}

/// A clock's reading, such as 1:05 or 2:00:00. It is rounded up, so that 0:00 means that the time is gone.
pub fn minutes(time: Duration) -> String {
    match time.as_millis().div_ceil(1000) {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

/// A time such as "in 3 hours", which Discord's client keeps roughly up to date.
pub fn countdown(to: Timestamp) -> String {
    format!("<t:{}:R>", to.seconds())
}

pub fn code_block(lines: impl IntoIterator<Item = String>) -> String {
    format!("```\n{}\n```", lines.into_iter().map(|line| line.trim_end().to_owned()).join("\n"))
}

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

/// A list of numbers, with its middle left out if it is long.
pub fn numbers(language: Language, numbers: &[u16]) -> String {
    match numbers {
        [.., last] if numbers.len() > 12 => list(language, [list(language, &numbers[..8]), format!("… {last}")]),
        _ => list(language, numbers),
    }
}

/// A line in Discord's small grey type.
pub fn small(line: &str) -> String {
    format!("-# {line}")
}

/// The address of a message, or of its channel if the message is not known.
pub fn link(place: Place, message: Option<MessageId>) -> String {
    let server = place.server.map_or_else(|| "@me".into(), |server| server.0.to_string());
    let message = message.map(|message| format!("/{}", message.0)).unwrap_or_default();
    format!("https://discord.com/channels/{server}/{}{message}", place.channel.0)
}

/// A time such as "14:00", in each reader's own zone.
pub fn time_of_day(at: Timestamp) -> String {
    format!("<t:{}:t>", at.seconds())
}

/// A date and a time, in each reader's own zone.
pub fn date_and_time(at: Timestamp) -> String {
    format!("<t:{}:f>", at.seconds())
}

/// The spaces that bring text up to so many columns, of which a wide character takes two.
pub fn padding(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(text.width()))
}

/// Whether it takes two columns, as the characters of Chinese, Japanese and Korean do.
pub fn is_wide(letter: char) -> bool {
    letter.width() == Some(2)
}
