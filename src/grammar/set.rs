//! The grammar of class sets: games with `|` or `then` between them, and a title and a due date anywhere among them.

use itertools::Itertools;

use super::calendar::Here;
use super::cursor::{Cursor, Once, Parsed, only_if};
use super::flaw::{Fault, Flaw, RangeFlaw, SetFlaw};
use super::game::GamePhrases;
use super::range::Ends;
use super::start::Usual;
use super::title;
use super::when::{TimeUse, Timing};
use super::word::Word as W;
use crate::game::learning::exercise::{Question, SetPlan};
use crate::game::learning::quiz::Quiz;
use crate::game::setup::{Setup, Source};
use crate::game::title::{Title, Titled};
use crate::game::when::When;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Play,
    Which,
}

/// What a line says when each of its ranges stands for one size.
struct Reading {
    title: Option<Title>,
    games: Vec<(Task, Source)>,
    due: Option<When>,
}

struct SetPhrases<'a> {
    title: Once<Title>,
    games: Vec<(Task, Source)>,
    /// The position that is being read.
    game: GamePhrases<'a>,
    task: Task,
    /// The semicolon before that position, if one is there.
    semicolon: Option<Cursor<'a>>,
    /// Whether the position before it was a number and nothing else.
    was_bare: bool,
    timing: Timing<'a>,
}

/// A line that has ranges is read once for each size, with a size in the place of each range.
pub fn set(line: Cursor<'_>, here: &Here) -> Result<Titled<SetPlan>, Fault> {
    let ranges = ranges(line)?;
    let read = |index| {
        let mut filled = line.line().clone();
        ranges.iter().rev().for_each(|ends| ends.fill_in(&mut filled, index));
        reading(Cursor::new(&filled), here)
    };
    let sizes = ranges.iter().map(Ends::count).max().unwrap_or(1);
    let (first, others): (_, Vec<_>) = (read(0)?, (1..sizes).map(read).try_collect()?);
    let mut ranges = ranges.iter();
    let question = |(index, (task, source)): (usize, &(Task, Source))| {
        if *task == Task::Play {
            return Ok(Question::Play(source.clone()));
        }
        let later = others.iter().filter_map(|other| Some(other.games.get(index)?.1.clone()));
        let ends = ranges.next().ok_or_else(|| Fault::overall(RangeFlaw::Missing))?;
        ends.range(&[source.clone()].into_iter().chain(later).collect_vec()).map(Question::Which)
    };
    let questions = first.games.iter().enumerate().map(question).try_collect()?;
    Ok(Titled { title: first.title, plan: SetPlan { questions, due: first.due } })
}

/// The range of each position that says `which`.
fn ranges(line: Cursor<'_>) -> Result<Vec<Ends<'_>>, Fault> {
    let (places, mut ranges) = (line.and_later().collect_vec(), Vec::new());
    for position in places.split(|place| place.is([W::Then, W::Semicolon])) {
        let which = position.iter().find(|place| place.is(W::Which));
        match (which, Ends::surest(position.iter().copied(), |_| true)?) {
            (Some(_), Some(ends)) => ends.check(Quiz::MOST_SIZES).map(|()| ranges.push(ends))?,
            (Some(which), None) => return Err(which.fault_here(RangeFlaw::Missing)),
            (None, _) => {}
        }
    }
    Ok(ranges)
}

fn reading(line: Cursor<'_>, here: &Here) -> Result<Reading, Fault> {
    let mut phrases = SetPhrases {
        title: Once::default(),
        games: Vec::new(),
        game: GamePhrases::default(),
        task: Task::Play,
        semicolon: None,
        was_bare: false,
        timing: Timing::new(TimeUse::Due),
    };
    line.read_all(
        &mut phrases,
        &[
            |phrases, c| title::phrase(&mut phrases.title, c),
            SetPhrases::separator,
            SetPhrases::label,
            SetPhrases::heading,
            SetPhrases::which,
            |phrases, c| phrases.game.date_like(c),
            SetPhrases::due,
            |phrases, c| phrases.game.phrase(c),
            |_, c| range_alone(c),
        ],
    )?;
    phrases.end_position(None)?;
    let due = phrases.timing.when(here, SetPlan::LONGEST, SetFlaw::TooFarOff)?;
    if phrases.games.is_empty() {
        return Err(Fault::overall(SetFlaw::Positions));
    }
    Ok(Reading { title: phrases.title.get(), games: phrases.games, due })
}

/// Refuses a range that has no `which`.
fn range_alone(c: &mut Cursor<'_>) -> Parsed {
    only_if(c.is(W::Dots) && c.back().is_number() && c.ahead(1).is_number())?;
    Err(c.back().through(c.ahead(1)).fault(RangeFlaw::NeedsWhich).into())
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
        only_if(usize::from(c.number()?) == self.games.len() + 1)?;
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

    fn which(&mut self, c: &mut Cursor<'a>) -> Parsed {
        c.need(W::Which)?;
        c.eat(W::Colon);
        self.task = Task::Which;
        Ok(())
    }

    fn due(&mut self, c: &mut Cursor<'a>) -> Parsed {
        self.timing.spare = self.game.spare();
        self.timing.phrase(c)
    }

    /// Ends the position that is being read, at a separator or at the end of the line.
    fn end_position(&mut self, semicolon_after: Option<Cursor<'a>>) -> Result<(), Fault> {
        let (game, task) = (std::mem::take(&mut self.game), std::mem::replace(&mut self.task, Task::Play));
        let (setup, is_bare) = (game.setup(Usual::TwentyOne)?, game.bare_number().is_some() && task == Task::Play);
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
        } else if let (Task::Play, Err(unfit)) = (task, setup.check_start()) {
            Flaw::Unfit(unfit)
        } else if game.names_game() && self.games.len() == SetPlan::MOST_POSITIONS {
            SetFlaw::Positions.into()
        } else {
            self.games.extend(game.names_game().then_some((task, setup.source)));
            return Ok(());
        };
        Err(Fault::overall(flaw))
    }
}
