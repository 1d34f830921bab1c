//! For tests: positions from their words, and seeded generators.

use proptest::prelude::*;

use super::{Sum, SumMove};
use crate::game::setup::{Setup, Source};
use crate::nim::testing::any_positions;

/// The position that these English words name.
#[track_caller]
pub fn sum(words: &str) -> Sum {
    let Source::Given(position) = words.parse::<Setup>().expect(words).source else { panic!("{words} is drawn") };
    position
}

/// Up to every limit of a start.
pub fn any_sums() -> impl Strategy<Value = Sum> {
    any_positions().prop_map(Sum::from)
}

/// Legal moves from `start`, picked by `choices`, until either runs out.
pub fn moves_by(start: &Sum, choices: &[usize]) -> Vec<SumMove> {
    let mut position = start.clone();
    let pick = |choice: &usize| {
        let legal: Vec<_> = position.moves().take(2000).collect();
        let mv = legal[choice.checked_rem(legal.len())?];
        position.play(mv).unwrap();
        Some(mv)
    };
    choices.iter().map_while(pick).collect()
}
