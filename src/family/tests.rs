use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use strum::VariantArray;

use super::draw::Draw;
use super::games::amounts::AmountRule;
use super::games::rows::Code;
use super::oracle::{Node, Oracle};
use super::testing::{SMALL_SUMS, any_sums, sum};
use super::*;
use crate::nim::testing::seeded;
use crate::nim::{Ending, Level, MAX_STONES, Period, Verdict};

fn results(position: &Sum, moves: impl Iterator<Item = SumMove>) -> BTreeSet<Node> {
    moves.map(|mv| Node::of(&position.after(mv))).collect()
}

#[test]
fn moves_verdicts_and_winning_moves_agree_with_the_oracle_and_hard_never_misses_a_win() {
    let (mut oracle, solver, mut rng) = (Oracle::default(), Solver::default(), ChaCha8Rng::seed_from_u64(1));
    for position in &*SMALL_SUMS {
        let node = Node::of(position);
        assert_eq!(results(position, position.moves()), node.children(), "{position}");
        assert!(position.moves().all(|mv| position.check(mv).is_ok()), "{position}");
        assert_eq!(solver.verdict(position) == Verdict::Winning, oracle.wins(&node), "{position}");
        let cold = oracle.cold_children(&node);
        assert_eq!(results(position, solver.winning_moves(position)), cold, "{position}");
        let reply = results(position, Level::Hard.reply(position, &mut rng).into_iter());
        assert!(reply.is_subset(&if cold.is_empty() { node.children() } else { cold }), "{position}");
        assert_eq!(reply.is_empty(), position.is_over(), "{position}");
        for (part, game) in position.parts().iter().zip(&node.games) {
            assert_eq!(usize::from(solver.worth(part)), oracle.worth(game), "{position}");
        }
    }
}

#[test]
fn known_answers() {
    for (words, answers) in [
        ("kayles 11", &["kayles 1 8", "kayles 2 7", "kayles 3 6", "kayles 5 5"][..]),
        ("kayles 1 11", &["kayles 1 3 7"]),
        ("kayles 8 misere", &["kayles 1 5 misere", "kayles 3 3 misere"]),
        ("dawson 9", &["dawson 3 3"]),
        ("grundy 12", &["grundy 2 10", "grundy 3 9"]),
        ("grundy 3 13 misere", &[]),
        ("grundy 18 misere", &[]),
        ("grundy 270", &[]),
        ("dawson 11 misere", &[]),
        ("octal 0.07 10", &["octal 0.07 4 4"]),
        ("30 take squares", &["5 take squares"]),
        ("30 take squares misere", &["21 take squares misere"]),
        ("30 take primes", &["25 take primes", "1 take primes"]),
        ("30 take primes misere", &["27 take primes misere", "11 take primes misere"]),
        ("30 take odd", &[]),
        ("wythoff 10 15", &["wythoff 10 6", "wythoff 8 13", "wythoff 9 15"]),
        ("wythoff 1 2 misere", &["wythoff 0 1 misere", "wythoff 1 0 misere"]),
        ("wythoff 2 2 misere", &[]),
        ("wythoff 618 1000", &[]),
        ("moore 3 4 5 6", &["moore 1 4 5 5 from 2 piles"]),
        ("moore 1 1 2 3 misere", &["moore 1 1 1 1 from 2 piles misere"]),
        ("chomp 4x7", &["chomp 1111111/1111111/1110000/1110000"]),
        ("chomp 1101/1111/0111", &["chomp 1101/1111/0110"]),
        ("dawson 1101/1111", &["dawson 1100/1100", "dawson 1001/0001", "dawson 0001/0111"]),
        ("dawson 4x4", &[]),
        ("kayles 5 + wythoff 2 3 + 7 max 2", &[]),
        (
            "kayles 5 + wythoff 2 3 + 7 max 2 misere",
            &["kayles 5 + wythoff 1 2 + 7 max 2 misere", "kayles 5 + wythoff 2 1 + 7 max 2 misere"],
        ),
        ("staircase 2 1 3", &["staircase 2 2 2", "staircase 3 0 3"]),
        ("staircase 1 2 1 misere", &["staircase 0 2 1 misere", "staircase 1 3 0 misere"]),
    ] {
        let position = sum(words);
        let found = results(&position, Solver::default().winning_moves(&position));
        assert_eq!(found, answers.iter().map(Node::of).collect(), "{words}");
    }
}

