//! Reads what people type: games, moves, tournaments, sets and times, in every language.
//!
//! ```text
//! text --lexer, with the typist's vocabulary--> tokens --rules--> Setup | Move | Plan | SetPlan | Schedule
//! ```
//!
//! Every token is consumed by a rule, or the line is refused with that token quoted as it was typed. Stored text never
//! comes here: `game::notation` reads it.

mod calendar;
mod cursor;
mod duration;
mod flaw;
mod fold;
mod game;
mod lexer;
mod library;
mod moves;
mod named;
mod options;
mod parts;
mod piles;
mod plan;
mod punctuation;
mod range;
mod reader;
mod set;
mod spelling;
mod start;
mod takes;
mod time_of_day;
mod title;
mod vocabulary;
mod when;
mod word;
mod zone;

#[cfg(test)]
mod tests;

use itertools::Itertools;

pub use calendar::{Here, Schedule};
pub use flaw::{Flaw, MoveFlaw, PlanFlaw, RangeFlaw, SetFlaw, TimeFlaw, TitleFlaw, Unclear};
pub use fold::fold;
pub use lexer::REMARK;
pub use range::Explained;
pub use start::Usual;

use crate::family::{Sum, SumMove};
use crate::game::Language;
use crate::game::learning::exercise::SetPlan;
use crate::game::setup::{Setup, TimeControl};
use crate::game::title::Titled;
use crate::game::tournament::Plan;
use crate::game::when::When;
use cursor::Cursor;
use duration::Spare;
use flaw::Fault;
use lexer::Scope;
use reader::{LineReader, Others};
use when::TimeUse;
use word::Word;

type Rules<'a, T> = Box<dyn Fn(Cursor<'_>) -> Result<T, Fault> + 'a>;

/// One kind of line, which is read as a `T`.
pub struct Grammar<'a, T> {
    scope: Scope,
    rules: Rules<'a, T>,
}

pub fn game(usual: Usual) -> Grammar<'static, Setup> {
    Grammar { scope: Scope::Games, rules: Box::new(move |line| start::setup(line, usual)) }
}

/// A game, or a range of them.
pub fn explained() -> Grammar<'static, Explained> {
    Grammar { scope: Scope::Games, rules: Box::new(range::explained) }
}

/// The moves that are legal in `position`.
pub fn moves(position: &Sum) -> Grammar<'_, SumMove> {
    Grammar { scope: Scope::Games, rules: Box::new(|line| moves::legal_move(line, position)) }
}

/// The part of `position` that a move is meant for, even if it is no legal move there.
pub fn part_meant(position: &Sum) -> Grammar<'_, u8> {
    Grammar { scope: Scope::Games, rules: Box::new(|line| moves::part_meant(line, position)) }
}

/// Any move that has a verb, as `take 2` does.
pub fn moves_with_verb() -> Grammar<'static, ()> {
    Grammar { scope: Scope::Games, rules: Box::new(moves::move_with_verb) }
}

pub fn tournament(here: &Here) -> Grammar<'_, Titled<Plan>> {
    Grammar { scope: Scope::Events, rules: Box::new(|line| plan::plan(line, here)) }
}

/// A tournament's start alone, as it is typed into a form. A blank gives `None`.
pub fn start_time(here: &Here) -> Grammar<'_, Option<When>> {
    let rules = |line: Cursor<'_>| {
        calendar::time_alone(line, TimeUse::Start)?.when(here, Plan::LONGEST_DELAY, PlanFlaw::TooFarOff)
    };
    Grammar { scope: Scope::GamesAndTimes, rules: Box::new(rules) }
}

/// The same for a set's due date.
pub fn due_time(here: &Here) -> Grammar<'_, Option<When>> {
    let rules =
        |line: Cursor<'_>| calendar::time_alone(line, TimeUse::Due)?.when(here, SetPlan::LONGEST, SetFlaw::TooFarOff);
    Grammar { scope: Scope::GamesAndTimes, rules: Box::new(rules) }
}

pub fn class_set(here: &Here) -> Grammar<'_, Titled<SetPlan>> {
    Grammar { scope: Scope::Events, rules: Box::new(|line| set::set(line, here)) }
}

pub fn daily(here: &Here) -> Grammar<'_, Schedule> {
    Grammar { scope: Scope::GamesAndTimes, rules: Box::new(|line| calendar::schedule(line, here)) }
}

/// A clock with no word before it, such as `3m+2s`.
pub fn clock() -> Grammar<'static, TimeControl> {
    let rules = |mut line: Cursor<'_>| {
        let control = line.optional(|c| duration::time_control(c, Spare::PartOfTime))?.flatten();
        control.filter(|_| line.is_at_end()).ok_or_else(|| Fault::overall(TimeFlaw::Clock))
    };
    Grammar { scope: Scope::Games, rules: Box::new(rules) }
}

/// A word that undoes a setting, such as `auto` or `off`.
pub fn reset() -> Grammar<'static, ()> {
    lone_word(&[Word::Auto, Word::Off])
}

/// The answer, in a rush, that no move wins.
pub fn cold() -> Grammar<'static, ()> {
    lone_word(&[Word::Cold])
}

fn lone_word(words: &'static [Word]) -> Grammar<'static, ()> {
    let rules = move |line: Cursor<'_>| {
        let is_alone = line.is(words) && line.ahead(1).past(words).past(Word::Mark).is_at_end();
        if is_alone { Ok(()) } else { Err(line.fault_here(Flaw::Misplaced)) }
    };
    Grammar { scope: Scope::Games, rules: Box::new(rules) }
}

impl<T: PartialEq> Grammar<'_, T> {
    /// Reads a line by someone whose Discord is in the language `typist`.
    pub fn read(&self, text: &str, typist: Language) -> Result<T, Unclear> {
        self.reader(typist, Others::Tried).read(text)
    }

    /// The same, where the reason for a refusal does not matter.
    pub fn accept(&self, text: &str, typist: Language) -> Option<T> {
        self.reader(typist, Others::Tried).accept(text)
    }

    /// Reads a line that is still being typed: as it stands, and then with its last word completed in each way.
    pub fn complete(&self, text: &str, typist: Language) -> Vec<T> {
        let reader = self.reader(typist, Others::Refused);
        let completed = spelling::completions(&reader.lexicon(), text);
        let mut found = reader
            .accept(text)
            .into_iter()
            .chain(completed.iter().filter_map(|text| reader.accept(text)))
            .collect_vec();
        if found.is_empty() {
            found.extend(self.accept(text, typist));
        }
        found
    }

    fn reader(&self, typist: Language, others: Others) -> LineReader<'_, T> {
        LineReader { typist, others, scope: self.scope, grammar: &self.rules }
    }
}
