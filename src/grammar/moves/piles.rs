//! Moves that take from piles: `2 from 1`, `all from the last pile`, `2 ⭐`, `leave 1 in pile 3`, `say 4, 5`.

use itertools::Itertools;

use crate::family::PartMove;
use crate::grammar::cursor::{Cursor, NotRead, Once, Parsed, only_if};
use crate::grammar::flaw::{Fault, Flaw, MoveFlaw};
use crate::grammar::fold::is_wide_letter;
use crate::grammar::punctuation::punctuation;
use crate::grammar::vocabulary::Meaning;
use crate::grammar::word::Word as W;
use crate::nim::{IllegalMove, MAX_STONES, Position};

pub fn take(line: Cursor<'_>, position: &Position) -> Result<PartMove, Fault> {
    MovePhrases::read(line)?.resolve(position.piles(), position.count()).map_err(Fault::overall)
}

pub fn take_from_one(line: Cursor<'_>, piles: &[u16]) -> Result<PartMove, Fault> {
    MovePhrases::read(line)?.resolve(piles, None).map_err(Fault::overall)
}

/// Whole moves with something between them, as in `2 from 1 and 3 from 2`.
pub fn take_from_several(line: Cursor<'_>, piles: &[u16]) -> Result<PartMove, Fault> {
    let mut joints = line.and_later().filter(|place| place.is([W::And, W::Plus, W::Comma, W::Semicolon]));
    take_from_one(line, piles).or_else(|fault| {
        let split = joints.find_map(|joint| {
            let [first, rest] = joint.sides();
            let phrases = MovePhrases::read(Cursor::new(&first)).ok()?;
            (phrases.pile.is_filled() && phrases.has_amount()).then(|| (phrases.resolve(piles, None), rest))
        });
        let (first, rest) = split.ok_or(fault)?;
        let (first, rest) = (first.map_err(Fault::overall)?, take_from_several(Cursor::new(&rest), piles)?);
        first.and(rest).ok_or_else(|| Fault::overall(MoveFlaw::Unreadable))
    })
}

/// `2 from step 3`. What follows `to` or an arrow can only be the step below, so it never stands for an amount.
pub fn slide(line: Cursor<'_>, steps: &[u16]) -> Result<PartMove, Fault> {
    let mut phrases = MovePhrases::default();
    line.read_all(&mut phrases, &[MovePhrases::destination, MovePhrases::phrase])?;
    let below = std::mem::take(&mut phrases.left).get();
    let mv = phrases.resolve(steps, None).map_err(Fault::overall)?;
    below
        .is_none_or(|step| step == mv.place())
        .then_some(mv)
        .ok_or(Fault::overall(MoveFlaw::Illegal(IllegalMove::Amount)))
}

