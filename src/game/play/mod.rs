//! One game: a start and a list of moves. Every change to it is a method in this module, and keeps its rules.

pub(super) mod clock;
mod facts;
pub(super) mod kind;
pub(super) mod outcome;
mod pausing;
pub(super) mod players;
mod quizzing;
mod reminders;
mod rushing;
mod state;
mod timing;

use rand::Rng;

pub use state::{Phase, State, Wait};
pub use timing::{Tick, TurnId};

use super::{
    Abort, GameId, Language, Languages, MessageId, Outcome, Pair, Place, Player, Rematch, Side, Timestamp, Win,
};
use crate::family::{Sum, SumMove, testing_reply};
use crate::nim::{Ending, IllegalMove, Level, Verdict};
use state::{Cause, Stones};
use timing::Timer;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    id: GameId,
    version: i64,
    place: Place,
    players: Pair<Player>,
    message: Option<MessageId>,
    state: State,
    start: Sum,
    moves: Vec<SumMove>,
    position: Sum,
}

/// Why a side cannot do what it tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forbidden {
    Over,
    NotBegun,
    /// It suited an earlier state of the game.
    TooLate,
    NotTheirTurn,
    AlreadyReady,
    /// A quiz is not answered by moving.
    NoMoves,
    Illegal(IllegalMove),
}

/// Why a stored game makes no sense.
#[derive(Debug, thiserror::Error)]
pub enum Inconsistent {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("a live game has no move left")]
    NoMoveLeft,
}

impl Game {
    pub fn new(id: GameId, place: Place, players: Pair<Player>, start: Sum, state: State) -> Self {
        Self { id, version: 0, place, players, message: None, state, position: start.clone(), start, moves: Vec::new() }
    }

    /// Completes a new game with what else was stored of it.
    pub fn restored(self, version: i64, message: Option<MessageId>, moves: Vec<SumMove>) -> Result<Self, Inconsistent> {
        let mut position = match self.rush().filter(|_| self.is_live()) {
            Some(rush) => rush.present().ok_or(Inconsistent::NoMoveLeft)?.clone(),
            None => self.start.clone(),
        };
        moves.iter().try_for_each(|&mv| position.play(mv))?;
        if position.is_over() && self.is_live() && self.quiz().is_none() {
            return Err(Inconsistent::NoMoveLeft);
        }
        Ok(Self { version, message, moves, position, ..self })
    }

    /// Makes a new game carry on the score of the one that it is a rematch of.
    pub fn follow(&mut self, earlier: &Self) {
        self.state.score = Some(earlier.wins());
    }

    /// Settles the languages of a new game.
    pub fn in_languages(mut self, languages: Languages) -> Self {
        self.state.languages = languages;
        self
    }

    /// Records what a side reads, for its own private board.
    pub fn note_reader(&mut self, side: Side, language: Language) {
        self.state.languages.readers[side] = language;
    }

    pub fn set_version(&mut self, version: i64) {
        self.version = version;
    }

    pub fn relocate(&mut self, place: Place) {
        self.place = place;
    }

    /// Records that a side has turned to this game.
    pub fn touch(&mut self, side: Side, now: Timestamp) {
        self.state.touched[side] = now;
    }

    /// Records that a side has had help.
    pub fn note_help(&mut self, side: Side) {
        self.state.helped[side] = true;
    }

    /// Checks that the move at `ply` is for `side` to make now.
    pub fn check_turn(&self, side: Side, ply: usize) -> Result<(), Forbidden> {
        match self.state.phase {
            Phase::Over { .. } => Err(Forbidden::Over),
            Phase::Waiting(_) => Err(Forbidden::NotBegun),
            Phase::Playing if ply != self.ply() => Err(Forbidden::TooLate),
            Phase::Playing if side != self.turn() => Err(Forbidden::NotTheirTurn),
            Phase::Playing => Ok(()),
        }
    }

    pub fn play(&mut self, side: Side, mv: SumMove, now: Timestamp) -> Result<(), Forbidden> {
        self.check_turn(side, self.ply())?;
        if self.quiz().is_some() {
            return Err(Forbidden::NoMoves);
        }
        self.position.play(mv).map_err(Forbidden::Illegal)?;
        self.moves.push(mv);
        self.end_turn(side, now);
        if self.position.is_over() {
            let winner = if self.position.ending() == Ending::Normal { side } else { !side };
            self.end(Outcome::Won(winner, Win::Play), now);
        } else if side == Side::A && self.kind().rules().ends_on_mistake && self.position.verdict() == Verdict::Winning
        {
            self.end(Outcome::Won(Side::B, Win::Mistake), now);
        } else if side == Side::A && self.has_shown_enough() {
            self.end(Outcome::Won(Side::A, Win::RightMoves), now);
        }
        Ok(())
    }

