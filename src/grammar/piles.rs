//! The piles of a game. They are one list of numbers, separated alike, so that no spare number can become a pile.

use itertools::Itertools;

use super::cursor::{Cursor, Once, Parsed, only_if};
use super::flaw::{Fault, Flaw};
use super::word::Word as W;
use crate::nim::{Ambiguity, InvalidPosition, MAX_PILES};

const SEPARATORS: [W; 8] = [W::Comma, W::Semicolon, W::Slash, W::Dash, W::Plus, W::Point, W::Colon, W::Bar];

#[derive(Default)]
pub struct Piles<'a> {
    pub sizes: Vec<Size<'a>>,
    /// The 3 of `3 piles of 5`.
    pub count: Once<u16>,
    /// Whether the count came after the sizes, as in `3 4 5 in 3 piles`.
    pub is_counted_after: bool,
}

#[derive(Clone, Copy)]
pub struct Size<'a> {
    pub stones: u16,
    pub place: Cursor<'a>,
    form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Bare,
    /// It has words of its own, as in `pile 2: 4` or `a pile of 4`.
    Named,
    /// The 5 of `3x5`.
    Repeated,
}

/// What a `+` that touches a number on each side does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plus {
    InList,
    BetweenParts,
}

/// What stands between two numbers of a list.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Separation {
    has_noun: bool,
    is_bracketed: bool,
    separator: Option<W>,
}

impl<'a> Piles<'a> {
    /// `3x5` and `3 * 5`. In `*3 *5` the stars are those of nimbers.
    pub fn repeated(&mut self, c: &mut Cursor<'a>) -> Parsed {
        only_if(!c.back().is(W::Star))?;
        let count = c.number()?;
        only_if(c.is(W::Times) || c.is(W::Star) && c.is_attached() == c.ahead(1).is_attached())?;
        c.advance();
        self.add(c, Form::Repeated)?;
        self.count.fill(count, *c)
    }

    /// `3 piles of`, and `one pile`.
    pub fn counted(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let place = *c;
        let count = c.number()?;
        // In `3 5 7 piles` and `21 pile` the number is a size.
        let ends_list = |last: &Size<'_>| count >= last.stones && gap(last.place, place).is_some();
        only_if(place.digits() == 0 || !self.sizes.last().is_some_and(ends_list))?;
        only_if(c.is(W::Piles) || usize::from(count) <= MAX_PILES)?;
        c.need([W::Pile, W::Piles])?;
        // In `pile 3 pile 5` and `#3 pile 5` the number belongs to one pile, and does not count them.
        if place.back().is([W::Pile, W::PileBefore, W::Numbered]) {
            return Err(c.fault(Ambiguity::PileSizes).into());
        }
        self.is_counted_after |= !self.sizes.is_empty();
        self.count.fill(count, *c)?;
        c.eat([W::From, W::To, W::Times]);
        Ok(())
    }

    /// `pile 2: 4`, `#2 pile 4`, `2: 4` and `pile of 4`.
    pub fn named(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let has_word = c.eat(W::Pile);
        let label = c.past(W::Numbered);
        if label.value().is_some_and(|number| number as usize == self.sizes.len() + 1) {
            let has_word_after = !has_word && label != *c && label.ahead(1).is(W::Pile);
            let size = label.ahead(1 + usize::from(has_word_after)).past([W::Colon, W::Equals]);
            let is_marked = size != label.ahead(1) && (has_word || has_word_after || !size.is_attached());
            if size.is_number() && (is_marked || has_word && !size.ahead(1).is_number()) {
                *c = size;
                return self.add(c, Form::Named);
            }
        }
        only_if(has_word && c.is([W::Filler, W::From]))?;
        c.skip([W::Filler, W::From]);
        only_if(!c.ahead(1).joins_numbers())?;
        self.add(c, Form::Named)
    }

    /// A number, and any that are joined to it, as in `3,4,5`.
    pub fn listed(&mut self, c: &mut Cursor<'a>, plus: Plus) -> Parsed {
        self.add(c, Form::Bare)?;
        // In a set, a bar begins the next position.
        while c.joins_numbers() && !c.is(W::Bar) && !(c.is(W::Plus) && plus == Plus::BetweenParts) && c.eat(SEPARATORS)
        {
            self.add(c, Form::Bare)?;
        }
        Ok(())
    }

    fn add(&mut self, c: &mut Cursor<'a>, form: Form) -> Parsed {
        let place = *c;
        self.sizes.push(Size { stones: c.number()?, place, form });
        Ok(())
    }

    /// Whether the number at `place` plainly does not go on with the list.
    pub fn is_apart(&self, place: Cursor<'a>) -> bool {
        match self.sizes[..] {
            [] => true,
            [only] => only.place.ahead(1) != place,
            [.., one, other] => gap(other.place, place) != gap(one.place, other.place),
        }
    }

