//! The descriptions of commands, and the names of suggestions.

use super::catalogue::{LOADER, t};
use super::{rules, tournament};
use crate::game::notation::REMARK;
use crate::game::setup::Source;
use crate::host::Suggestion;

/// Discord's limit on a suggestion's name and on its value.
const SUGGESTION_LENGTH: usize = 100;

/// The description that a command, a group or an option declares by its key.
pub fn describe(key: &str) -> String {
    LOADER.get(key)
}

/// A suggestion's name and value, which parse alike, unless its words are too long to offer.
pub fn suggestion(suggestion: &Suggestion) -> Option<(String, String)> {
    let (value, remark) = match suggestion {
        Suggestion::Game(setup) => {
            let piles = match &setup.source {
                Source::Given(position) if position.count().is_none() => {
                    t!("suggest-piles", piles = position.piles().len()) + " "
                }
                _ => String::new(),
            };
            (setup.to_string(), piles + &rules::of_source(&setup.source))
        }
        Suggestion::Plan(plan) => (plan.to_string(), tournament::system(plan).replace("**", "")),
        Suggestion::Set(plan) => (plan.to_string(), t!("suggest-set", count = plan.sources.len())),
        Suggestion::Time(time) => return Some((time.to_string(), time.to_string())),
        Suggestion::Off => return Some(("off".into(), "off".into())),
        Suggestion::Move(mv, position) => match rules::spoken(position, *mv) {
            Some(numbers) => (mv.count.to_string(), t!("suggest-says", numbers = numbers)),
            None => (mv.to_string(), t!("suggest-leaves", stones = position.after(*mv).stones(mv.pile))),
        },
    };
    let names = [format!("{value} {REMARK} {remark}"), value.clone()];
    names.into_iter().find(|name| name.chars().count() <= SUGGESTION_LENGTH).map(|name| (name, value))
}
