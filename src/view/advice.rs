//! The rules that tell a player how to find a winning move. Every screen takes its advice from here, and
//! `tests/advice.rs` follows each sentence to the letter.

use itertools::Itertools;

use super::catalogue::t;
use crate::nim::explain::{Idea, Twist};
use crate::nim::{Ending, Position, Rule};

/// How to find a winning move here, and from here on, with neither the verdict nor the move.
pub fn method(position: &Position) -> String {
    let ending = position.ending();
    match (position.idea(), position.rule()) {
        _ if position.is_last_move() => last_move(position),
        (Idea::Steps { step }, &Rule::Count { target, .. }) => {
            t!("advice-count", last = target - u16::from(ending == Ending::Misere), step = step)
        }
        (Idea::Steps { step }, _) => remainder(step, ending),
        (Idea::Over | Idea::WholePile, _) if ending == Ending::Normal => t!("advice-take-all"),
        (Idea::Over | Idea::WholePile, _) => t!("advice-leave-one"),
        (Idea::Table(_), _) if ending == Ending::Normal => t!("advice-table"),
        (Idea::Table(_), _) => t!("advice-table-misere"),
        (Idea::Fibonacci { .. }, _) if ending == Ending::Normal => t!("advice-fibonacci"),
        (Idea::Fibonacci { .. }, _) => t!("advice-fibonacci-misere"),
        (Idea::Pairs(pairing), _) => {
            let rules = match pairing.twist {
                None => vec![pairs(position)],
                Some(Twist::Later) => vec![pairs(position), twist_later(position)],
                Some(Twist::Now | Twist::Singles(_)) => vec![twist(position)],
            };
            worth(position).into_iter().chain(rules).join("\n")
        }
    }
}

/// For a position in which every move ends the game.
pub fn last_move(position: &Position) -> String {
    match (position.ending(), position.rule()) {
        (Ending::Normal, &Rule::Count { target, .. }) => t!("last-number-wins", target = target),
        (Ending::Misere, &Rule::Count { target, .. }) => t!("last-number-loses", target = target),
        (Ending::Normal, _) => t!("last-move-wins"),
        (Ending::Misere, _) => t!("last-move-loses"),
    }
}

pub fn remainder(step: u16, ending: Ending) -> String {
    match ending {
        Ending::Normal => t!("advice-remainder", step = step),
        Ending::Misere => t!("advice-remainder-misere", step = step),
    }
}

/// What a pile is worth, where that is not simply its stones.
pub fn worth(position: &Position) -> Option<String> {
    position.needs_values().then(|| match *position.rule() {
        Rule::UpTo(max) => t!("advice-worth-limit", step = max + 1),
        _ => t!("advice-worth-set"),
    })
}

pub fn pairs(position: &Position) -> String {
    if position.needs_values() { t!("advice-pairs-worth") } else { t!("advice-pairs") }
}

/// When the pairing of a misère game stops, and what takes its place.
pub fn twist_later(position: &Position) -> String {
    if position.needs_values() { t!("advice-twist-later-worth") } else { t!("advice-twist-later") }
}

/// The end of a misère game.
pub fn twist(position: &Position) -> String {
    if position.needs_values() { t!("advice-twist-worth") } else { t!("advice-twist") }
}
