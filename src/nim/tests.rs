use itertools::Itertools;
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::amounts::Period;
use super::testing::{Search, position, seeded, small_positions};
use super::*;
use crate::family::Solver;
use crate::family::draw::Draw;
use crate::family::review::{Judgement, Order, Review, Turning};
use crate::family::testing::{moves_by, sum};

const ENDINGS: [Ending; 2] = [Ending::Normal, Ending::Misere];

/// Every small position, in families that share a rule and an ending.
fn families() -> Vec<Vec<Position>> {
    let sets = [&[1, 3, 4][..], &[2, 4, 7], &[2, 5, 7], &[3], &[2, 3], &[1, 4], &[1, 2, 6]];
    let sets = sets.map(|set| Rule::Only(AmountSet::new(set.iter().copied()).unwrap()));
    let rules = [Rule::Any].into_iter().chain((1..=5).map(Rule::UpTo)).chain(sets);
    let shapes = [(1, 60), (2, 16), (3, 8), (5, 4)];
    let piles =
        shapes.into_iter().flat_map(|(piles, stones)| (0..=stones).combinations_with_replacement(piles)).collect_vec();
    let mut families = Vec::new();
    for (rule, ending) in rules.cartesian_product(ENDINGS) {
        families.push(piles.iter().map(|piles| Position::new(piles.clone(), rule.clone(), ending).unwrap()).collect());
    }
    for ending in ENDINGS {
        let fibonacci = |(stones, limit)| Position::new([stones], Rule::Fibonacci { limit }, ending).unwrap();
        families.push((0..=60).cartesian_product(0..=60).map(fibonacci).collect());
        for max in 1..=4 {
            families.push(
                (0..=30).map(|left| Position::new([left], Rule::Count { max, target: 30 }, ending).unwrap()).collect(),
            );
        }
    }
    families
}

#[test]
fn the_solver_agrees_with_exhaustive_search_and_hard_never_misses() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for family in families() {
        let mut search = Search::new(&family[0]);
        for position in &family {
            let (wins, winning) = (search.mover_wins(position), search.winning_moves(position));
            assert_eq!(position.legal_moves().collect_vec(), search.legal_moves(position), "{position}");
            assert_eq!(position.verdict() == Verdict::Winning, wins, "{position}");
            assert_eq!(position.winning_moves(), winning, "{position}");
            // A winning move from every won position is, by induction, a win of every won game.
            if !winning.is_empty() {
                assert!(winning.contains(&Level::Hard.choose(position, &mut rng).unwrap()), "{position}");
            }
        }
    }
}

#[test]
fn the_known_answers_hold() {
    for lost in ["1 2 3", "2 2", "1 3 5 7", "25 max 4", "21 misere", "count 21 misere"] {
        assert_eq!(position(lost).verdict(), Verdict::Losing, "{lost}");
    }
    for (won, moves) in [
        ("3 4 5", "2 from 1"),
        ("4 5 6", "1 from 1, 3 from 2, 5 from 3"),
        ("3 5 7", "1 from 1, 1 from 2, 1 from 3"),
        ("21", "1 from 1"),
        ("bachet", "1 from 1"),
        ("21 max 5", "3 from 1"),
        ("5 5 max 3 misere", "1 from 1, 1 from 2"),
    ] {
        assert_eq!(position(won).winning_moves().iter().join(", "), moves, "{won}");
    }
    for (game, cold) in [
        ("21", &[20, 16, 12, 8, 4, 0][..]),
        ("bachet", &[20, 15, 10, 5, 0]),
        ("21 max 5", &[18, 12, 6, 0]),
        ("21 misere", &[21, 17, 13, 9, 5, 1]),
    ] {
        let line = position(game).number_line().into_iter().rev();
        assert_eq!(line.filter(|mark| mark.verdict == Verdict::Losing).map(|mark| mark.stones).collect_vec(), cold);
    }
    for (game, left_over) in [("3 4 5", 2), ("4 5 6", 7)] {
        assert!(matches!(position(game).idea(), explain::Idea::Pairs(pairing) if pairing.left_over == left_over));
    }
}

#[test]
fn a_period_is_claimed_only_when_the_table_proves_it() {
    let period = |amounts: &[u16]| AmountSet::new(amounts.iter().copied()).unwrap().period();
    assert_eq!(period(&[2, 4, 7]), Some(Period { from: 8, length: 3 }));
    assert_eq!(period(&[2, 5, 7]), Some(Period { from: 0, length: 22 }));
    assert_eq!(period(&[1, 3, 4]), Some(Period { from: 0, length: 7 }));
    assert_eq!(period(&[600]), None);
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut game = position("3 0 5 max 2");
    assert_eq!(game.play(Move { pile: 3, count: 1 }), Err(IllegalMove::NoSuchPile));
    assert_eq!(game.play(Move { pile: 1, count: 1 }), Err(IllegalMove::TooFewStones { pile_number: 2, stones: 0 }));
    assert_eq!(game.play(Move { pile: 0, count: 3 }), Err(IllegalMove::Amount));
    assert_eq!(game.play(Move { pile: 0, count: 0 }), Err(IllegalMove::Amount));
    assert_eq!(game, position("3 0 5 max 2"));
}

