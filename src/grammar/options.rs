//! The phrases that say how a game is hosted: the bot's level, who begins, who sees it, hints and the clock.

use super::cursor::{Cursor, Once, Parsed, only_if};
use super::duration::{Spare, is_unit, time_control};
use super::flaw::{Flaw, TimeFlaw};
use super::word::Word as W;
use crate::game::setup::{Guidance, Order, Setup, Source, TimeControl, Visibility};
use crate::nim::{Ambiguity, Level};

const LEVELS: [(W, Level); 3] = [(W::Easy, Level::Easy), (W::Medium, Level::Medium), (W::Hard, Level::Hard)];
const ORDERS: [(W, Order); 2] = [(W::First, Order::First), (W::Second, Order::Second)];

#[derive(Default)]
pub struct Options {
    pub level: Once<Level>,
    order: Once<Order>,
    pub visibility: Once<Visibility>,
    pub has_hints: Once<bool>,
    clock: Once<TimeControl>,
}

impl<'a> Options {
    pub fn phrase(&mut self, c: &mut Cursor<'a>) -> Parsed {
        c.apply(self, &[Self::level, Self::opponent, Self::order, Self::order_of_subject, Self::switch])
    }

    pub fn setup(&self, source: Source) -> Setup {
        Setup {
            source,
            level: self.level.get(),
            order: self.order.get(),
            visibility: self.visibility.get().unwrap_or(Visibility::Public),
            guidance: if self.has_hints.get() == Some(true) { Guidance::Hints } else { Guidance::Plain },
            clock: self.clock.get(),
        }
    }

    fn level(&mut self, c: &mut Cursor<'a>) -> Parsed {
        if !self.level.is_filled() && c.eat(W::Level) {
            c.skip([W::Colon, W::Equals]);
            let number = c.number()?;
            return Err(c.fault(Ambiguity::NotAPile(number)).into());
        }
        self.level.fill(c.one_of(&LEVELS)?, *c)
    }

    /// `against the hard bot`. That bot is no subject, so a `first` after it is about the typist.
    fn opponent(&mut self, c: &mut Cursor<'a>) -> Parsed {
        c.need(W::Versus)?;
        c.skip([W::The, W::Filler, W::Point]);
        c.optional(|c| self.level(c))?;
        c.eat(W::Bot);
        Ok(())
    }

    /// `first`, `second`, and the phrases that a language lists whole.
    fn order(&mut self, c: &mut Cursor<'a>) -> Parsed {
        if let Ok(order) = c.one_of(&[(W::IBegin, Order::First), (W::BotBegins, Order::Second)]) {
            return self.order.fill(order, *c);
        }
        let order = c.one_of(&ORDERS)?;
        let next = c.past([W::The, W::Filler, W::Goes]);
        if next.is(W::Bot) {
            // `first bot` may say that the bot begins, or that the typist does.
            return Err(next.ahead(1).fault(Flaw::TwoSenses).into());
        }
        self.order.fill(order, *c)
    }

    /// `you go first` and `I start`. Punctuation ends the phrase, so `hard bot, first` is about the typist.
    fn order_of_subject(&mut self, c: &mut Cursor<'a>) -> Parsed {
        let is_typist = c.one_of(&[(W::Bot, false), (W::Me, true)])?;
        c.skip(W::Goes);
        let begins = c.eat(W::Begins).then_some(Order::First);
        let Some(order) = c.one_of(&ORDERS).ok().or(begins) else { return Ok(()) };
        self.order.fill(if (order == Order::First) == is_typist { Order::First } else { Order::Second }, *c)
    }

    fn switch(&mut self, c: &mut Cursor<'a>) -> Parsed {
        if let Ok(has_hints) = c.one_of(&[(W::Hints, true), (W::NoHints, false)]) {
            return self.has_hints.fill(has_hints, *c);
        }
        self.visibility.fill(c.one_of(&[(W::Private, Visibility::Private), (W::Public, Visibility::Public)])?, *c)
    }

    /// `clock 3m+2s` and `60 second clock`.
    pub fn clock(&mut self, c: &mut Cursor<'a>, spare: Spare) -> Parsed {
        let control = if c.eat(W::Clock) {
            c.skip([W::Colon, W::Equals, W::Filler, W::From, W::Open]);
            let read = c.optional(|c| time_control(c, spare))?;
            // The quote then shows the number that has no unit.
            while read.is_none() && (c.is_number() && !c.back().is_number() || c.joins_numbers()) {
                c.advance();
            }
            read.flatten()
        } else {
            let has_unit = is_unit(c.ahead(1));
            let control = time_control(c, spare)?;
            let word = c.past([W::Filler, W::Each]);
            let has_own = word.ahead(1).is_number() && (is_unit(word.ahead(2)) || word.ahead(2).is(W::Seconds));
            if !word.is(W::Clock) || has_own && !has_unit {
                only_if(has_unit)?;
                // The `min` of `21 min 2` may be a minimum.
                let flaw = if c.is_number() { Flaw::TwoSenses } else { TimeFlaw::NoPurpose.into() };
                return Err(c.fault(flaw).into());
            }
            *c = word.ahead(1);
            control
        };
        // `30s per move` is not the time for a whole game.
        let is_per_turn = if c.eat(W::Each) { c.eat(W::Moves) } else { c.eat(W::PerTurn) };
        let control = control.filter(|control| !is_per_turn || !control.increment().is_zero());
        self.clock.fill(control.ok_or_else(|| c.fault(TimeFlaw::Clock))?, *c)
    }
}
