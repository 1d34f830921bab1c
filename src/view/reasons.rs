//! Why a position is won or lost, in its own numbers, and the method without them.

use itertools::Itertools;

use super::catalogue::{capitalised, numbers, t};
use super::{rules, tables};
use crate::nim::explain::{Idea, Pairing, Twist};
use crate::nim::{AmountSet, Ending, Position, Rule, Verdict};

pub fn reason(position: &Position) -> String {
    let (verdict, ending) = (position.verdict(), position.ending());
    let stones = position.lone_pile().map_or(0, |(_, stones)| stones);
    match position.idea() {
        Idea::Over if verdict == Verdict::Losing => t!("reason-over-lost"),
        Idea::Over => t!("reason-over-won"),
        Idea::WholePile | Idea::Fibonacci { .. } | Idea::Steps { .. }
            if stones == 1 && ending == Ending::Misere && position.count().is_none() =>
        {
            t!("reason-last-stone")
        }
        Idea::WholePile if ending == Ending::Normal => t!("reason-whole-pile"),
        Idea::WholePile => t!("reason-leave-one"),
        Idea::Steps { step } => steps(position, step, stones),
        Idea::Table(set) => {
            let cold = numbers(&cold_sizes(position));
            let reason = match verdict {
                Verdict::Winning => t!("reason-table-winning", numbers = cold),
                Verdict::Losing => t!("reason-table-losing", numbers = cold, stones = stones),
            };
            [reason].into_iter().chain(pattern(&set)).join(" ")
        }
        Idea::Fibonacci { parts, limit } => {
            let (total, smallest) = (parts.iter().sum::<u16>(), parts.last().copied().unwrap_or(0));
            let aside = (ending == Ending::Misere).then(|| t!("fibonacci-misere", rest = total));
            let sum = t!("fibonacci-sum", total = total, parts = parts.iter().join(" + "));
            let outcome = match verdict {
                Verdict::Winning if parts.len() == 1 => t!("fibonacci-finish", limit = limit),
                Verdict::Winning => t!("fibonacci-winning", smallest = smallest, limit = limit),
                Verdict::Losing => t!("fibonacci-losing", smallest = smallest, limit = limit),
            };
            aside.into_iter().chain([sum, outcome]).join("\n")
        }
        Idea::Pairs(pairing) => pairs(position, &pairing),
    }
}

/// The cold sizes of a lone pile, from the present one down.
fn cold_sizes(position: &Position) -> Vec<u16> {
    let cold = position.number_line().into_iter().filter(|mark| mark.verdict == Verdict::Losing);
    cold.rev().map(|mark| mark.stones).collect()
}

fn steps(position: &Position, step: u16, stones: u16) -> String {
    let ahead = cold_sizes(position).into_iter().filter(|&cold| cold < stones).collect_vec();
    let verdict = position.verdict();
    if let Rule::Count { target, .. } = *position.rule() {
        let aims = numbers(&ahead.iter().map(|cold| target - cold).collect_vec());
        return match verdict {
            Verdict::Winning => t!("reason-count-winning", numbers = aims, step = step),
            Verdict::Losing if ahead.is_empty() => t!("reason-last-number", target = target),
            Verdict::Losing => t!("reason-count-losing", numbers = aims, step = step),
        };
    }
    let (kind, numbers) = (cold_kind(position.ending(), step), numbers(&ahead));
    match verdict {
        Verdict::Winning => t!("reason-steps-winning", kind = kind, numbers = numbers, step = step),
        Verdict::Losing => t!("reason-steps-losing", stones = stones, kind = kind, numbers = numbers, step = step),
    }
}

fn cold_kind(ending: Ending, step: u16) -> String {
    match ending {
        Ending::Normal => t!("steps-multiple", step = step),
        Ending::Misere => t!("steps-one-more", step = step),
    }
}

/// The set's period, where one is proved.
pub fn pattern(set: &AmountSet) -> Option<String> {
    set.period().map(|period| t!("pattern-proved", from = period.from, length = period.length))
}

