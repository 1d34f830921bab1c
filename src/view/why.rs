//! The page behind "Why it works": the argument first, and its names last.

use super::catalogue::t;
use super::{Screen, advice, reasons, rules, tables};
use crate::nim::explain::{Idea, Pairing, Twist};
use crate::nim::{Ending, Position, Rule};

pub fn page(position: &Position) -> Screen {
    let mut screen = Screen::from(t!("why-title"));
    match position.idea() {
        Idea::Pairs(pairing) if !position.is_last_move() => several_piles(&mut screen, position, &pairing),
        idea => one_pile(&mut screen, position, idea),
    }
    screen
}

fn several_piles(screen: &mut Screen, position: &Position, pairing: &Pairing) {
    if let Some(worth) = advice::worth(position) {
        screen.line(worth);
        if let Rule::Only(set) = position.rule() {
            let largest = position.piles().iter().copied().max().unwrap_or(0);
            screen.line(tables::values(position)).lines(reasons::pattern(set, largest));
        }
        screen.line(t!("why-worths")).line("");
    }
    match pairing.twist {
        None => screen.line(t!("why-pairs")).paragraph(t!("why-pairs-to-the-end")),
        Some(Twist::Later) => {
            screen.line(t!("why-pairs")).paragraph(advice::twist_later(position)).line(t!("why-twist-comes"))
        }
        Some(Twist::Now | Twist::Singles(_)) => screen.line(advice::twist(position)).paragraph(t!("why-twist")),
    };
    screen.line(t!("why-names"));
}

fn one_pile(screen: &mut Screen, position: &Position, idea: Idea) {
    let misere = position.ending() == Ending::Misere;
    let (lowest_cold, stones) = (u16::from(misere), position.lone_pile().map_or(0, |(_, stones)| stones));
    screen.line(t!("why-terms")).paragraph(if misere { t!("why-end-misere") } else { t!("why-end-normal") });
    match (idea, position.rule()) {
        _ if position.is_last_move() => screen.line(advice::last_move(position)),
        (Idea::Steps { step }, &Rule::Count { target, .. }) if stones < lowest_cold + step => {
            screen.line(t!("why-count-near", last = target - lowest_cold))
        }
        (Idea::Steps { step }, &Rule::Count { target, .. }) => {
            screen.line(t!("why-count", last = target - lowest_cold, step = step)).paragraph(advice::method(position))
        }
        (Idea::Steps { step }, _) => {
            let (next, hot) = (lowest_cold + step, rules::span(lowest_cold + 1, lowest_cold + step - 1));
            screen.line(t!("why-steps", cold = lowest_cold, hot = hot, next = next, step = step));
            screen.paragraph(advice::method(position))
        }
        (Idea::WholePile, _) => screen.line(t!("why-whole-pile", cold = lowest_cold)),
        (Idea::Table(set), _) => {
            screen.line(t!("why-table")).line(tables::built_upward(position)).lines(reasons::pattern(&set, stones))
        }
        (Idea::Fibonacci { .. }, _) => screen.paragraph(advice::method(position)).line(t!("why-fibonacci")),
        (Idea::Over | Idea::Pairs(_), _) => &mut *screen,
    };
    screen.line(t!("why-names-one-pile"));
}
