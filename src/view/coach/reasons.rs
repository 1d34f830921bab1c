//! Why a position is won or lost, in its own numbers.

use itertools::Itertools;

use super::{advice, tables, worths};
use crate::game::Language;
use crate::nim::explain::{Idea, PowerPairs, Twist};
use crate::nim::{AmountSet, Ending, Move, Position, Verdict};
use crate::view::text::catalogue::{numbers, t};
use crate::view::text::rules;

pub fn reason(language: Language, position: &Position) -> String {
    let (verdict, stones) = (position.verdict(), position.lone_pile().map_or(0, |(_, stones)| stones));
    // A rule is given as an order, which the losing side cannot obey.
    let whose =
        |text| if verdict == Verdict::Losing { format!("{}\n{text}", t!(language, "reason-their-rule")) } else { text };
    match position.idea() {
        _ if position.is_last_move() => advice::last_move(language, position),
        Idea::Over | Idea::WholePile => advice::method(language, position),
        Idea::Steps { step } => match position.count() {
            Some(count) => counting(language, position, step, count + stones),
            None => whose(steps(language, position, step, stones)),
        },
        Idea::Table(set) => {
            let cold = numbers(language, &cold_sizes(position));
            let reason = match verdict {
                Verdict::Winning => t!(language, "reason-table-winning", numbers = cold),
                Verdict::Losing => t!(language, "reason-table-losing", numbers = cold, stones = stones),
            };
            [reason].into_iter().chain(pattern(language, &set, stones)).join("\n")
        }
        Idea::Fibonacci { parts, limit } => whose(fibonacci(language, position, &parts, limit)),
        Idea::Pairs(pairing) => whose(pairs(language, position, &pairing)),
    }
}

/// The cold sizes of a lone pile, from the present one down.
fn cold_sizes(position: &Position) -> Vec<u16> {
    let cold = position.number_line().into_iter().filter(|mark| mark.verdict == Verdict::Losing);
    cold.rev().map(|mark| mark.stones).collect()
}

/// The cold sizes that the game has yet to pass.
fn cold_ahead(position: &Position) -> Vec<u16> {
    cold_sizes(position).split_off(usize::from(position.verdict() == Verdict::Losing))
}

fn steps(language: Language, position: &Position, step: u16, stones: u16) -> String {
    let ahead = cold_ahead(position);
    let outcome = match (position.verdict(), position.ending(), &ahead[..]) {
        (Verdict::Winning, _, [_]) => t!(language, "reason-steps-winning-last"),
        (Verdict::Winning, ..) => t!(language, "reason-steps-winning", numbers = numbers(language, &ahead)),
        (Verdict::Losing, Ending::Normal, [_]) => t!(language, "reason-steps-losing-last", stones = stones),
        (Verdict::Losing, ..) => {
            t!(language, "reason-steps-losing", stones = stones, numbers = numbers(language, &ahead))
        }
    };
    format!("{}\n{outcome}", advice::remainder(language, step, position.ending()))
}

fn counting(language: Language, position: &Position, step: u16, target: u16) -> String {
    let aims = cold_ahead(position).iter().map(|cold| target - cold).collect_vec();
    match (position.verdict(), &aims[..]) {
        (Verdict::Winning, &[aim]) if aim == target => t!(language, "reason-count-reach", target = target),
        (Verdict::Winning, &[aim]) => t!(language, "reason-count-stop", aim = aim, target = target),
        (Verdict::Winning, _) => t!(language, "reason-count-winning", numbers = numbers(language, &aims), step = step),
        (Verdict::Losing, &[aim]) => t!(language, "reason-count-losing-last", aim = aim),
        (Verdict::Losing, _) => t!(language, "reason-count-losing", numbers = numbers(language, &aims), step = step),
    }
}

