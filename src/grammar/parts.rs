//! The `+` that makes a sum, as in `kayles 5 + 7 max 2`. Between plain piles it only separates them.

use std::mem::take;

use itertools::Itertools;

use super::cursor::{Cursor, Parsed, only_if};
use super::duration::is_counted;
use super::flaw::{Fault, Flaw};
use super::game::{GamePhrases, Variant};
use super::start::Usual;
use super::word::Word as W;
use crate::family::{Part, Sum, Unfit};
use crate::game::setup::Source;
use crate::nim::Ending;

impl<'a> GamePhrases<'a> {
    /// Ends a part at a `+`, if a game stands on each side of it and some part has a name or a rule.
    pub(super) fn next_part(&mut self, c: &mut Cursor<'a>) -> Parsed {
        c.need(W::Plus)?;
        only_if(self.could_be_part() && (!is_counted(*c) || c.ahead(1).is([W::Piles, W::Times])))?;
        let (mut rest, mut ahead) = (Self::default(), *c);
        while !ahead.is_at_end() && !ahead.is([W::Then, W::Semicolon]) && rest.phrase_of_part(&mut ahead).is_ok() {}
        only_if(rest.could_be_part() && (self.has_rules() || rest.has_rules()))?;

        // The ending and the options belong to the whole.
        let mut part = take(self);
        (self.ending, self.options) = (take(&mut part.ending), take(&mut part.options));
        self.companions = part.companions.extract_if(.., |word| word.is(W::Level)).collect();
        self.earlier = take(&mut part.earlier);
        self.earlier.push(part);
        Ok(())
    }

    /// Whether this part or an earlier one names a game or a rule.
    pub(super) fn has_rules(&self) -> bool {
        self.rule.is_filled() || self.variant.is_filled() || !self.earlier.is_empty()
    }

    fn could_be_part(&self) -> bool {
        !self.piles.sizes.is_empty() || matches!(self.variant.get(), Some(Variant::Named(_)))
    }

    pub(super) fn sum(&self, ending: Ending) -> Result<Sum, Fault> {
        let parts = self.earlier.iter().chain([self]).map(Self::part).try_collect()?;
        Sum::new(parts, ending).map_err(Fault::overall)
    }

    fn part(&self) -> Result<Part, Fault> {
        // Up to 3 stones play alike with the usual limit and with none, but the 3 of `kayles 5+3` may be a second row.
        if let ([size], false) = (&self.piles.sizes[..], self.rule.is_filled() || self.variant.is_filled())
            && (size.stones > 3 || size.place.back().joins_numbers())
            && self.piles.stones()?.len() == 1
        {
            return Err(size.place.fault_here(Flaw::PileWithoutRule));
        }
        match self.source(Usual::TwentyOne, Ending::Normal)? {
            Source::Given(game) if self.could_be_part() => Ok(game.parts()[0].clone()),
            _ => Err(Fault::overall(Unfit::Parts)),
        }
    }
}
