//! The library's `Position::from_str`, which reads a position as it would be typed in English.

use std::str::FromStr;

use super::flaw::{Flaw, TimeFlaw, Unclear};
use super::fold::fold;
use super::lexer::Scope;
use super::reader::{LineReader, Others};
use super::start::{Usual, setup};
use crate::family::Unfit;
use crate::game::Language;
use crate::game::setup::{Setup, Source};
use crate::nim::{ParseError, Position};

/// How many characters of the text an error repeats.
const LONGEST_QUOTE: usize = 24;

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let grammar = &|line: super::Cursor<'_>| setup(line, Usual::TwentyOne);
        let read = LineReader { typist: Language::ENGLISH, others: Others::Refused, scope: Scope::Games, grammar }
            .read(text)?;
        match &read.source {
            Source::Given(position) if read == Setup::new(read.source.clone()) => {
                position.nim().cloned().ok_or(ParseError::NotAPosition)
            }
            _ => Err(ParseError::NotAPosition),
        }
    }
}

impl From<Unclear> for ParseError {
    fn from(Unclear { flaw, typed, .. }: Unclear) -> Self {
        let typed: String = typed.chars().take(LONGEST_QUOTE).collect();
        match flaw {
            Flaw::UnknownWord(similar) => Self::UnknownWord { word: fold(&typed), similar },
            Flaw::Incomplete(word) => Self::Incomplete(word),
            Flaw::NotWhole => Self::NotWhole,
            Flaw::Ambiguous(ambiguity) => Self::Ambiguous(ambiguity),
            Flaw::Contradiction(both) => {
                let [one, other] = both.usual;
                Self::Contradiction(one, other)
            }
            Flaw::Time(TimeFlaw::Clock | TimeFlaw::NoPurpose | TimeFlaw::TimeOrPile(_)) => Self::Clock,
            Flaw::Mention => Self::Mention,
            Flaw::Unfit(Unfit::Piles(invalid)) => Self::Invalid(invalid),
            Flaw::Unfit(_) => Self::NotAPosition,
            _ => Self::Unexpected(typed),
        }
    }
}