    /// The stones in each pile, which are none if the line has no numbers for them.
    pub fn stones(&self) -> Result<Vec<u16>, Fault> {
        if self.sizes.iter().any(|size| size.form != Form::Named) && !self.lacks_a_comma() {
            self.check_list()?;
        }
        if let Some(Size { stones, place, .. }) = self.sizes.last().filter(|_| !self.count.is_filled()) {
            let (is_alone, next) = (self.sizes.len() == 1, place.ahead(1));
            // `an easy one`, and `21 60 second game`.
            if is_alone && *stones == 1 && place.digits() == 0 && !next.is(W::Stones)
                || !is_alone && stones.is_multiple_of(10) && next.is(W::Seconds) && next.ahead(1).is(W::Filler)
            {
                return Err(place.fault_here(Ambiguity::NotAPile(*stones)));
            }
        }
        let stones = self.sizes.iter().map(|size| size.stones).collect_vec();
        let Some(count) = &self.count.0 else { return Ok(stones) };
        let is_repeated = self.sizes.iter().any(|size| size.form == Form::Repeated);
        match (usize::from(count.value), &stones[..]) {
            (0, _) => Err(count.fault(InvalidPosition::PileCount)),
            (piles, _) if piles > MAX_PILES => Err(count.fault(InvalidPosition::PileCount)),
            (piles, _) if piles == stones.len() && !is_repeated => Ok(stones),
            // `5 stones in 3 piles` may mean five in each, or five in all.
            (piles, &[each]) if !self.is_counted_after => Ok(vec![each; piles]),
            _ => Err(count.fault(Ambiguity::PileSizes)),
        }
    }

    /// Whether the list is like `3, 4 5`. Its sizes rise gently, so none is an amount to take from another.
    pub fn lacks_a_comma(&self) -> bool {
        let [one, two, three] = self.sizes[..] else { return false };
        let [space, comma] = [None, Some(W::Comma)]
            .map(|separator| Some(Separation { has_noun: false, is_bracketed: false, separator }));
        let gaps = [gap(one.place, two.place), gap(two.place, three.place)];
        let rises =
            one.stones <= two.stones && two.stones <= three.stones && three.stones <= two.stones.saturating_mul(2);
        rises && (gaps == [space, comma] || gaps == [comma, space])
    }

    fn check_list(&self) -> Result<(), Fault> {
        let places = self.sizes.iter().map(|size| size.place).collect_vec();
        let [first, second, ..] = places[..] else { return Ok(()) };
        let last = places[places.len() - 1];
        let between = |(&one, &other): (&Cursor<'a>, &Cursor<'a>)| {
            let is_alike = (first.has_leading_zero() || !other.has_leading_zero() || other.back().is(W::Point))
                && (first.back().is(W::Star) || !other.back().is(W::Star));
            gap(one, other).filter(|_| is_alike).ok_or_else(|| other.fault_here(Flaw::SpareNumber))
        };
        let gaps: Vec<Separation> = places.iter().tuple_windows().map(between).try_collect()?;
        let usual = gaps[0];
        let is_usual = |index: usize| {
            gaps[index] == usual
                || index + 1 == gaps.len() && gaps[index] == Separation { separator: Some(W::And), ..usual }
        };
        if let Some(odd) = (0..gaps.len()).find(|&index| !is_usual(index)) {
            return Err(places[odd].through(last).fault(Ambiguity::PilesOrAmounts));
        }
        let is_joined = |place: &Cursor<'_>| place.back().joins_numbers();
        let flaw: Flaw = match (usual.separator, &self.sizes.iter().map(|size| size.stones).collect_vec()[..]) {
            // `21 stones, 3`
            _ if usual.has_noun && !last.ahead(1).is(W::Stones) => return Err(last.fault_here(Flaw::SpareNumber)),
            (Some(W::Point | W::Colon), _) if !places[1..].iter().all(is_joined) => Flaw::SpareNumber,
            (Some(W::Point), [_, _]) => Flaw::NotWhole,
            (Some(W::Colon), [_, _]) => Flaw::TwoSenses,
            (Some(W::Dash), [1, _]) => Ambiguity::PilesOrAmounts.into(),
            (Some(W::Comma), [1..100, 100..1000]) if is_joined(&second) => Ambiguity::Comma.into(),
            // `20, 1,3,4`
            (Some(W::Comma), [_, _, _, ..]) if !is_joined(&second) && places[2..].iter().all(is_joined) => {
                return Err(second.through(last).fault(Ambiguity::PilesOrAmounts));
            }
            _ => return Ok(()),
        };
        Err(first.through(last).fault(flaw))
    }
}

/// `None` if what stands between the numbers at these places could not stand in a list.
fn gap(one: Cursor<'_>, other: Cursor<'_>) -> Option<Separation> {
    let mut c = one.ahead(1).past(W::Stones);
    let (has_noun, is_bracketed) = (c != one.ahead(1), c.eat(W::Close));
    let mut separator = SEPARATORS.into_iter().find(|&word| c.eat(word));
    // The `e` of `1e3` is no "and", in any language.
    if !(c.joins_numbers() && c.text().starts_with(|letter: char| letter.is_ascii_alphabetic())) && c.eat(W::And) {
        separator = Some(W::And);
    }
    if is_bracketed && !c.eat(W::Open) {
        return None;
    }
    c.eat(W::Star);
    let is_parted = one.ahead(1) != other || !other.is_attached();
    (is_parted && (c == other || has_noun && c.past(W::Stones) == other)).then_some(Separation {
        has_noun,
        is_bracketed,
        separator,
    })
}
