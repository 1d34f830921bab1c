//! The descriptions of commands, and the names of suggestions.

use i18n_embed::fluent::FluentLanguageLoader;

use super::text::catalogue::{sentences, t};
use super::text::rules;
use super::tournament;
use crate::family::{Sum, SumMove};
use crate::game::Language;
use crate::game::setup::Source;
use crate::grammar::{REMARK, Schedule};
use crate::host::Suggestion;
use crate::languages::{self, File};
use crate::nim::Move;

/// Discord's limit on a suggestion's name and on its value.
const SUGGESTION_LENGTH: usize = 100;

/// The descriptions of commands, groups and options, in every language. Drop it once they are registered.
pub struct Descriptions(Vec<FluentLanguageLoader>);

impl Descriptions {
    pub fn load() -> Self {
        Self(languages::all().map(|language| languages::load(language, File::Commands)).collect())
    }

    pub fn english(&self, key: &str) -> String {
        self.0.first().map(|file| file.get(key)).unwrap_or_default()
    }

    /// Each of Discord's locales that has a translation, with that translation.
    pub fn translated(&self, key: &str) -> Vec<(String, String)> {
        let of = |file: &FluentLanguageLoader| {
            file.get("locales").split(',').map(|locale| (locale.trim().to_owned(), file.get(key))).collect::<Vec<_>>()
        };
        self.0.iter().skip(1).flat_map(of).collect()
    }
}

/// A suggestion's name and value, which parse alike, unless its words are too long to offer.
pub fn suggestion(language: Language, suggestion: &Suggestion) -> Option<(String, String)> {
    let (value, remark) = match suggestion {
        Suggestion::Game(setup) => {
            let rules = rules::of_source(language, &setup.source);
            let piles = if let Source::Given(position) = &setup.source { position.nim() } else { None };
            let piles = piles.filter(|position| position.count().is_none()).map(|position| position.piles().len());
            let piles = piles.map(|piles| t!(language, "suggest-piles", piles = piles));
            let remark = sentences(language, piles.into_iter().chain([rules]));
            (setup.to_string(), remark)
        }
        Suggestion::Range(range) => (range.to_string(), t!(language, "suggest-range")),
        Suggestion::Plan(titled) => (titled.to_string(), tournament::system(language, &titled.plan).replace("**", "")),
        Suggestion::Set(set) => (set.to_string(), t!(language, "suggest-set", count = set.plan.questions.len())),
        Suggestion::Daily(Schedule::At(time)) => return Some((time.to_string(), time.to_string())),
        Suggestion::Daily(Schedule::Off) => return Some(("off".into(), "off".into())),
        Suggestion::Daily(Schedule::Unchanged) => return None,
        &Suggestion::Language(Some(chosen)) => return Some((languages::name(chosen), chosen.code().into())),
        Suggestion::Language(None) => return Some(("auto".into(), "auto".into())),
        &Suggestion::Move(mv, ref position) => move_with_remark(language, position, mv),
    };
    let [open, close] = REMARK;
    let names = [format!("{value} {open}{remark}{close}"), value.clone()];
    names.into_iter().find(|name| name.chars().count() <= SUGGESTION_LENGTH).map(|name| (name, value))
}

fn move_with_remark(language: Language, position: &Sum, mv: SumMove) -> (String, String) {
    let Some(piles) = position.nim() else {
        return (position.words_for(mv), t!(language, "suggest-leaves", stones = position.after(mv).to_string()));
    };
    let mv = Move::from(mv.within);
    match rules::spoken(language, piles, mv) {
        Some(numbers) => (mv.count.to_string(), t!(language, "suggest-says", numbers = numbers)),
        None => (mv.to_string(), t!(language, "suggest-leaves", stones = piles.after(mv).stones(mv.pile))),
    }
}
