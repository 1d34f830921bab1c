//! Piles drawn as text, in groups of five so that they can be counted at a glance.

use itertools::Itertools;

use super::catalogue::t;
use crate::nim::{Move, Position, Rule};

const STONE: char = '●';
const TAKEN: char = '○';
const TEN: char = '◆';
const HUNDRED: char = '■';

/// As many marks as fit beside a label on a phone.
const BESIDE_LABEL: usize = 15;
/// A pile that needs lines of its own gets this many marks on each.
const PER_LINE: usize = 10;

/// The position's lines. `recent` are the moves whose stones are still shown, hollow.
pub fn draw(position: &Position, recent: &[Move]) -> Vec<String> {
    if let (&Rule::Count { target, .. }, Some(count)) = (position.rule(), position.count()) {
        return vec![t!("board-count", count = count, target = target)];
    }
    let most_stones = if position.piles().len() == 1 { 50 } else { BESIDE_LABEL };
    let labels =
        position.indexed().map(|(pile, stones)| t!("pile-line", pile = pile + 1, stones = stones)).collect_vec();
    let width = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    let mut lines = Vec::new();
    let mut needs_legend = false;
    for ((pile, stones), label) in position.indexed().zip(labels) {
        let taken: u16 = recent.iter().filter(|mv| mv.pile == pile).map(|mv| mv.count).sum();
        let label = format!("`{label:width$}`");
        if usize::from(stones + taken) <= most_stones {
            let marks = repeat(STONE, stones).chain(repeat(TAKEN, taken)).collect_vec();
            if marks.len() <= BESIDE_LABEL {
                lines.push(format!("{label} {}", in_fives(&marks)).trim_end().to_owned());
            } else {
                lines.push(label);
                lines.extend(marks.chunks(PER_LINE).map(in_fives));
            }
        } else {
            needs_legend |= stones >= 10;
            let digits = [(HUNDRED, stones / 100), (TEN, stones / 10 % 10), (STONE, stones % 10)];
            let groups = digits.map(|(mark, count)| in_fives(&repeat(mark, count).collect_vec()));
            let minus = (taken > 0).then(|| format!("(−{taken})"));
            lines.push([label].into_iter().chain(groups).chain(minus).filter(|part| !part.is_empty()).join(" "));
        }
    }
    lines.extend(needs_legend.then(|| t!("board-legend")));
    if let Rule::Fibonacci { limit: limit @ 1.. } = *position.rule() {
        lines.push(t!("board-limit", limit = limit));
    }
    lines
}

fn repeat(mark: char, count: u16) -> impl Iterator<Item = char> {
    std::iter::repeat_n(mark, count.into())
}

fn in_fives(marks: &[char]) -> String {
    marks.chunks(5).map(String::from_iter).join(" ")
}
