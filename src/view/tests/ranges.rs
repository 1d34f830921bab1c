//! What the explanation of a range claims, against an exhaustive search.

use super::*;
use crate::family::oracle::{Node, Oracle};
use crate::game::notation::Stored;
use crate::game::range::StartRange;

fn explained(words: &str) -> String {
    VIEW.page(&advice(Advice::Range { range: StartRange::from_stored(words).unwrap(), noted: false })).text
}

#[test]
fn the_losing_starts_and_the_worths_are_those_of_a_search() {
    let mut oracle = Oracle::default();
    for words in [
        "1..20 take 1,3,6",
        "0..12 take 2,5 misere",
        "3 5 1..9",
        "12 max 1..6",
        "kayles 2 1..8",
        "dawson 1..10 misere",
        "grundy 1..14",
        "1..20 take squares",
        "wythoff 3 0..8",
        "chomp 2x2..5",
        "kayles 3 + 1..8 max 2",
    ] {
        let range = StartRange::from_stored(words).unwrap();
        let losing = range.sizes().zip(range.starts()).filter(|(_, start)| !oracle.wins(&Node::of(start)));
        let losing = Some(losing.map(|(size, _)| size).join(", ")).filter(|sizes| !sizes.is_empty());
        let (line, text) = (format!("Losing starts: {}", losing.as_deref().unwrap_or("none")), explained(words));
        assert!(text.lines().any(|shown| shown == line), "no {line} in {text}");

        let worth = |start| Node::of(start).games.iter().fold(0, |sum, game| sum ^ oracle.worth(game));
        let worths = range.starts().iter().filter(|_| !words.ends_with("misere")).map(worth).collect_vec();
        let shown =
            text.lines().filter_map(|line| line.to_lowercase().strip_prefix("worth").map(String::from)).join("");
        assert_eq!(shown.split_whitespace().join(" "), worths.iter().join(" "), "{text}");
    }
}

#[test]
fn a_pattern_is_claimed_only_where_it_is_proved_and_it_holds() {
    let solver = Solver::default();
    for (words, claim) in [
        ("1..100 take 1,3,6", Some((0, 9))),
        ("4 1..100 max 4 misere", Some((0, 5))),
        ("count 1..100", Some((0, 4))),
        ("kayles 1..100", Some((71, 12))),
        ("1..100 take odd", Some((0, 2))),
        ("wythoff 1 2 + 1..100 take powers of 2", Some((0, 3))),
        ("100 max 1..100", None),
        ("5 1..100", None),
        ("grundy 1..100", None),
        ("1..100 take squares", None),
        ("kayles 1..12 misere", None),
        ("kayles 2 + 1..12 max 2 misere", None),
    ] {
        let range = StartRange::from_stored(words).unwrap();
        assert_eq!(range.period(&solver).map(|period| (period.from, period.length)), claim, "{words}");
        assert_eq!(explained(words).contains("repeats"), claim.is_some());
        if let Some((from, length)) = claim {
            let answers = range.losing(&solver).skip(from.saturating_sub(1)).collect_vec();
            assert_eq!(answers[length..], answers[..answers.len() - length], "{words}");
        }
    }
}
