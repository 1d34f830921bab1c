//! The grammar of games. Its phrases come in any order, and are gathered from left to right.

use super::cursor::{Cursor, NotRead, Once, Parsed, Quoted, only_if};
use super::duration::Spare;
use super::flaw::{Fault, Flaw};
use super::named::Details;
use super::options::Options;
use super::piles::{Piles, Plus};
use super::punctuation::punctuation;
use super::word::Word as W;
use crate::family::Ruleset;
use crate::game::setup::Visibility;
use crate::nim::{Ambiguity, Ending, MAX_PILES, Rule};

const ENDINGS: [(W, Ending); 2] = [(W::Loses, Ending::Misere), (W::Wins, Ending::Normal)];
/// `whoever takes the very last stone loses` is about as long as that phrase gets.
const LONGEST_ENDING: usize = 10;

/// A word that stands for piles, unless numbers stand beside it.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Preset {
    Classic,
    Matches,
    Bachet,
    Limit,
    Piles,
    Random,
    Sum,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Variant {
    Count,
    Fibonacci,
    /// A game that has a name. Other phrases may yet change its details, such as an octal game's code.
    #[strum(to_string = "{0}")]
    Named(Ruleset),
}

/// What the phrases so far have said.
#[derive(Default)]
pub struct GamePhrases<'a> {
    /// In a sum, the parts before the one that is being read.
    pub earlier: Vec<Self>,
    pub piles: Piles<'a>,
    pub presets: Vec<Quoted<Preset>>,
    pub rule: Once<Rule>,
    /// What is wrong with the rule if the line names no piles.
    pub fault_without_piles: Option<Fault>,
    pub variant: Once<Variant>,
    pub said: Once<u16>,
    pub opening: Once<u16>,
    pub details: Details,
    pub ending: Once<Ending>,
    pub options: Options,
    /// Words such as `per turn` and `level`, which are harmless only if the line also has what they speak of.
    pub companions: Vec<Cursor<'a>>,
}

impl<'a> GamePhrases<'a> {
    pub fn phrase(&mut self, c: &mut Cursor<'a>) -> Parsed {
        c.apply(self, &[Self::next_part, Self::phrase_of_part])
    }

    pub(super) fn phrase_of_part(&mut self, c: &mut Cursor<'a>) -> Parsed {
        c.apply(
            self,
            &[
                Self::named_game,
                Self::negation,
                Self::last_move,
                Self::counting,
                Self::limit,
                Self::announced_amounts,
                |game, c| game.options.clock(c, game.spare()),
                |game, c| game.options.phrase(c),
                |_, c| not_stones(c),
                |game, c| game.piles.repeated(c),
                Self::pile_count,
                |game, c| game.piles.named(c),
                Self::limit_after,
                Self::bare_amounts,
                Self::listed,
                Self::keyword,
                Self::companion,
                |_, c| punctuation(c),
                |_, c| filler(c),
            ],
        )
    }

    pub fn spare(&self) -> Spare {
        if self.piles.sizes.is_empty() { Spare::MayBePile } else { Spare::PartOfTime }
    }

    /// Whether anything has been said of where play starts.
    pub fn names_start(&self) -> bool {
        !self.piles.sizes.is_empty() || !self.presets.is_empty() || self.variant.is_filled() || !self.earlier.is_empty()
    }

    /// Whether anything has been said of what a move may take.
    pub fn names_amounts(&self) -> bool {
        self.rule.is_filled()
            || matches!(self.variant.get(), Some(Variant::Named(Ruleset::Amounts(_) | Ruleset::Moore { .. })))
    }

    /// Whether anything has been said of the start or the rules.
    pub fn names_game(&self) -> bool {
        self.names_start() || self.rule.is_filled() || self.ending.is_filled()
    }

