//! Lines as people type them. Every line here is model-written.

mod family;
mod family_languages;
mod games;
mod languages;
mod moves;
mod properties;
mod ranges;
mod times;
mod tournaments_and_sets;

use std::fmt::{Debug, Display};
use std::str::FromStr;

use super::*;
use crate::game::testing::NOON;

/// Noon UTC on Monday, 21 December 2026, in a server with no daily post.
const HERE: Here = Here { now: NOON, zone: crate::game::when::Zone::UTC };

/// Lets the tests of other modules write these as they would be typed in English.
macro_rules! typed_in_english {
    ($($kind:ty => $grammar:expr),+) => {$(
        impl FromStr for $kind {
            type Err = Unclear;

            fn from_str(text: &str) -> Result<Self, Unclear> {
                $grammar.read(text, Language::ENGLISH)
            }
        }
    )+};
}

typed_in_english!(Setup => game(Usual::TwentyOne), Titled<Plan> => tournament(&HERE), Titled<SetPlan> => class_set(&HERE), TimeControl => clock());

impl FromStr for Plan {
    type Err = Unclear;

    fn from_str(text: &str) -> Result<Self, Unclear> {
        text.parse().map(|titled: Titled<Self>| titled.plan)
    }
}

impl Display for Schedule {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if let Self::At(time) = self { Display::fmt(time, f) } else { Debug::fmt(self, f) }
    }
}

/// Checks a table, and reports all its wrong rows at once. A row is `RESULT <- LINE ¦ LINE`, and a line may begin with
/// its typist's language, as in `de» 2 von 1`. A result is the notation, or `!FLAW QUOTE` for a refusal, or `!` for any.
#[track_caller]
fn check<T: Display + PartialEq>(grammar: &Grammar<'_, T>, table: &str) {
    let mut wrong = Vec::new();
    for row in table.lines().map(str::trim).filter(|row| !row.is_empty()) {
        let (wanted, lines) = row.split_once(" <-").unwrap();
        for line in lines.split('¦').map(str::trim) {
            let (code, text) = line.split_once("» ").unwrap_or(("en", line));
            let read = grammar.read(text, code.parse().unwrap());
            let is_right = match (&read, wanted.strip_prefix('!')) {
                (Ok(read), None) => read.to_string() == wanted,
                (Err(unclear), Some(cause)) => {
                    let (flaw, quote) = cause.split_once(' ').unwrap_or((cause, &unclear.typed));
                    format!("{:?}", unclear.flaw).contains(flaw) && unclear.typed == quote
                }
                _ => false,
            };
            if !is_right {
                wrong.push(format!("{line}: wanted {wanted}, got {:?}", read.map(|read| read.to_string())));
            }
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

/// Checks the lines that are offered for each refused one.
#[track_caller]
fn check_offers<T: Debug + PartialEq>(grammar: &Grammar<'_, T>, table: &[(&str, &[&str])]) {
    for &(text, offers) in table {
        assert_eq!(grammar.read(text, Language::ENGLISH).unwrap_err().tries, offers, "{text}");
    }
}

/// The grammar of moves in a position, with each move in the words that autocompletion offers.
fn moves_in(words: &str) -> Grammar<'static, String> {
    let position = crate::family::testing::sum(words);
    let rules = move |line: Cursor<'_>| (super::moves(&position).rules)(line).map(|mv| position.words_for(mv));
    Grammar { scope: Scope::Games, rules: Box::new(rules) }
}
