//! The grammar of tournaments: a few phrases of their own, among those of a time and a game.

use super::calendar::Here;
use super::cursor::{Cursor, Once, Parsed, only_if};
use super::flaw::{Fault, Flaw, PlanFlaw};
use super::game::GamePhrases;
use super::start::Usual;
use super::title;
use super::when::{TimeUse, Timing, is_weekday};
use super::word::Word as W;
use crate::game::title::{Title, Titled};
use crate::game::tournament::{Plan, Repeat, System, Tournament};
use crate::nim::Rule;

struct PlanPhrases<'a> {
    title: Once<Title>,
    repeat: Repeat,
    system: Once<System>,
    rounds: Once<usize>,
    timing: Timing<'a>,
    game: GamePhrases<'a>,
}

pub fn plan(line: Cursor<'_>, here: &Here) -> Result<Titled<Plan>, Fault> {
    let (timing, game) = (Timing::new(TimeUse::Start), GamePhrases::default());
    let mut phrases = PlanPhrases {
        title: Once::default(),
        repeat: Repeat::Once,
        system: Once::default(),
        rounds: Once::default(),
        timing,
        game,
    };
    line.read_all(
        &mut phrases,
        &[
            |phrases, c| title::phrase(&mut phrases.title, c),
            PlanPhrases::weekly,
            PlanPhrases::system,
            PlanPhrases::rounds,
            |_, c| field(c),
            |phrases, c| phrases.game.date_like(c),
            PlanPhrases::start,
            |phrases, c| phrases.game.phrase(c),
        ],
    )?;
    let (start, setup) =
        (phrases.timing.when(here, Plan::LONGEST_DELAY, PlanFlaw::TooFarOff)?, phrases.game.setup(Usual::Classic)?);
    phrases.check_numbers()?;
    let (system, rounds) = (phrases.system.get().unwrap_or_default(), phrases.rounds.get());
    let game = phrases.game.names_game().then(|| setup.source.clone());
    let plan = Plan { system, rounds, clock: setup.clock, repeat: phrases.repeat, start: None, game };
    let plan = plan.starting(start, &here.zone, here.now).ok_or_else(|| Fault::overall(PlanFlaw::WeeklyWithoutTime))?;
    let flaws = [
        (rounds.is_some() && system == System::Knockout, PlanFlaw::KnockoutRounds),
        (rounds.is_some_and(|rounds| !Plan::ROUNDS.contains(&rounds)), PlanFlaw::Rounds),
        (setup.clock.is_some_and(|clock| plan.clock_or(clock) != clock), PlanFlaw::Clock),
        (setup.needs_bot() || setup.order.is_some(), PlanFlaw::OwnGameWords),
    ];
    let flaw = flaws.into_iter().find(|flaw| flaw.0).map(|flaw| Flaw::Plan(flaw.1));
    let flaw = flaw.or(setup.check_start().err().map(Flaw::Unfit));
    flaw.map_or(Ok(Titled { title: phrases.title.get(), plan }), |flaw| Err(Fault::overall(flaw)))
}

impl<'a> PlanPhrases<'a> {
    fn system(&mut self, c: &mut Cursor<'a>) -> Parsed {
        self.system.fill(c.one_of(&[(W::Swiss, System::Swiss), (W::Knockout, System::Knockout)])?, *c)
    }

    /// `weekly`, and the first word of `every friday`.
    fn weekly(&mut self, c: &mut Cursor<'a>) -> Parsed {
        only_if(c.is(W::Weekly) || c.is(W::Every) && is_weekday(c.ahead(1)))?;
        c.advance();
        self.repeat = Repeat::Weekly;
        Ok(())
    }

    /// `4 rounds` and `rounds: 4`.
    fn rounds(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let has_word = c.eat(W::Rounds);
        if has_word {
            c.eat([W::Colon, W::Equals]);
        }
        let rounds = c.number()?;
        if !has_word {
            c.eat(W::Dash);
            only_if(c.eat(W::Rounds) && !(c.is([W::Colon, W::Equals]) && c.ahead(1).is_number()))?;
        }
        self.rounds.fill(rounds.into(), *c)
    }

    fn start(&mut self, c: &mut Cursor<'a>) -> Parsed {
        self.timing.spare = self.game.spare();
        self.timing.phrase(c)
    }

    /// Refuses a game that may as well be the rounds or the field: `swiss 5`, `knockout 8`, `max 16`.
    fn check_numbers(&self) -> Result<(), Fault> {
        if let Some(place) = self.game.bare_number() {
            self.timing.check_beside(place)?;
            let number = place.value().unwrap_or(0) as usize;
            let may_be_rounds = Plan::ROUNDS.contains(&number) && !self.rounds.is_filled();
            if may_be_rounds || number.is_power_of_two() && number <= Tournament::MOST_PLAYERS {
                return Err(place.fault_here(PlanFlaw::BareNumber));
            }
        }
        match &self.game.rule.0 {
            // Such a limit would hardly change the usual piles, of which the largest has five stones.
            Some(rule) if matches!(rule.value, Rule::UpTo(4..)) && !self.game.names_start() => {
                Err(rule.fault(PlanFlaw::BareNumber))
            }
            _ => Ok(()),
        }
    }
}

/// `16 players` cannot be asked for. `first to 3` may count wins, or be the counting game.
fn field(c: &mut Cursor<'_>) -> Parsed {
    if c.eat(W::FirstTo) {
        only_if(Plan::ROUNDS.contains(&c.number()?.into()))?;
        return Err(c.fault(Flaw::TwoSenses).into());
    }
    c.eat(W::Max);
    c.number()?;
    c.eat(W::Dash);
    c.need(W::Players)?;
    Err(c.fault(PlanFlaw::Field).into())
}
