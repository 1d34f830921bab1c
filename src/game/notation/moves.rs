//! The grammar of moves: `2 from 1`, `all from pile 3`, `2`, `say 4, 5`.

use super::lexer::{Atom, Gap, Tokens, narrow};
use super::words::{FILLER, PILE, TAKE};
use crate::nim::{IllegalMove, Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    /// The text is no move, or could be two.
    Unreadable,
    /// Several piles have stones, and none was named.
    WhichPile,
    /// The numbers said are not the next ones.
    OutOfSequence,
    Illegal(IllegalMove),
}

/// Reads a legal move.
pub fn read_move(text: &str, position: &Position) -> Result<Move, MoveError> {
    let typed = Typed::read(text).ok_or(MoveError::Unreadable)?;
    let pile = match typed.pile {
        Some(number) => {
            let index = number.checked_sub(1).and_then(|index| u8::try_from(index).ok());
            index.ok_or(MoveError::Illegal(IllegalMove::NoSuchPile))?
        }
        None => position.lone_pile().ok_or(MoveError::WhichPile)?.0,
    };
    let count = match (&typed.amounts[..], position.count()) {
        // Asking for one stone of an empty pile gets the right refusal.
        ([Amount::All], _) => position.stones(pile).max(1),
        (spoken, Some(said)) if typed.verb == Verb::Say || spoken.len() > 1 => {
            let in_order = (said + 1..=u16::MAX).zip(spoken).all(|(next, &number)| number == Amount::Of(next));
            let count = u16::try_from(spoken.len()).ok();
            count.filter(|_| in_order).ok_or(MoveError::OutOfSequence)?
        }
        (&[Amount::Of(count)], _) => count,
        _ => return Err(MoveError::Unreadable),
    };
    let mv = Move { pile, count };
    position.check(mv).map(|()| mv).map_err(MoveError::Illegal)
}

/// Whether the text has the form of a move, in whatever position.
pub fn is_move(text: &str) -> bool {
    Typed::read(text).is_some()
}

/// The legal move that is most like the text, with no regard to whether it wins.
pub fn nearest_move(text: &str, position: &Position) -> Option<Move> {
    let typed = Typed::read(text);
    let pile = typed.as_ref().and_then(|typed| typed.pile);
    let count = match typed.as_ref().map(|typed| (typed.verb, &typed.amounts[..])) {
        Some((_, [Amount::All])) => u16::MAX,
        Some((Verb::Take, &[Amount::Of(count)])) => count,
        Some((_, &[.., Amount::Of(last)])) => position.count().map_or(1, |said| last.saturating_sub(said)),
        _ => 1,
    };
    position.legal_moves().min_by_key(|mv| (pile.map(|pile| pile.abs_diff(mv.pile_number())), count.abs_diff(mv.count)))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Amount {
    All,
    Of(u16),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verb {
    Take,
    Say,
}

/// A move as typed, before it is held against a position.
struct Typed {
    verb: Verb,
    amounts: Vec<Amount>,
    pile: Option<u16>,
}

impl Typed {
    fn read(text: &str) -> Option<Self> {
        const ORDINALS: [&str; 10] =
            ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
        const SUFFIXES: &[&str] = &["st", "nd", "rd", "th"];
        let mut tokens = Tokens::new(text);
        let (mut verb, mut amounts, mut piles) = (Verb::Take, Vec::new(), Vec::new());
        // Whether a word has announced a pile that no number has named yet.
        let mut announced = false;
        while let Some((gap, atom)) = tokens.next() {
            match atom {
                Atom::Number(_) if matches!(gap, Gap::Minus | Gap::Point) => return None,
                Atom::Number(number) if tokens.eat(SUFFIXES) || announced => {
                    piles.push(narrow(number));
                }
                Atom::Number(number) => amounts.push(Amount::Of(narrow(number))),
                Atom::Word(word) => match word.as_str() {
                    // "from the 3" and "the pile of 3" may name a pile by its size, not its number.
                    "the"
                        if announced
                            && tokens.number(0).is_some()
                            && !tokens.word(1).is_some_and(|next| SUFFIXES.contains(&next)) =>
                    {
                        return None;
                    }
                    "say" => verb = Verb::Say,
                    "all" | "everything" | "rest" => amounts.push(Amount::All),
                    "from" | "off" | "in" | "p" => announced = true,
                    word if PILE.contains(&word) && matches!(tokens.word(0), Some("of" | "with")) => return None,
                    word if PILE.contains(&word) => announced = true,
                    // In `1 pile take 2` the pile's number may have come before the word.
                    word if announced && !amounts.is_empty() && TAKE.contains(&word) => return None,
                    "out" | "away" | "them" | "matches" | "no" => {}
                    word if FILLER.contains(&word) || TAKE.contains(&word) => {}
                    word => piles.push((1..).zip(ORDINALS).find(|&(_, name)| name == word)?.0),
                },
            }
            announced &= piles.is_empty();
        }
        (piles.len() <= 1 && !amounts.is_empty()).then(|| Self { verb, amounts, pile: piles.pop() })
    }
}
