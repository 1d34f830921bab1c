//! The descriptions of commands, and the names of suggestions.

use super::catalogue::t;
use super::rules;
use crate::game::notation::REMARK;
use crate::game::setup::Source;
use crate::host::{Suggestion, TextOption, Verb};

/// Discord's limit on a suggestion's name and on its value.
const SUGGESTION_LENGTH: usize = 100;

pub fn root() -> String {
    t!("command-nim")
}

pub fn describe(verb: Verb) -> String {
    match verb {
        Verb::Start => t!("command-start"),
        Verb::Take => t!("command-take"),
        Verb::Challenge => t!("command-challenge"),
        Verb::Open => t!("command-open"),
        Verb::Explain => t!("command-explain"),
        Verb::Board => t!("command-board"),
        Verb::Resign => t!("command-resign"),
        Verb::Help => t!("command-help"),
        Verb::Hint => t!("command-hint"),
        Verb::Review => t!("command-review"),
        Verb::Learn => t!("command-learn"),
        Verb::Puzzle => t!("command-puzzle"),
        Verb::Rated => t!("command-rated"),
        Verb::Leaderboard => t!("command-leaderboard"),
        Verb::Stats => t!("command-stats"),
        Verb::Abort => t!("command-abort"),
        Verb::Forget => t!("command-forget"),
    }
}

pub fn describe_person(verb: Verb) -> String {
    if matches!(verb, Verb::Challenge | Verb::Rated) { t!("option-opponent") } else { t!("option-player") }
}

pub fn describe_text(option: TextOption) -> String {
    match option {
        TextOption::Game => t!("option-game"),
        TextOption::Move => t!("option-move"),
    }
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
        Suggestion::Move(mv, position) => match rules::spoken(position, *mv) {
            Some(numbers) => (mv.count.to_string(), t!("suggest-says", numbers = numbers)),
            None => (mv.to_string(), t!("suggest-leaves", stones = position.after(*mv).stones(mv.pile))),
        },
    };
    let names = [format!("{value} {REMARK} {remark}"), value.clone()];
    names.into_iter().find(|name| name.chars().count() <= SUGGESTION_LENGTH).map(|name| (name, value))
}
