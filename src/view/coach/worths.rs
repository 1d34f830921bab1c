//! Teaching a game as Nim in disguise: find the worth of each of its pieces, and then pair the worths up.

use itertools::Itertools;

use super::{Coach, tables};
use crate::family::Sum;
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
        let worths = |position: &Sum| (self.sizes)(position).into_iter().map(|size| self.worth(size)).collect();
        self.with(coach, [aim(coach, &worths), paired(coach, &worths), why(coach)])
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
            let table = tables::worths(language, &self.worths[..=largest.min(most)]);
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

/// What to aim for, given the worths of any position's pieces.
pub fn aim(coach: &Coach, worths: &dyn Fn(&Sum) -> Vec<u16>) -> String {
    let language = coach.language;
    match PowerPairs::new(worths(coach.position), coach.position.ending()).twist {
        None => t!(language, "advice-pairs-worth"),
        Some(Twist::Later) => {
            format!("{}\n{}", t!(language, "advice-pairs-worth"), t!(language, "advice-twist-later-worth"))
        }
        Some(Twist::Now | Twist::Singles(_)) => t!(language, "advice-twist-worth"),
    }
}

/// The aim, the pairing as it stands, and a move that does what is asked.
pub fn paired(coach: &Coach, worths: &dyn Fn(&Sum) -> Vec<u16>) -> String {
    let &Coach { language, position, solver } = coach;
    let pairing = PowerPairs::new(worths(position), position.ending());
    let is_twist = matches!(pairing.twist, Some(Twist::Now | Twist::Singles(_)));
    // A move that raises a worth may win too, but it is not the one being taught.
    let total = |worths: &[u16]| worths.iter().map(|&worth| u32::from(worth)).sum::<u32>();
    let fits = |after: &[u16]| {
        if is_twist { after.iter().all(|&worth| worth <= 1) } else { total(after) < total(&pairing.values) }
    };
    let moves = solver.winning_moves(position).take(50).map(|mv| (mv, worths(&position.after(mv))));
    let best = moves.min_by_key(|(_, after)| !fits(after));
    let best = best.map(|(mv, after)| (games::named(language, position, mv), after.iter().join(" ")));

    let has_table = !is_twist && pairing.values.iter().any(|&worth| worth > 0);
    let outcome = match (best, pairing.twist) {
        (Some((named, worths)), _) if is_twist || worths.is_empty() => t!(language, "worths-move", action = named),
        (Some((named, worths)), _) => {
            let aim = t!(language, "worths-winning", left = pairing.left_over, worths = worths);
            format!("{aim}\n{}", t!(language, "worths-move", action = named))
        }
        (None, Some(Twist::Singles(ones))) => t!(language, "twist-lost", ones = ones),
        (None, _) => t!(language, "pairs-losing"),
    };
    [aim(coach, worths)]
        .into_iter()
        .chain(has_table.then(|| tables::pairing(language, &pairing)))
        .chain([outcome])
        .join("\n")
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
