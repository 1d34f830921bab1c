//! A rated match: two games in which each player is handed the won side once.

pub(super) mod rating;
pub(super) mod standings;

use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::setup::{Source, TimeControl};
use super::tournament::PairingResult;
use super::{
    Abort, Game, GameId, Kind, MatchId, Outcome, Pair, Place, Player, RatingChange, ServerId, Side, State, Timestamp,
    TournamentId, Win,
};
use crate::family::Sum;
use crate::family::draw::{Draw, fair_verdict};
use crate::nim::{Ending, Position, Verdict};

/// At one game each, the winners' times must differ by more than this, or the match is a draw.
const EVEN_TIME: Duration = Duration::from_secs(2);

/// The most that the two starts may differ by, in stones.
const SIMILAR_LENGTH: u16 = 3;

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
    /// All the time that the winner used.
    pub time: Duration,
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
    /// A game in which each player begins once. Without one, the rules and both starts are drawn.
    pub game: Option<Source>,
    pub tournament: Option<TournamentId>,
}

impl MatchTerms {
    pub fn drawn(clock: TimeControl, stakes: Stakes) -> Self {
        Self { clock, stakes, game: None, tournament: None }
    }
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
        MatchTerms { clock, stakes, game, tournament }: MatchTerms,
        now: Timestamp,
        rng: &mut impl Rng,
    ) -> (Self, Game) {
        let [first, second] = match game {
            Some(source) => {
                let (start, first) = (source.position(fair_verdict(rng), rng), Side::toss(rng));
                [first, !first].map(|first| Deal { start: start.clone(), first })
            }
            None => deal(rng),
        };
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
        };
        let mut this = Self { id: MatchId::generate(now, rng), server, players, state };
        let game = this.open(Leg::First, first, place, now, rng);
        (this, game)
    }

    /// What a finished match counts as in its tournament, given the game that ended it.
    pub fn pairing_result(&self, last: &Game) -> Option<PairingResult> {
        let quicker = if self.state.used[Side::B] < self.state.used[Side::A] { Side::B } else { Side::A };
        Some(match (self.state.result?, last.outcome()?) {
            (_, Outcome::Won(side, Win::Forfeit)) => PairingResult::ForfeitedBy(!side),
            (_, Outcome::Aborted(Abort::NotReady)) => PairingResult::BothAbsent,
            (MatchResult::Won(side), _) => PairingResult::Won(side),
            (MatchResult::Drawn | MatchResult::Cancelled, _) => PairingResult::Drawn(quicker),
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

    /// Takes in a game that has ended.
    pub fn advance(&mut self, game: &Game, now: Timestamp, rng: &mut impl Rng) -> MatchStep {
        self.state.was_seen |= game.is_revealed() || game.ply() > 0;
        self.state.is_idle = Pair::from_fn(|side| self.state.is_idle[side] && !game.has_moved(side));
        if let Some(Outcome::Won(winner, by)) = game.outcome() {
            self.state.wins.push(LegWin { winner, by, time: time_used(game, winner) });
        }
        self.state.used = Pair::from_fn(|side| self.state.used[side] + time_used(game, side));
        let is_in_tournament = self.state.tournament.is_some();
        let result = match (game.outcome(), &self.state.wins[..]) {
            (Some(Outcome::Won(side, Win::Forfeit)), _) if is_in_tournament => MatchResult::Won(side),
            (Some(Outcome::Won(..)), [_]) => {
                let next = self.open(Leg::Second, self.state.second.clone(), game.place(), now, rng);
                return MatchStep::NextGame(Box::new(next.in_languages(game.languages())));
            }
            (_, [one, two]) if one.winner == two.winner => MatchResult::Won(one.winner),
            (_, [one, two]) if one.time.abs_diff(two.time) <= EVEN_TIME => MatchResult::Drawn,
            (_, [one, two]) => MatchResult::Won(if one.time < two.time { one.winner } else { two.winner }),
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

fn deal(rng: &mut impl Rng) -> [Deal; 2] {
    let shape = Draw::Random.shape(rng);
    let ending = if Side::toss(rng) == Side::A { Ending::Normal } else { Ending::Misere };
    let favoured = Side::toss(rng);
    // The first movers are settled before the stones, so that redrawing cannot favour a verdict.
    let roles = [favoured, !favoured].map(|favoured| (favoured, Side::toss(rng)));
    let stones = |start: &Position| start.piles().iter().sum::<u16>();
    loop {
        let [one, two] = roles.map(|(favoured, first)| {
            let verdict = if first == favoured { Verdict::Winning } else { Verdict::Losing };
            (shape.position(ending, verdict, rng), first)
        });
        // Cold sizes of one pile lie a whole round apart, which may be more than the usual allowance.
        let round = if shape.piles == 1 { one.0.legal_moves().last().map_or(0, |mv| mv.count + 1) } else { 0 };
        if one.0 != two.0 && stones(&one.0).abs_diff(stones(&two.0)) <= SIMILAR_LENGTH.max(round) {
            return [one, two].map(|(start, first)| Deal { start: start.into(), first });
        }
    }
}
