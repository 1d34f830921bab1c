//! The screens of the games beside Nim, held against the oracle, which knows positions only by their notation.

use std::collections::{BTreeSet, HashSet};

use super::*;
use crate::family::oracle::{self, Node, Oracle};
use crate::family::testing::SMALL_SUMS;
use crate::host::Selection;

/// A spread of the small positions, since drawing a screen takes far longer than solving it.
fn some_positions(one_in: usize) -> impl Iterator<Item = &'static Sum> {
    SMALL_SUMS.iter().filter(|position| !position.is_over()).step_by(one_in)
}

fn hinted(start: &Sum) -> Game {
    game(Setup { guidance: Guidance::Hints, ..Setup::new(Source::Given(start.clone())) }, start.clone(), &[])
}

#[test]
fn an_explanation_gives_the_true_verdict_and_lists_only_moves_that_win() {
    let mut oracle = Oracle::default();
    for position in some_positions(7) {
        let text = explain::topic(ENGLISH, position, Topic::Overview).text;
        let cold = oracle.cold_children(&Node::of(position));
        assert!(text.contains(if cold.is_empty() { "Losing for" } else { "Winning for" }), "{text}");
        let line = text.lines().find(|line| line.starts_with("Winning move")).unwrap_or_default();
        let listed = line.split('`').skip(1).step_by(2).map(|words| Node::of(&sum(words))).collect_vec();
        assert!(listed.iter().all(|node| cold.contains(node)) && listed.len() <= 5, "{text}");
        assert_eq!(listed.is_empty(), cold.is_empty(), "{text}");
    }
}

/// Whether a reader of `text` who knows nothing else would be content to leave `after`.
fn is_obeyed(text: &str, before: &Node, after: &Node, oracle: &mut Oracle) -> bool {
    let number_after =
        |words: &str| text.split_once(words)?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse::<usize>().ok();
    let (game, says) = (&after.games[0], |words: &str| text.contains(words));
    let (piles, lines) = (&game.numbers, lines_of(game));
    let worths = if says("Each part plays just like one Nim pile") {
        after.games.iter().map(|part| oracle.worth(part)).collect()
    } else if says("Only steps 1, 3, 5 and so on count") {
        piles.iter().copied().step_by(2).collect()
    } else if let Some(step) = number_after("the remainder when you divide it by ") {
        piles.iter().map(|pile| pile % step).collect()
    } else if says("1 more than the number of times that it can be halved") {
        piles.iter().map(|&pile| if pile == 0 { 0 } else { 1 + pile.trailing_zeros() as usize }).collect()
    } else if says("the smallest number, from 0 up, that is not") {
        piles.iter().map(|&pile| oracle.worth(&game.with(vec![pile]))).collect()
    } else {
        Vec::new()
    };
    let count = |numbers: &[usize], size: usize| numbers.iter().filter(|&number| number & size != 0).count();
    let sizes = || (0..8).map(|power| 1 << power);

    if says("Always leave a cold pair") {
        let pair = format!("({})", piles.iter().sorted().join(",\u{a0}"));
        says(&pair)
    } else if let Some(step) = number_after("every count divides by ") {
        let is_exception = says("If you leave no pile above 1") && piles.iter().all(|&pile| pile <= 1);
        sizes().all(|size| count(piles, size) % step == usize::from(is_exception && size == 1))
    } else if let Some(worth) = number_after("Always leave a pile that is worth ") {
        worths.iter().sum::<usize>() == worth
    } else if says("Move so that no group is left over") {
        sizes().all(|size| count(&worths, size) % 2 == 0)
    } else if says("leave an odd number of piles worth 1, and none worth more") {
        worths.iter().all(|&worth| worth <= 1) && count(&worths, 1) % 2 == 1
    } else if says("to leave two equal rows") {
        piles.len() == 2 && piles[0] == piles[1]
    } else if says("looks the same after half a turn") {
        let cells =
            piles.iter().positions(|&cell| cell == 1).map(|at| (at / game.width, at % game.width)).collect_vec();
        let opposites = cells.iter().zip(cells.iter().rev());
        opposites.clone().map(|(one, other)| (one.0 + other.0, one.1 + other.1)).all_equal()
            && opposites.into_iter().all(|(one, other)| one.0.abs_diff(other.0) + one.1.abs_diff(other.1) > 1)
    } else if says("Leave the two arms equally long") {
        lines[0][0] == lines[1][0]
    } else if says("at row 2, column 2") {
        let side = lines_of(&before.games[0])[0][0];
        piles.iter().sum::<usize>() == 2 * side - 1 && lines[0][0] == side && lines[1][0] == side
    } else if let Some(way) =
        ["row exactly one cell longer", "column exactly one cell longer"].into_iter().position(says)
    {
        lines[way][0] == lines[way][1] + 1
    } else if says("Always leave a cold position") {
        !oracle.wins(after)
    } else {
        assert!(says("The next move is the last, and it wins"), "no advice in:\n{text}");
        true
    }
}

/// How many cells a grid has in each row, and in each column.
fn lines_of(game: &oracle::Game) -> [Vec<usize>; 2] {
    let rows = game.numbers.chunks(game.width.max(1)).map(|row| row.iter().sum()).collect();
    [rows, (0..game.width).map(|column| game.numbers[column..].iter().step_by(game.width).sum()).collect()]
}

