//! Puts the gathered words together into a start, now that it is known what stands beside what.

use itertools::Itertools;

use super::game::{Parsed, Preset, Usual, Variant, Words, clash, set};
use super::lexer::Gap;
use super::{Ambiguity, ParseError};
use crate::game::setup::Source;
use crate::nim::draw::Draw;
use crate::nim::{Ending, InvalidPosition, MAX_PILES, Position, Rule};

impl Words {
    pub(super) fn source(mut self, usual: Usual) -> Parsed<Source> {
        let ending = self.ending.unwrap_or(Ending::Normal);
        let mut piles = self.typed_piles()?;
        let preset = self.preset(&piles)?;
        if preset == Some(Preset::Bachet) {
            set(&mut self.rule, Rule::UpTo(4)).map_err(|_| clash("bachet", self.rule.iter().join("")))?;
        }
        if piles.is_empty() {
            if let Some(doubt) = self.doubt.filter(|_| preset.is_none()) {
                return Err(ParseError::Ambiguous(doubt));
            }
            piles = match (preset, self.variant, usual) {
                (Some(Preset::Drawn(draw)), ..) => return self.drawn(draw, ending),
                (Some(Preset::Matches), ..) => vec![1, 3, 5, 7],
                (Some(Preset::Classic), ..) | (None, None, Usual::Classic) => vec![3, 4, 5],
                (None, Some(Variant::Fibonacci), _) => vec![20],
                _ => vec![21],
            };
        }
        let rule = self.rule(&mut piles)?;
        Ok(Source::Given(Position::new(piles, rule, ending)?))
    }

    fn typed_piles(&self) -> Parsed<Vec<u16>> {
        let gaps = || self.piles.iter().map(|&(gap, _)| gap);
        let dotted_list = self.piles.len() > 2 && gaps().skip(1).all(|gap| gap == Gap::Point);
        if gaps().any(|gap| gap == Gap::Minus || gap == Gap::Point && !dotted_list) {
            return Err(ParseError::NotWhole);
        }
        if let [(_, 1..100), (Gap::Comma, 100..1000)] = self.piles[..] {
            return Err(ParseError::Ambiguous(Ambiguity::Comma));
        }
        let piles: Vec<u16> = self.piles.iter().map(|&(_, stones)| stones).collect();
        match (self.pile_count.map(usize::from), &piles[..]) {
            (Some(count), _) if !(1..=MAX_PILES).contains(&count) => Err(InvalidPosition::PileCount.into()),
            (Some(count), &[stones]) => Ok(vec![stones; count]),
            (Some(count), _) if count != piles.len() => Err(ParseError::Ambiguous(Ambiguity::PileSizes)),
            _ => Ok(piles),
        }
    }

    /// The preset that counts, now that it is known whether numbers stand beside it.
    fn preset(&self, piles: &[u16]) -> Parsed<Option<Preset>> {
        let has = |preset| self.presets.contains(&preset);
        let mut chosen = None;
        for &preset in &self.presets {
            let ordinary = match preset {
                Preset::Bachet => false,
                Preset::Drawn(Draw::Random) if !piles.is_empty() => return Err(clash(preset, piles.iter().join(" "))),
                // "random piles"
                Preset::Drawn(Draw::Random) => has(Preset::Drawn(Draw::Piles)) || has(Preset::Drawn(Draw::Limit)),
                // "classic piles"
                Preset::Drawn(Draw::Piles) if has(Preset::Classic) || has(Preset::Matches) => true,
                _ => !piles.is_empty(),
            };
            if !ordinary {
                set(&mut chosen, preset)?;
            }
        }
        Ok(chosen)
    }

    fn drawn(&self, draw: Draw, ending: Ending) -> Parsed<Source> {
        match (&self.rule, self.variant) {
            (Some(rule), _) => Err(clash(draw, rule)),
            (_, Some(variant)) => Err(clash(draw, variant)),
            _ if self.said.or(self.opening).is_some() => Err(clash(draw, self.said.map_or("opening", |_| "said"))),
            _ => Ok(Source::Drawn(draw, ending)),
        }
    }

    /// The rule for these piles. A count that has begun shortens its pile.
    fn rule(self, piles: &mut [u16]) -> Parsed<Rule> {
        if self.said.is_some() && self.variant != Some(Variant::Count) {
            return Err(ParseError::Incomplete("said"));
        }
        if self.opening.is_some() && self.variant != Some(Variant::Fibonacci) {
            return Err(ParseError::Incomplete("opening"));
        }
        let target = piles[0];
        match (self.variant, self.rule) {
            (None, Some(rule)) => Ok(rule),
            (None, None) => Ok(if piles.len() == 1 { Rule::UpTo(3) } else { Rule::Any }),
            (Some(Variant::Fibonacci), None) => {
                Ok(Rule::Fibonacci { limit: self.opening.unwrap_or(target.saturating_sub(1)) })
            }
            (Some(Variant::Count), rule @ (None | Some(Rule::UpTo(_)))) => {
                piles[0] = target.checked_sub(self.said.unwrap_or(0)).ok_or(InvalidPosition::PastTarget)?;
                Ok(Rule::Count { max: if let Some(Rule::UpTo(max)) = rule { max } else { 3 }, target })
            }
            (Some(variant), Some(rule)) => Err(clash(variant, rule)),
        }
    }
}
