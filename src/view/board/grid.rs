//! Grids: their picture, and the controls that are their cells.

use itertools::Itertools;

use crate::family::{Grid, PartMove};
use crate::view::Face;
use crate::view::board::piles::TAKEN;
use crate::view::games::{Canvas, Group};
use crate::view::screen::MENU_ENTRIES;
use crate::view::text::catalogue::t_if;
use crate::view::text::markup::code_block;

/// Up to this many rows and columns, a keycap numbers each, and a phone's line holds them.
const MOST_KEYCAPS: u16 = 9;
/// A larger grid is drawn in a code block, so many columns at a time.
const COLUMNS_PER_BAND: usize = 9;

/// What stands in a place, as an emoji and as a letter of a code block.
pub type Mark = (&'static str, char);

/// The grid as it is `now`, with what has gone since `before` marked. `mark` draws a cell that is still there.
pub fn draw(before: Grid, now: Grid, mark: impl Fn(u16) -> Mark) -> Vec<String> {
    let mark_at = |row, column| match now.cell_at(row, column) {
        cell if now.has(cell) => mark(cell),
        cell if before.has(cell) => (TAKEN, '×'),
        _ => ("▪️", '·'),
    };
    let (rows, columns) = (0..now.rows(), (0..now.columns()).collect_vec());
    if now.rows().max(now.columns()) <= MOST_KEYCAPS {
        let keycap = |index: u16| format!("{}\u{fe0f}\u{20e3}", index + 1);
        let heading = format!("↘️{}", columns.iter().copied().map(keycap).format(""));
        let line = |row| keycap(row) + &columns.iter().map(|&column| mark_at(row, column).0).join("");
        return [heading].into_iter().chain(rows.map(line)).collect();
    }
    let band = |columns: &[u16]| {
        let heading = format!("  {}", columns.iter().map(|column| format!("{:>3}", column + 1)).format(""));
        let cells = |row| columns.iter().map(|&column| format!("{:>3}", mark_at(row, column).1)).join("");
        [heading].into_iter().chain(rows.clone().map(|row| format!("{:>2}{}", row + 1, cells(row)))).join("\n")
    };
    vec![code_block([columns.chunks(COLUMNS_PER_BAND).map(band).join("\n\n")])]
}

/// A group for each row, or for each column if those are fewer.
pub fn groups(Canvas { language, .. }: Canvas, grid: Grid, moves: impl Iterator<Item = PartMove>) -> Vec<Group> {
    let by_row = grid.rows() <= grid.columns();
    let along = |mv: &PartMove| numbers(grid, *mv)[usize::from(by_row)];
    let mut groups = Vec::new();
    for (number, moves) in moves.into_group_map_by(|&mv| numbers(grid, mv)[usize::from(!by_row)]).into_iter().sorted() {
        let line = t_if!(language, by_row, "group-row", "group-column", number = number);
        groups.extend(Group::menufuls(groups.len(), &moves, |some| {
            let span = some.first().into_iter().chain(some.last()).map(along).dedup().join("–");
            if moves.len() <= MENU_ENTRIES { line.clone() } else { format!("{line} ({span})") }
        }));
    }
    groups
}

/// The row and the column of a move, as a player counts them.
pub fn numbers(grid: Grid, mv: PartMove) -> [u16; 2] {
    grid.place_of(mv.place()).map(|index| index + 1)
}

pub fn face(canvas: Canvas, grid: Grid, mv: PartMove) -> Face {
    Face { stone: canvas.emblem(), text: numbers(grid, mv).iter().join(",") }
}
