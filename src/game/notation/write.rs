//! Writes the notation. It is a stored format, so what it writes must never change.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use itertools::Itertools;

use crate::family::draw::Draw;
use crate::family::games::rows::RowRule;
use crate::family::{Grid, Layout, Part, PartMove, Ruleset, Sum, SumMove};
use crate::game::learning::exercise::{Question, SetPlan};
use crate::game::setup::{Guidance, Setup, Source, TimeControl, Visibility};
use crate::game::tournament::{Plan, Repeat};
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
        let words = self.part_of(mv).words_for(mv.within);
        if self.alone().is_some() { words } else { format!("part {}: {words}", mv.part + 1) }
    }
}

impl Part {
    fn words_for(&self, mv: PartMove) -> String {
        let first = mv.place() + 1;
        let cell = |grid: Grid| {
            let [row, column] = grid.place_of(mv.place());
            format!("row {} column {}", row + 1, column + 1)
        };
        match self {
            Self::Wythoff(_) if !mv.is_single() => format!("{} from both", mv.count()),
            Self::Nim(_) | Self::Amounts(_) | Self::Wythoff(_) | Self::Moore(_) => {
                mv.takes().map(|(pile, count)| format!("{count} from {}", pile + 1)).join(" and ")
            }
            Self::Chomp(game) => cell(game.grid()),
            Self::DawsonGrid(game) => cell(game.grid()),
            Self::Staircase(_) => format!("{} from step {first}", mv.count()),
            Self::Rows(rows) if rows.rule() == RowRule::Dawson => format!("cell {}", rows.centre(mv) + 1),
            Self::Rows(_) if mv.count() == 1 => format!("pin {first}"),
            Self::Rows(_) => format!("pins {first}-{}", mv.place() + mv.count()),
            Self::Grundy(piles) => {
                let [stones, smaller, larger] = piles.split(mv);
                format!("split {stones} into {smaller} and {larger}")
            }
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
        if let Some(position) = self.nim() {
            return position.fmt(f);
        }
        // Piles with no word among them would be read as one list.
        let is_bare = |part: &Part| matches!(part, Part::Nim(nim) if *nim.rule() == Rule::Any && nim.piles().len() > 1);
        let rule = if self.parts().iter().all(is_bare) { " take any" } else { "" };
        self.parts().iter().format_with(" + ", |part, write| write(&format_args!("{part}{rule}"))).fmt(f)?;
        write_ending(self.ending(), f)
    }
}

impl Display for Part {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Self::Nim(position) = self {
            return position.fmt(f);
        }
        self.game().form().map_or(Ok(()), |(ruleset, layout)| {
            let (before, after) = ruleset.words();
            before.into_iter().chain([layout.to_string()]).chain(after).format(" ").fmt(f)
        })
    }
}

impl Ruleset {
    /// What is written before a game's layout, and what after it.
    fn words(self) -> (Option<String>, Option<String>) {
        let name = |name: &str| (Some(name.into()), None);
        match self {
            Self::Rows(RowRule::Kayles) => name("kayles"),
            Self::Rows(RowRule::Dawson) | Self::DawsonGrid => name("dawson"),
            Self::Chomp => name("chomp"),
            Self::Rows(RowRule::Octal(code)) => name(&format!("octal 0.{code}")),
            Self::Grundy => name("grundy"),
            Self::Amounts(rule) => (None, Some(format!("take {rule}"))),
            Self::Wythoff => name("wythoff"),
            Self::Moore { reach } => {
                (Some("moore".into()), Some(format!("from {reach} {}", if reach == 1 { "pile" } else { "piles" })))
            }
            Self::Staircase => name("staircase"),
        }
    }
}

impl Display for Ruleset {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (before, after) = self.words();
        let grid = (*self == Self::DawsonGrid).then(|| "grid".into());
        before.into_iter().chain(after).chain(grid).format(" ").fmt(f)
    }
}

impl Display for Layout {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sizes(sizes) => sizes.iter().format(" ").fmt(f),
            Self::Grid(grid) => grid.fmt(f),
        }
    }
}

impl Display for Draw {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Limit => f.write_str("limit"),
            Self::Piles => f.write_str("piles"),
            Self::Random => f.write_str("random"),
            Self::Game(ruleset) => ruleset.fmt(f),
            Self::Sum => f.write_str("sum"),
        }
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

impl Display for Source {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Given(position) => position.fmt(f),
            Self::Drawn(draw, ending) => draw.fmt(f).and_then(|()| write_ending(*ending, f)),
        }
    }
}

impl Display for Setup {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.source.fmt(f)?;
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
            write!(f, " {source}")?;
        }
        if let Some(clock) = self.clock {
            write!(f, " clock {clock}")?;
        }
        if self.repeat == Repeat::Weekly {
            f.write_str(" weekly")?;
        }
        self.start.as_ref().map_or(Ok(()), |start| write!(f, " {start}"))
    }
}

impl<Start: Display> Display for Question<Start> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(start) => start.fmt(f),
            Self::Which(range) => write!(f, "which {range}"),
        }
    }
}

impl Display for SetPlan {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.questions.iter().format(" | ").fmt(f)?;
        self.due.as_ref().map_or(Ok(()), |due| write!(f, " due {due}"))
    }
}
