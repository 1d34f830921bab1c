//! The languages that people read. Which ones there are is for `crate::languages` to say.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Pair;

/// A language, by the name of its catalogue's folder, such as `de` or `pt-BR`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Language([u8; 8]);

#[derive(Debug, thiserror::Error)]
#[error("not the code of a language")]
pub struct BadCode;

impl Language {
    pub const ENGLISH: Self = Self(*b"en\0\0\0\0\0\0");

    pub fn code(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl FromStr for Language {
    type Err = BadCode;

    fn from_str(code: &str) -> Result<Self, BadCode> {
        let mut bytes = [0; 8];
        bytes.get_mut(..code.len()).ok_or(BadCode)?.copy_from_slice(code.as_bytes());
        Ok(Self(bytes))
    }
}

impl TryFrom<String> for Language {
    type Error = BadCode;

    fn try_from(code: String) -> Result<Self, BadCode> {
        code.parse()
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.code().into()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

/// The languages of one game. Stored as JSON.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Languages {
    /// That of its public messages, which never changes.
    pub public: Language,
    /// What each player read when they last turned to it. Until then, in a tournament, it is the tournament's.
    pub readers: Pair<Language>,
}

impl Languages {
    /// The public language is the server's, or else the one that the players share, or else English.
    pub fn new(server: Option<Language>, readers: Pair<Language>) -> Self {
        let Pair([one, other]) = readers;
        Self { public: server.or((one == other).then_some(one)).unwrap_or_default(), readers }
    }

    pub fn are_english(&self) -> bool {
        *self == Self::default()
    }
}
