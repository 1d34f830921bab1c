//! Moves that split a pile, which name sizes: `split 12 into 3 and 9`, `12 = 3 + 9`, `3 and 9`.

use itertools::Itertools;

use super::idle;
use crate::family::PartMove;
use crate::family::games::grundy::Grundy;
use crate::grammar::cursor::{Cursor, Once, Parsed, only_if};
use crate::grammar::flaw::{Fault, MoveFlaw};
use crate::grammar::word::Word as W;
use crate::nim::IllegalMove;

const JOINTS: [W; 5] = [W::And, W::Plus, W::Comma, W::Slash, W::Dash];

#[derive(Default)]
struct SplitPhrases {
    sizes: Vec<u16>,
    /// The 2 of `pile 2`.
    pile: Once<u16>,
    /// Whether something joins two sizes as parts, as in `3 and 9`.
    has_joint: bool,
    /// Whether something parts a pile from what it becomes, as in `12 into 3`.
    has_into: bool,
}

pub fn split(line: Cursor<'_>, grundy: &Grundy) -> Result<PartMove, Fault> {
    let mut phrases = SplitPhrases::default();
    line.read_all(&mut phrases, &[SplitPhrases::pile, SplitPhrases::size, SplitPhrases::word, |_, c| idle(c)])?;
    phrases.resolve(grundy.piles()).map_err(Fault::overall)
}

impl<'a> SplitPhrases {
    fn pile(&mut self, c: &mut Cursor<'a>) -> Parsed {
        only_if(self.sizes.is_empty())?;
        c.need(W::PileBefore)?;
        self.pile.fill(c.number()?, *c)
    }

    fn size(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let size = c.number()?;
        // The 2 of `12 into 2 piles` is no size.
        if self.has_into && c.is([W::Piles, W::Pile]) && self.sizes.len() == 1 {
            return only_if(size == 2 && c.past([W::Piles, W::Pile, W::From, W::Filler, W::Colon]).is_number());
        }
        self.sizes.push(size);
        c.skip(W::Stones);
        self.has_joint |= c.ahead(1).is_number() && c.eat(JOINTS);
        Ok(())
    }

    fn word(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let into = [W::Into, W::In, W::To, W::Arrow, W::Equals, W::Colon];
        self.has_into |= c.is(into) && self.sizes.len() == 1;
        only_if(c.eat(into) || c.eat([W::Split, W::And, W::Pile, W::Piles]))
    }

    fn resolve(&self, piles: &[u16]) -> Result<PartMove, MoveFlaw> {
        let (stones, part) = match self.sizes.iter().copied().sorted().collect_vec()[..] {
            [part, other, whole] if part.checked_add(other) == Some(whole) => (whole, part),
            [part, whole] if self.has_into && self.sizes[0] == whole => (whole, part.min(whole - part)),
            // Without a joint, `12 3` may be a pile and one of its parts.
            [part, other] if !self.has_into && (self.has_joint || !piles.contains(&other)) => {
                (part.saturating_add(other), part)
            }
            _ => return Err(MoveFlaw::Unreadable),
        };
        // `pile 12` may give the pile's number or its size, and the sizes must agree with one of the two.
        let agrees = |pile: u16| {
            pile == stones || pile.checked_sub(1).and_then(|pile| piles.get(usize::from(pile))) == Some(&stones)
        };
        if !self.pile.get().is_none_or(agrees) {
            return Err(MoveFlaw::Unreadable);
        }
        let found = (0..).zip(piles).find(|&(_, &size)| size == stones);
        found.map(|(pile, _)| PartMove::new(pile, part)).ok_or(MoveFlaw::Illegal(IllegalMove::NoSuchPile))
    }
}