    /// Whether the person, who has just moved, has made enough right moves to be spared the rest. Hard never gives a win
    /// back, so if this move is right, all of them were.
    fn has_shown_enough(&self) -> bool {
        let is_enough = |needed| self.moves.len().div_ceil(2) >= needed;
        self.kind().rules().right_moves_needed.is_some_and(is_enough) && self.position.verdict() == Verdict::Losing
    }

    /// Lets the bot move, if it is its turn.
    pub fn answer(&mut self, now: Timestamp, rng: &mut impl Rng) {
        let level = self.bot().filter(|_| self.check_turn(Side::B, self.ply()).is_ok());
        let reply = |level: Level| match self.kind().attempt() {
            Some(_) => testing_reply(&self.position, self.moves.last().copied(), rng),
            None => level.reply(&self.position, rng),
        };
        if let Some(mv) = level.and_then(reply) {
            self.play(Side::B, mv, now).ok();
        }
    }

    /// Hands the first move to the bot.
    pub fn pass(&mut self, now: Timestamp) -> Result<(), Forbidden> {
        self.check_turn(Side::A, 0)?;
        if !self.can_pass() {
            return Err(Forbidden::TooLate);
        }
        self.state.first = Side::B;
        self.touch(Side::A, now);
        Ok(())
    }

    /// Begins the game if the other side is ready too. If they said so too long ago, they must say it again, and they
    /// are returned so that they can be told. That happens once to each, so that two cannot hold up a round for ever.
    pub fn ready(&mut self, side: Side, now: Timestamp) -> Result<Option<Side>, Forbidden> {
        let wait = match self.state.phase {
            Phase::Over { .. } => return Err(Forbidden::Over),
            Phase::Playing => return Err(Forbidden::TooLate),
            Phase::Waiting(wait) if wait.ready[side] => return Err(Forbidden::AlreadyReady),
            Phase::Waiting(wait) => wait,
        };
        self.touch(side, now);
        let ready = Pair::from_fn(|seat| seat == side);
        if !wait.ready[!side] {
            self.state.phase = Phase::Waiting(Wait { ready, ..wait });
            self.start_timer_once_called(now);
            return Ok(None);
        }
        let is_other_here = self.state.is_present(!side, now) || wait.call_backs >= 2;
        let again = Wait { call_backs: wait.call_backs + 1, ..Wait::new(ready, wait.cause) };
        self.state.phase = if is_other_here { Phase::Playing } else { Phase::Waiting(again) };
        self.begin_turn(now);
        Ok((!is_other_here).then_some(!side))
    }

    pub fn resign(&mut self, side: Side, now: Timestamp) {
        if self.can_leave_freely(side) {
            self.abort(Abort::Unplayed, now);
        } else {
            self.forfeit(side, now);
        }
    }

    /// Loses the game, unless it has not begun and nobody is bound to turn up for it.
    pub fn forfeit(&mut self, side: Side, now: Timestamp) {
        if self.is_revealed() || self.kind().rules().must_be_attended {
            self.end(Outcome::Won(!side, Win::Resignation), now);
        } else {
            self.abort(Abort::Unplayed, now);
        }
    }

    /// Loses as if by not turning up, which in a tournament loses the whole match.
    pub fn walk_away(&mut self, side: Side, now: Timestamp) {
        self.end(Outcome::Won(!side, Win::Forfeit), now);
    }

    pub fn abort(&mut self, why: Abort, now: Timestamp) {
        self.end(Outcome::Aborted(why), now);
    }

    pub fn abandon(&mut self, now: Timestamp) {
        self.end(Outcome::Abandoned, now);
    }

    /// Records that the result is being posted, and says whether that is the first time.
    pub fn share(&mut self) -> bool {
        !std::mem::replace(&mut self.state.is_shared, true)
    }

    /// Does nothing to a live game.
    pub fn set_rematch(&mut self, to: Rematch) {
        if let Phase::Over { rematch, .. } = &mut self.state.phase {
            *rematch = to;
        }
    }

    fn end_turn(&mut self, side: Side, now: Timestamp) {
        let elapsed = self.elapsed(now);
        if let Some(clock) = &mut self.state.clock {
            clock.press(side, elapsed);
        }
        self.touch(side, now);
        self.begin_turn(now);
    }

    fn begin_turn(&mut self, now: Timestamp) {
        self.state.notified = None;
        (self.state.timer, self.state.since) = (Timer::for_new_turn(self.state.clock), self.state.since.max(now));
    }

    /// A game ends once, so a later ending does nothing.
    fn end(&mut self, outcome: Outcome, at: Timestamp) {
        if self.is_live() {
            let stones = match self.state.phase {
                Phase::Waiting(Wait { cause: Cause::Start, .. }) => Stones::Hidden,
                Phase::Waiting(Wait { cause: Cause::Pause(stones), .. }) => stones,
                Phase::Playing | Phase::Over { .. } => Stones::Revealed,
            };
            self.state.phase = Phase::Over { outcome, at, rematch: Rematch::Open, stones };
        }
    }
}
