//! Follows each piece of advice to the letter, from every small position at which a screen shows it.

use itertools::iproduct;

use super::*;
use crate::nim::Ending;

/// What a reader who knows nothing else makes of the advice in `text`: every move that obeys it.
fn obey(text: &str, position: &Position) -> Option<Vec<Move>> {
    let text = text.replace("**", "");
    let number_after = |words: &str| -> Option<u16> {
        text.split_once(words)?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    };
    let moves = |obeys: &dyn Fn(Move, &Position) -> bool| {
        Some(position.legal_moves().filter(|&mv| obeys(mv, &position.after(mv))).collect())
    };
    let stones = position.piles().iter().sum::<u16>();
    let aside = u16::from(text.contains("Work out the pile minus 1"));
    let worths = |position: &Position| -> Vec<u16> {
        let worth = |&pile: &u16| match number_after("the remainder when you divide it by ") {
            Some(step) => pile % step,
            None if text.contains("the smallest number, from 0 up, that is not") => {
                least_missing(pile, position.rule())
            }
            None => pile,
        };
        position.piles().iter().map(worth).collect()
    };
    let is_odd_singles =
        |after: &Position| worths(after).iter().all(|&worth| worth <= 1) && worths(after).iter().sum::<u16>() % 2 == 1;
    let pairs_up =
        text.contains("always using the biggest that fits. Equal groups cancel in pairs. Move so that no group");
    let twists = ["single stones, and no bigger pile", "piles worth 1, and none worth more"]
        .iter()
        .any(|what| text.contains(&format!("leave an odd number of {what}")));
    let is_early = worths(position).iter().filter(|&&worth| worth > 1).count() >= 2;

    if let Some(step) = number_after("Divide the pile by ").or(number_after("divide that by ")) {
        moves(&|mv, _| mv.count == (stones - aside) % step)
    } else if let Some((last, step)) = number_after("Count back from ").zip(number_after("in steps of ")) {
        moves(&|_, after| last.checked_sub(after.count().unwrap()).is_some_and(|short| short % step == 0))
    } else if text.contains("take everything") {
        moves(&|mv, _| mv.count == stones)
    } else if text.contains("Take all but one") {
        moves(&|mv, _| mv.count == stones - 1)
    } else if text.contains("always using the biggest that fits. Take the smallest part") {
        moves(&|mv, _| Some(&mv.count) == split(stones - aside, &[34, 21, 13, 8, 5, 3, 2, 1]).last())
    } else if text.contains("if no move from it leaves a cold pile. Always leave a cold pile") {
        let end_is_cold = !text.contains("A pile with no move is not cold");
        moves(&|mv, after| is_cold(after.stones(mv.pile), position.rule(), end_is_cold))
    } else if twists && !(text.contains("pair up only while two or more piles") && is_early) {
        moves(&|_, after| is_odd_singles(after))
    } else if text.contains("That is the size to shrink the chosen pile to") {
        let left_over = |piles: &[u16]| piles.iter().fold(0, |over, pile| over ^ pile);
        let (all, has) = (left_over(position.piles()), |pile: u16, group: u16| pile & group != 0);
        let biggest = *split(all, &[8, 4, 2, 1]).first()?;
        moves(&|mv, after| {
            has(position.stones(mv.pile), biggest) && after.stones(mv.pile) == all ^ position.stones(mv.pile)
        })
    } else if pairs_up {
        let groups = |after: &Position| worths(after).into_iter().flat_map(|worth| split(worth, &[16, 8, 4, 2, 1]));
        moves(&|_, after| groups(after).counts().values().all(|count| count % 2 == 0))
    } else if text.contains("the last, and it wins") || text.contains("is left to say, and saying it wins") {
        moves(&|_, _| true)
    } else {
        None
    }
}

fn split(mut total: u16, sizes: &[u16]) -> Vec<u16> {
    std::iter::from_fn(|| sizes.iter().copied().find(|&size| size <= total).inspect(|size| total -= size)).collect()
}

fn least_missing(pile: u16, rule: &Rule) -> u16 {
    let reached = rule.amounts(pile).map(|count| least_missing(pile - count, rule)).collect_vec();
    (0..=pile).find(|worth| !reached.contains(worth)).unwrap()
}

fn is_cold(pile: u16, rule: &Rule, end_is_cold: bool) -> bool {
    let has_move = rule.amounts(pile).next().is_some();
    (has_move || end_is_cold) && rule.amounts(pile).all(|count| !is_cold(pile - count, rule, end_is_cold))
}

fn every_small_position() -> impl Iterator<Item = Position> {
    let rules = ["take any", "max 1", "max 3", "take 1,2,4", "take 1,3,4", "take 2,5", "take only 3"];
    let one = iproduct!(1..=20, rules).map(|(stones, rule)| format!("{stones} {rule}"));
    let several = iproduct!((0..=8).combinations_with_replacement(3), rules);
    let several = several.map(|(piles, rule)| format!("{} {rule}", piles.iter().join(" ")));
    let count = iproduct!(1..=10, 1..=3, 0..=9).filter(|(target, _, said)| said < target);
    let count = count.map(|(target, max, said)| format!("count {target} max {max} said {said}"));
    let fibonacci = iproduct!(1..=22, 1..=8).map(|(stones, limit)| format!("fibonacci {stones} opening {limit}"));
    iproduct!(one.chain(several).chain(count).chain(fibonacci), [Ending::Normal, Ending::Misere])
        .map(|(words, ending)| position(&format!("{words} {ending}")))
        .filter(|position| !position.is_over())
}

