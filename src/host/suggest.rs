//! Autocomplete. It only reads, so it takes no lock.

use itertools::Itertools;

use super::commands::{GAME, MOVE, PLAN, SET, TIME};
use super::context::focus;
use super::{Command, Host, Verb};
use crate::game::daily::LocalTime;
use crate::game::exercise::SetPlan;
use crate::game::notation::{completions, local_time_completions, plan_completions, read_move};
use crate::game::setup::Setup;
use crate::game::tournament::Plan;
use crate::game::{ChannelId, Game, UserId};
use crate::nim::{Move, Position};

const MOST: usize = 25;

const KINDS: [&str; 12] = [
    "21",
    "classic",
    "matches",
    "bachet",
    "21 misere",
    "3 4 5 misere",
    "20 take 1,3,4",
    "count 21",
    "fibonacci 20",
    "limit",
    "piles",
    "random",
];

#[derive(Debug)]
pub enum Suggestion {
    Game(Setup),
    Plan(Plan),
    Set(SetPlan),
    Time(LocalTime),
    /// The word that stops the daily post.
    Off,
    Move(Move, Position),
}

impl Host {
    pub async fn suggest(&self, user: UserId, channel: ChannelId, typed: &Command) -> Vec<Suggestion> {
        match typed.verb.declaration().text {
            Some(GAME) => games(typed.verb, &typed.text),
            Some(PLAN) => plans(&typed.text),
            Some(SET) => {
                let typed = [typed.text.clone()].into_iter().chain(completions(&typed.text));
                let sets =
                    typed.chain(["3 4 5 | 21 misere | piles due 7d".into()]).filter_map(|words| words.parse().ok());
                sets.dedup().take(MOST).map(Suggestion::Set).collect()
            }
            Some(TIME) => {
                let off = "off".starts_with(&typed.text.trim().to_lowercase()).then_some(Suggestion::Off);
                off.into_iter().chain(local_time_completions(&typed.text).map(Suggestion::Time)).take(MOST).collect()
            }
            Some(MOVE) => {
                let game = focus(self.store.reader().live_games_in(user, channel).await.unwrap_or_default(), user);
                game.filter(Game::is_revealed).map(|game| moves(game.position(), &typed.text)).unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }
}

/// How the text is understood, then how its last word might go on, then the kinds of game.
fn games(verb: Verb, text: &str) -> Vec<Suggestion> {
    let typed = Some(text.to_owned()).filter(|text| !text.trim().is_empty());
    let mut setups: Vec<Setup> = Vec::new();
    for words in typed.into_iter().chain(completions(text)).chain(KINDS.map(String::from)) {
        setups.extend(Setup::parse(&words, verb.usual()).ok().filter(|setup| !setups.contains(setup)));
    }
    setups.into_iter().take(MOST).map(Suggestion::Game).collect()
}

/// How the text is understood, then how its last word might go on, then what could be added to it.
fn plans(text: &str) -> Vec<Suggestion> {
    let longer =
        ["knockout", "4 rounds", "clock 90s", "in 30m", "21 misere", "3 4 5"].map(|words| format!("{text} {words}"));
    let mut plans: Vec<Plan> = Vec::new();
    for words in [text.to_owned()].into_iter().chain(plan_completions(text)).chain(longer) {
        plans.extend(words.parse().ok().filter(|plan| !plans.contains(plan)));
    }
    plans.into_iter().take(MOST).map(Suggestion::Plan).collect()
}

/// The legal moves that the text could become, or any legal moves if it could become none.
fn moves(position: &Position, text: &str) -> Vec<Suggestion> {
    let begun = text.trim().to_lowercase();
    let fitting = position.legal_moves().filter(|mv| mv.to_string().starts_with(&begun));
    // Small amounts first, so that every pile of a large board is offered.
    let fitting = fitting.k_smallest_by_key(MOST, |mv| (mv.count, mv.pile)).sorted_by_key(|mv| (mv.pile, mv.count));
    let mut found: Vec<Move> = read_move(text, position).into_iter().chain(fitting).unique().take(MOST).collect();
    if found.is_empty() {
        found.extend(position.legal_moves().take(MOST));
    }
    found.into_iter().map(|mv| Suggestion::Move(mv, position.clone())).collect()
}
