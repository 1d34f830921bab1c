//! A rated match: two games in which each player is handed the won side once.

pub(super) mod rating;
pub(super) mod standings;
pub(super) mod tiers;

use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::deal::Dealer;
use super::setup::{Source, TimeControl};
use super::tournament::PairingResult;
use super::{
    Abort, Game, GameId, Kind, MatchId, Outcome, Pair, Place, Player, RatingChange, ServerId, Side, State, Timestamp,
    TournamentId, Win,
};
use crate::family::draw::fair_verdict;
use crate::family::{Solver, Sum};
use tiers::{Dealt, TierRecord};

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub id: MatchId,
    pub server: ServerId,
    pub players: Pair<Player>,
    pub state: MatchState,
}

/// Stored as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchState {
    pub stakes: Stakes,
    #[serde(with = "super::as_notation")]
    pub clock: TimeControl,
    /// The games so far.
    pub games: Vec<GameId>,
    /// The won games so far.
    pub wins: Vec<LegWin>,
    pub result: Option<MatchResult>,
    pub changes: Option<Pair<RatingChange>>,
    /// Whether each side has made no move in any of the finished games.
    is_idle: Pair<bool>,
    /// Whether the stones of any finished game were shown.
    was_seen: bool,
    second: Deal,
    pub tournament: Option<TournamentId>,
    /// All the time that each side has used in the finished games.
    used: Pair<Duration>,
    /// `None` if its game was named.
    pub dealt: Option<Dealt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stakes {
    Rated,
    /// These two have played this many rated matches within a day.
    OverDailyLimit(u32),
    /// They reach that limit if matches against people who have since been erased are counted too.
    OverLimitWithErased(u32),
    /// A tournament's match of a named game, or one that was forfeited unseen.
    Unrated,
}

/// Which of a match's two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Leg {
    First,
    Second,
}

