//! The phrases of the games that have a name: `kayles`, `octal 0.07`, `take squares`, `chomp 4x7`, `moore … from 2 piles`.

use super::cursor::{Cursor, Once, Parsed, Quoted, only_if};
use super::flaw::{Fault, Flaw};
use super::fold::fold;
use super::game::{GamePhrases, Preset, Variant};
use super::word::Word as W;
use crate::family::games::amounts::AmountRule;
use crate::family::games::moore::Moore;
use crate::family::games::rows::{Code, RowRule};
use crate::family::{Grid, Layout, Ruleset, Unfit};

const NAMES: [(W, Ruleset); 8] = [
    (W::Kayles, Ruleset::Rows(RowRule::Kayles)),
    (W::Dawson, Ruleset::Rows(RowRule::Dawson)),
    (W::Grundy, Ruleset::Grundy),
    (W::Octal, Ruleset::Rows(RowRule::Octal(Code::USUAL))),
    (W::Wythoff, Ruleset::Wythoff),
    (W::Moore, Ruleset::Moore { reach: Moore::USUAL_REACH }),
    (W::Staircase, Ruleset::Staircase),
    (W::Chomp, Ruleset::Chomp),
];

const AMOUNTS: [(W, AmountRule); 6] = [
    (W::Squares, AmountRule::Squares),
    (W::Primes, AmountRule::Primes),
    (W::Odd, AmountRule::Odd),
    (W::Powers, AmountRule::Powers),
    (W::Half, AmountRule::Half),
    (W::Divisors, AmountRule::Divisors),
];

/// What only some games have a use for.
#[derive(Default)]
pub struct Details {
    code: Once<Code>,
    reach: Once<u16>,
    pub grid: Once<Grid>,
    /// The word `grid`, which tells Dawson's two games apart where there are no numbers to do so.
    says_grid: Once<bool>,
}

/// Consumes the name of a game, which is not one of the named amounts.
pub fn name(c: &mut Cursor<'_>) -> Parsed<Ruleset> {
    c.one_of(&NAMES)
}

/// Whether a game goes by the word that [`name`] read as `name`.
pub fn is_called(game: Ruleset, name: Ruleset) -> bool {
    match (game, name) {
        (Ruleset::Rows(RowRule::Octal(_)), Ruleset::Rows(RowRule::Octal(_)))
        | (Ruleset::Moore { .. }, Ruleset::Moore { .. })
        | (Ruleset::DawsonGrid, Ruleset::Rows(RowRule::Dawson)) => true,
        _ => game == name,
    }
}

impl<'a> GamePhrases<'a> {
    pub(super) fn named_game(&mut self, c: &mut Cursor<'a>) -> Parsed {
        c.apply(self, &[Self::name, Self::amounts, Self::reach, Self::date_like])
    }

    fn name(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let named = name(c)?;
        match self.variant.get() {
            Some(Variant::Named(earlier)) if earlier != named => Err(c.fault(Unfit::Parts).into()),
            _ => self.variant.fill(Variant::Named(named), *c),
        }
    }

    /// The phrases that look like dates, and so must be tried before those of a time.
    pub fn date_like(&mut self, c: &mut Cursor<'a>) -> Parsed {
        c.apply(self, &[Self::code, Self::grid])
    }

    /// `4x7`, `4 by 7`, `4 rows and 7 columns` and `1101/1111`, in a game that is played on a grid.
    fn grid(&mut self, c: &mut Cursor<'a>) -> Parsed {
        only_if(match self.variant.get() {
            Some(variant) => matches!(variant, Variant::Named(Ruleset::Chomp | Ruleset::Rows(RowRule::Dawson))),
            None => c
                .and_later()
                .take_while(|place| !place.is([W::Then, W::Semicolon, W::Plus]))
                .any(|place| place.is([W::Chomp, W::Dawson])),
        })?;
        if c.eat(W::Grid) {
            return self.details.says_grid.fill(true, *c);
        }
        let (mut rows, count) = (vec![fold(c.text())], c.number()?);
        let columns = c.optional(|c| {
            c.need([W::Row, W::Piles])?;
            c.eat([W::And, W::By, W::Times, W::Comma]);
            c.number().and_then(|columns| c.need(W::Column).map(|()| columns))
        })?;
        let grid = if let Some(columns) = columns {
            Grid::full(count, columns)
        } else if c.eat([W::Times, W::Star])
            || self.piles.sizes.is_empty() && !self.details.grid.is_filled() && c.eat(W::By)
        {
            Grid::full(count, c.number()?)
        } else {
            while c.is(W::Slash) && c.ahead(1).is_number() {
                rows.push(fold(c.ahead(1).text()));
                *c = c.ahead(2);
            }
            // Dawson's rows can be listed with slashes too, as in `3/4/5`.
            only_if(rows.len() > 1 && rows.iter().all(|row| row.chars().all(|digit| "01".contains(digit))))?;
            rows.join("/").parse()
        };
        self.details.grid.fill(grid.map_err(|unfit| c.fault(unfit))?, *c)
    }

