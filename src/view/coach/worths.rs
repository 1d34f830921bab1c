//! Teaching a game as Nim in disguise: find the worth of each of its pieces, and then pair the worths up.

use itertools::Itertools;

use super::{Coach, tables};
use crate::family::{Part, Sum, SumMove};
use crate::game::Language;
use crate::nim::explain::{PowerPairs, Twist};
use crate::nim::{Ending, Period};
use crate::view::games::{self, Teaching};
use crate::view::text::catalogue::{numbers, t, t_if};

/// How many sizes the table shows in an explanation, and on the page behind it.
const SHORT_TABLE: usize = 32;
const LONG_TABLE: usize = 80;
const MOST_SIZES_LISTED: usize = 12;

/// A game whose piles or rows each have a worth that goes by their size.
pub struct Tabled<'a> {
    /// How a worth is found.
    pub rule: String,
    /// The worth of each size, at least up to the largest here.
    pub worths: &'a [u16],
    pub period: Option<Period>,
    /// The sizes in a position of this game.
    pub sizes: fn(&Sum) -> Vec<u16>,
}

impl Tabled<'_> {
    pub fn teaching(&self, coach: &Coach) -> Teaching {
        let has_rows = matches!(coach.position.alone(), Some(Part::Rows(_)));
        let pieces = Pieces {
            of: &|position| (self.sizes)(position).into_iter().map(|size| (size, self.worth(size))).collect(),
            name: &|size| t_if!(coach.language, has_rows, "piece-row", "piece-pile-of", size = size),
        };
        self.with(coach, [aim(coach, &pieces), paired(coach, &pieces), why(coach)])
    }

    /// For a single pile that never splits, where there is nothing to pair.
    pub fn teaching_of_one(&self, coach: &Coach, stones: u16) -> Teaching {
        let language = coach.language;
        let cold_worth = u16::from(coach.position.ending() == Ending::Misere);
        let aim = t!(language, "advice-leave-worth", worth = cold_worth);
        let cold = numbers(language, &(0..=stones).filter(|&size| self.worth(size) == cold_worth).collect_vec());
        let found = format!("{aim}\n{}", t!(language, "cold-sizes", numbers = cold));
        let end = t_if!(language, cold_worth == 0, "why-worth-nothing", "why-worth-one");
        self.with(coach, [aim, found, format!("{end}\n{}", t!(language, "why-names-worths"))])
    }

    fn worth(&self, size: u16) -> u16 {
        self.worths[usize::from(size)]
    }

    /// Puts the rule and the table before a method, a reason and an argument.
    fn with(&self, coach: &Coach, [method, reason, why]: [String; 3]) -> Teaching {
        let (language, sizes) = (coach.language, (self.sizes)(coach.position));
        let largest = usize::from(sizes.iter().copied().max().unwrap_or(0));
        let table = |most: usize| {
            let period = self.period.filter(|_| most == LONG_TABLE || largest > most);
            let pattern =
                period.map(|period| t!(language, "pattern-proved", from = period.from, length = period.length));
            let table = tables::worths(language, 1, &self.worths[1..=largest.min(most)]);
            [self.rule.clone(), table].into_iter().chain(pattern).join("\n")
        };
        let mut listed = sizes.iter().filter(|&&size| size > 0).unique();
        let lines = listed.by_ref().take(MOST_SIZES_LISTED);
        let lines =
            lines.map(|&size| t!(language, "value-line", stones = size, value = self.worth(size))).collect_vec();
        let lines = lines.into_iter().chain(listed.next().map(|_| "…".into())).join(" · ");
        Teaching {
            method: format!("{}\n{method}", table(SHORT_TABLE)),
            reason: coach.whose(format!("{}\n{lines}\n{reason}", table(SHORT_TABLE))),
            why: format!("{}\n\n{why}", table(LONG_TABLE)),
        }
    }
}

/// The things in a position whose worths are paired up, such as its rows or its parts.
pub struct Pieces<'a> {
    /// The number that each is known by, and its worth.
    pub of: &'a dyn Fn(&Sum) -> Vec<(u16, u16)>,
    /// What the one with this number is called.
    pub name: &'a dyn Fn(u16) -> String,
}

