//! The rules that tell a player how to find a winning move. Every screen takes its advice from here, and
//! `tests/advice.rs` follows each sentence to the letter.

use itertools::Itertools;

use crate::game::Language;
use crate::nim::explain::{Idea, Twist};
use crate::nim::{Ending, Position, Rule};
use crate::view::text::catalogue::{t, t_if};

/// How to find a winning move here, and from here on, with neither the verdict nor the move.
pub fn method(language: Language, position: &Position) -> String {
    let ending = position.ending();
    match (position.idea(), position.rule()) {
        _ if position.is_last_move() => last_move(language, position),
        (Idea::Steps { step }, &Rule::Count { target, .. }) => {
            t!(language, "advice-count", last = target - u16::from(ending == Ending::Misere), step = step)
        }
        (Idea::Steps { step }, _) => remainder(language, step, ending),
        (Idea::Over | Idea::WholePile, _) if ending == Ending::Normal => t!(language, "advice-take-all"),
        (Idea::Over | Idea::WholePile, _) => t!(language, "advice-leave-one"),
        (Idea::Table(_), _) if ending == Ending::Normal => t!(language, "advice-table"),
        (Idea::Table(_), _) => t!(language, "advice-table-misere"),
        (Idea::Fibonacci { .. }, _) if ending == Ending::Normal => t!(language, "advice-fibonacci"),
        (Idea::Fibonacci { .. }, _) => t!(language, "advice-fibonacci-misere"),
        (Idea::Pairs(pairing), _) => {
            let rules = match pairing.twist {
                None => vec![pairs(language, position)],
                Some(Twist::Later) => vec![pairs(language, position), twist_later(language, position)],
                Some(Twist::Now | Twist::Singles(_)) => vec![twist(language, position)],
            };
            worth(language, position).into_iter().chain(rules).join("\n")
        }
    }
}

/// For a position in which every move ends the game.
pub fn last_move(language: Language, position: &Position) -> String {
    match (position.ending(), position.rule()) {
        (Ending::Normal, &Rule::Count { target, .. }) => t!(language, "last-number-wins", target = target),
        (Ending::Misere, &Rule::Count { target, .. }) => t!(language, "last-number-loses", target = target),
        (Ending::Normal, _) => t!(language, "last-move-wins"),
        (Ending::Misere, _) => t!(language, "last-move-loses"),
    }
}

pub fn remainder(language: Language, step: u16, ending: Ending) -> String {
    match ending {
        Ending::Normal => t!(language, "advice-remainder", step = step),
        Ending::Misere => t!(language, "advice-remainder-misere", step = step),
    }
}

/// What a pile is worth, where that is not simply its stones.
pub fn worth(language: Language, position: &Position) -> Option<String> {
    position.needs_values().then(|| {
        if let Rule::UpTo(max) = *position.rule() {
            t!(language, "advice-worth-limit", step = max + 1)
        } else {
            t!(language, "advice-worth-set")
        }
    })
}

pub fn pairs(language: Language, position: &Position) -> String {
    t_if!(language, position.needs_values(), "advice-pairs-worth", "advice-pairs")
}

/// When the pairing of a misère game stops, and what takes its place.
pub fn twist_later(language: Language, position: &Position) -> String {
    t_if!(language, position.needs_values(), "advice-twist-later-worth", "advice-twist-later")
}

/// The end of a misère game.
pub fn twist(language: Language, position: &Position) -> String {
    t_if!(language, position.needs_values(), "advice-twist-worth", "advice-twist")
}
