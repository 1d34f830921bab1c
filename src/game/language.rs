//! The languages that people read. Which ones there are is for `crate::languages` to say.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tinystr::{TinyAsciiStr, tinystr};

use super::Pair;

/// A language, by the name of its catalogue's folder, such as `de` or `pt-BR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Language(TinyAsciiStr<8>);

impl Language {
    pub const ENGLISH: Self = Self(tinystr!(8, "en"));

    pub fn code(&self) -> &str {
        &self.0
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl FromStr for Language {
    type Err = tinystr::ParseError;

    fn from_str(code: &str) -> Result<Self, Self::Err> {
        code.parse().map(Self)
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
}