fn fibonacci(language: Language, position: &Position, parts: &[u16], limit: u16) -> String {
    let (total, smallest) = (parts.iter().sum::<u16>(), parts.last().copied().unwrap_or(0));
    let sum = if let [_] = parts {
        t!(language, "fibonacci-single", total = total)
    } else {
        t!(language, "fibonacci-sum", total = total, parts = parts.iter().join(" + "), smallest = smallest)
    };
    let outcome = match position.verdict() {
        Verdict::Winning => t!(language, "fibonacci-winning", smallest = smallest, limit = limit),
        Verdict::Losing => t!(language, "fibonacci-losing", limit = limit),
    };
    [advice::method(language, position), sum, outcome].join("\n")
}

/// The set's period, where one is proved and a pile of `stones` is big enough to show it.
pub fn pattern(language: Language, set: &AmountSet, stones: u16) -> Option<String> {
    let period = set.period().filter(|period| period.from + period.length <= stones.into())?;
    Some(t!(language, "pattern-proved", from = period.from, length = period.length))
}

/// The line that says what each pile is worth.
pub fn worth_of_each(language: Language, position: &Position) -> String {
    let piles = position.piles().iter().filter(|&&stones| stones > 0);
    piles.map(|&stones| t!(language, "value-line", stones = stones, value = position.value(stones))).join(" · ")
}

fn pairs(language: Language, position: &Position, pairing: &PowerPairs) -> String {
    let mut lines = Vec::new();
    if let Some(worth) = advice::worth(language, position) {
        lines.extend([worth, worth_of_each(language, position)]);
    }
    let is_twist = matches!(pairing.twist, Some(Twist::Now | Twist::Singles(_)));
    // A move that raises a pile's worth may win too, but it is not the one being taught.
    let rank = |&mv: &Move| {
        let (after, pile) = (position.after(mv), usize::from(mv.pile));
        let misses_twist = is_twist && after.piles().iter().any(|&stones| after.value(stones) > 1);
        (misses_twist, after.value(after.stones(mv.pile)) > pairing.values[pile])
    };
    let best = position.winning_moves().into_iter().min_by_key(rank);

    if let Some(twist @ (Twist::Now | Twist::Singles(_))) = pairing.twist {
        lines.push(advice::twist(language, position));
        lines.extend(match (best, twist) {
            (Some(mv), _) => {
                let piles = rules::piles(&position.after(mv));
                Some(t!(language, "twist-move", count = mv.count, pile = mv.pile_number(), piles = piles))
            }
            (None, Twist::Singles(ones)) => Some(t!(language, "twist-lost", ones = ones)),
            (None, _) => None,
        });
        return lines.join("\n");
    }
    lines.push(advice::pairs(language, position));
    lines.extend(pairing.values.iter().any(|&value| value > 0).then(|| tables::pairing(language, pairing)));
    lines.push(best.map_or_else(|| t!(language, "pairs-losing"), |mv| worked(language, position, pairing, mv)));
    lines.extend(pairing.twist.map(|_| advice::twist_later(language, position)));
    lines.join("\n")
}

/// How a winning move follows from what is left over: which pile to change, what it must become, and what to take.
fn worked(language: Language, position: &Position, pairing: &PowerPairs, mv: Move) -> String {
    let (pile, stones, left) = (mv.pile_number(), position.stones(mv.pile), position.stones(mv.pile) - mv.count);
    let steps = if position.needs_values() {
        let name = t!(language, "piece-pile", pile = pile);
        let steps = worths::steps(language, pairing, name, pairing.values[usize::from(mv.pile)]);
        format!("{steps} {}", t!(language, "work-size", stones = left))
    } else {
        let (over, group) = (pairing.left_over, pairing.biggest_left_over());
        t!(language, "work-pile", left = over, group = group, pile = pile, stones = stones, wanted = left)
    };
    let piles = rules::piles(&position.after(mv));
    let take = t!(language, "work-take", stones = stones, left = left, count = mv.count, pile = pile, piles = piles);
    format!("{steps}\n{take}")
}