    /// The place of the one number that is all that has been said of the game, with no noun such as `stones`.
    pub fn bare_number(&self) -> Option<Cursor<'a>> {
        let [size] = self.piles.sizes[..] else { return None };
        let has_words = self.has_rules() || self.ending.is_filled();
        let has_noun = self.piles.count.is_filled() || size.place.ahead(1).is(W::Stones) && self.presets.is_empty();
        (!has_words && !has_noun).then_some(size.place)
    }

    /// `not misere`, `no limit` and `hints off`.
    fn negation(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let is_before = c.eat(W::Not);
        let word = if is_before { c.past(W::Filler) } else { *c };
        *c = word.ahead(1);
        if !is_before {
            c.skip([W::Filler, W::Colon, W::Equals]);
            c.need(W::NotAfter)?;
        }
        match [W::Misere, W::Hints, W::Private, W::Clock, W::Max].into_iter().find(|&negated| word.is(negated)) {
            Some(W::Misere) => self.ending.fill(Ending::Normal, *c),
            Some(W::Hints) => self.options.has_hints.fill(false, *c),
            Some(W::Private) => self.options.visibility.fill(Visibility::Public, *c),
            Some(W::Clock) => Ok(()),
            Some(_) if !c.is_number() || self.piles.sizes.is_empty() => self.rule.fill(Rule::Any, *c),
            _ => Err(NotRead::NoMatch),
        }
    }

    /// `last loses`, and `whoever takes the last stone wins` with its words in any order.
    fn last_move(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let (mut has_last, mut ending) = (false, None);
        for _ in 0..LONGEST_ENDING {
            if c.eat(W::Last) {
                has_last = true;
                *c = c.ahead((c.value() == Some(1)).into());
            } else if let Ok(found) = c.one_of(&ENDINGS) {
                only_if(ending.replace(found).is_none())?;
            } else {
                only_if(
                    c.eat([W::Stones, W::Pin, W::Moves, W::Players])
                        || c.eat([W::Filler, W::The, W::Take, W::To, W::Goes, W::Comma]),
                )?;
            }
            if let (true, Some(ending)) = (has_last, ending) {
                return self.ending.fill(ending, *c);
            }
        }
        Err(NotRead::NoMatch)
    }

    /// `count from 1 to 21`, `to 21 count` and `first to 21 loses`.
    fn counting(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let is_named = c.is(W::Count);
        let has_word = c.eat([W::Count, W::FirstTo]);
        let target = c.optional(|c| {
            only_if(self.piles.sizes.is_empty())?;
            c.skip(W::Filler);
            c.optional(|c| {
                c.eat(W::From);
                only_if(c.number()? <= 1 && c.is([W::To, W::FromAfter, W::Dash]))?;
                c.advance();
                Ok(())
            })?;
            c.eat(W::To);
            let place = *c;
            c.number().map(|_| place)
        })?;
        only_if(is_named || target.is_some() && (has_word || c.eat(W::Count)))?;
        if let Some(mut place) = target {
            self.piles.listed(&mut place, Plus::InList)?;
        }
        self.variant.fill(Variant::Count, *c)?;
        c.one_of(&ENDINGS).map_or(Ok(()), |ending| self.ending.fill(ending, *c))
    }

    fn listed(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let is_named = matches!(self.variant.get(), Some(Variant::Named(_))) || !self.earlier.is_empty();
        self.piles.listed(c, if is_named { Plus::BetweenParts } else { Plus::InList })
    }

    fn pile_count(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let has_sizes = !self.piles.sizes.is_empty();
        self.piles.counted(c)?;
        // `3 4 take any from 2 piles` counts the piles of a move, not those of the start.
        if has_sizes && self.rule.is_filled() && self.piles.count.get() != Some(1) {
            return Err(c.fault(Flaw::Misplaced).into());
        }
        Ok(())
    }

    fn keyword(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let presets = [
            (W::Classic, Preset::Classic),
            (W::Matches, Preset::Matches),
            (W::Bachet, Preset::Bachet),
            (W::Limit, Preset::Limit),
            (W::Piles, Preset::Piles),
            (W::Random, Preset::Random),
            (W::Sum, Preset::Sum),
        ];
        if let Ok(preset) = c.one_of(&presets) {
            // `piles 3` may count the piles.
            let number = c.past([W::Colon, W::Equals]);
            let is_count = number.value().is_some_and(|count| count as usize <= MAX_PILES);
            if preset == Preset::Piles && is_count && !number.ahead(1).and_later().any(Cursor::is_number) {
                return Err(number.ahead(1).fault(Ambiguity::PileSizes).into());
            }
            self.presets.push(c.typed(preset));
            Ok(())
        } else if let Ok(ending) = c.one_of(&[(W::Misere, Ending::Misere), (W::Normal, Ending::Normal)]) {
            self.ending.fill(ending, *c)
        } else if c.eat(W::Any) {
            self.rule.fill(Rule::Any, *c)
        } else if c.eat(W::Fibonacci) {
            self.variant.fill(Variant::Fibonacci, *c)
        } else {
            let slot = if c.is(W::Said) { &mut self.said } else { &mut self.opening };
            c.need([W::Said, W::Opening])?;
            c.eat([W::Colon, W::Equals]);
            slot.fill(c.number()?, *c)
        }
    }

    fn companion(&mut self, c: &mut Cursor<'a>) -> Parsed {
        // `each` goes with `3 piles of 5`, or with the rule of one pile. `take 1 from each` is another game.
        let (is_counted, has_rule) = (self.piles.count.is_filled(), self.names_amounts());
        let is_each = if is_counted { !has_rule } else { has_rule && self.piles.sizes.len() <= 1 };
        let source = c.ahead(1).past([W::The, W::Filler]);
        if has_rule && c.is(W::From) && source.is(W::Pile) {
            // The `from the pile` that ends a rule.
            *c = source.ahead(1);
        } else if !(is_each && c.eat(W::Each)) {
            c.need([W::Take, W::Say, W::PerTurn, W::Level])?;
            self.companions.push(c.back());
        }
        Ok(())
    }
}

/// `16 players`, `players: 2` and `10 moves`.
fn not_stones(c: &mut Cursor<'_>) -> Parsed {
    let has_word = c.eat(W::Players);
    c.eat(W::Colon);
    let number = c.number()?;
    only_if(has_word || c.eat([W::Players, W::Moves]))?;
    Err(c.fault(Ambiguity::NotAPile(number)).into())
}

/// Words and marks that change nothing. A number on either side of one is still no list.
fn filler(c: &mut Cursor<'_>) -> Parsed {
    // A word for "number" may be a word for "no" too.
    only_if(!c.is(W::Not))?;
    only_if(!c.joins_numbers() || c.is([W::Bar, W::And, W::Stones, W::At]))?;
    let words = [W::Filler, W::The, W::Stones, W::Pile, W::Numbered, W::Goes, W::Moves, W::Players, W::In, W::At];
    only_if(c.eat(words) || c.eat([W::And, W::Plus, W::Slash, W::Bar, W::Equals, W::Star]))
}
