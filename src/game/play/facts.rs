//! What can be asked of a game.

use std::time::Duration;

use super::state::Stones;
use super::{Game, Phase, State};
use crate::family::review::{Judgement, Review};
use crate::family::{Solver, Sum, SumMove};
use crate::game::setup::Order;
use crate::game::{
    Clock, GameId, HelpCost, Kind, Languages, MessageId, Outcome, Pair, Place, Player, Side, Timestamp, UserId,
};
use crate::nim::{Level, Verdict};

impl Game {
    pub fn id(&self) -> GameId {
        self.id
    }

    /// Counts the saves, and is zero before the first.
    pub fn version(&self) -> i64 {
        self.version
    }

    /// Whether it is being saved for the first time, or has been saved only then.
    pub fn is_new(&self) -> bool {
        self.version == 1
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub fn players(&self) -> Pair<Player> {
        self.players
    }

    /// The message that shows the board, where that is known.
    pub fn message(&self) -> Option<MessageId> {
        self.message
    }

    /// For storing. It can be read only through the game.
    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn kind(&self) -> &Kind {
        &self.state.kind
    }

    pub fn languages(&self) -> Languages {
        self.state.languages
    }

    pub fn phase(&self) -> Phase {
        self.state.phase
    }

    pub fn clock(&self) -> Option<Clock> {
        self.state.clock
    }

    /// When the present turn, or the wait for Ready, began. With a clock, it is when the timer last started.
    pub fn since(&self) -> Timestamp {
        self.state.since
    }

    /// When a side last turned to this game.
    pub fn touched(&self, side: Side) -> Timestamp {
        self.state.touched[side]
    }

    /// Whether a side has consulted the solver.
    pub fn had_help(&self, side: Side) -> bool {
        self.state.helped[side]
    }

    pub fn start(&self) -> &Sum {
        &self.start
    }

    pub fn moves(&self) -> &[SumMove] {
        &self.moves
    }

    pub fn position(&self) -> &Sum {
        &self.position
    }

    /// The position before the move at `ply`.
    pub fn position_at(&self, ply: usize) -> Sum {
        let mut position = self.start.clone();
        self.moves.iter().take(ply).for_each(|&mv| position.apply(mv));
        position
    }

    /// How many moves both sides have made together. In a rush, bringing the next position counts as the bot's move.
    pub fn ply(&self) -> usize {
        self.rush().map_or(self.moves.len(), |rush| rush.answered().saturating_mul(2))
    }

    pub fn mover_at(&self, ply: usize) -> Side {
        if ply.is_multiple_of(2) { self.state.first } else { !self.state.first }
    }

    pub fn turn(&self) -> Side {
        self.mover_at(self.ply())
    }

    /// The people who have a move to make, or Ready to press.
    pub fn awaited(&self) -> impl Iterator<Item = UserId> {
        Side::BOTH.into_iter().filter(|&side| self.awaits(side)).filter_map(|side| self.players[side].person())
    }

    /// Whether a side has a move to make, or Ready to press.
    pub fn awaits(&self, side: Side) -> bool {
        match self.state.phase {
            Phase::Waiting(wait) => !wait.ready[side],
            Phase::Playing => side == self.turn(),
            Phase::Over { .. } => false,
        }
    }

    pub fn order_of(&self, side: Side) -> Order {
        if side == self.state.first { Order::First } else { Order::Second }
    }

    pub fn has_moved(&self, side: Side) -> bool {
        self.ply() > usize::from(side != self.state.first)
    }

    pub fn review(&self, solver: &Solver) -> Review {
        Review::new(&self.start, &self.moves, solver)
    }

    /// Whether a side gave a won position away, by a move, or by losing from it without one.
    pub fn has_thrown_win(&self, side: Side, review: &Review) -> bool {
        let has_win = (self.turn() == side) == (review.last_verdict() == Verdict::Winning);
        let gave_up = has_win && self.winner() == Some(!side) && self.is_revealed();
        gave_up || review.chances(self.order_of(side)).any(|(_, judgement)| judgement == Judgement::Threw)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.state.phase {
            Phase::Over { outcome, .. } => Some(outcome),
            Phase::Waiting(_) | Phase::Playing => None,
        }
    }

    pub fn ended_at(&self) -> Option<Timestamp> {
        if let Phase::Over { at, .. } = self.state.phase { Some(at) } else { None }
    }

    /// How long a finished game took.
    pub fn duration(&self) -> Option<Duration> {
        Some(self.ended_at()?.since(self.id.made_at()))
    }

    pub fn is_shared(&self) -> bool {
        self.state.is_shared
    }

    pub fn is_live(&self) -> bool {
        self.outcome().is_none()
    }

    pub fn winner(&self) -> Option<Side> {
        self.outcome()?.winner()
    }

    /// In a rematch, how many games each side has won, this one included.
    pub fn score(&self) -> Option<Pair<u32>> {
        self.state.score.map(|_| self.wins())
    }

    pub(super) fn wins(&self) -> Pair<u32> {
        let earlier = self.state.score.unwrap_or_default();
        Pair::from_fn(|side| earlier[side].saturating_add((self.winner() == Some(side)).into()))
    }

    pub fn bot(&self) -> Option<Level> {
        match self.players[Side::B] {
            Player::Bot(level) => Some(level),
            Player::Person(_) | Player::Forgotten => None,
        }
    }

    /// Whether the person may still let the bot begin, and would then have the winning side.
    pub fn is_second_better(&self) -> bool {
        self.can_pass() && self.position().verdict() == Verdict::Losing
    }

    /// Whether the board may show the stones. It may not before both are ready, nor while the game is paused.
    pub fn is_revealed(&self) -> bool {
        match self.state.phase {
            Phase::Waiting(_) => false,
            Phase::Playing => true,
            Phase::Over { stones, .. } => stones == Stones::Revealed,
        }
    }

    pub fn help_cost(&self) -> HelpCost {
        match self.kind().rules().help {
            HelpCost::Free if self.bot().is_none() => HelpCost::Shown,
            cost => cost,
        }
    }

    /// Whether the person beat the bot without consulting the solver.
    pub fn is_unaided_win(&self) -> bool {
        self.winner() == Some(Side::A) && !self.had_help(Side::A)
    }

    /// Whether the person may still hand the first move to the bot.
    pub fn can_pass(&self) -> bool {
        self.bot().is_some() && self.kind().rules().can_pass && self.phase() == Phase::Playing && self.ply() == 0
    }

    /// Leaving a casual game costs nothing until one has moved.
    pub fn can_leave_freely(&self, side: Side) -> bool {
        !self.kind().rules().binds_on_sight && !self.has_moved(side)
    }
}
