//! For tests: an exhaustive search that shares no code with the solver, and seeded generators.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{AmountSet, Ending, MAX_AMOUNTS, MAX_PILES, MAX_STONES, Move, Position, Rule};

/// The piles, and in Fibonacci Nim the limit.
type Node = (Vec<u16>, u16);

/// Plays out every game under one rule and ending.
pub struct Search {
    rule: Rule,
    ending: Ending,
    known: HashMap<Node, bool>,
}

impl Search {
    pub fn new(like: &Position) -> Self {
        Self { rule: like.rule().clone(), ending: like.ending(), known: HashMap::new() }
    }

    pub fn mover_wins(&mut self, position: &Position) -> bool {
        self.wins(node(position))
    }

    pub fn legal_moves(&self, position: &Position) -> Vec<Move> {
        self.children(&node(position)).into_iter().map(|(mv, _)| mv).collect()
    }

    pub fn winning_moves(&mut self, position: &Position) -> Vec<Move> {
        self.children(&node(position))
            .into_iter()
            .filter(|(_, child)| !self.wins(child.clone()))
            .map(|(mv, _)| mv)
            .collect()
    }

    fn wins(&mut self, mut node: Node) -> bool {
        node.0.sort_unstable();
        if let Some(&known) = self.known.get(&node) {
            return known;
        }
        let children = self.children(&node);
        let wins = if children.is_empty() {
            self.ending == Ending::Misere
        } else {
            children.into_iter().any(|(_, child)| !self.wins(child))
        };
        self.known.insert(node, wins);
        wins
    }

    fn children(&self, (piles, limit): &Node) -> Vec<(Move, Node)> {
        let mut children = Vec::new();
        for (pile, &stones) in (0..).zip(piles) {
            for count in 1..=stones {
                let (allowed, next_limit) = match &self.rule {
                    Rule::Any => (true, 0),
                    Rule::UpTo(max) | Rule::Count { max, .. } => (count <= *max, 0),
                    Rule::Only(set) => (set.amounts().contains(&count), 0),
                    Rule::Fibonacci { .. } => (count <= *limit, 2 * count),
                };
                if allowed {
                    let mut left = piles.clone();
                    left[usize::from(pile)] -= count;
                    children.push((Move { pile, count }, (left, next_limit)));
                }
            }
        }
        children
    }
}

fn node(position: &Position) -> Node {
    (position.piles().to_vec(), if let Rule::Fibonacci { limit } = *position.rule() { limit } else { 0 })
}

pub fn position(text: &str) -> Position {
    text.parse().unwrap()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(21), failure_persistence: None, ..ProptestConfig::default() }
}

/// Small enough to search.
pub fn small_positions() -> impl Strategy<Value = Position> {
    prop_oneof![positions(1, 40, 4), positions(4, 7, 4)]
}

/// Up to every limit.
pub fn any_positions() -> impl Strategy<Value = Position> {
    prop_oneof![small_positions(), positions(MAX_PILES, 25, MAX_AMOUNTS), positions(MAX_PILES, MAX_STONES, MAX_AMOUNTS)]
}

fn positions(piles: usize, stones: u16, amounts: usize) -> impl Strategy<Value = Position> {
    let numbers = (prop::collection::vec(0..=stones, 1..=piles), prop::collection::vec(1..=stones, 1..=amounts));
    (numbers, 0..6, endings()).prop_map(|((mut piles, amounts), kind, ending)| {
        let set = AmountSet::new(amounts.iter().copied()).unwrap();
        let largest = *set.amounts().last().unwrap();
        let rule = match kind {
            0 => Rule::Any,
            // Notation writes a set that runs from 1 as a limit.
            1 | 2 if usize::from(largest) > set.amounts().len() => Rule::Only(set),
            3 => Rule::Count { max: amounts[0], target: piles[0].max(largest) },
            4 => Rule::Fibonacci { limit: amounts[0] },
            _ => Rule::UpTo(set.amounts()[0]),
        };
        if matches!(kind, 3 | 4) {
            piles.truncate(1);
        }
        Position::new(piles, rule, ending).unwrap()
    })
}

pub fn endings() -> impl Strategy<Value = Ending> {
    prop::sample::select(&[Ending::Normal, Ending::Misere])
}