#[test]
fn the_rule_for_misere_holds_for_a_pile_of_any_size_with_named_amounts() {
    let solver = Solver::default();
    for rule in AmountRule::VARIANTS {
        let mut is_hot = Vec::new();
        for stones in 0..=MAX_STONES {
            let part = Ruleset::Amounts(*rule).set_up(Layout::Sizes(vec![stones])).unwrap();
            let replies = part.game().moves().map(|mv| is_hot[usize::from(stones - mv.count())]).collect_vec();
            is_hot.push(replies.is_empty() || replies.contains(&false));
            let verdict = solver.verdict(&Sum::new(vec![part], Ending::Misere).unwrap());
            assert_eq!(Some(&(verdict == Verdict::Winning)), is_hot.last(), "{stones} take {rule}");
        }
    }
}

#[test]
fn moores_columns_do_not_give_its_worth() {
    assert_eq!(Solver::default().worth(&sum("moore 3 4 5 6").parts()[0]), 18);
}

#[test]
fn a_period_is_claimed_only_where_it_is_proved() {
    let period = |code: &str| code.parse::<Code>().unwrap().period(&Solver::default());
    assert_eq!(period("77"), Some(Period { from: 71, length: 12 }));
    assert_eq!(period("137"), Some(Period { from: 52, length: 34 }));
    // Its worths begin 0, 0, 0, which from size 0 would seem to prove a period of 1.
    assert_eq!(period("4"), Some(Period { from: 54, length: 34 }));
    assert_eq!((period("6"), period("007")), (None, None));
}

#[test]
fn a_name_alone_draws_a_start_with_the_verdict_that_is_asked_for() {
    let (mut oracle, mut rng) = (Oracle::default(), ChaCha8Rng::seed_from_u64(2));
    let odd_codes =
        ["1", "000004", "777777"].map(|code| Ruleset::Rows(games::rows::RowRule::Octal(code.parse().unwrap())));
    let games = Ruleset::ALL.into_iter().chain(odd_codes);
    for (game, ending, is_won, _) in iproduct!(games, [Ending::Normal, Ending::Misere], [true, false], 0..3) {
        let Ok(draw) = Draw::of(game, ending) else { continue };
        let start = draw.position(ending, Verdict::cold_if(!is_won), &mut rng);
        assert_eq!((start.parts()[0].game().form().unwrap().0, start.check_start()), (game, Ok(())));
        assert_eq!((oracle.wins(&Node::of(&start)), start.ending()), (is_won, ending), "{start}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_move_passes_the_check_only_if_the_rules_allow_it(
        position in prop::sample::select(&SMALL_SUMS[..]),
        texts in prop::collection::vec("([0-3]/)?[0-9]:[0-3](,[0-2]){0,2}", 60),
    ) {
        let legal = Node::of(&position).children();
        for mv in texts.iter().map(|text| text.parse::<SumMove>().unwrap()).filter(|&mv| position.check(mv).is_ok()) {
            prop_assert!(legal.contains(&Node::of(&position.after(mv))), "{mv} in {position}");
        }
    }

    #[test]
    fn in_a_position_of_any_size_winning_moves_are_legal_and_leave_a_cold_one(position in any_sums()) {
        let solver = Solver::default();
        let wins = solver.winning_moves(&position).take(5).collect_vec();
        prop_assert_eq!(!wins.is_empty(), solver.verdict(&position) == Verdict::Winning && !position.is_over());
        for mv in wins {
            prop_assert_eq!((position.check(mv), solver.verdict(&position.after(mv))), (Ok(()), Verdict::Losing));
        }
    }

    #[test]
    fn random_and_stalling_moves_are_legal(position in any_sums(), seed in any::<u64>()) {
        for mv in [position.random_move(&mut ChaCha8Rng::seed_from_u64(seed)), position.stalling_move()] {
            prop_assert_eq!(mv.map(|mv| position.check(mv)), (!position.is_over()).then_some(Ok(())));
        }
    }
}