#[track_caller]
fn check(text: &str, position: &Position, winning: &[Move]) {
    let moves = obey(text, position).unwrap_or_else(|| panic!("no advice for {position} in:\n{text}"));
    assert!(!moves.is_empty() && moves.iter().all(|mv| winning.contains(mv)), "{position}: {moves:?} obeys:\n{text}");
}

#[test]
fn obeying_any_screen_wins() {
    for position in every_small_position() {
        let winning = Search::new(&position).winning_moves(&position);
        if winning.is_empty() {
            continue;
        }
        let game = with_hints(&position, &[]);
        for screen in [explain::hint(ENGLISH, &game, Help::Idea), explain::gate(ENGLISH, &game, Help::Idea)] {
            check(&screen.text, &position, &winning);
        }
        for screen in
            [Topic::Overview, Topic::Why].map(|topic| explain::topic(ENGLISH, &position.clone().into(), topic))
        {
            if obey(&screen.text, &position).is_some() {
                check(&screen.text, &position, &winning);
            }
        }
    }
}

/// Holds advice that is given once to every position that its reader can meet later.
fn check_to_the_end(text: &str, start: &Position) {
    let (mut search, mut seen, mut waiting) =
        (Search::new(start), std::collections::HashSet::new(), vec![start.clone()]);
    while let Some(position) = waiting.pop() {
        let winning = search.winning_moves(&position);
        if !winning.is_empty() {
            check(text, &position, &winning);
        }
        waiting.extend(position.legal_moves().map(|mv| position.after(mv)).filter(|next| seen.insert(next.clone())));
    }
}

#[test]
fn obeying_a_lesson_or_the_primer_wins_to_the_end() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for &rung in Rung::ALL.iter().cycle().take(80) {
        let start = rung.draw(&mut rng);
        let text = board(game_of(Kind::Lesson(rung), None, start.clone(), &[])).text;
        start.nim().inspect(|start| check_to_the_end(&text, start));
    }
    let primer = explain::primer(ENGLISH).text;
    let (one_pile, piles) = primer.split_once("**several piles**").unwrap();
    check_to_the_end(one_pile, &position("21"));
    check_to_the_end(piles, &position("4 8 12"));
}

#[test]
fn small_and_forced_positions_get_no_sentence_that_is_meant_for_large_ones() {
    for (words, silly) in [
        ("3", "every turn"),
        ("40 take only 20", "slip"),
        ("count 3", "apart"),
        ("count 1 misere", "on **0**"),
        ("1 2 max 3", "divide"),
        ("fibonacci 3 opening 2", "first"),
        ("1 4 misere", "pairs up"),
        ("2 2 misere", "on every turn"),
    ] {
        let start = sum(words);
        let pages = [Topic::Overview, Topic::Why].map(|topic| explain::topic(ENGLISH, &start, topic).text).join("\n");
        assert!(!pages.contains(silly), "{words}: {pages}");
    }
}

#[test]
fn the_worked_move_lowers_a_worth_to_what_the_others_leave_over() {
    let text = reasons::reason(ENGLISH, &position("9 12 14"));
    for step in ["pile 1, with 9", "must become **2**", "9 − 2 = 7"] {
        assert!(text.contains(step), "{text}");
    }
    for start in every_small_position() {
        let text = reasons::reason(ENGLISH, &start);
        let Some((_, rest)) = text.split_once("must become **") else { continue };
        let numbers = rest.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse::<u16>().ok()).collect_vec();
        let [.., stones, left, count, taken, pile] =
            numbers[..numbers.len().min(if start.needs_values() { 8 } else { 7 })]
        else {
            panic!("{text}")
        };
        let mv = Move { pile: (pile - 1).try_into().unwrap(), count };
        assert!(Search::new(&start).winning_moves(&start).contains(&mv) && taken == count, "{text}");
        assert_eq!((start.stones(mv.pile), stones - count, start.value(left)), (stones, left, numbers[0]), "{text}");
        assert!(start.value(left) < start.value(stones), "{text}");
    }
}

#[test]
fn the_first_lesson_groups_in_fours_and_the_third_pairs_up_the_board_that_is_shown() {
    let first = board(game_of(Kind::Lesson(Rung::TwentyOne), None, sum("10"), &[])).text;
    assert!(first.contains("\n🔴🔴🔴🔴 🔴🔴🔴🔴\n🔴🔴\n"), "{first}");
    let start = sum("3 5 7");
    let moves = Solver::default().perfect_game(&start).take(2).collect_vec();
    let third = game_of(Kind::Lesson(Rung::Piles), None, start, &moves);
    let table = tables::of_piles(ENGLISH, third.position().nim().unwrap()).unwrap();
    assert!(board(third).text.contains(&table));
}
