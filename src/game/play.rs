//! One game: a start and a list of moves, with its turns and its ending.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::lesson::Rung;
use super::puzzle::Attempt;
use super::setup::{Guidance, Order, Setup, TimeControl, Visibility};
use super::{
    Abort, Clock, Day, GameId, MatchId, MessageId, Outcome, Pair, Place, Player, Rematch, Round, Side, Timer,
    Timestamp, Win,
};
use crate::nim::review::Review;
use crate::nim::{Ending, IllegalMove, Level, Move, Position};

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
    #[serde(default)]
    pub timer: Timer,
    /// When the present turn, or the wait for Ready, began. With a clock, it is when the timer last started.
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

impl State {
    pub fn new(kind: Kind, first: Side, clock: Option<TimeControl>, now: Timestamp) -> Self {
        let phase = match kind {
            Kind::Match(..) => Phase::Waiting { ready: Pair::default() },
            _ => Phase::Playing,
        };
        let clock = clock.map(Clock::new);
        let timer = Timer::for_new_turn(clock);
        Self { kind, first, phase, clock, timer, since: now, touched: Pair([now; 2]), helped: Pair::default() }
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
        let (side, elapsed) = (self.turn(), self.elapsed(now));
        self.moves.push(mv);
        if let Some(clock) = &mut self.state.clock {
            clock.press(side, elapsed);
        }
        self.begin_turn(now);
        if self.position.is_over() {
            let winner = if self.position.ending() == Ending::Normal { side } else { !side };
            self.end(Outcome::Won(winner, Win::Play), now);
        }
    }

    fn begin_turn(&mut self, now: Timestamp) {
        (self.state.timer, self.state.since) = (Timer::for_new_turn(self.state.clock), self.state.since.max(now));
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
                self.begin_turn(now);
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
}
