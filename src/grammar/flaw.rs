//! Why a line is refused.

use super::fold::Span;
use crate::family::Unfit;
use crate::nim::{Ambiguity, IllegalMove, InvalidPosition};

/// A refused line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unclear {
    pub flaw: Flaw,
    /// The part that is at fault, as it was typed. It is empty if the fault is in no one part.
    pub typed: String,
    /// Lines that work, and keep all that was typed apart from a spelling. There are two where it has two readings.
    pub tries: Vec<String>,
}

/// A flaw, and where it is.
#[derive(Clone, Debug)]
pub struct Fault {
    pub flaw: Flaw,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// With the known spelling that is most like it, if one is near.
    UnknownWord(Option<&'static str>),
    UnknownSymbol,
    Mention,
    /// A known word or symbol that no rule can use where it stands.
    Misplaced,
    /// With the word's name in the notation.
    Incomplete(&'static str),
    TwoSenses,
    Contradiction(Box<Contradiction>),
    /// A number that stands apart from the piles, with no word to say what it is.
    SpareNumber,
    NotWhole,
    /// A lone pile in a sum may have its usual limit, or none.
    PileWithoutRule,
    Ambiguous(Ambiguity),
    Unfit(Unfit),
    /// A challenge has words that make sense only against the bot.
    BotWords,
    Time(TimeFlaw),
    Plan(PlanFlaw),
    Set(SetFlaw),
    Title(TitleFlaw),
    Range(RangeFlaw),
    Move(MoveFlaw),
}

/// Two phrases that exclude each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contradiction {
    pub typed: [String; 2],
    /// The same in the notation.
    pub usual: [String; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TimeFlaw {
    /// A clock has no unit, or is too short or too long.
    Clock,
    /// A length of time has no word to say what it is for.
    NoPurpose,
    /// The 30 of `1 min 30`, or the 20 of `friday 20`. With the ending that would make it part of the time.
    TimeOrPile(&'static str),
    /// It should be a time, and is not.
    Unreadable,
    /// A date that does not begin with its year, or does not exist.
    Date,
    /// The 8 of `at 8`.
    MorningOrEvening,
    NoTimeOfDay,
    Past,
    /// No place is that far from UTC.
    Offset,
    /// With the zones that the name may mean.
    WhichZone(Vec<String>),
    /// The daily post was given a day.
    NotEveryDay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanFlaw {
    Rounds,
    KnockoutRounds,
    /// The number of players cannot be chosen.
    Field,
    /// The 5 of `swiss 5` may be the rounds, the players or the stones.
    BareNumber,
    Clock,
    TooFarOff,
    OwnGameWords,
    /// `weekly` has no time to go by.
    WeeklyWithoutTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TitleFlaw {
    TooLong,
    /// What is in the quotes describes a start, as `"21 misere"` does.
    MayBeGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RangeFlaw {
    /// It has fewer than two sizes, or more than this many.
    Sizes(usize),
    /// There are two ranges, or the one does not stand for a number of a game.
    NotOneNumber,
    /// In a set, `which` has no range.
    Missing,
    /// In a set, a range has no `which`.
    NeedsWhich,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetFlaw {
    /// There is no position, or too many, or it is not plain where one ends.
    Positions,
    TooFarOff,
    OwnGameWords,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveFlaw {
    /// The text is no move, or could be two.
    Unreadable,
    /// A number may be a pile's number or its size.
    NumberOrSize,
    /// A number may count pins, or name one.
    CountOrPlace,
    /// Several piles have stones, and none was named.
    WhichPile,
    /// It could be a move in several parts of a sum, or in none.
    WhichPart,
    /// The numbers said are not the next ones.
    OutOfSequence,
    Illegal(IllegalMove),
}

macro_rules! flaw_from {
    ($($variant:ident($kind:ty)),+) => {$(
        impl From<$kind> for Flaw {
            fn from(flaw: $kind) -> Self {
                Self::$variant(flaw)
            }
        }
    )+};
}

flaw_from!(Ambiguous(Ambiguity), Unfit(Unfit), Time(TimeFlaw), Plan(PlanFlaw), Set(SetFlaw), Move(MoveFlaw));
flaw_from!(Range(RangeFlaw));

impl From<InvalidPosition> for Flaw {
    fn from(invalid: InvalidPosition) -> Self {
        Self::Unfit(invalid.into())
    }
}

impl Fault {
    /// A fault in no one part of the line.
    pub fn overall(flaw: impl Into<Flaw>) -> Self {
        Self { flaw: flaw.into(), span: Span::default() }
    }
}

impl From<Flaw> for Unclear {
    fn from(flaw: Flaw) -> Self {
        Self { flaw, typed: String::new(), tries: Vec::new() }
    }
}
