//! Starts for players who know every formula: grids with holes, which only thinking ahead can win.

use itertools::Itertools;
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::lookahead::Lookahead;
use super::{Grid, Layout, Ruleset, Solver, Sum, Unfit};
use crate::nim::{Ending, Verdict};

const MOST_WINNING_MOVES: usize = 2;
/// How long a start lasts when the winner hurries and the loser resists.
const FEWEST_PLIES: usize = 6;
const MOST_PLIES: usize = 12;

/// A start of Chomp or of Dawson on a grid. Nearly all of Chomp's are hot, so a cold one is made by a winning move.
pub fn deal(ruleset: Ruleset, verdict: Verdict, solver: &Solver, rng: &mut impl Rng) -> Result<Sum, Unfit> {
    loop {
        let start = any(ruleset, rng)?;
        if is_hard(&start, solver) {
            let mv = solver.winning_moves(&start).choose(rng).filter(|_| verdict == Verdict::Losing);
            return Ok(mv.map_or_else(|| start.clone(), |mv| start.after(mv)));
        }
    }
}

/// Four rows of buttons leave one for the board's other controls.
fn any(ruleset: Ruleset, rng: &mut impl Rng) -> Result<Sum, Unfit> {
    let grid = Grid::full(4, 5)?.with_holes(rng.random_range(2..=5), rng);
    Sum::new(vec![ruleset.set_up(Layout::Grid(grid))?], Ending::Normal)
}

/// Whether a start is hot, with few winning moves, and is won neither quickly nor by a habit. The two habits are to take
/// as much as possible, and to leave a symmetric shape.
fn is_hard(start: &Sum, solver: &Solver) -> bool {
    let least_left = start.moves().map(|mv| start.after(mv).size()).min();
    let is_habit = |cold: &Sum| Some(cold.size()) == least_left || is_symmetric(cold);
    let cold = solver.winning_moves(start).take(MOST_WINNING_MOVES + 1).map(|mv| start.after(mv)).collect_vec();
    let mut lookahead = Lookahead::new(solver, usize::MAX);
    (1..=MOST_WINNING_MOVES).contains(&cold.len())
        && !cold.iter().any(is_habit)
        && !lookahead.wins_within(start, FEWEST_PLIES - 1)
        && lookahead.wins_within(start, MOST_PLIES)
}

fn is_symmetric(position: &Sum) -> bool {
    let Some((_, Layout::Grid(grid))) = position.alone().and_then(|part| part.game().form()) else { return false };
    let shape = grid.trimmed();
    shape.images().skip(1).contains(&shape)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::ChaCha8Rng;

    use super::*;
    use crate::family::oracle::{Node, Oracle};
    use crate::family::testing::sum;

    /// How many plies a game lasts when its winner hurries and its loser resists.
    fn length(node: &Node, oracle: &mut Oracle, known: &mut std::collections::BTreeMap<Node, usize>) -> usize {
        if let Some(&length) = known.get(node) {
            return length;
        }
        let rest = if oracle.wins(node) {
            oracle.cold_children(node).iter().map(|child| length(child, oracle, known)).min()
        } else {
            node.children().iter().map(|child| length(child, oracle, known)).max()
        };
        *known.entry(node.clone()).or_insert(rest.map_or(0, |rest| rest + 1))
    }

    #[test]
    fn a_hot_deal_has_few_winning_moves_lasts_long_enough_and_is_not_won_by_greed() {
        let (rng, solver, oracle) = (&mut ChaCha8Rng::seed_from_u64(1), &Solver::default(), &mut Oracle::default());
        for ruleset in [Ruleset::Chomp, Ruleset::DawsonGrid].repeat(8) {
            let start = deal(ruleset, Verdict::Winning, solver, rng).unwrap();
            let (node, cells) = (Node::of(&start), |node: &Node| node.games[0].numbers.iter().sum::<usize>());
            let (cold, least_left) = (oracle.cold_children(&node), node.children().iter().map(cells).min());
            assert!((1..=2).contains(&cold.len()) && cold.iter().all(|cold| Some(cells(cold)) > least_left), "{start}");
            assert!((15..=18).contains(&cells(&node)), "{start}");
            assert!((6..=12).contains(&length(&node, oracle, &mut [].into())), "{start}");
            assert!(!oracle.wins(&Node::of(&deal(ruleset, Verdict::Losing, solver, rng).unwrap())));
        }
    }

    #[test]
    fn a_start_that_mirroring_wins_is_not_dealt() {
        for words in ["chomp 11110/11110/11110/11110", "dawson 11011/11111/11111/11011"] {
            let start = sum(words);
            assert!(is_symmetric(&start) && !is_hard(&start, &Solver::default()), "{words}");
        }
        assert!(is_symmetric(&sum("chomp 11100/10000/10000/00000")) && !is_symmetric(&sum("chomp 1111/1000/1000")));
    }
}
