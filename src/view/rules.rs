//! Rules and moves in words.

use itertools::Itertools;

use super::catalogue::{one_of, t};
use crate::game::setup::Source;
use crate::nim::draw::Draw;
use crate::nim::{Ending, Level, Move, Position, Rule};

/// The rules in one line.
pub fn of_position(position: &Position) -> String {
    let ending = match (position.rule(), position.ending()) {
        (&Rule::Count { target, .. }, Ending::Normal) => t!("ending-count-wins", target = target),
        (&Rule::Count { target, .. }, Ending::Misere) => t!("ending-count-loses", target = target),
        // Without a 1 to take, a game can end with stones on the table.
        (Rule::Only(set), Ending::Normal) if !set.amounts().contains(&1) => t!("ending-move-wins"),
        (Rule::Only(set), Ending::Misere) if !set.amounts().contains(&1) => t!("ending-move-loses"),
        (_, ending) => last_stone(ending),
    };
    format!("{} {ending}", takes(position))
}

pub fn of_source(source: &Source) -> String {
    match *source {
        Source::Given(ref start) => match *start.rule() {
            Rule::Fibonacci { limit } => {
                format!("{} {}", t!("rule-fibonacci-start", limit = limit), of_position(start))
            }
            _ => of_position(start),
        },
        Source::Drawn(Draw::Limit, ending) => format!("{} {}", t!("draw-limit"), last_stone(ending)),
        Source::Drawn(Draw::Piles, ending) => format!("{} {}", t!("draw-piles"), last_stone(ending)),
        Source::Drawn(Draw::Random, ending) => format!("{} {}", t!("draw-random"), last_stone(ending)),
    }
}

fn last_stone(ending: Ending) -> String {
    match ending {
        Ending::Normal => t!("ending-stone-wins"),
        Ending::Misere => t!("ending-stone-loses"),
    }
}

/// What a move may take.
pub fn takes(position: &Position) -> String {
    match (position.rule(), position.piles().len()) {
        (Rule::Any, 1) => t!("rule-any"),
        (Rule::Any, _) => t!("rule-any-piles"),
        (&Rule::UpTo(max), 1) => t!("rule-amounts", amounts = span(1, max)),
        (&Rule::UpTo(max), _) => t!("rule-amounts-piles", amounts = span(1, max)),
        (Rule::Only(set), 1) => t!("rule-amounts", amounts = one_of(set.amounts())),
        (Rule::Only(set), _) => t!("rule-amounts-piles", amounts = one_of(set.amounts())),
        (&Rule::Count { max, .. }, _) => t!("rule-count", max = max, amounts = span(1, max)),
        (Rule::Fibonacci { .. }, _) => t!("rule-fibonacci"),
    }
}

pub fn span(first: u16, last: u16) -> String {
    match last - first {
        0 | 1 => one_of(&(first..=last).collect_vec()),
        _ => t!("number-span", first = first, last = last),
    }
}

/// In the counting game, the numbers that a move says.
pub fn spoken(before: &Position, mv: Move) -> Option<String> {
    let said = before.count()?;
    let (first, last) = (said + 1, said + mv.count);
    Some(if mv.count <= 6 { (first..=last).join(", ") } else { span(first, last) })
}

/// A sentence such as "@alice took 2 from pile 1."
pub fn moved(player: String, before: &Position, mv: Move) -> String {
    match spoken(before, mv) {
        Some(numbers) => t!("moved-said", player = player, numbers = numbers),
        None if before.piles().len() == 1 => t!("moved-took", player = player, count = mv.count),
        None => t!("moved-took-from", player = player, count = mv.count, pile = mv.pile_number()),
    }
}

/// A move as an item of a list, which is never part of a sentence: "take 2 from pile 1", or "say 4, 5".
pub fn named(before: &Position, mv: Move) -> String {
    spoken(before, mv).map_or_else(|| taken(before, mv), |numbers| t!("move-say", numbers = numbers))
}

/// The same, but by its amount in the counting game too.
pub fn taken(before: &Position, mv: Move) -> String {
    match before.piles() {
        [_] => t!("move-take", count = mv.count),
        _ => t!("move-take-from", count = mv.count, pile = mv.pile_number()),
    }
}

/// The piles alone: "1 4 5".
pub fn piles(position: &Position) -> String {
    position.piles().iter().join(" ")
}

pub fn level(level: Level) -> String {
    match level {
        Level::Easy => t!("level-easy"),
        Level::Medium => t!("level-medium"),
        Level::Hard => t!("level-hard"),
    }
}
