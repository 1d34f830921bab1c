//! Piles drawn as text, all to one scale, in groups so that they can be counted at a glance.

use std::iter::repeat_n;

use itertools::{Itertools, izip};
use unicode_width::UnicodeWidthStr;

use crate::family::PartMove;
use crate::game::notation::STONES;
use crate::nim::MAX_PILES;
use crate::view::Face;
use crate::view::games::{Canvas, Group};
use crate::view::text::catalogue::t;
use crate::view::text::markup::padding;

/// The gap that a stone has just left.
pub const TAKEN: &str = "▫️";

/// As many marks as fit on a phone's line, even beside a label.
const PER_LINE: u16 = 10;
/// Up to this many in a pile, and on the whole board, every stone is drawn.
const MOST_IN_A_PILE: u16 = 50;
const MOST_IN_ALL: u16 = 80;

pub fn stone(pile: impl Into<usize>) -> char {
    STONES[pile.into() % MAX_PILES]
}

pub struct Pile {
    pub label: String,
    /// The length of the step that it stands on, if it stands on one.
    pub ledge: usize,
    pub stone: char,
    pub stones: u16,
    /// How many have just been taken, which still show as gaps.
    pub taken: u16,
    /// What follows its stones.
    pub remark: String,
}

impl Pile {
    pub fn new(canvas: Canvas, index: u16, stones: u16, taken: u16) -> Self {
        let label = t!(canvas.language, "pile-line", pile = index + 1, stones = stones);
        let remark = if taken > 0 { format!(" −{taken}") } else { String::new() };
        Self { label, ledge: 0, stone: canvas.stone(index), stones, taken, remark }
    }

    /// The piles as they are `now`, after moves that only take.
    pub fn all(canvas: Canvas, before: &[u16], now: &[u16]) -> Vec<Self> {
        izip!(0.., before, now).map(|(index, &before, &now)| Self::new(canvas, index, now, before - now)).collect()
    }

    /// A large take shows only a line of gaps, so that it does not shrink what is left.
    fn extent(&self) -> u16 {
        self.stones + self.taken.min(PER_LINE)
    }
}

/// A line or more for each pile. The labels are all of one width, so that the stones line up.
pub fn draw(canvas: Canvas, piles: &[Pile]) -> Vec<String> {
    let width = piles.iter().map(|pile| pile.label.width()).max().unwrap_or(0);
    let label = |pile: &Pile| {
        let ledge = if pile.ledge > 0 { format!(" {}", "█".repeat(pile.ledge)) } else { String::new() };
        format!("`{}{}{ledge}`", pile.label, padding(&pile.label, width))
    };
    lines(canvas, piles, piles.iter().map(label), PER_LINE)
}

/// One pile, below a heading of its own.
pub fn draw_under(canvas: Canvas, heading: String, piles: &[Pile]) -> Vec<String> {
    lines(canvas, piles, [heading], 0)
}

/// The stones stand beside their labels if no pile has more marks than `room`.
fn lines(canvas: Canvas, piles: &[Pile], labels: impl IntoIterator<Item = String>, room: u16) -> Vec<String> {
    let largest = piles.iter().map(Pile::extent).max().unwrap_or(0);
    let unit = if largest <= MOST_IN_A_PILE && piles.iter().map(Pile::extent).sum::<u16>() <= MOST_IN_ALL {
        1
    } else {
        [1, 2, 5, 10, 20, 50]
            .into_iter()
            .find(|unit| largest <= unit * PER_LINE)
            .unwrap_or(largest.saturating_sub(PER_LINE).div_ceil(1000) * 100)
    };

    let (group, mut lines) = (canvas.grouping as u16, Vec::new());
    for (pile, mut line) in piles.iter().zip(labels) {
        let (stone, full) = (pile.stone.to_string(), pile.stones.div_ceil(unit));
        let gaps = pile.extent().div_ceil(unit) - full;
        for (before, mark) in (0..).zip(repeat_n(stone.as_str(), full.into()).chain(repeat_n(TAKEN, gaps.into()))) {
            let gap = match before % (2 * group) {
                0 if largest > unit * room.min(2 * group) => "\n",
                place if place % group == 0 => " ",
                _ => "",
            };
            line.extend([gap, mark]);
        }
        lines.push(line + &pile.remark);
    }
    lines.extend((unit > 1).then(|| t!(canvas.language, "board-scale", unit = unit)));
    lines
}

/// A group for each pile that these moves are made in. They come pile by pile.
pub fn groups(canvas: Canvas, piles: &[u16], moves: impl Iterator<Item = PartMove>) -> Vec<Group> {
    let group = |(id, moves): (u16, Vec<PartMove>)| {
        let name = t!(canvas.language, "button-pile", pile = id + 1);
        let prompt = if let [_] = piles {
            t!(canvas.language, "menu-move")
        } else {
            t!(canvas.language, "menu-pile", pile = id + 1)
        };
        Group { id, stone: Some(canvas.stone(id)), name, prompt, moves }
    };
    moves.chunk_by(|mv| mv.place()).into_iter().map(|(pile, moves)| group((pile, moves.collect()))).collect()
}

/// The stone of each pile that a move takes from, and how many it takes there.
pub fn face(canvas: Canvas, mv: PartMove) -> Face {
    let others = mv.takes().skip(1).map(|(pile, count)| format!("{}{count}", canvas.stone(pile)));
    Face { stone: Some(canvas.stone(mv.place())), text: [mv.count().to_string()].into_iter().chain(others).join(" ") }
}
