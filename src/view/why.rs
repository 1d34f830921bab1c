//! The page behind "Why it works": the argument first, and its names last.

use super::catalogue::t;
use super::{Screen, reasons, rules, tables};
use crate::nim::explain::Idea;
use crate::nim::{Ending, Position, Rule};

pub fn page(position: &Position) -> Screen {
    let mut screen = Screen::from(t!("why-title"));
    let misere = position.ending() == Ending::Misere;
    let idea = position.idea();
    if let Idea::Pairs(_) = idea {
        if let Rule::Only(set) = position.rule() {
            screen.line(t!("why-values-set")).line(tables::values(position)).lines(reasons::pattern(set));
        }
        if *position.rule() != Rule::Any {
            screen.line(t!("why-worths")).line("");
        }
        screen.line(t!("why-pairs"));
        if misere {
            screen.paragraph(t!("why-misere"));
        }
        screen.line(t!("why-names"));
        return screen;
    }
    let lowest_cold = u16::from(misere);
    screen.line(t!("why-terms")).paragraph(if misere { t!("why-end-misere") } else { t!("why-end-normal") });
    match (idea, position.rule()) {
        (Idea::Steps { step }, &Rule::Count { target, .. }) => {
            screen.line(t!("why-count", last = target - lowest_cold, step = step))
        }
        (Idea::Steps { step }, _) => {
            let (next, hot) = (lowest_cold + step, rules::span(lowest_cold + 1, lowest_cold + step - 1));
            screen.line(t!("why-steps", cold = lowest_cold, hot = hot, max = step - 1, next = next, step = step))
        }
        (Idea::WholePile, _) => screen.line(t!("why-whole-pile", cold = lowest_cold)),
        (Idea::Table(set), _) => {
            screen.line(t!("why-table")).line(tables::built_upward(position)).lines(reasons::pattern(&set))
        }
        (Idea::Fibonacci { .. }, _) => screen.paragraph(t!("why-fibonacci")),
        (Idea::Over | Idea::Pairs(_), _) => &mut screen,
    };
    screen.line(t!("why-names-one-pile"));
    screen
}