    /// `take squares`, `only odd numbers` and `up to half`.
    fn amounts(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let start = *c;
        c.skip([W::Take, W::Only, W::Any, W::Max, W::The, W::Filler]);
        let rule = c.one_of(&AMOUNTS)?;
        c.skip([W::Stones, W::Numbered]);
        let is_limit_after = rule == AmountRule::Half && !c.ahead(1).is_number() && c.eat(W::MaxAfter);
        let has = |word| start.and_later().take_while(|place| place != c).any(|place| place.is(word));
        // `half` alone may be part of a number or a time, and `only half` is another game.
        only_if(match rule {
            AmountRule::Half => !has(W::Only) && (has(W::Take) || has(W::Max) || is_limit_after || c.is(W::Take)),
            _ => !has(W::Max),
        })?;
        self.variant.fill(Variant::Named(Ruleset::Amounts(rule)), *c)
    }

    /// In Moore's game: `from 2 piles`, `up to 3 piles`, `from 1 to 3 piles` and `k=2`.
    fn reach(&mut self, c: &mut Cursor<'a>) -> Parsed {
        only_if(c.is_in_line(W::Moore))?;
        if c.eat(W::Reach) {
            c.eat([W::Equals, W::Colon]);
            return self.details.reach.fill(c.number()?, *c);
        }
        c.skip([W::Take, W::Any, W::Stones]);
        if c.eat(W::OnePile) {
            return self.details.reach.fill(1, *c);
        }
        let (has_from, mut is_limit) = (c.eat(W::From), c.eat([W::Max, W::Any]));
        if has_from && c.value() == Some(1) && c.ahead(1).is([W::To, W::Dash]) {
            (*c, is_limit) = (c.ahead(2), true);
        }
        let reach = c.number()?;
        c.skip(W::Stones);
        if has_from && c.is_at_end() && !self.piles.sizes.is_empty() {
            return Err(c.fault(Unfit::Reach).into());
        }
        c.need([W::Piles, W::Pile])?;
        is_limit |= !c.ahead(1).is_number() && c.eat(W::MaxAfter);
        // Where "of" and "from" are one word, `of 3 piles of 5` counts the piles of the start.
        let may_count =
            self.piles.sizes.is_empty() && c.past([W::From, W::To, W::Filler, W::Each, W::Colon]).is_number();
        only_if(c.eat(W::FromAfter) || is_limit || has_from && !may_count)?;
        self.details.reach.fill(reach, *c)
    }

    /// `0.137`, `0,137` and `.137`.
    fn code(&mut self, c: &mut Cursor<'a>) -> Parsed {
        only_if(c.is_in_line(W::Octal))?;
        let whole = c.number().ok();
        only_if(c.is(W::Point) || c.is(W::Comma) && whole == Some(0))?;
        only_if(c.joins_numbers() || whole.is_none() && !c.is_attached() && c.ahead(1).is_attached())?;
        c.advance();
        let digits = fold(c.text());
        c.number()?;
        let code = digits.parse().ok().filter(|_| whole.unwrap_or(0) == 0 && !c.joins_numbers());
        self.details.code.fill(code.ok_or_else(|| c.fault(Unfit::Code))?, *c)
    }

    /// The game that is named, if one is, and its layout unless that is to be drawn.
    pub(super) fn named(&self, preset: Option<&Quoted<Preset>>) -> Result<Option<(Ruleset, Option<Layout>)>, Fault> {
        let sizes = self.piles.stones()?;
        let layout = match (self.details.grid.get(), self.piles.sizes.first()) {
            (Some(_), Some(size)) => return Err(size.place.fault_here(Unfit::Grid)),
            (Some(grid), None) => Some(Layout::Grid(grid)),
            (None, first) => first.map(|_| Layout::Sizes(sizes)),
        };
        let has_grid = self.details.grid.is_filled() || self.details.says_grid.is_filled();
        let named = if let Some(Variant::Named(ruleset)) = self.variant.get() { Some(ruleset) } else { None };
        let ruleset = match (named, &self.details.code.0, &self.details.reach.0) {
            (Some(Ruleset::Rows(RowRule::Octal(_))), Some(code), None) => Ruleset::Rows(RowRule::Octal(code.value)),
            (Some(Ruleset::Rows(RowRule::Octal(_))), None, _) if layout.is_some() => {
                return Err(Fault::overall(Unfit::Code));
            }
            (_, Some(code), _) => return Err(code.fault(Flaw::NotWhole)),
            (Some(Ruleset::Moore { .. }), _, Some(reach)) => Ruleset::Moore { reach: reach.value },
            (.., Some(reach)) => return Err(reach.fault(Flaw::Misplaced)),
            // `3 4 5, 3 piles` may count the piles of a move.
            (Some(Ruleset::Moore { .. }), ..) if self.piles.is_counted_after => {
                return Err(Fault::overall(Unfit::Reach));
            }
            (Some(Ruleset::Rows(RowRule::Dawson)), ..) if has_grid => Ruleset::DawsonGrid,
            (Some(ruleset), ..) => ruleset,
            (None, ..) if has_grid => return Err(Fault::overall(Unfit::Grid)),
            (None, ..) => return Ok(None),
        };
        if let Some(name) = &self.variant.0 {
            let preset = preset.filter(|preset| preset.value != Preset::Random);
            preset.map_or(Ok(()), |preset| Err(name.contradicts(preset)))?;
            self.rule.0.as_ref().map_or(Ok(()), |rule| Err(name.contradicts(rule)))?;
        }
        Ok(Some((ruleset, layout)))
    }
}
