//! One game: a start and a list of moves, with its turns, deadlines and ending.

use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::lesson::Rung;
use super::puzzle::Attempt;
use super::{
    Abort, Clock, Day, GameId, MatchId, MessageId, Moment, Outcome, Pair, Place, Player, Rematch, Round, Side,
    Timestamp, Win,
};
use crate::nim::review::Review;
use crate::nim::setup::{Guidance, Order, Setup, TimeControl, Visibility};
use crate::nim::{Ending, IllegalMove, Level, Move, Position};

const READY_WITHIN: Duration = Duration::from_mins(2);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    /// Counts the saves, and is zero before the first.
    pub version: i64,
    pub place: Place,
    pub players: Pair<Player>,
    /// The message that shows the board, where that is known.
    pub message: Option<MessageId>,
    pub state: State,
    start: Position,
    moves: Vec<Move>,
    position: Position,
}

/// What is stored beside the moves, as JSON. The names of its fields and variants are a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub kind: Kind,
    pub first: Side,
    pub phase: Phase,
    pub clock: Option<Clock>,
    /// When the present turn, or the wait for Ready, began.
    pub since: Timestamp,
    /// When each side last turned to this game.
    pub touched: Pair<Timestamp>,
    /// Whether each side has consulted the solver.
    pub helped: Pair<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Casual(#[serde(with = "super::as_notation")] Setup),
    Lesson(Rung),
    Puzzle(Day, Attempt),
    Match(MatchId, Round),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The stones are hidden until both are ready.
    Waiting {
        ready: Pair<bool>,
    },
    Playing,
    Over {
        outcome: Outcome,
        at: Timestamp,
        rematch: Rematch,
    },
}

/// A player has at most one live game in each slot of a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Slot {
    Game,
    Lesson,
    Puzzle,
}

/// What the passing of time did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tick {
    Nothing,
    /// The turn starts afresh, because the bot was out of reach for part of it.
    TimeGivenBack,
    Ended,
}

impl State {
    pub fn new(kind: Kind, first: Side, clock: Option<TimeControl>, now: Timestamp) -> Self {
        let phase = match kind {
            Kind::Match(..) => Phase::Waiting { ready: Pair::default() },
            _ => Phase::Playing,
        };
        let clock = clock.map(Clock::new);
        Self { kind, first, phase, clock, since: now, touched: Pair([now; 2]), helped: Pair::default() }
    }
}

impl Game {
    pub fn new(id: GameId, place: Place, players: Pair<Player>, start: Position, state: State) -> Self {
        Self { id, version: 0, place, players, message: None, state, position: start.clone(), start, moves: Vec::new() }
    }

