//! What can be wrong with the text of a position.

use super::InvalidPosition;

/// Why text names no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// A word is not in the grammar.
    #[error("unknown word `{word}`")]
    UnknownWord {
        /// The word, shortened, in letters only.
        word: String,
        /// A known word that is spelt much like it.
        similar: Option<&'static str>,
    },
    /// A symbol, a word or a number has no use where it stands. It is given as it was typed, shortened.
    #[error("unexpected `{0}`")]
    Unexpected(String),
    /// A word such as `max` lacks what must follow it.
    #[error("`{0}` is incomplete")]
    Incomplete(&'static str),
    /// A number is negative or has a fraction.
    #[error("numbers must be whole and not negative")]
    NotWhole,
    /// The text can be read in two ways.
    #[error("ambiguous: {0:?}")]
    Ambiguous(Ambiguity),
    /// Two parts of the text, given in their usual spelling, exclude each other.
    #[error("`{0}` contradicts `{1}`")]
    Contradiction(String, String),
    /// A clock has no unit, or is too short or too long.
    #[error("bad clock")]
    Clock,
    /// The text mentions a person.
    #[error("a mention is not part of a game")]
    Mention,
    /// A position was wanted, but the text asks for a random one or for options of a hosted game.
    #[error("not a plain position")]
    NotAPosition,
    /// The numbers are past a limit.
    #[error(transparent)]
    Invalid(#[from] InvalidPosition),
}

/// What can be read in two ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ambiguity {
    /// `take 3`: up to three, or exactly three?
    LoneAmount(u16),
    /// `take 1 3 4 20` or `21 1-3`: which numbers are piles?
    PilesOrAmounts,
    /// `3 piles`: how many stones are in each?
    PileSizes,
    /// `1,500`: one number or two?
    Comma,
    /// `16 players` or `level 3`: the number counts something other than stones.
    NotAPile(u16),
    /// `3 per turn`: a limit, or the only amount?
    PerTurn(u16),
}
