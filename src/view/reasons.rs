//! Why a position is won or lost, in its own numbers.

use itertools::Itertools;

use super::catalogue::{numbers, t};
use super::{advice, rules, tables};
use crate::nim::explain::{Idea, Pairing, Twist};
use crate::nim::{AmountSet, Ending, Position, Verdict};

pub fn reason(position: &Position) -> String {
    let (verdict, stones) = (position.verdict(), position.lone_pile().map_or(0, |(_, stones)| stones));
    // A rule is given as an order, which the losing side cannot obey.
    let whose = |text| if verdict == Verdict::Losing { format!("{}\n{text}", t!("reason-their-rule")) } else { text };
    match position.idea() {
        Idea::Over if verdict == Verdict::Losing => t!("reason-over-lost"),
        Idea::Over => t!("reason-over-won"),
        _ if position.is_last_move() => advice::last_move(position),
        Idea::WholePile => advice::method(position),
        Idea::Steps { step } => match position.count() {
            Some(count) => counting(position, step, count + stones),
            None => whose(steps(position, step, stones)),
        },
        Idea::Table(set) => {
            let cold = numbers(&cold_sizes(position));
            let reason = match verdict {
                Verdict::Winning => t!("reason-table-winning", numbers = cold),
                Verdict::Losing => t!("reason-table-losing", numbers = cold, stones = stones),
            };
            [reason].into_iter().chain(pattern(&set, stones)).join("\n")
        }
        Idea::Fibonacci { parts, limit } => whose(fibonacci(position, &parts, limit)),
        Idea::Pairs(pairing) => whose(pairs(position, &pairing)),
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

fn steps(position: &Position, step: u16, stones: u16) -> String {
    let ahead = cold_ahead(position);
    let outcome = match (position.verdict(), position.ending(), &ahead[..]) {
        (Verdict::Winning, _, [_]) => t!("reason-steps-winning-last"),
        (Verdict::Winning, ..) => t!("reason-steps-winning", numbers = numbers(&ahead)),
        (Verdict::Losing, Ending::Normal, [_]) => t!("reason-steps-losing-last", stones = stones),
        (Verdict::Losing, ..) => t!("reason-steps-losing", stones = stones, numbers = numbers(&ahead)),
    };
    format!("{}\n{outcome}", advice::remainder(step, position.ending()))
}

fn counting(position: &Position, step: u16, target: u16) -> String {
    let aims = cold_ahead(position).iter().map(|cold| target - cold).collect_vec();
    match (position.verdict(), &aims[..]) {
        (Verdict::Winning, &[aim]) if aim == target => t!("reason-count-reach", target = target),
        (Verdict::Winning, &[aim]) => t!("reason-count-stop", aim = aim, target = target),
        (Verdict::Winning, _) => t!("reason-count-winning", numbers = numbers(&aims), step = step),
        (Verdict::Losing, &[aim]) => t!("reason-count-losing-last", aim = aim),
        (Verdict::Losing, _) => t!("reason-count-losing", numbers = numbers(&aims), step = step),
    }
}

fn fibonacci(position: &Position, parts: &[u16], limit: u16) -> String {
    let (total, smallest) = (parts.iter().sum::<u16>(), parts.last().copied().unwrap_or(0));
    let sum = match parts {
        [_] => t!("fibonacci-single", total = total),
        _ => t!("fibonacci-sum", total = total, parts = parts.iter().join(" + "), smallest = smallest),
    };
    let outcome = match position.verdict() {
        Verdict::Winning => t!("fibonacci-winning", smallest = smallest, limit = limit),
        Verdict::Losing => t!("fibonacci-losing", limit = limit),
    };
    [advice::method(position), sum, outcome].join("\n")
}

/// The set's period, where one is proved and a pile of `stones` is big enough to show it.
pub fn pattern(set: &AmountSet, stones: u16) -> Option<String> {
    let period = set.period().filter(|period| period.from + period.length <= stones.into())?;
    Some(t!("pattern-proved", from = period.from, length = period.length))
}

fn pairs(position: &Position, pairing: &Pairing) -> String {
    let mut lines = Vec::new();
    if let Some(worth) = advice::worth(position) {
        let piles = position.piles().iter().zip(&pairing.values).filter(|&(&stones, _)| stones > 0);
        lines.push(worth);
        lines.push(piles.map(|(&stones, &value)| t!("value-line", stones = stones, value = value)).join(" · "));
    }
    // At the twist a move that raises a pile's worth may win too, but it is not the one being taught.
    let fits_twist = |after: &Position| after.piles().iter().all(|&stones| after.value(stones) <= 1);
    let moves = position.winning_moves().into_iter().map(|mv| (mv, position.after(mv)));
    let best = moves.min_by_key(|(_, after)| !fits_twist(after));
    let best = best.map(|(mv, after)| (mv.count, mv.pile_number(), rules::piles(&after)));

    if let Some(twist @ (Twist::Now | Twist::Singles(_))) = pairing.twist {
        lines.push(advice::twist(position));
        lines.extend(match (best, twist) {
            (Some((count, pile, piles)), _) => Some(t!("twist-move", count = count, pile = pile, piles = piles)),
            (None, Twist::Singles(ones)) => Some(t!("twist-lost", ones = ones)),
            (None, _) => None,
        });
        return lines.join("\n");
    }
    lines.push(advice::pairs(position));
    lines.extend(pairing.values.iter().any(|&value| value > 0).then(|| tables::pairing(pairing)));
    lines.push(match best {
        Some((count, pile, piles)) => {
            t!("pairs-winning", left = pairing.left_over, count = count, pile = pile, piles = piles)
        }
        None => t!("pairs-losing"),
    });
    lines.extend(pairing.twist.map(|_| advice::twist_later(position)));
    lines.join("\n")
}
