//! What buttons and menu entries do.
//!
//! A control says all that is needed to act on it, so it works on any old message and after any restart. Its
//! text form is therefore a stored format, and comes back as untrusted input.

mod rush;
mod selection;
mod set;
mod tournament;

#[cfg(test)]
mod tests;

use std::fmt;

pub use rush::RushAction;
pub use selection::Selection;
pub use set::{SetAction, SetStep};
pub use tournament::{Irrevocable, TournamentAction};

use crate::family::{Sum, SumMove};
use crate::game::learning::lesson::Rung;
use crate::game::learning::puzzle::ExtraId;
use crate::game::learning::quiz::Ticks;
use crate::game::notation::Stored;
use crate::game::notation::packed::{self, Packed};
use crate::game::range::StartRange;
use crate::game::setup::{Order, Setup};
use crate::game::{CardId, ChallengeId, ExerciseId, GameId, Ranking, TournamentId, UserId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Board(GameId, BoardAction),
    Challenge(ChallengeId, Answer),
    /// Begin a game against the bot.
    Start(Setup),
    /// Post a challenge that anyone may accept.
    Open(Setup),
    /// A page of `/nim games`.
    Games(usize),
    /// A page of `/nim sets`.
    Sets(usize),
    Tournament(TournamentId, TournamentAction),
    Set(ExerciseId, SetAction),
    Resume(GameId),
    Resign(GameId),
    /// Submit a quiz, even if nothing is ticked.
    Submit(GameId),
    KeepPlaying,
    /// Give this game up and start that one.
    Replace(GameId, Setup),
    Help(GameId, Help),
    /// As `/nim hint`, or `/nim explain` with no words.
    Ask(Help),
    Topic(Sum, Topic),
    /// Explain a range.
    Range(StartRange),
    /// Practise a position against Hard.
    Play(Sum, Order),
    Share(Sum),
    Review(GameId),
    ReviewPage(GameId, ReviewPage),
    Learn(Option<Rung>),
    /// Take a lesson, even one that is further up the ladder than the person has climbed.
    Lesson(Rung),
    /// The list of all the games.
    Gallery,
    Puzzle,
    /// This practice puzzle again.
    Extra(ExtraId),
    /// A new practice puzzle, as hard as this weekday's puzzle, or else as today's.
    Another(Option<i64>),
    SharePuzzle(GameId),
    Rush(RushAction),
    Leaderboard(Ranking, usize),
    Forget(UserId),
    Keep,
    /// Do this, although it counts as help with a first try.
    Anyway(Box<Control>),
}

