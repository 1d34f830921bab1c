//! Time zones: `Europe/Berlin`, `new york`, `PST`, `UTC+5:30`.

use super::cursor::{Cursor, NotRead, Parsed, only_if};
use super::duration::is_unit;
use super::flaw::TimeFlaw;
use super::vocabulary::Meaning;
use super::word::Word as W;
use crate::game::when::Zone;

pub fn is_zone(c: Cursor<'_>) -> bool {
    c.is(W::Utc) || matches!(c.meanings(), [Meaning::Zone(_), ..])
}

/// A place, or UTC with any offset.
pub fn named(c: &mut Cursor<'_>) -> Parsed<Zone> {
    let zone = if c.eat(W::Utc) { c.optional(offset)?.unwrap_or(Zone::UTC) } else { place(c)? };
    // The `time` of `Berlin time`, unless it begins a clock.
    if !is_unit(c.ahead(2)) {
        c.eat([W::Clock, W::Hours]);
    }
    Ok(zone)
}

fn place(c: &mut Cursor<'_>) -> Parsed<Zone> {
    let name = |meaning: &Meaning| if let Meaning::Zone(name) = meaning { Some(name.clone()) } else { None };
    let names: Vec<String> = c.meanings().iter().filter_map(name).collect();
    c.advance();
    match &names[..] {
        [] => Err(NotRead::NoMatch),
        [name] => Zone::named(name).ok_or(NotRead::NoMatch),
        _ => Err(c.fault(TimeFlaw::WhichZone(names)).into()),
    }
}

/// `+2`, `-03:30` or `+0530`.
pub fn offset(c: &mut Cursor<'_>) -> Parsed<Zone> {
    let sign = c.one_of(&[(W::Plus, 1), (W::Dash, -1)])?;
    let (digits, number) = (c.digits(), c.number()?);
    let (hours, minutes) = if digits > 2 {
        (number / 100, number % 100)
    } else {
        let minutes =
            c.optional(|c| only_if(c.joins_numbers() && c.eat(W::Colon) && c.digits() == 2).and_then(|()| c.number()))?;
        (number, minutes.unwrap_or(0))
    };
    let zone = Zone::offset(sign * (60 * i32::from(hours) + i32::from(minutes)));
    zone.filter(|_| minutes < 60 && !c.joins_numbers()).ok_or_else(|| c.fault(TimeFlaw::Offset).into())
}
