//! Rules and moves in words.

use itertools::Itertools;

use super::catalogue::{all_of, list, one_of, sentences, t};
use crate::family::draw::Draw;
use crate::family::{PartMove, Sum};
use crate::game::Language;
use crate::game::setup::Source;
use crate::nim::{Ending, Level, Move, Position, Rule};
use crate::view::games;

pub fn of_source(language: Language, source: &Source) -> String {
    match *source {
        Source::Given(ref start) => match start.nim().map(Position::rule) {
            Some(&Rule::Fibonacci { limit }) => sentences(
                language,
                [t!(language, "rule-fibonacci-start", limit = limit), games::rules(language, start)],
            ),
            _ => games::rules(language, start),
        },
        Source::Drawn(draw, ending) => {
            let drawn = match draw {
                Draw::Limit => t!(language, "draw-limit"),
                Draw::Piles => t!(language, "draw-piles"),
                Draw::Random => t!(language, "draw-random"),
                Draw::Game(_) | Draw::Sum => {
                    let rules = draw.example(ending).map(|start| games::rules(language, &start));
                    return sentences(language, rules.into_iter().chain([t!(language, "draw-game")]));
                }
            };
            sentences(language, [drawn, last_stone(language, ending)])
        }
    }
}

pub fn last_stone(language: Language, ending: Ending) -> String {
    match ending {
        Ending::Normal => t!(language, "ending-stone-wins"),
        Ending::Misere => t!(language, "ending-stone-loses"),
    }
}

/// What a move may take.
pub fn takes(language: Language, position: &Position) -> String {
    match (position.rule(), position.piles().len()) {
        (Rule::Any, 1) => t!(language, "rule-any"),
        (Rule::Any, _) => t!(language, "rule-any-piles"),
        (&Rule::UpTo(max), 1) => t!(language, "rule-amounts", amounts = span(language, 1, max)),
        (&Rule::UpTo(max), _) => t!(language, "rule-amounts-piles", amounts = span(language, 1, max)),
        (Rule::Only(set), 1) => t!(language, "rule-amounts", amounts = one_of(language, set.amounts())),
        (Rule::Only(set), _) => t!(language, "rule-amounts-piles", amounts = one_of(language, set.amounts())),
        (&Rule::Count { max, .. }, _) => t!(language, "rule-count", max = max, amounts = span(language, 1, max)),
        (Rule::Fibonacci { .. }, _) => t!(language, "rule-fibonacci"),
    }
}

pub fn span(language: Language, first: u16, last: u16) -> String {
    match last - first {
        0 | 1 => one_of(language, &(first..=last).collect_vec()),
        _ => t!(language, "number-span", first = first, last = last),
    }
}

/// In the counting game, the numbers that a move says.
pub fn spoken(language: Language, before: &Position, mv: Move) -> Option<String> {
    let said = before.count()?;
    let (first, last) = (said + 1, said + mv.count);
    Some(if mv.count <= 6 { list(language, first..=last) } else { span(language, first, last) })
}

/// A sentence such as "@alice took 2 from pile 1."
pub fn moved(language: Language, player: String, before: &Position, mv: Move) -> String {
    match spoken(language, before, mv) {
        Some(numbers) => t!(language, "moved-said", player = player, numbers = numbers),
        None => took(language, player, before.piles(), mv.into()),
    }
}

/// The same, for any game in which a move takes from piles.
pub fn took(language: Language, player: String, piles: &[u16], mv: PartMove) -> String {
    match piles {
        [_] => t!(language, "moved-took", player = player, count = mv.count()),
        _ if mv.is_single() => {
            t!(language, "moved-took-from", player = player, count = mv.count(), pile = mv.place() + 1)
        }
        _ if is_long(mv) => t!(language, "moved-took-in-order", player = player, counts = in_order(piles, mv)),
        _ => t!(language, "moved-took-several", player = player, takes = several(language, mv)),
    }
}

/// Whether naming each pile would make a move too long for a menu.
fn is_long(mv: PartMove) -> bool {
    mv.takes().count() > 3
}

fn in_order(piles: &[u16], mv: PartMove) -> String {
    (0..).zip(piles).map(|(pile, _)| mv.count_at(pile)).join(" ")
}

fn several(language: Language, mv: PartMove) -> String {
    let takes = mv.takes().map(|(pile, count)| t!(language, "one-of-several", count = count, pile = pile + 1));
    all_of(language, &takes.collect_vec())
}

/// A move as an item of a list, which is never part of a sentence: "take 2 from pile 1", or "say 4, 5".
pub fn named(language: Language, before: &Position, mv: Move) -> String {
    spoken(language, before, mv).map_or_else(
        || taken(language, before.piles(), mv.into()),
        |numbers| t!(language, "move-say", numbers = numbers),
    )
}

/// The same by its amounts, for any game in which a move takes from piles.
pub fn taken(language: Language, piles: &[u16], mv: PartMove) -> String {
    match piles {
        [_] => t!(language, "move-take", count = mv.count()),
        _ if mv.is_single() => t!(language, "move-take-from", count = mv.count(), pile = mv.place() + 1),
        _ if is_long(mv) => t!(language, "move-take-in-order", counts = in_order(piles, mv)),
        _ => t!(language, "move-take-several", takes = several(language, mv)),
    }
}

/// The piles alone: "1 4 5".
pub fn piles(position: &Position) -> String {
    position.piles().iter().join(" ")
}

/// A position of a game whose rules are known: Nim's piles or its count, and else the notation.
pub fn briefly(position: &Sum) -> String {
    match position.nim() {
        Some(nim) => nim.count().map_or_else(|| piles(nim), |count| count.to_string()),
        None => position.to_string(),
    }
}

pub fn level(language: Language, level: Level) -> String {
    match level {
        Level::Easy => t!(language, "level-easy"),
        Level::Medium => t!(language, "level-medium"),
        Level::Hard => t!(language, "level-hard"),
    }
}
