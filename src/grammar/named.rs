//! The phrases of the games that have a name: `kayles`, `octal 0.07`.

use super::cursor::{Cursor, Once, Parsed, Quoted, only_if};
use super::flaw::{Fault, Flaw};
use super::fold::fold;
use super::game::{GamePhrases, Preset, Variant};
use super::word::Word as W;
use crate::family::games::rows::{Code, RowRule};
use crate::family::{Layout, Ruleset, Unfit};

const NAMES: [(W, Ruleset); 4] = [
    (W::Kayles, Ruleset::Rows(RowRule::Kayles)),
    (W::Dawson, Ruleset::Rows(RowRule::Dawson)),
    (W::Grundy, Ruleset::Grundy),
    (W::Octal, Ruleset::Rows(RowRule::Octal(Code::USUAL))),
];

/// What only some games have a use for.
#[derive(Default)]
pub struct Details {
    code: Once<Code>,
}

impl<'a> GamePhrases<'a> {
    pub(super) fn named_game(&mut self, c: &mut Cursor<'a>) -> Parsed {
        c.apply(self, &[Self::name, Self::code])
    }

    fn name(&mut self, c: &mut Cursor<'a>) -> Parsed {
        self.variant.fill(Variant::Named(c.one_of(&NAMES)?), *c)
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
        let named = if let Some(Variant::Named(ruleset)) = self.variant.get() { Some(ruleset) } else { None };
        let ruleset = match (named, &self.details.code.0) {
            (Some(Ruleset::Rows(RowRule::Octal(_))), Some(code)) => Ruleset::Rows(RowRule::Octal(code.value)),
            (Some(Ruleset::Rows(RowRule::Octal(_))), None) if !sizes.is_empty() => {
                return Err(Fault::overall(Unfit::Code));
            }
            (_, Some(code)) => return Err(code.fault(Flaw::NotWhole)),
            (Some(ruleset), None) => ruleset,
            (None, None) => return Ok(None),
        };
        if let Some(name) = &self.variant.0 {
            let preset = preset.filter(|preset| preset.value != Preset::Random);
            preset.map_or(Ok(()), |preset| Err(name.contradicts(preset)))?;
            self.rule.0.as_ref().map_or(Ok(()), |rule| Err(name.contradicts(rule)))?;
        }
        Ok(Some((ruleset, (!sizes.is_empty()).then_some(Layout::Sizes(sizes)))))
    }
}