#[test]
fn obeying_a_hint_wins_in_every_game() {
    let mut oracle = Oracle::default();
    // A sum with one part left is taught as that part alone.
    let positions =
        some_positions(3).filter(|position| position.alone().is_some() || position.live_parts().count() > 1);
    let chomps =
        ["chomp 3x3", "chomp 1111/1000/1000", "chomp 2x6", "chomp 11/11/11/10/10", "kayles 9", "kayles 10"].map(sum);
    for position in &positions.cloned().chain(chomps).collect_vec() {
        let (node, text) = (Node::of(position), explain::gate(ENGLISH, &hinted(position), Help::Idea).text);
        let cold = oracle.cold_children(&node);
        if !cold.is_empty() {
            let obeying: BTreeSet<_> =
                node.children().into_iter().filter(|after| is_obeyed(&text, &node, after, &mut oracle)).collect();
            assert!(!obeying.is_empty() && obeying.is_subset(&cold), "{position}: {obeying:?} obeys:\n{text}");
        }
    }
}

#[test]
fn the_move_that_the_advice_names_is_listed_first() {
    for (words, first) in [("kayles 30", "knock down pins 15–16"), ("dawson 5x5", "take row 3 column 3")] {
        let text = explain::topic(ENGLISH, &sum(words), Topic::Overview).text;
        assert!(text.contains(&format!(": {first} →")), "{text}");
    }
}

#[test]
fn only_an_answer_that_was_searched_says_that_no_rule_is_known() {
    for (words, is_searched) in [
        ("kayles 8 misere", true),
        ("chomp 4x7", true),
        ("dawson 3x4", true),
        ("dawson 3x3", false),
        ("dawson 4x4", false),
        ("kayles 3 + 4 max 2 misere", true),
        ("kayles 8", false),
        ("chomp 5x5", false),
        ("wythoff 3 9 misere", false),
        ("kayles 3 + 4 max 2", false),
    ] {
        let text = explain::topic(ENGLISH, &sum(words), Topic::Overview).text;
        assert_eq!(text.contains("No simple rule is known"), is_searched, "{text}");
    }
}

/// Every move that taps can lead to from a board, following only choices of these tones.
fn moves_by_taps(start: &Sum, tones: &[Tone]) -> HashSet<SumMove> {
    let (mut board, mut moves) = (board_of(hinted(start), Setting::Alone), HashSet::new());
    let mut selections = vec![Selection::default()];
    for index in 0.. {
        let Some(&selection) = selections.get(index) else { break };
        board.selection = selection;
        for choice in VIEW.board(&board).choices().filter(|choice| tones.contains(&choice.tone)) {
            match choice.control {
                Control::Board(_, BoardAction::Move { mv, .. }) => drop(moves.insert(mv)),
                Control::Board(_, BoardAction::Select { selection, .. }) if !selections.contains(&selection) => {
                    selections.push(selection);
                }
                _ => {}
            }
        }
    }
    moves
}

#[test]
fn taps_lead_to_every_move_and_green_ones_to_just_those_that_win() {
    for words in [
        "kayles 11",
        "kayles 30 7",
        "dawson 40",
        "octal 0.7777 20",
        "grundy 55 3",
        "60 45 take half",
        "wythoff 4 7",
        "wythoff 30 41",
        "moore 1 2 2",
        "moore 3 4 5 6",
        "moore 2 2 1 3 from 3 piles",
        "moore 27 2 3",
        "staircase 3 30 2",
        "chomp 4x5",
        "chomp 2x30",
        "chomp 7x4",
        "dawson 11011/11111/01111/11111/11110",
        "kayles 5 + wythoff 2 3 + 8 max 2",
        "chomp 3x4 + moore 3 3 2 + 40 take any",
    ] {
        let start = sum(words);
        assert_eq!(moves_by_taps(&start, &[Tone::Cold, Tone::Main, Tone::Quiet]), start.moves().collect(), "{words}");
        assert_eq!(moves_by_taps(&start, &[Tone::Cold]), Solver::default().winning_moves(&start).collect(), "{words}");
    }
}

#[test]
fn a_grid_that_fits_has_a_button_in_the_place_of_each_cell() {
    let rows = board(hinted(&sum("chomp 1101/1111/0111"))).rows;
    let face = |choice: &Choice| choice.face.as_ref().map_or("-".into(), |face| face.text.clone());
    let row = |row: &Row| if let Row::Buttons(buttons) = row { buttons.iter().map(face).join(" ") } else { "M".into() };
    assert_eq!(rows[..3].iter().map(row).collect_vec(), ["- 1,2 - 1,4", "2,1 2,2 2,3 2,4", "- 3,2 3,3 3,4"]);
}

#[test]
fn a_board_and_an_explanation_of_each_kind() {
    for (name, words) in [
        ("kayles", "kayles 1 11"),
        ("grundy", "grundy 12 5"),
        ("squares", "30 take squares"),
        ("wythoff", "wythoff 10 15"),
        ("moore", "moore 3 4 5 6"),
        ("staircase", "staircase 2 1 3"),
        ("chomp", "chomp 3x5"),
        ("sum", "kayles 2 5 + wythoff 2 3 + 8 max 2"),
    ] {
        let start = sum(words);
        let moves = Solver::default().perfect_game(&start).take(2).collect_vec();
        let board = board(game(Setup::new(Source::Given(start.clone())), start.clone(), &moves));
        let pages = [Topic::Overview, Topic::Why].map(|topic| explain::topic(ENGLISH, &start, topic));
        let text = [board].iter().chain(&pages).map(labelled).join("\n\n~~~\n\n");
        insta::assert_snapshot!(name, text.replace("9223372036854775806", "you").replace("9223372036854775807", "Nim"));
    }
}