    /// Puts back a move that was played before, leaving the state as it is.
    pub fn replay(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.position.play(mv)?;
        self.moves.push(mv);
        Ok(())
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position before the move at `ply`.
    pub fn position_at(&self, ply: usize) -> Position {
        let mut position = self.start.clone();
        self.moves.iter().take(ply).for_each(|&mv| position.apply(mv));
        position
    }

    pub fn ply(&self) -> usize {
        self.moves.len()
    }

    pub fn mover_at(&self, ply: usize) -> Side {
        if ply.is_multiple_of(2) { self.state.first } else { !self.state.first }
    }

    pub fn turn(&self) -> Side {
        self.mover_at(self.ply())
    }

    pub fn order_of(&self, side: Side) -> Order {
        if side == self.state.first { Order::First } else { Order::Second }
    }

    pub fn review(&self) -> Review {
        Review::new(&self.start, &self.moves)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.state.phase {
            Phase::Over { outcome, .. } => Some(outcome),
            Phase::Waiting { .. } | Phase::Playing => None,
        }
    }

    pub fn winner(&self) -> Option<Side> {
        self.outcome()?.winner()
    }

    pub fn bot(&self) -> Option<Level> {
        match self.players[Side::B] {
            Player::Bot(level) => Some(level),
            Player::Person(_) | Player::Forgotten => None,
        }
    }

    pub fn slot(&self) -> Slot {
        match self.state.kind {
            Kind::Casual(_) | Kind::Match(..) => Slot::Game,
            Kind::Lesson(_) => Slot::Lesson,
            Kind::Puzzle(..) => Slot::Puzzle,
        }
    }

    pub fn visibility(&self) -> Visibility {
        match &self.state.kind {
            Kind::Casual(setup) => setup.visibility,
            Kind::Match(..) => Visibility::Public,
            Kind::Lesson(_) | Kind::Puzzle(..) => Visibility::Private,
        }
    }

    pub fn guidance(&self) -> Guidance {
        match &self.state.kind {
            Kind::Casual(setup) => setup.guidance,
            _ => Guidance::Plain,
        }
    }

    pub fn match_id(&self) -> Option<MatchId> {
        match self.state.kind {
            Kind::Match(id, _) => Some(id),
            _ => None,
        }
    }

    /// Whether the players have seen the stones.
    pub fn is_revealed(&self) -> bool {
        match self.state.phase {
            Phase::Waiting { .. } => false,
            Phase::Playing => true,
            // A match's clock is put away when its game ends unseen.
            Phase::Over { .. } => self.match_id().is_none() || self.state.clock.is_some(),
        }
    }

    /// Whether help is recorded: it is free only in a casual game against the bot.
    pub fn counts_help(&self) -> bool {
        self.bot().is_none() || self.slot() != Slot::Game
    }

    /// Whether the person beat the bot without consulting the solver.
    pub fn is_unaided_win(&self) -> bool {
        self.winner() == Some(Side::A) && !self.state.helped[Side::A]
    }

    /// Whether the person may still hand the first move to the bot.
    pub fn can_pass(&self) -> bool {
        self.bot().is_some() && self.slot() == Slot::Game && self.state.phase == Phase::Playing && self.ply() == 0
    }

    /// Plays for the side to move.
    pub fn play(&mut self, mv: Move, now: Timestamp) -> Result<(), IllegalMove> {
        self.position.play(mv)?;
        self.moved(mv, now);
        Ok(())
    }

    fn moved(&mut self, mv: Move, now: Timestamp) {
        let side = self.turn();
        self.moves.push(mv);
        if let Some(clock) = &mut self.state.clock {
            clock.press(side, now.since(self.state.since));
        }
        self.state.since = self.state.since.max(now);
        if self.position.is_over() {
            let winner = if self.position.ending() == Ending::Normal { side } else { !side };
            self.end(Outcome::Won(winner, Win::Play), now);
        }
    }

    /// Lets the bot move, if it is its turn.
    pub fn answer(&mut self, now: Timestamp, rng: &mut impl Rng) {
        let level = self.bot().filter(|_| self.turn() == Side::B);
        if let Some(mv) = level.and_then(|level| level.choose(&self.position, rng)) {
            self.position.apply(mv);
            self.moved(mv, now);
        }
    }

    pub fn ready(&mut self, side: Side, now: Timestamp) {
        if let Phase::Waiting { ready } = &mut self.state.phase {
            ready[side] = true;
            if ready[!side] {
                self.state.phase = Phase::Playing;
                self.state.since = now;
            }
        }
    }

    /// Leaving a casual game costs nothing until one has moved.
    pub fn can_leave_freely(&self, side: Side) -> bool {
        !matches!(self.state.kind, Kind::Match(..) | Kind::Puzzle(_, Attempt::First))
            && self.ply() <= usize::from(side != self.state.first)
    }

    pub fn resign(&mut self, side: Side, now: Timestamp) {
        if self.can_leave_freely(side) {
            self.end(Outcome::Aborted(Abort::Unplayed), now);
        } else {
            self.forfeit(side, now);
        }
    }

    /// Loses the game, unless it is a match that has not begun.
    pub fn forfeit(&mut self, side: Side, now: Timestamp) {
        let outcome = match (self.state.phase, &self.state.kind) {
            (Phase::Waiting { .. }, Kind::Match(_, Round::First)) => Outcome::Aborted(Abort::Unplayed),
            _ => Outcome::Won(!side, Win::Resignation),
        };
        self.end(outcome, now);
    }

    pub fn end(&mut self, outcome: Outcome, at: Timestamp) {
        if !self.is_revealed() {
            self.state.clock = None;
        }
        self.state.phase = Phase::Over { outcome, at, rematch: Rematch::Open };
    }

    /// When the mover's clock shows zero. The flag falls [`Clock::GRACE`] later.
    pub fn clock_ends(&self) -> Option<Timestamp> {
        let running = self.state.clock.filter(|_| self.state.phase == Phase::Playing);
        running.map(|clock| self.state.since + clock.left(self.turn()))
    }

    pub fn ready_by(&self) -> Timestamp {
        self.state.since + READY_WITHIN
    }

    /// When and how the game ends if nobody acts.
    pub fn deadline(&self, idle_timeout: Duration) -> Option<(Timestamp, Outcome)> {
        match self.state.phase {
            Phase::Over { .. } => None,
            Phase::Waiting { ready } => {
                let present = Side::BOTH.into_iter().find(|&side| ready[side]);
                let outcome = match (&self.state.kind, present) {
                    (Kind::Match(_, Round::Second), Some(side)) => Outcome::Won(side, Win::Forfeit),
                    _ => Outcome::Aborted(Abort::NotReady),
                };
                Some((self.ready_by(), outcome))
            }
            Phase::Playing => {
                let flag = self.clock_ends().map(|at| (at + Clock::GRACE, Outcome::Won(!self.turn(), Win::Time)));
                let idle = self.match_id().is_none().then_some((self.state.since + idle_timeout, Outcome::Abandoned));
                flag.into_iter().chain(idle).min_by_key(|&(at, _)| at)
            }
        }
    }

    /// Brings the game up to `moment`.
    pub fn tick(&mut self, moment: Moment, idle_timeout: Duration) -> Tick {
        let interrupted = self.state.clock.is_some() && self.outcome().is_none() && self.state.since < moment.up_since;
        if interrupted {
            self.state.since = moment.up_since;
        }
        match self.deadline(idle_timeout) {
            Some((at, outcome)) if at <= moment.now => {
                if let (Outcome::Won(winner, Win::Time), Some(clock)) = (outcome, &mut self.state.clock) {
                    clock.run_out(!winner);
                }
                self.end(outcome, at);
                Tick::Ended
            }
            _ if interrupted => Tick::TimeGivenBack,
            _ => Tick::Nothing,
        }
    }
}