/// Checks that the line is a move with a verb, in whatever position.
pub fn move_with_verb(line: Cursor<'_>) -> Result<(), Fault> {
    let phrases = MovePhrases::read(line)?;
    if phrases.has_verb && !phrases.amounts.is_empty() { Ok(()) } else { Err(Fault::overall(MoveFlaw::Unreadable)) }
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
enum Pile {
    Number(u16),
    Last,
    Both,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Amount {
    All,
    /// A number with a noun, such as `2 stones`.
    Stones(u16),
    /// A number alone, which in the counting game may be one that is said.
    Bare(u16),
}

/// A move as it was typed, before it is held against a position.
#[derive(Default)]
struct MovePhrases {
    pile: Once<Pile>,
    amounts: Vec<Amount>,
    /// How many stones the move is to leave in its pile.
    left: Once<u16>,
    has_verb: bool,
    is_spoken: bool,
}

impl<'a> MovePhrases {
    fn read(line: Cursor<'a>) -> Result<Self, Fault> {
        let mut phrases = Self::default();
        line.read_all(&mut phrases, &[Self::phrase])?;
        Ok(phrases)
    }

    fn phrase(&mut self, c: &mut Cursor<'a>) -> Parsed {
        c.apply(self, &[Self::both, Self::pile, Self::leave, Self::amount, |_, c| punctuation(c), Self::word])
    }

    fn has_amount(&self) -> bool {
        !self.amounts.is_empty() || self.left.is_filled()
    }

    /// `from both` and `from each pile`.
    fn both(&mut self, c: &mut Cursor<'a>) -> Parsed {
        c.skip([W::From, W::In, W::The]);
        c.need([W::Both, W::Each])?;
        c.skip([W::Both, W::Each, W::Pile, W::Piles, W::FromAfter]);
        self.pile.fill(Pile::Both, *c)
    }

    /// `to step 2`, or `down to 2`.
    fn destination(&mut self, c: &mut Cursor<'a>) -> Parsed {
        c.need([W::To, W::Into, W::Leave, W::Arrow])?;
        c.skip([W::The, W::Pile, W::PileBefore, W::Numbered]);
        self.left.fill(c.number()?, *c)
    }

    /// Any way of naming a pile by its place on the board. One that could name it by its size is a fault, since a move
    /// from the wrong pile cannot be undone.
    fn pile(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let start = *c;
        let has_from = c.eat([W::From, W::In, W::At]);
        let mut may_be_size = false;
        while has_from && c.is([W::The, W::From, W::Filler]) {
            may_be_size |= c.is([W::The, W::From]);
            c.advance();
        }
        // In `3 pile 2` the word may belong to either number, unless it is one that only stands before its own.
        let is_between_numbers = !has_from && start.back().is_number() && !c.is(W::PileBefore);
        let has_word = c.eat([W::Pile, W::PileBefore]);
        if has_word {
            may_be_size = c.is([W::The, W::From, W::Filler]) && !c.is(W::Numbered);
            c.skip([W::The, W::From, W::Filler]);
        }
        if (has_from || has_word) && c.is([W::Numbered, W::Colon, W::Equals]) {
            may_be_size = false;
            c.skip([W::Numbered, W::Colon, W::Equals]);
            c.eat(W::Point);
        }

        let pile = if let Some(pile) = c.optional(ordinal)? {
            // `the first 2` and `the last stone` are about stones.
            let is_adverb = c.back().is(W::First) && (c.is_number() || c.is(W::Take));
            let is_plain = pile != Pile::Last && !start.back().is(W::The) && !c.is(W::Stones) && !is_adverb;
            only_if(has_from || has_word || c.is([W::Pile, W::FromAfter]) || is_plain)?;
            // `2 from the last one`
            *c = c.ahead((has_from && c.value() == Some(1) && c.digits() == 0).into());
            pile
        } else {
            let number = c.number()?;
            let is_source = c.past([W::Pile, W::Stones]).is(W::FromAfter);
            only_if(has_from || has_word || is_source)?;
            if may_be_size || is_between_numbers || c.is(W::Stones) || c.is(W::Piles) && !c.is(W::Pile) {
                return Err(c.past([W::Stones, W::Piles]).fault(MoveFlaw::NumberOrSize).into());
            }
            Pile::Number(number)
        };
        c.eat(W::Pile);
        c.eat(W::FromAfter);
        self.pile.fill(pile, *c)?;
        c.optional(|c| c.need(W::Equals).and_then(|()| self.left.fill(c.number()?, *c)))?;
        Ok(())
    }

    /// `leave 1`, `-> 1` and `1 left`.
    fn leave(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let is_before = c.eat([W::Leave, W::Arrow]);
        if is_before {
            c.skip([W::Leave, W::Only, W::Colon]);
        }
        let left = c.number()?;
        c.skip(W::Stones);
        if !is_before {
            // A particle may stand between the number and its verb.
            *c = c.ahead((c.is(W::Filler) && !c.is(W::LeaveAfter)).into());
            c.need(W::LeaveAfter)?;
        }
        c.skip(W::LeaveAfter);
        self.left.fill(left, *c)
    }

    /// `2`, `2 stones`, `all`, and the `4,5` or `4 to 6` of the counting game.
    fn amount(&mut self, c: &mut Cursor<'a>) -> Parsed {
        if c.eat(W::All) {
            self.amounts.push(Amount::All);
            return Ok(());
        }
        // `a stone from 2`, and the same without its noun.
        if c.is(W::One) && c.ahead(1).is([W::Stones, W::From]) && self.amounts.is_empty() {
            c.advance();
            self.amounts.push(Amount::Stones(1));
            return Ok(());
        }
        let mut number = c.number()?;
        if c.eat(W::Stones) {
            self.amounts.push(Amount::Stones(number));
            return Ok(());
        }
        self.amounts.push(Amount::Bare(number));
        while c.ahead(1).is_number() && c.is([W::Comma, W::Dash, W::To]) && (c.joins_numbers() || c.is(W::To)) {
            let is_range = !c.is(W::Comma);
            c.advance();
            let next = c.number()?;
            let from = if is_range && (number..=MAX_STONES).contains(&next) { next.min(number + 1) } else { next };
            self.amounts.extend((from..=next).map(Amount::Bare));
            number = next;
        }
        Ok(())
    }

    fn word(&mut self, c: &mut Cursor<'a>) -> Parsed {
        self.has_verb |= c.is(W::Take);
        self.is_spoken |= c.is(W::Say);
        // `from the pile` names none, which will do if only one has stones.
        let pile = if c.is([W::From, W::In]) { c.past([W::From, W::In, W::The, W::Filler]) } else { *c };
        if pile.is(W::Pile) && !pile.back().is_number() {
            *c = pile.ahead(1);
        } else if c.earlier().any(Cursor::is_number) || !c.eat(W::Goes) {
            // `from 1 and 2` names two piles, and `from 1/2` may.
            only_if(!c.joins_numbers() || !c.is(W::Slash))?;
            only_if(!(self.pile.is_filled() && c.is(W::And) && c.back().is_number() && c.ahead(1).is_number()))?;
            c.need([
                W::Take,
                W::Say,
                W::Filler,
                W::The,
                W::Stones,
                W::Me,
                W::Moves,
                W::And,
                W::Only,
                W::Equals,
                W::Slash,
            ])?;
        }
        Ok(())
    }

    /// In the counting game, `said` is the last number that has been said.
    fn resolve(&self, piles: &[u16], said: Option<u16>) -> Result<PartMove, MoveFlaw> {
        if !self.has_amount() || self.amounts.len() > 1 && said.is_none() {
            return Err(MoveFlaw::Unreadable);
        }
        let number = match self.pile.get() {
            Some(Pile::Number(number)) => usize::from(number),
            Some(Pile::Last) => piles.len(),
            Some(Pile::Both) => {
                let &[one, other] = piles else { return Err(MoveFlaw::Unreadable) };
                let both = PartMove::taking([self.count(0, one, said)?, self.count(1, other, said)?]);
                return both.ok_or(MoveFlaw::Illegal(IllegalMove::Amount));
            }
            None => 1 + piles.iter().positions(|&stones| stones > 0).exactly_one().map_err(|_| MoveFlaw::WhichPile)?,
        };
        let found = number.checked_sub(1).and_then(|index| (0..).zip(piles).nth(index));
        let (pile, &stones) = found.ok_or(MoveFlaw::Illegal(IllegalMove::NoSuchPile))?;
        Ok(PartMove::new(pile, self.count(pile, stones, said)?))
    }

    /// How many it takes from a pile that has so many `stones`.
    fn count(&self, pile: u16, stones: u16, said: Option<u16>) -> Result<u16, MoveFlaw> {
        let too_few = MoveFlaw::Illegal(IllegalMove::TooFewStones { pile_number: pile + 1, stones });
        let to_leave = self.left.get().map(|left| stones.checked_sub(left).ok_or(too_few)).transpose()?;
        let count = match (&self.amounts[..], said) {
            ([], None) => to_leave.unwrap_or_default(),
            // Asking for one stone of an empty pile gets the right refusal.
            ([Amount::All], _) => stones.max(1),
            (&[Amount::Stones(count)], _) => count,
            (spoken @ [_, ..], Some(said)) if self.is_spoken || spoken.len() > 1 => {
                let in_order = (said + 1..=u16::MAX).zip(spoken).all(|(next, &number)| number == Amount::Bare(next));
                u16::try_from(spoken.len()).ok().filter(|_| in_order).ok_or(MoveFlaw::OutOfSequence)?
            }
            (&[Amount::Bare(count)], _) => count,
            _ => return Err(MoveFlaw::Unreadable),
        };
        if to_leave.is_some_and(|other| other != count) { Err(MoveFlaw::Unreadable) } else { Ok(count) }
    }
}

/// `third`, `3rd`, `3. pile`, `last`, or a pile's stone.
fn ordinal(c: &mut Cursor<'_>) -> Parsed<Pile> {
    let named = c.meanings().iter().find_map(|meaning| match *meaning {
        Meaning::Ordinal(number) | Meaning::Stone(number) => Some(Pile::Number(number)),
        Meaning::Word(W::Last) => Some(Pile::Last),
        _ => None,
    });
    if let Some(pile) = named {
        c.advance();
        return Ok(pile);
    }
    let follows_verb = c.back().is(W::Take);
    let number = c.number()?;
    let has_point = c.is(W::Point);
    // A mark in letters that are also a word, as in `3a`, must touch its number.
    let touches = c.is_attached();
    c.eat([W::Point, W::Dash]);
    let is_word_too = c.meanings().len() > 1 && !c.text().starts_with(is_wide_letter);
    if c.is(W::OrdinalMark) && (touches && c.is_attached() || !is_word_too && c.back().is_number()) {
        c.advance();
        only_if(!c.is_number() || !c.is_attached() || !is_word_too)?;
    } else if !(has_point && c.is([W::Pile, W::FromAfter])) {
        return Err(NotRead::NoMatch);
    } else if follows_verb && c.ahead(1).is_number() || c.is(W::PileBefore) {
        // In `take 2. Pile 3` the point may end a sentence.
        return Err(c.ahead(1).fault(Flaw::TwoSenses).into());
    }
    Ok(Pile::Number(number))
}