impl Pieces<'_> {
    fn pairing(&self, position: &Sum) -> PowerPairs {
        PowerPairs::new((self.of)(position).into_iter().map(|(_, worth)| worth).collect(), position.ending())
    }

    /// The piece that a move changes.
    fn changed(&self, position: &Sum, mv: SumMove) -> Option<(u16, u16)> {
        let (before, after) = ((self.of)(position), (self.of)(&position.after(mv)).into_iter().counts());
        let counts = before.iter().counts();
        before.iter().copied().find(|piece| counts.get(piece) > after.get(piece))
    }
}

/// What to aim for.
pub fn aim(coach: &Coach, pieces: &Pieces) -> String {
    let language = coach.language;
    match pieces.pairing(coach.position).twist {
        None => t!(language, "advice-pairs-worth"),
        Some(Twist::Later) => {
            format!("{}\n{}", t!(language, "advice-pairs-worth"), t!(language, "advice-twist-later-worth"))
        }
        Some(Twist::Now | Twist::Singles(_)) => t!(language, "advice-twist-worth"),
    }
}

/// The aim, the pairing as it stands, and the working of a move that does what is asked.
pub fn paired(coach: &Coach, pieces: &Pieces) -> String {
    let &Coach { language, position, solver } = coach;
    let pairing = pieces.pairing(position);
    let is_twist = matches!(pairing.twist, Some(Twist::Now | Twist::Singles(_)));
    // A move that raises a worth may win too, but it is not the one being taught.
    let lowered = |mv| pieces.changed(position, mv).filter(|(_, worth)| worth & pairing.biggest_left_over() != 0);
    let is_taught = |&mv: &SumMove| {
        if is_twist {
            pieces.pairing(&position.after(mv)).values.iter().all(|&worth| worth <= 1)
        } else {
            lowered(mv).is_some()
        }
    };
    let best = solver.winning_moves(position).find(is_taught).or_else(|| solver.winning_moves(position).next());

    let has_table = !is_twist && pairing.values.iter().any(|&worth| worth > 0);
    let named = |mv| games::named(language, position, mv);
    let outcome = match (best.map(|mv| (mv, lowered(mv))), pairing.twist) {
        (Some((mv, Some((number, worth)))), _) if !is_twist => {
            let left = pieces.pairing(&position.after(mv)).values;
            let check = (left.len() > 1).then(|| t!(language, "work-leaves", worths = left.iter().join(" ")));
            let steps = steps(language, &pairing, (pieces.name)(number), worth);
            [steps, t!(language, "work-move", action = named(mv))].into_iter().chain(check).join("\n")
        }
        (Some((mv, _)), _) => t!(language, "worths-move", action = named(mv)),
        (None, Some(Twist::Singles(ones))) => t!(language, "twist-lost", ones = ones),
        (None, _) => t!(language, "pairs-losing"),
    };
    [aim(coach, pieces)]
        .into_iter()
        .chain(has_table.then(|| tables::pairing(language, &pairing)))
        .chain([outcome])
        .join("\n")
}

/// The first two steps of working a move out: which piece to change, and what its `worth` must become.
pub fn steps(language: Language, pairing: &PowerPairs, piece: String, worth: u16) -> String {
    let (left, group) = (pairing.left_over, pairing.biggest_left_over());
    t!(language, "work-worth", left = left, group = group, piece = piece, worth = worth, wanted = worth ^ left)
}

/// Why worths can be paired like piles.
pub fn why(coach: &Coach) -> String {
    let language = coach.language;
    format!("{}\n\n{}\n{}", t!(language, "why-disguise"), why_pairs(coach), t!(language, "why-names-worths"))
}

/// Why pairing wins.
pub fn why_pairs(&Coach { language, position, .. }: &Coach) -> String {
    let end = t_if!(language, position.ending() == Ending::Normal, "why-pairs-to-the-end", "why-twist-worth");
    format!("{}\n\n{end}", t!(language, "why-pairs"))
}