impl Leg {
    pub fn number(self) -> u8 {
        self as u8 + 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LegWin {
    pub winner: Side,
    pub by: Win,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MatchResult {
    Won(Side),
    Drawn,
    Cancelled,
}

pub struct MatchTerms {
    pub clock: TimeControl,
    pub stakes: Stakes,
    pub starts: Starts,
    pub tournament: Option<TournamentId>,
}

/// Where a match's starts come from. Either way, each player begins once.
pub enum Starts {
    /// Both games begin alike.
    Named(Source),
    /// They are dealt for players with these records.
    Dealt(Pair<TierRecord>),
}

/// What follows a game of a match.
pub enum MatchStep {
    NextGame(Box<Game>),
    Over(MatchResult),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Deal {
    #[serde(with = "super::as_notation")]
    start: Sum,
    first: Side,
}

impl Match {
    /// Deals a match, and returns it with its first game.
    pub fn begin(
        place: Place,
        server: ServerId,
        players: Pair<Player>,
        MatchTerms { clock, stakes, starts, tournament }: MatchTerms,
        now: Timestamp,
        rng: &mut impl Rng,
    ) -> (Self, Game) {
        let (verdict, beginner) = (fair_verdict(rng), Side::toss(rng));
        let ([one, two], dealt) = match starts {
            Starts::Named(source) => {
                let start = source.position(verdict, rng);
                ([start.clone(), start], None)
            }
            Starts::Dealt(records) => {
                let dealt = Dealt::new(&records, rng);
                (Dealer::new(dealt.variant, rng).like_starts(verdict, rng), Some(dealt))
            }
        };
        let (first, second) = (Deal { start: one, first: beginner }, Deal { start: two, first: !beginner });
        let state = MatchState {
            stakes,
            clock,
            games: vec![],
            wins: vec![],
            result: None,
            changes: None,
            is_idle: Pair([true; 2]),
            was_seen: false,
            second,
            tournament,
            used: Pair::default(),
            dealt,
        };
        let mut this = Self { id: MatchId::generate(now, rng), server, players, state };
        let game = this.open(Leg::First, first, place, now, rng);
        (this, game)
    }

    /// What a finished match counts as in its tournament, given the game that ended it.
    pub fn pairing_result(&self, last: &Game) -> Option<PairingResult> {
        let quicker = Side::BOTH.into_iter().find(|&side| self.state.used[side] < self.state.used[!side]);
        Some(match (self.state.result?, last.outcome()?) {
            (_, Outcome::Won(side, Win::Forfeit)) => PairingResult::ForfeitedBy(!side),
            (_, Outcome::Aborted(Abort::NotReady)) => PairingResult::BothAbsent,
            (MatchResult::Won(side), _) => PairingResult::Won(side),
            (MatchResult::Drawn, _) => quicker.map_or(PairingResult::DrawnLevel, PairingResult::Drawn),
            (MatchResult::Cancelled, _) => PairingResult::CalledOff(quicker),
        })
    }

    /// Whether the match is over, and ended with this game.
    pub fn is_decided_by(&self, game: GameId) -> bool {
        self.state.result.is_some() && self.state.games.last() == Some(&game)
    }

    /// The winner, if the loser never made a move. Such a win earns nothing.
    pub fn walkover(&self) -> Option<Side> {
        let Some(MatchResult::Won(winner)) = self.state.result else { return None };
        self.state.is_idle[!winner].then_some(winner)
    }

    /// What moves its players between tiers, if it was dealt by tier, was played, and has a result.
    pub fn counts_for_tiers(&mut self) -> Option<&mut Dealt> {
        let is_decided = matches!(self.state.result, Some(MatchResult::Won(_) | MatchResult::Drawn));
        self.state.dealt.as_mut().filter(|_| is_decided && self.state.was_seen)
    }

    /// Takes in a game that has ended.
    pub fn advance(&mut self, game: &Game, now: Timestamp, rng: &mut impl Rng) -> MatchStep {
        self.state.was_seen |= game.is_revealed() || game.ply() > 0;
        self.state.is_idle = Pair::from_fn(|side| self.state.is_idle[side] && !game.has_moved(side));
        if let Some(Outcome::Won(winner, by)) = game.outcome() {
            self.state.wins.push(LegWin { winner, by });
        }
        self.state.used = Pair::from_fn(|side| self.state.used[side] + time_used(game, side));
        if let Some(dealt) = &mut self.state.dealt {
            let review = game.review(&Solver::default());
            for side in Side::BOTH {
                dealt.has_won[side] |= game.outcome() == Some(Outcome::Won(side, Win::Play));
                dealt.has_thrown[side] |= game.has_thrown_win(side, &review);
            }
        }
        let is_in_tournament = self.state.tournament.is_some();
        let result = match (game.outcome(), &self.state.wins[..]) {
            (Some(Outcome::Won(side, Win::Forfeit)), _) if is_in_tournament => MatchResult::Won(side),
            (Some(Outcome::Won(..)), [_]) => {
                let next = self.open(Leg::Second, self.state.second.clone(), game.place(), now, rng);
                return MatchStep::NextGame(Box::new(next.in_languages(game.languages())));
            }
            (_, [one, two]) if one.winner == two.winner => MatchResult::Won(one.winner),
            (_, [_, _]) => MatchResult::Drawn,
            // Staying away together does not undo the first game.
            (Some(Outcome::Aborted(Abort::NotReady)), [one]) if !is_in_tournament => MatchResult::Won(one.winner),
            _ => MatchResult::Cancelled,
        };
        if is_in_tournament && !self.state.was_seen {
            self.state.stakes = Stakes::Unrated;
        }
        self.state.result = Some(result);
        MatchStep::Over(result)
    }

    fn open(&mut self, leg: Leg, deal: Deal, place: Place, now: Timestamp, rng: &mut impl Rng) -> Game {
        let id = GameId::generate(now, rng);
        self.state.games.push(id);
        let state = match self.state.tournament {
            None => State::new(Kind::Match(self.id, leg), deal.first, Some(self.state.clock), now),
            // Neither player has asked for it, so until they press Play their typed words are about other games.
            Some(_) => State::new(Kind::Tournament(self.id, leg), deal.first, Some(self.state.clock), now)
                .asked_at(Pair::default()),
        };
        Game::new(id, place, self.players, deal.start, state)
    }
}

fn time_used(game: &Game, side: Side) -> Duration {
    game.clock().map(|clock| clock.used(side)).unwrap_or_default()
}
