//! Autocomplete. It only reads, so it takes no lock.
//!
//! Discord's client picks the first suggestion when Enter is pressed. So the first always keeps what was typed, and text
//! that cannot be read gets none.

use std::collections::HashSet;

use itertools::Itertools;

use super::commands::{GAME, LANGUAGE, MOVE, PLAN, SET, TIME};
use crate::family::draw::Draw;
use crate::family::{Sum, SumMove};
use crate::game::Language;
use crate::game::learning::exercise::SetPlan;
use crate::game::range::StartRange;
use crate::game::setup::Setup;
use crate::game::title::Titled;
use crate::game::tournament::Plan;
use crate::grammar::{self, Explained, Grammar, Here, Schedule};
use crate::host::transaction::context::focus;
use crate::host::{Command, Host, Request, Verb};
use crate::languages;
use crate::nim::MAX_PILES;

const MOST: usize = 25;
/// As many as the largest game of Nim has.
const MOST_MOVES_TRIED: usize = 10_000;

const KINDS: [&str; 9] =
    ["21", "classic", "matches", "bachet", "21 misere", "20 take 1,3,4", "count 21", "fibonacci 20", "random"];
const PLAN_WORDS: [&str; 7] = ["knockout", "weekly", "4 rounds", "clock 90s", "in 30m", "21 misere", "3 4 5"];
const SOME_RANGE: &str = "1..20 take 1,3,4";
const SOME_SETS: [&str; 2] = [r#""Week 1" 3 4 5 | 21 misere | piles due 7d"#, "which 1..15 take 1,3,4"];
const SOME_TIME: &str = "09:00";

#[derive(Debug, PartialEq)]
pub enum Suggestion {
    Game(Setup),
    Range(StartRange),
    Plan(Titled<Plan>),
    Set(Titled<SetPlan>),
    Daily(Schedule),
    /// `None` undoes the server's choice.
    Language(Option<Language>),
    Move(SumMove, Sum),
}

impl Host {
    pub async fn suggest(&self, request: &Request, Command { verb, text, .. }: &Command) -> Vec<Suggestion> {
        let (typist, reader) = (request.language, self.store.reader());
        let here = async || match request.place.server {
            Some(server) => Here::new(request.now, reader.daily(server).await.unwrap_or_default().as_ref()),
            None => Here::new(request.now, None),
        };
        let found = match verb.declaration().text {
            Some(GAME) => {
                let kinds = KINDS.map(String::from).into_iter().chain(Draw::family().map(|game| game.to_string()));
                if *verb == Verb::Explain {
                    let suggestion = |read| match read {
                        Explained::Game(setup) => Suggestion::Game(setup),
                        Explained::Range(range) => Suggestion::Range(range),
                    };
                    offer(&grammar::explained(), (text, typist), kinds.chain([SOME_RANGE.into()]), suggestion)
                } else {
                    offer(&grammar::game(verb.usual()), (text, typist), kinds, Suggestion::Game)
                }
            }
            Some(PLAN) => {
                let (here, longer) = (here().await, PLAN_WORDS.map(|words| format!("{text}, {words}")));
                offer(&grammar::tournament(&here), (text, typist), longer, Suggestion::Plan)
            }
            Some(SET) => offer(&grammar::class_set(&here().await), (text, typist), SOME_SETS, Suggestion::Set),
            Some(TIME) => times(&here().await, text, typist),
            Some(LANGUAGE) => {
                let auto = text.trim().is_empty() || !grammar::reset().complete(text, typist).is_empty();
                auto.then_some(None)
                    .into_iter()
                    .chain(languages::matching(text).map(Some))
                    .map(Suggestion::Language)
                    .collect()
            }
            Some(MOVE) => {
                let games = reader.live_games_in(request.user, request.place.channel).await.unwrap_or_default();
                let game = focus(games, request.user).filter(|game| game.is_revealed() && game.quiz().is_none());
                game.map(|game| moves(game.position(), text, typist)).unwrap_or_default()
            }
            _ => Vec::new(),
        };
        let mut distinct = Vec::new();
        for suggestion in found {
            if distinct.len() < MOST && !distinct.contains(&suggestion) {
                distinct.push(suggestion);
            }
        }
        distinct
    }
}

/// How the text is understood, then how its last word might go on, and then some other lines.
fn offer<T: PartialEq>(
    grammar: &Grammar<'_, T>,
    (text, typist): (&str, Language),
    others: impl IntoIterator<Item: AsRef<str>>,
    suggestion: fn(T) -> Suggestion,
) -> Vec<Suggestion> {
    let mut found = grammar.complete(text, typist);
    if !found.is_empty() || text.trim().is_empty() {
        found.extend(others.into_iter().filter_map(|line| grammar.accept(line.as_ref(), typist)));
    }
    found.into_iter().map(suggestion).collect()
}

/// Without a time of day, the zones are offered for nine in the morning.
fn times(here: &Here, text: &str, typist: Language) -> Vec<Suggestion> {
    let grammar = grammar::daily(here);
    let mut found = grammar.complete(text, typist);
    found.retain(|schedule| *schedule != Schedule::Unchanged);
    if !text.contains(char::is_numeric) {
        found.extend(grammar.complete(&format!("{SOME_TIME} {text}"), typist));
    }
    found.extend(text.trim().is_empty().then_some(Schedule::Off));
    found.into_iter().map(Suggestion::Daily).collect()
}

/// The legal moves that the text is, or could become.
fn moves(position: &Sum, text: &str, typist: Language) -> Vec<Suggestion> {
    let (grammar, begun) = (grammar::moves(position), grammar::fold(text.trim()));
    let moves = position.indexed().flat_map(|(part, game)| {
        game.game().moves().take(MOST_MOVES_TRIED).map(move |within| SumMove { part, within })
    });
    let fitting = moves.map(|mv| (mv, position.words_for(mv))).filter(|(_, words)| words.starts_with(&begun));
    // One move of each form comes first, and then small amounts, so that every pile of a large board is offered.
    let mut forms = HashSet::new();
    let fitting = fitting.map(|(mv, words)| {
        let is_known_form = !forms.insert((mv.part, words.replace(char::is_numeric, "")));
        (is_known_form, mv.within.count(), mv)
    });
    let fitting =
        fitting.k_smallest(MOST).map(|(.., mv)| mv).sorted_by_key(|&mv| (mv.part, !mv.within.is_single(), mv));
    let mut found = grammar.accept(text, typist).into_iter().chain(fitting).collect_vec();
    if found.is_empty() {
        let with_number = (1..=MAX_PILES).filter_map(|number| grammar.accept(&format!("{text} {number}"), typist));
        found.extend(grammar.complete(text, typist).into_iter().chain(with_number));
    }
    found.into_iter().map(|mv| Suggestion::Move(mv, position.clone())).collect()
}