fn share_of_wins_found(level: Level, game: &str) -> usize {
    let (mut rng, game) = (ChaCha8Rng::seed_from_u64(2), position(game));
    (0..1000).filter(|_| game.winning_moves().contains(&level.choose(&game, &mut rng).unwrap())).count() / 10
}

#[test]
fn each_level_sees_as_far_as_it_should() {
    for (level, game) in
        [(Level::Easy, "3"), (Level::Easy, "4 misere"), (Level::Medium, "11"), (Level::Medium, "2 900")]
    {
        assert_eq!(share_of_wins_found(level, game), 100, "{level} in {game}");
    }
    // Beyond its sight a level has its insight, and then one random move in three is right.
    assert!((45..=55).contains(&share_of_wins_found(Level::Easy, "7")));
    assert!((68..=78).contains(&share_of_wins_found(Level::Medium, "15")));
}

#[test]
fn hard_varies_its_wins_and_stalls_when_lost() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    assert_eq!((0..50).map(|_| Level::Hard.choose(&position("3 5 7"), &mut rng)).unique().count(), 3);
    assert_eq!(Level::Hard.choose(&position("1 3 7 5"), &mut rng), Some(Move { pile: 2, count: 1 }));
}

#[test]
fn drawn_starts_have_their_verdict_and_take_one_click() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let kinds = itertools::iproduct!(
        [Draw::Limit, Draw::Piles, Draw::Random],
        ENDINGS,
        [Verdict::Winning, Verdict::Losing],
        0..40
    );
    for (draw, ending, verdict, _) in kinds {
        let start = draw.position(ending, verdict, &mut rng).nim().unwrap().clone();
        assert_eq!((Search::new(&start).mover_wins(&start), start.ending()), (verdict == Verdict::Winning, ending));
        assert!((1..=25).contains(&start.legal_moves().count()), "{start}");
    }
}

#[test]
fn a_loser_who_never_slipped_has_no_turning_point() {
    let take = |counts: &[u16]| counts.iter().map(|&count| Move { pile: 0, count }.into()).collect_vec();
    let turning = |game, counts, loser| Review::new(&sum(game), &take(counts), &Solver::default()).turning(loser);
    assert_eq!(turning("8", &[1, 3, 1, 3], Order::First), Turning::NeverWinning);
    assert_eq!(turning("9", &[1, 1], Order::First), Turning::StillWinning { ply: 2 });
    assert_eq!(turning("8", &[], Order::Second), Turning::StillWinning { ply: 0 });
    assert_eq!(turning("9", &[1], Order::First), Turning::StillWinning { ply: 0 });
    assert_eq!(turning("9", &[2, 1, 1, 1, 1, 3], Order::First), Turning::Slip { ply: 2 });
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn reviews_agree_with_search(start in small_positions(), choices in prop::collection::vec(any::<usize>(), 40)) {
        let (moves, mut search, mut position) = (moves_by(&start.clone().into(), &choices), Search::new(&start), start.clone());
        let review = Review::new(&start.clone().into(), &moves, &Solver::default());
        let mut truth = Vec::new();
        for mv in moves.iter().map(|mv| Move::from(mv.within)) {
            truth.push(match search.winning_moves(&position) {
                winning if winning.is_empty() => Judgement::NothingToFind,
                winning if winning.contains(&mv) => Judgement::Kept,
                _ => Judgement::Threw,
            });
            position.play(mv).unwrap();
        }
        prop_assert_eq!(review.judgements().collect_vec(), truth.clone());
        let loser = (moves.len() + usize::from(start.ending() == Ending::Misere)) % 2;
        let last_chance = (loser..moves.len()).step_by(2).rfind(|&ply| truth[ply] != Judgement::NothingToFind);
        let expected = last_chance.map_or(Turning::NeverWinning, |ply| Turning::Slip { ply });
        prop_assert_eq!(review.turning([Order::First, Order::Second][loser]), expected);
    }

    #[test]
    fn a_perfect_game_ends_as_the_verdict_says(start in small_positions()) {
        let mut position = start.clone();
        let length = Solver::default().perfect_game(&start.clone().into()).map(|mv| position.play(mv.within.into()).unwrap()).count();
        prop_assert!(position.is_over());
        let first_player_won = (length % 2 == 1) == (start.ending() == Ending::Normal);
        prop_assert_eq!(first_player_won, Search::new(&start).mover_wins(&start));
    }
}
