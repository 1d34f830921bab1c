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
        Source::Given(ref position) => of_position(position),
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
    let from = if position.piles().len() > 1 { t!("rule-from-one-pile") } else { String::new() };
    match *position.rule() {
        Rule::Any => t!("rule-any", from = from),
        Rule::UpTo(max) => t!("rule-amounts", amounts = span(1, max), from = from),
        Rule::Only(ref set) => t!("rule-amounts", amounts = one_of(set.amounts()), from = from),
        Rule::Count { max, .. } => t!("rule-count", max = max, amounts = span(1, max)),
        Rule::Fibonacci { limit } if limit + 1 == position.stones(0) => t!("rule-fibonacci-start"),
        Rule::Fibonacci { .. } => t!("rule-fibonacci"),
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

/// "took 2 from pile 1"
pub fn did(before: &Position, mv: Move) -> String {
    match spoken(before, mv) {
        Some(numbers) => t!("move-said", numbers = numbers),
        None if before.piles().len() == 1 => t!("move-took", count = mv.count),
        None => t!("move-took-from", count = mv.count, pile = mv.pile_number()),
    }
}

/// "take 2 from pile 1"
pub fn to_do(before: &Position, mv: Move) -> String {
    match spoken(before, mv) {
        Some(numbers) => t!("do-say", numbers = numbers),
        None if before.piles().len() == 1 => t!("do-take", count = mv.count),
        None => t!("do-take-from", count = mv.count, pile = mv.pile_number()),
    }
}

/// Moves as they are typed: "take 2 from 1, take 1 from 3".
pub fn typed(moves: &[Move]) -> String {
    moves.iter().map(|mv| t!("move-short", count = mv.count, pile = mv.pile_number())).join(", ")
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
