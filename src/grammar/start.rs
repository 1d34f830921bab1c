//! Puts a game's phrases together into a setup, now that it is known what stands beside what.

use super::cursor::{Cursor, Quoted};
use super::flaw::{Fault, Flaw};
use super::game::{GamePhrases, Preset, Variant};
use super::word::Word as W;
use crate::family::Sum;
use crate::family::draw::Draw;
use crate::game::setup::{Setup, Source};
use crate::nim::{Ambiguity, Ending, InvalidPosition, Position, Rule};

/// The piles to use when the words name none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usual {
    TwentyOne,
    Classic,
}

pub fn setup(line: Cursor<'_>, usual: Usual) -> Result<Setup, Fault> {
    let mut game = GamePhrases::default();
    line.read_all(&mut game, &[GamePhrases::phrase])?;
    game.setup(usual)
}

impl GamePhrases<'_> {
    pub fn setup(&self, usual: Usual) -> Result<Setup, Fault> {
        let ending = self.ending.get().unwrap_or(Ending::Normal);
        let source =
            if self.earlier.is_empty() { self.source(usual, ending)? } else { Source::Given(self.sum(ending)?) };
        Ok(self.options.setup(source))
    }

    fn check_companion(&self, word: Cursor<'_>) -> Result<(), Fault> {
        // Many languages have one word for the usual level and the usual ending.
        let has_level = self.options.level.is_filled() || self.ending.get() == Some(Ending::Normal);
        let is_answered = if word.is(W::Level) { has_level } else { self.names_amounts() };
        match self.piles.sizes.last() {
            _ if is_answered => Ok(()),
            _ if word.is([W::Take, W::Say]) => Err(word.fault_here(Flaw::Incomplete("take"))),
            Some(size) if word.is(W::Level) => Err(size.place.fault_here(Ambiguity::NotAPile(size.stones))),
            Some(size) => Err(size.place.fault_here(Ambiguity::PerTurn(size.stones))),
            None => Err(word.fault_here(Flaw::Misplaced)),
        }
    }

    /// The start of one game, whatever stands beside it in a sum.
    pub(super) fn source(&self, usual: Usual, ending: Ending) -> Result<Source, Fault> {
        self.companions.iter().try_for_each(|&word| self.check_companion(word))?;
        let (typed, preset) = (self.piles.stones()?, self.preset()?);
        self.check_progress()?;
        if let Some((ruleset, layout)) = self.named(preset)? {
            let source = match layout {
                Some(layout) => ruleset.set_up(layout).and_then(|part| Sum::new(vec![part], ending)).map(Source::Given),
                None => Draw::of(ruleset, ending).map(|draw| Source::Drawn(draw, ending)),
            };
            return source.map_err(Fault::overall);
        }
        let drawn = |preset, draw| self.check_drawn(preset).map(|()| Source::Drawn(draw, ending));
        let mut piles = match preset.map(|preset| (preset.value, preset)) {
            _ if !typed.is_empty() => typed,
            Some((Preset::Limit, preset)) => return drawn(preset, Draw::Limit),
            Some((Preset::Piles, preset)) => return drawn(preset, Draw::Piles),
            Some((Preset::Random, preset)) => return drawn(preset, Draw::Random),
            Some((Preset::Sum, preset)) => return drawn(preset, Draw::Sum),
            Some((Preset::Matches, _)) => vec![1, 3, 5, 7],
            Some((Preset::Classic, _)) => vec![3, 4, 5],
            Some((Preset::Bachet, _)) => vec![21],
            None => match (&self.fault_without_piles, self.variant.get(), usual) {
                (Some(fault), ..) => return Err(fault.clone()),
                (_, None, Usual::Classic) => vec![3, 4, 5],
                (_, Some(Variant::Fibonacci), _) => vec![20],
                _ => vec![21],
            },
        };
        let rule = self.rule(&mut piles, preset.filter(|preset| preset.value == Preset::Bachet))?;
        Position::new(piles, rule, ending).map(|position| Source::Given(position.into())).map_err(Fault::overall)
    }

    /// The preset that counts. Beside numbers, most are ordinary words.
    fn preset(&self) -> Result<Option<&Quoted<Preset>>, Fault> {
        let has = |wanted| self.presets.iter().any(|preset| preset.value == wanted);
        let mut chosen: Option<&Quoted<Preset>> = None;
        for preset in &self.presets {
            let is_ordinary = match (preset.value, &self.piles.sizes[..]) {
                (Preset::Bachet, _) => false,
                (Preset::Random, [size, ..]) => {
                    return Err(preset.contradicts(&size.place.through(size.place).typed(size.stones)));
                }
                // `random piles` and `classic piles`
                (Preset::Random, []) => has(Preset::Piles) || has(Preset::Limit) || has(Preset::Sum),
                (Preset::Piles, []) => has(Preset::Classic) || has(Preset::Matches),
                (_, sizes) => !sizes.is_empty(),
            };
            match chosen {
                _ if is_ordinary => {}
                Some(other) if other.value != preset.value => return Err(other.contradicts(preset)),
                _ => chosen = Some(preset),
            }
        }
        Ok(chosen)
    }

    /// A drawn start comes with its own rule.
    fn check_drawn(&self, preset: &Quoted<Preset>) -> Result<(), Fault> {
        self.rule.0.as_ref().map_or(Ok(()), |rule| Err(preset.contradicts(rule)))?;
        self.variant.0.as_ref().map_or(Ok(()), |variant| Err(preset.contradicts(variant)))
    }

    /// `said` and `opening` each belong to one game.
    fn check_progress(&self) -> Result<(), Fault> {
        for (number, word, variant) in
            [(&self.said, "said", Variant::Count), (&self.opening, "opening", Variant::Fibonacci)]
        {
            if let Some(number) = number.0.as_ref().filter(|_| self.variant.get() != Some(variant)) {
                return Err(number.fault(Flaw::Incomplete(word)));
            }
        }
        Ok(())
    }

    /// The rule for these piles. A count that has begun shortens its pile.
    fn rule(&self, piles: &mut [u16], bachet: Option<&Quoted<Preset>>) -> Result<Rule, Fault> {
        let limit = match (bachet, &self.rule.0, &self.variant.0) {
            (Some(bachet), Some(rule), _) if rule.value != Rule::UpTo(4) => return Err(bachet.contradicts(rule)),
            (Some(bachet), _, Some(variant)) if variant.value == Variant::Fibonacci => {
                return Err(bachet.contradicts(variant));
            }
            (Some(_), ..) => Some(4),
            (_, Some(rule), None) => return Ok(rule.value.clone()),
            (_, Some(rule), Some(variant)) => match (&rule.value, variant.value) {
                (&Rule::UpTo(max), Variant::Count) => Some(max),
                _ => return Err(variant.contradicts(rule)),
            },
            (None, None, _) => None,
        };
        let target = piles[0];
        Ok(match self.variant.get() {
            None if limit.is_none() && piles.len() > 1 => Rule::Any,
            None | Some(Variant::Named(_)) => Rule::UpTo(limit.unwrap_or(3)),
            Some(Variant::Fibonacci) => {
                Rule::Fibonacci { limit: self.opening.get().unwrap_or(target.saturating_sub(1)) }
            }
            Some(Variant::Count) => {
                let left = target.checked_sub(self.said.get().unwrap_or(0));
                piles[0] = left.ok_or_else(|| Fault::overall(InvalidPosition::PastTarget))?;
                Rule::Count { max: limit.unwrap_or(3), target }
            }
        })
    }
}
