//! The page behind "Why it works": the argument first, and its names last.

use super::{advice, reasons, tables};
use crate::game::Language;
use crate::nim::explain::{Idea, PowerPairs, Twist};
use crate::nim::{Ending, Position, Rule};
use crate::view::Screen;
use crate::view::text::catalogue::{t, t_if};
use crate::view::text::rules;

pub fn page(language: Language, position: &Position) -> Screen {
    let mut screen = Screen::default();
    match position.idea() {
        Idea::Pairs(pairing) if !position.is_last_move() => several_piles(language, &mut screen, position, &pairing),
        idea => one_pile(language, &mut screen, position, idea),
    }
    screen
}

fn several_piles(language: Language, screen: &mut Screen, position: &Position, pairing: &PowerPairs) {
    if let Some(worth) = advice::worth(language, position) {
        screen.line(worth);
        if let Rule::Only(set) = position.rule() {
            let largest = position.piles().iter().copied().max().unwrap_or(0);
            screen.line(tables::values(language, position)).lines(reasons::pattern(language, set, largest));
        }
        screen.line(t!(language, "why-worths")).line("");
    }
    match pairing.twist {
        None => screen.line(t!(language, "why-pairs")).paragraph(t!(language, "why-pairs-to-the-end")),
        Some(Twist::Later) => screen
            .line(t!(language, "why-pairs"))
            .paragraph(advice::twist_later(language, position))
            .line(t!(language, "why-twist-comes")),
        Some(Twist::Now | Twist::Singles(_)) => {
            let why = t_if!(language, *position.rule() == Rule::Any, "why-twist", "why-twist-worth");
            screen.line(advice::twist(language, position)).paragraph(why)
        }
    };
    screen.line(t!(language, "why-names"));
}

fn one_pile(language: Language, screen: &mut Screen, position: &Position, idea: Idea) {
    let misere = position.ending() == Ending::Misere;
    let (lowest_cold, stones) = (u16::from(misere), position.lone_pile().map_or(0, |(_, stones)| stones));
    screen.line(t!(language, "why-terms")).paragraph(t_if!(language, misere, "why-end-misere", "why-end-normal"));
    match (idea, position.rule()) {
        _ if position.is_last_move() => screen.line(advice::last_move(language, position)),
        (Idea::Steps { step }, &Rule::Count { target, .. }) if stones < lowest_cold + step => {
            screen.line(t!(language, "why-count-near", last = target - lowest_cold))
        }
        (Idea::Steps { step }, &Rule::Count { target, .. }) => screen
            .line(t!(language, "why-count", last = target - lowest_cold, step = step))
            .paragraph(advice::method(language, position)),
        (Idea::Steps { step }, _) => {
            let (next, hot) = (lowest_cold + step, rules::span(language, lowest_cold + 1, lowest_cold + step - 1));
            screen.line(t!(language, "why-steps", cold = lowest_cold, hot = hot, next = next, step = step));
            screen.paragraph(advice::method(language, position))
        }
        (Idea::WholePile, _) => screen.line(t!(language, "why-whole-pile", cold = lowest_cold)),
        (Idea::Table(set), _) => screen
            .line(t!(language, "why-table"))
            .line(tables::built_upward(language, position))
            .lines(reasons::pattern(language, &set, stones)),
        (Idea::Fibonacci { .. }, _) => {
            screen.paragraph(advice::method(language, position)).line(t!(language, "why-fibonacci"))
        }
        (Idea::Over | Idea::Pairs(_), _) => &mut *screen,
    };
    screen.line(t!(language, "why-names-one-pile"));
}
