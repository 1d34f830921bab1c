//! The one rule for help.
//!
//! No comparison of positions can tell which question gives an answer away: `3 5 7 2 2`, `3 5 7 max 7` and `2 5 7` all
//! give away `3 5 7`. So a first try at a puzzle or a set's position is a closed-book test. Its position is hidden until
//! it begins, and while it is open any question counts.

use crate::family::Sum;
use crate::game::{Game, GameId, HelpCost, UserId};

/// Shows that [`decide`] has allowed help. A page that advises cannot be built without one.
#[derive(Clone, Copy, Debug)]
pub struct Permit(());

#[cfg(test)]
impl Permit {
    pub const FOR_TESTS: Self = Self(());
}

/// Whether the asker has been warned, and has chosen to go on anyway.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    Given,
    NotGiven,
}

pub struct Asker {
    pub user: UserId,
    pub is_in_match: bool,
    /// Their live games, in every channel.
    pub games: Vec<Game>,
    pub consent: Consent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoHelp {
    InMatch,
    InRush(GameId),
    /// It would spoil this first try, and the asker has yet to agree to that.
    OpenTry(GameId),
}

/// Decides whether a person may have an explanation, a hint, a review, a lesson or a new game against the bot, which
/// tells them `about` these positions. With the permit come those of their games that now show that they had help.
pub fn decide(asker: Asker, about: &[Sum]) -> Result<(Permit, Vec<Game>), NoHelp> {
    if asker.is_in_match {
        return Err(NoHelp::InMatch);
    }
    if let Some(rush) = asker.games.iter().find(|game| game.rush().is_some()) {
        return Err(NoHelp::InRush(rush.id()));
    }
    let mut marked = Vec::new();
    for mut game in asker.games {
        let Some(side) = game.players().side_of(asker.user).filter(|&side| !game.had_help(side)) else { continue };
        let counts = match game.help_cost() {
            HelpCost::SpoilsTry if asker.consent == Consent::NotGiven => return Err(NoHelp::OpenTry(game.id())),
            HelpCost::SpoilsTry => true,
            HelpCost::Shown => game.is_revealed() && about.iter().any(|asked| asked.is_like(game.position())),
            HelpCost::Free | HelpCost::Closed => false,
        };
        if counts {
            game.note_help(side);
            marked.push(game);
        }
    }
    Ok((Permit(()), marked))
}
