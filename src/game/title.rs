//! The name that an organiser gives a tournament, or a teacher a set.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;

/// The marks that can open a title in a typed line, each with those that can then close it.
pub const QUOTES: [(char, &str); 9] = [
    ('"', "\"”“"),
    ('«', "»"),
    ('「', "」"),
    ('『', "』"),
    ('“', "”“\""),
    ('”', "”\""),
    ('„', "“”\""),
    ('»', "«"),
    ('\'', "'"),
];

/// One line of a person's own text. It is never markup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Title(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a title is too long")]
pub struct TooLong;

/// What a typed line asks for, and the title that it gives that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Titled<T> {
    pub title: Option<Title>,
    pub plan: T,
}

impl Title {
    /// In characters.
    pub const LONGEST: u16 = 80;

    /// `None` if the text is blank. The marks that would turn the text after it around are left out.
    pub fn new(text: &str) -> Result<Option<Self>, TooLong> {
        let text = text.replace(|mark| matches!(mark, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'), "");
        let words = text.split(|mark: char| mark.is_whitespace() || mark.is_control());
        let line = words.filter(|word| !word.is_empty()).join(" ");
        if line.chars().count() > Self::LONGEST.into() {
            return Err(TooLong);
        }
        Ok((!line.is_empty()).then_some(Self(line)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// In quotes that do not occur in it, as it would be typed.
impl Display for Title {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let is_free = |(_, closers): &(char, &str)| !self.0.contains(|mark| closers.contains(mark));
        let (open, closers) = QUOTES.into_iter().find(is_free).unwrap_or(QUOTES[0]);
        write!(f, "{open}{}{}", self.0, closers.chars().take(1).format(""))
    }
}

impl<T: Display> Display for Titled<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.title.iter().try_for_each(|title| write!(f, "{title} "))?;
        self.plan.fmt(f)
    }
}
