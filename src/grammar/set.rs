//! The grammar of class sets: games with `|` or `then` between them, and a due date anywhere among them.

use super::calendar::Here;
use super::cursor::{Cursor, Parsed, only_if};
use super::flaw::{Fault, Flaw, SetFlaw};
use super::game::GamePhrases;
use super::start::Usual;
use super::when::{TimeUse, Timing};
use super::word::Word as W;
use crate::game::learning::exercise::SetPlan;
use crate::game::setup::{Setup, Source};

struct SetPhrases<'a> {
    sources: Vec<Source>,
    /// The position that is being read.
    game: GamePhrases<'a>,
    /// The semicolon before that position, if one is there.
    semicolon: Option<Cursor<'a>>,
    /// Whether the position before it was a number and nothing else.
    was_bare: bool,
    timing: Timing<'a>,
}

pub fn set(line: Cursor<'_>, here: &Here) -> Result<SetPlan, Fault> {
    let (game, timing) = (GamePhrases::default(), Timing::new(TimeUse::Due));
    let mut phrases = SetPhrases { sources: Vec::new(), game, semicolon: None, was_bare: false, timing };
    line.read_all(
        &mut phrases,
        &[
            SetPhrases::separator,
            SetPhrases::label,
            SetPhrases::heading,
            |phrases, c| phrases.game.date_like(c),
            SetPhrases::due,
            |phrases, c| phrases.game.phrase(c),
        ],
    )?;
    phrases.end_position(None)?;
    let due = phrases.timing.when(here, SetPlan::LONGEST, SetFlaw::TooFarOff)?;
    if phrases.sources.is_empty() {
        return Err(Fault::overall(SetFlaw::Positions));
    }
    Ok(SetPlan { sources: phrases.sources, due })
}

impl<'a> SetPhrases<'a> {
    fn separator(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let semicolon = Some(*c).filter(|c| c.is(W::Semicolon));
        c.need([W::Then, W::Semicolon])?;
        Ok(self.end_position(semicolon)?)
    }

    /// The `2)` or `2.` that numbers a position.
    fn label(&mut self, c: &mut Cursor<'a>) -> Parsed {
        only_if(!self.game.names_game() && !c.back().is(W::Open))?;
        only_if(usize::from(c.number()?) == self.sources.len() + 1)?;
        only_if(c.is(W::Close) || c.is([W::Point, W::Colon]) && !c.joins_numbers())?;
        c.advance();
        // `1.` alone is a position.
        only_if(!c.is_at_end() && !c.is([W::Then, W::Semicolon, W::Due]))
    }

    /// The rule of `misere: 5 | 7` may be meant for the first position, or for all.
    fn heading(&mut self, c: &mut Cursor<'a>) -> Parsed {
        only_if(c.is(W::Colon) && self.game.names_game() && !self.game.names_start())?;
        only_if(c.and_later().any(|later| later.is([W::Then, W::Semicolon])))?;
        Err(c.back().through(*c).fault(Flaw::TwoSenses).into())
    }

    fn due(&mut self, c: &mut Cursor<'a>) -> Parsed {
        self.timing.spare = self.game.spare();
        self.timing.phrase(c)
    }

    /// Ends the position that is being read, at a separator or at the end of the line.
    fn end_position(&mut self, semicolon_after: Option<Cursor<'a>>) -> Result<(), Fault> {
        let game = std::mem::take(&mut self.game);
        let (setup, is_bare) = (game.setup(Usual::TwentyOne)?, game.bare_number().is_some());
        if let Some(place) = game.bare_number().filter(|&place| self.timing.after_time == Some(place)) {
            self.timing.check_beside(place)?;
        }
        // A semicolon may also stand in a list, as in `3; 4; 5`, or between a start and its rule.
        let in_list = self.semicolon.filter(|_| is_bare && self.was_bare);
        let beside_rule = self.semicolon.or(semicolon_after).filter(|_| game.names_game() && !game.names_start());
        if let Some(semicolon) = in_list.or(beside_rule) {
            return Err(semicolon.fault_here(SetFlaw::Positions));
        }
        // `3 4, 5` may be two positions.
        if game.piles.lacks_a_comma() {
            return Err(Fault::overall(SetFlaw::Positions));
        }
        (self.semicolon, self.was_bare) = (semicolon_after, is_bare);
        let flaw = if setup != Setup::new(setup.source.clone()) {
            SetFlaw::OwnGameWords.into()
        } else if let Err(unfit) = setup.check_start() {
            Flaw::Unfit(unfit)
        } else if game.names_game() && self.sources.len() == SetPlan::MOST_POSITIONS {
            SetFlaw::Positions.into()
        } else {
            self.sources.extend(game.names_game().then_some(setup.source));
            return Ok(());
        };
        Err(Fault::overall(flaw))
    }
}