fn pairs(position: &Position, pairing: &Pairing) -> String {
    let mut lines = Vec::new();
    let worths = match *position.rule() {
        Rule::UpTo(max) => Some(t!("values-limit", step = max + 1)),
        Rule::Only(_) => Some(t!("values-set")),
        _ => None,
    };
    if let Some(worths) = &worths {
        let piles = position.piles().iter().zip(&pairing.values).filter(|&(&stones, _)| stones > 0);
        let values = piles.map(|(&stones, &value)| t!("value-line", stones = stones, value = value)).join(", ");
        lines.push(format!("{worths} {values}."));
    }
    if pairing.values.iter().any(|&value| value > 0) {
        lines.push(if worths.is_some() { t!("pairs-split-values") } else { t!("pairs-split-piles") });
        lines.push(tables::pairing(pairing));
    }
    let left_over = match pairing.left_over {
        0 => t!("pairs-nothing"),
        left => t!("pairs-left-over", left = left),
    };
    // At the twist a move that raises a pile's worth may win too, but it is not the one being taught.
    let fits_twist = |after: &Position| after.piles().iter().all(|&stones| after.value(stones) <= 1);
    let moves = position.winning_moves().into_iter().map(|mv| (mv, position.after(mv)));
    let best = moves.min_by_key(|(_, after)| !fits_twist(after));
    let best = best.map(|(mv, after)| (capitalised(&rules::to_do(position, mv)), rules::piles(&after)));
    let has_worths = worths.is_some();
    let twist = match pairing.twist {
        Some(Twist::Now) if has_worths => Some(t!("twist-now-worth")),
        Some(Twist::Now) => Some(t!("twist-now")),
        Some(Twist::Singles(ones)) if has_worths => Some(t!("twist-singles-worth", ones = ones)),
        Some(Twist::Singles(ones)) => Some(t!("twist-singles", ones = ones)),
        Some(Twist::Later) | None => None,
    };
    let advice = match (&twist, best) {
        (Some(_), Some((action, piles))) => Some(t!("twist-move", action = action, piles = piles)),
        (Some(_), None) => None,
        (None, Some((action, piles))) => Some(t!("pairs-winning", action = action, piles = piles)),
        (None, None) => Some(t!("pairs-losing")),
    };
    lines.push([left_over].into_iter().chain(twist).chain(advice).join(" "));
    if pairing.twist == Some(Twist::Later) {
        lines.push(if has_worths { t!("twist-later-worth") } else { t!("twist-later") });
    }
    lines.join("\n")
}

/// How to think about the position, giving neither verdict nor move.
pub fn method(position: &Position) -> String {
    let misere = position.ending() == Ending::Misere;
    let parts = match (position.idea(), position.rule()) {
        (Idea::Steps { step }, &Rule::Count { target, .. }) => {
            vec![Some(t!("method-count", last = target - u16::from(misere), step = step))]
        }
        (Idea::Steps { step }, _) => {
            vec![Some(t!("method-steps", step = step, kind = cold_kind(position.ending(), step)))]
        }
        (Idea::Over | Idea::WholePile, _) => vec![Some(t!("method-whole-pile"))],
        (Idea::Table(_), _) => vec![Some(t!("method-table")), misere.then(|| t!("method-end-hot"))],
        (Idea::Fibonacci { .. }, _) => vec![misere.then(|| t!("method-set-aside")), Some(t!("method-fibonacci"))],
        (Idea::Pairs(_), rule) => {
            let worth = match *rule {
                Rule::UpTo(max) => Some(t!("method-worth-limit", step = max + 1)),
                Rule::Only(_) => Some(t!("method-worth-set")),
                _ => None,
            };
            vec![worth, Some(t!("method-pairs")), misere.then(|| t!("method-twist"))]
        }
    };
    parts.into_iter().flatten().join(" ")
}
