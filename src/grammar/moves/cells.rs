//! Moves on a grid, which name a cell: `row 2 column 3`, `2nd row, 3rd column`, or `2,3` as its button shows it.

use super::{idle, place_number};
use crate::family::{Grid, PartMove};
use crate::grammar::cursor::{Cursor, Parsed};
use crate::grammar::flaw::{Fault, MoveFlaw};
use crate::grammar::word::Word as W;
use crate::nim::IllegalMove;

#[derive(Clone, Copy)]
enum Item {
    Number(u16),
    Row,
    Column,
    /// One that stands between two numbers.
    Comma,
}

pub fn cell(line: Cursor<'_>, grid: Grid) -> Result<PartMove, Fault> {
    use Item::{Column, Comma, Number, Row};
    let mut items = Vec::new();
    let nouns = |_: &mut _, c: &mut Cursor<'_>| c.need([W::Pin, W::Numbered, W::In, W::At, W::From, W::And, W::Equals]);
    line.read_all(&mut items, &[item, |_, c| idle(c), nouns])?;
    let ([Row, Number(row), Column, Number(column)]
    | [Column, Number(column), Row, Number(row)]
    | [Number(row), Row, Number(column), Column]
    | [Number(column), Column, Number(row), Row]
    | [Number(row), Comma, Number(column)]) = items[..]
    else {
        return Err(Fault::overall(MoveFlaw::Unreadable));
    };
    let is_there = (1..=grid.rows()).contains(&row) && (1..=grid.columns()).contains(&column);
    let mv = is_there.then(|| PartMove::new(grid.cell_at(row - 1, column - 1), 1));
    mv.ok_or_else(|| Fault::overall(MoveFlaw::Illegal(IllegalMove::NoSuchPile)))
}

fn item(items: &mut Vec<Item>, c: &mut Cursor<'_>) -> Parsed {
    if let Ok(word) = c.one_of(&[(W::Row, Item::Row), (W::Column, Item::Column)]) {
        items.push(word);
        return Ok(());
    }
    items.push(Item::Number(place_number(c)?.0));
    items.extend((c.ahead(1).is_number() && c.eat(W::Comma)).then_some(Item::Comma));
    Ok(())
}