/// A control that stands on a board and changes it. `ply` counts the moves made when it was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardAction {
    Move {
        ply: usize,
        mv: SumMove,
    },
    /// One step towards a move.
    Select {
        ply: usize,
        selection: Selection,
    },
    /// In a rush, say that no move wins.
    Cold {
        ply: usize,
    },
    /// In a quiz, have these sizes ticked and no others.
    Tick(Ticks),
    Submit,
    Pass,
    Ready,
    Hint,
    /// Ask before resigning.
    Resign,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Answer {
    Accept,
    Decline,
    Withdraw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Help {
    Idea,
    Move,
    Explanation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Overview,
    Why,
    /// A perfect game, up to and including the move at this ply.
    Demo(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewPage {
    /// This page of the list of moves.
    Moves(usize),
    /// The position before the move at this ply.
    Position(usize),
}

impl Control {
    const LONGEST: usize = 100;

    /// The card whose message this control stands on.
    pub fn card(&self) -> Option<CardId> {
        match *self {
            Self::Board(id, _) => Some(CardId::Game(id)),
            Self::Challenge(id, _) => Some(CardId::Challenge(id)),
            _ => None,
        }
    }

    /// Whether its text is within Discord's limit. Only one that holds a very large sum is not.
    pub fn fits(&self) -> bool {
        matches!(self, Self::Board(..)) || self.to_string().len() <= Self::LONGEST
    }

    pub fn decode(text: &str) -> Option<Self> {
        if let Some(inner) = text.strip_prefix("anyway:").filter(|inner| !inner.starts_with("anyway:")) {
            return Self::decode(inner).map(|inner| Self::Anyway(Box::new(inner)));
        }
        let game = |id: &str| id.parse().ok().map(GameId);
        let board = |id, action| Some(Self::Board(game(id)?, action));
        let topic = |position, topic| Some(Self::Topic(packed::position(position)?, topic));
        match text.split(':').collect::<Vec<_>>()[..] {
            ["take", id, ply, ref mv @ ..] => {
                let mv = mv.join(":").parse().ok()?;
                board(id, BoardAction::Move { ply: ply.parse().ok()?, mv })
            }
            ["pile", id, ply, pile] => board(
                id,
                BoardAction::Select { ply: ply.parse().ok()?, selection: Selection::pile(pile.parse().ok()?) },
            ),
            ["pick", id, ply, ref selection @ ..] => {
                board(id, BoardAction::Select { ply: ply.parse().ok()?, selection: Selection::decode(selection)? })
            }
            ["cold", id, ply] => board(id, BoardAction::Cold { ply: ply.parse().ok()? }),
            ["tick", id, ticks] => board(id, BoardAction::Tick(ticks.parse().ok()?)),
            ["submit", id] => board(id, BoardAction::Submit),
            ["pass", id] => board(id, BoardAction::Pass),
            ["ready", id] => board(id, BoardAction::Ready),
            ["hint", id] => board(id, BoardAction::Hint),
            ["resign", id] => board(id, BoardAction::Resign),
            ["resign", id, "yes"] => game(id).map(Self::Resign),
            ["submit", id, "yes"] => game(id).map(Self::Submit),
            ["play-on"] => Some(Self::KeepPlaying),
            ["rematch", id] => board(id, BoardAction::Rematch),
            ["challenge", id, answer] => Some(Self::Challenge(ChallengeId(id.parse().ok()?), answer.parse().ok()?)),
            ["start", setup] => packed::setup(setup).map(Self::Start),
            ["open", setup] => packed::setup(setup).map(Self::Open),
            ["games", page] => page.parse().ok().map(Self::Games),
            ["sets", page] => page.parse().ok().map(Self::Sets),
            ["tournament", id, ref action @ ..] => {
                Some(Self::Tournament(TournamentId(id.parse().ok()?), TournamentAction::decode(action)?))
            }
            ["set", id, ref action @ ..] => Some(Self::Set(ExerciseId(id.parse().ok()?), SetAction::decode(action)?)),
            ["resume", id] => game(id).map(Self::Resume),
            ["swap", id, setup] => Some(Self::Replace(game(id)?, packed::setup(setup)?)),
            ["help", id, help] => Some(Self::Help(game(id)?, help.parse().ok()?)),
            ["help", help] => help.parse().ok().map(Self::Ask),
            ["explain", position] => topic(position, Topic::Overview),
            ["range", range] => StartRange::from_stored(range).ok().map(Self::Range),
            ["why", position] => topic(position, Topic::Why),
            ["demo", position, ply] => topic(position, Topic::Demo(ply.parse().ok()?)),
            ["play", position, "first"] => Some(Self::Play(packed::position(position)?, Order::First)),
            ["play", position, "second"] => Some(Self::Play(packed::position(position)?, Order::Second)),
            ["share", position] => packed::position(position).map(Self::Share),
            ["review", id] => game(id).map(Self::Review),
            ["review", id, page] => Some(Self::ReviewPage(game(id)?, ReviewPage::Moves(page.parse().ok()?))),
            ["review", id, "at", ply] => Some(Self::ReviewPage(game(id)?, ReviewPage::Position(ply.parse().ok()?))),
            ["learn"] => Some(Self::Learn(None)),
            ["learn", rung] => Some(Self::Learn(Some(*Rung::ALL.get(rung.parse::<usize>().ok()?)?))),
            ["lesson", rung] => Some(Self::Lesson(*Rung::ALL.get(rung.parse::<usize>().ok()?)?)),
            ["gallery"] => Some(Self::Gallery),
            ["puzzle"] => Some(Self::Puzzle),
            ["extra"] => Some(Self::Another(None)),
            ["extra", "like", weekday] => Some(Self::Another(Some(weekday.parse().ok()?))),
            ["extra", id] => Some(Self::Extra(ExtraId(id.parse().ok()?))),
            ["puzzle", id] => game(id).map(Self::SharePuzzle),
            ["rush", ref action @ ..] => RushAction::decode(action).map(Self::Rush),
            ["rushes", page] => Some(Self::Leaderboard(Ranking::Rushes, page.parse().ok()?)),
            ["ratings", page] => Some(Self::Leaderboard(Ranking::Ratings, page.parse().ok()?)),
            ["streaks", page] => Some(Self::Leaderboard(Ranking::Streaks, page.parse().ok()?)),
            ["forget", user] => Some(Self::Forget(UserId(user.parse().ok()?))),
            ["keep"] => Some(Self::Keep),
            _ => None,
        }
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(GameId(id), action) => match action {
                BoardAction::Move { ply, mv } => write!(f, "take:{id}:{ply}:{mv}"),
                BoardAction::Select { ply, selection } => match selection.group {
                    Some(pile) if *selection == Selection::pile(pile) => write!(f, "pile:{id}:{ply}:{pile}"),
                    _ => write!(f, "pick:{id}:{ply}:{selection}"),
                },
                BoardAction::Cold { ply } => write!(f, "cold:{id}:{ply}"),
                BoardAction::Tick(ticks) => write!(f, "tick:{id}:{ticks}"),
                BoardAction::Submit => write!(f, "submit:{id}"),
                BoardAction::Pass => write!(f, "pass:{id}"),
                BoardAction::Ready => write!(f, "ready:{id}"),
                BoardAction::Hint => write!(f, "hint:{id}"),
                BoardAction::Resign => write!(f, "resign:{id}"),
                BoardAction::Rematch => write!(f, "rematch:{id}"),
            },
            Self::Challenge(ChallengeId(id), answer) => write!(f, "challenge:{id}:{answer}"),
            Self::Resign(GameId(id)) => write!(f, "resign:{id}:yes"),
            Self::Submit(GameId(id)) => write!(f, "submit:{id}:yes"),
            Self::KeepPlaying => f.write_str("play-on"),
            Self::Start(setup) => write!(f, "start:{}", Packed(setup)),
            Self::Open(setup) => write!(f, "open:{}", Packed(setup)),
            Self::Games(page) => write!(f, "games:{page}"),
            Self::Sets(page) => write!(f, "sets:{page}"),
            Self::Tournament(TournamentId(id), action) => write!(f, "tournament:{id}:{action}"),
            Self::Set(ExerciseId(id), action) => write!(f, "set:{id}:{action}"),
            Self::Resume(GameId(id)) => write!(f, "resume:{id}"),
            Self::Replace(GameId(id), setup) => write!(f, "swap:{id}:{}", Packed(setup)),
            Self::Help(GameId(id), help) => write!(f, "help:{id}:{help}"),
            Self::Ask(help) => write!(f, "help:{help}"),
            Self::Topic(position, Topic::Overview) => write!(f, "explain:{}", Packed(position)),
            Self::Topic(position, Topic::Why) => write!(f, "why:{}", Packed(position)),
            Self::Topic(position, Topic::Demo(ply)) => write!(f, "demo:{}:{ply}", Packed(position)),
            Self::Range(range) => write!(f, "range:{range}"),
            Self::Play(position, order) => write!(f, "play:{}:{order}", Packed(position)),
            Self::Share(position) => write!(f, "share:{}", Packed(position)),
            Self::Review(GameId(id)) => write!(f, "review:{id}"),
            Self::ReviewPage(GameId(id), ReviewPage::Moves(page)) => write!(f, "review:{id}:{page}"),
            Self::ReviewPage(GameId(id), ReviewPage::Position(ply)) => write!(f, "review:{id}:at:{ply}"),
            Self::Learn(None) => f.write_str("learn"),
            Self::Learn(Some(rung)) => write!(f, "learn:{}", rung.index()),
            Self::Lesson(rung) => write!(f, "lesson:{}", rung.index()),
            Self::Gallery => f.write_str("gallery"),
            Self::Puzzle => f.write_str("puzzle"),
            Self::Another(None) => f.write_str("extra"),
            Self::Another(Some(weekday)) => write!(f, "extra:like:{weekday}"),
            Self::Extra(ExtraId(id)) => write!(f, "extra:{id}"),
            Self::SharePuzzle(GameId(id)) => write!(f, "puzzle:{id}"),
            Self::Rush(action) => write!(f, "rush:{action}"),
            Self::Leaderboard(Ranking::Rushes, page) => write!(f, "rushes:{page}"),
            Self::Leaderboard(Ranking::Ratings, page) => write!(f, "ratings:{page}"),
            Self::Leaderboard(Ranking::Streaks, page) => write!(f, "streaks:{page}"),
            Self::Forget(UserId(user)) => write!(f, "forget:{user}"),
            Self::Keep => f.write_str("keep"),
            Self::Anyway(inner) => write!(f, "anyway:{inner}"),
        }
    }
}
