//! Writes the notation. It is a stored format, so what it writes must never change.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use itertools::Itertools;

use crate::family::{Part, Sum, SumMove};
use crate::game::learning::exercise::SetPlan;
use crate::game::setup::{Guidance, Setup, Source, TimeControl, Visibility};
use crate::game::tournament::Plan;
use crate::game::when::When;
use crate::nim::{Ending, Move, Position, Rule};

/// The units of time in seconds, with their letters.
pub(super) const UNITS: [(u32, char); 4] = [(86_400, 'd'), (3600, 'h'), (60, 'm'), (1, 's')];

impl Display for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} from {}", self.count, self.pile_number())
    }
}

impl Sum {
    /// A legal move, in the words that `/nim take` takes.
    pub fn words_for(&self, mv: SumMove) -> String {
        match self.part_of(mv) {
            Part::Nim(_) => Move::from(mv.within).to_string(),
        }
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

impl Display for Sum {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.nim().map_or(Ok(()), |position| position.fmt(f))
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

impl Display for TimeControl {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let spell = |time: Duration| match time.as_secs() {
            seconds if seconds > 60 && seconds.is_multiple_of(60) => format!("{}m", seconds / 60),
            seconds => format!("{seconds}s"),
        };
        f.write_str(&spell(self.base()))?;
        if !self.increment().is_zero() {
            write!(f, "+{}", spell(self.increment()))?;
        }
        Ok(())
    }
}

impl Display for When {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::In(wait) => {
                // The largest unit that measures it exactly.
                let fits = |&(size, _): &(u32, char)| wait.as_secs().is_multiple_of(size.into());
                let (size, unit) = UNITS.into_iter().find(fits).unwrap_or((1, 's'));
                write!(f, "in {}{unit}", wait.as_secs() / u64::from(size))
            }
            Self::At(at) => write!(f, "<t:{}>", at.seconds()),
            Self::Local(at, zone) if at.second() == 0 => write!(f, "{} {zone}", at.strftime("%F %H:%M")),
            Self::Local(at, zone) => write!(f, "{} {zone}", at.strftime("%F %T")),
        }
    }
}

impl Display for Plan {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.system.fmt(f)?;
        if let Some(rounds) = self.rounds {
            write!(f, " {rounds} {}", if rounds == 1 { "round" } else { "rounds" })?;
        }
        if let Some(source) = &self.game {
            write!(f, " {}", Setup::new(source.clone()))?;
        }
        if let Some(clock) = self.clock {
            write!(f, " clock {clock}")?;
        }
        self.start.as_ref().map_or(Ok(()), |start| write!(f, " {start}"))
    }
}

impl Display for SetPlan {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.sources.iter().map(|source| Setup::new(source.clone())).format(" | "))?;
        self.due.as_ref().map_or(Ok(()), |due| write!(f, " due {due}"))
    }
}
