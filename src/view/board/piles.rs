//! Piles drawn as text, all to one scale, in groups of five so that they can be counted at a glance.

use std::iter::repeat_n;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::game::Language;
use crate::game::notation::STONES;
use crate::nim::{MAX_PILES, Move, Position, Rule};
use crate::view::text::catalogue::t;
use crate::view::text::markup::padding;

/// The gap that a stone has just left.
const TAKEN: &str = "▫️";

/// As many marks as fit on a phone's line, even beside a label.
const PER_LINE: u16 = 10;
/// Up to this many in a pile, and on the whole board, every stone is drawn.
const MOST_IN_A_PILE: u16 = 50;
const MOST_IN_ALL: u16 = 80;

pub fn stone(pile: impl Into<usize>) -> char {
    STONES[pile.into() % MAX_PILES]
}

/// The position's lines. `recent` are the moves whose stones still show as gaps.
pub fn draw(language: Language, position: &Position, recent: &[Move]) -> Vec<String> {
    let taken = |pile| recent.iter().filter(|mv| mv.pile == pile).map(|mv| mv.count).sum::<u16>();
    // A large take shows only a line of gaps, so that it does not shrink what is left.
    let sizes = position.indexed().map(|(pile, stones)| stones + taken(pile).min(PER_LINE)).collect_vec();
    let largest = sizes.iter().copied().max().unwrap_or(0);
    let unit = if largest <= MOST_IN_A_PILE && sizes.iter().sum::<u16>() <= MOST_IN_ALL {
        1
    } else {
        [1, 2, 5, 10, 20, 50].into_iter().find(|unit| largest <= unit * PER_LINE).unwrap_or(100)
    };

    let mut lines = Vec::new();
    for ((pile, stones), mut line) in position.indexed().zip(labels(language, position)) {
        let (stone, full) = (stone(pile).to_string(), stones.div_ceil(unit));
        let gaps = (stones + taken(pile).min(PER_LINE)).div_ceil(unit) - full;
        let marks = repeat_n(stone.as_str(), full.into()).chain(repeat_n(TAKEN, gaps.into()));
        let is_beside_label = largest <= unit * PER_LINE && position.count().is_none();
        for (before, mark) in (0..).zip(marks) {
            let gap = match before % PER_LINE {
                0 if !is_beside_label => "\n",
                0 | 5 => " ",
                _ => "",
            };
            line.extend([gap, mark]);
        }
        line.extend((taken(pile) > 0).then(|| format!(" −{}", taken(pile))));
        lines.push(line);
    }
    lines.extend((unit > 1).then(|| t!(language, "board-scale", unit = unit)));
    if let Rule::Fibonacci { limit: limit @ 1.. } = *position.rule() {
        lines.push(t!(language, "board-limit", limit = limit));
    }
    lines
}

/// The piles' labels, all of one width so that their stones line up.
fn labels(language: Language, position: &Position) -> Vec<String> {
    if let (&Rule::Count { target, .. }, Some(count)) = (position.rule(), position.count()) {
        return vec![t!(language, "board-count", count = count, target = target)];
    }
    let labels = position
        .indexed()
        .map(|(pile, stones)| t!(language, "pile-line", pile = pile + 1, stones = stones))
        .collect_vec();
    let width = labels.iter().map(|label| label.width()).max().unwrap_or(0);
    labels.iter().map(|label| format!("`{label}{}`", padding(label, width))).collect()
}
