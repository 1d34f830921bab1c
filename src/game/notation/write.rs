//! The usual spelling of games and moves. Games are stored in it, so what it writes must always parse.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;

use crate::game::setup::{Guidance, Order, Setup, Source, Visibility};
use crate::nim::draw::Draw;
use crate::nim::{Ending, Level, Move, Position, Rule};

impl Display for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} from {}", self.count, self.pile_number())
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let piles = self.piles().iter().format(" ");
        match *self.rule() {
            Rule::Any if self.piles().len() > 1 => write!(f, "{piles}")?,
            Rule::Any | Rule::UpTo(_) | Rule::Only(_) => write!(f, "{piles} {}", self.rule())?,
            Rule::Count { max, target } => {
                write!(f, "count {target}")?;
                if max != 3 {
                    write!(f, " max {max}")?;
                }
                if let Some(said @ 1..) = self.count() {
                    write!(f, " said {said}")?;
                }
            }
            Rule::Fibonacci { limit } => {
                write!(f, "fibonacci {piles}")?;
                if limit != self.stones(0).saturating_sub(1) {
                    write!(f, " opening {limit}")?;
                }
            }
        }
        write_ending(self.ending(), f)
    }
}

impl Display for Rule {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Any => f.write_str("take any"),
            Self::UpTo(max) => write!(f, "max {max}"),
            Self::Only(set) => match set.amounts() {
                [amount] => write!(f, "take only {amount}"),
                amounts => write!(f, "take {}", amounts.iter().format(",")),
            },
            Self::Count { .. } => f.write_str("count"),
            Self::Fibonacci { .. } => f.write_str("fibonacci"),
        }
    }
}

fn write_ending(ending: Ending, f: &mut Formatter<'_>) -> fmt::Result {
    match ending {
        Ending::Normal => Ok(()),
        Ending::Misere => f.write_str(" misere"),
    }
}

impl Display for Setup {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.source {
            Source::Given(position) => position.fmt(f)?,
            Source::Drawn(draw, ending) => {
                draw.fmt(f)?;
                write_ending(*ending, f)?;
            }
        }
        if let Some(level) = self.level {
            write!(f, " {level}")?;
        }
        if let Some(order) = self.order {
            write!(f, " {order}")?;
        }
        if self.visibility == Visibility::Private {
            f.write_str(" private")?;
        }
        if self.guidance == Guidance::Hints {
            f.write_str(" hints")?;
        }
        self.clock.map_or(Ok(()), |clock| write!(f, " clock {clock}"))
    }
}

/// Spells each variant as the word that asks for it.
macro_rules! spell {
    ($($kind:ident { $($variant:ident => $word:literal),+ })+) => {$(
        impl Display for $kind {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                f.write_str(match self { $(Self::$variant => $word),+ })
            }
        }
    )+};
}

spell! {
    Draw { Limit => "limit", Piles => "piles", Random => "random" }
    Ending { Normal => "normal", Misere => "misere" }
    Level { Easy => "easy", Medium => "medium", Hard => "hard" }
    Order { First => "first", Second => "second" }
    Visibility { Public => "public", Private => "private" }
}
