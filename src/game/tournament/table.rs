//! The standings, which are worked out from the rounds whenever they are wanted.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{End, PairingResult, Points, Seed, Stage, Status, System, Tournament};
use crate::game::{Player, Side};

#[derive(Clone, Debug)]
pub struct Row {
    pub seed: Seed,
    pub player: Player,
    pub status: Status,
    /// From one. Players whom nothing sets apart share a place, and the next is so many further down.
    pub place: usize,
    pub points: Points,
    /// The sum of the opponents' points, which is the first tie-break. A bye counts as an opponent with the player's own.
    pub opponents_points: Points,
    pub byes: usize,
    /// Each match that has a result: the opponent, the player's own side, and the result.
    pub matches: Vec<(Seed, Side, PairingResult)>,
    /// The last round whose match the player turned up for, from one, and whether they got through it.
    pub last_played: Option<(usize, bool)>,
}

/// What sets apart two players of a Swiss who have the same points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TieBreak {
    OpponentsPoints,
    /// The points that they won from each other, and from all who tie with them.
    DirectResults,
}

impl Row {
    /// How many of the matches earned these points.
    pub fn count(&self, points: Points) -> usize {
        self.matches.iter().filter(|&&(_, side, result)| result.points(side) == points).count()
    }

    pub fn forfeits(&self) -> usize {
        self.matches.iter().filter(|&&(_, side, result)| result.is_forfeit_by(side)).count()
    }

    /// Whether the player is still in a knockout.
    pub fn is_alive(&self) -> bool {
        self.status.is_in() && self.matches.iter().all(|&(_, side, result)| result.survivor() == Some(side))
    }

    /// Whether they have won a match that was played to its end. Only a knockout makes a win of a draw.
    fn has_won_by_play(&self, system: System) -> bool {
        self.matches.iter().any(|&(_, side, result)| match system {
            System::Swiss => result == PairingResult::Won(side),
            System::Knockout => result.was_played() && result.survivor() == Some(side),
        })
    }

    fn points_against(&self, opponents: &[Seed]) -> Points {
        let met = self.matches.iter().filter(|(opponent, ..)| opponents.contains(opponent));
        met.map(|&(_, side, result)| result.points(side)).sum()
    }
}

impl Tournament {
    /// From the top down. Those who were removed come last, and those who went without ever playing are left out.
    pub fn table(&self) -> Vec<Row> {
        let mut rows = self.rows();
        rows.retain(|row| row.status.is_signed_up() || row.byes + row.matches.len() > 0);
        let standing = |row: &Row| {
            let (score, progress) = match self.plan().system {
                System::Swiss => (Some((row.points, row.opponents_points)), None),
                System::Knockout if row.is_alive() => (None, Some((usize::MAX, true))),
                System::Knockout => (None, row.last_played),
            };
            (row.status == Status::Removed, Reverse((score, progress)))
        };
        rows.sort_by_key(standing);
        let mut place = 1;
        for tied in rows.chunk_by_mut(|one, other| standing(one) == standing(other)) {
            let rivals = tied.iter().map(|row| row.seed).filter(|_| !self.is_knockout()).collect_vec();
            tied.sort_by_key(|row| Reverse(row.points_against(&rivals)));
            for equals in tied.chunk_by_mut(|one, other| one.points_against(&rivals) == other.points_against(&rivals)) {
                for row in &mut *equals {
                    row.place = place;
                }
                place += equals.len();
            }
        }
        rows
    }

    /// Those who have one of the first three places in a finished tournament, and have turned up for a match. There is
    /// no podium if no match was played to its end.
    pub fn podium(&self) -> Vec<Row> {
        let mut results = self.rounds().iter().flat_map(|round| &round.pairings).filter_map(|pairing| pairing.result);
        let has_podium = self.stage() == Stage::Over(End::Finished) && results.any(PairingResult::was_played);
        let is_placed = |row: &Row| row.place <= 3 && row.status != Status::Removed && row.last_played.is_some();
        self.table().into_iter().filter(|row| has_podium && is_placed(row)).collect()
    }

    /// Those who get a title: they have come first, won a match by play, and in a knockout are still in.
    pub fn champions(&self) -> Vec<Row> {
        let mut rows = self.podium();
        rows.retain(|row| row.place == 1 && row.has_won_by_play(self.plan().system));
        rows.retain(|row| !self.is_knockout() || row.is_alive());
        rows
    }

    /// The tie-breaks that have decided a place on the podium.
    pub fn tie_breaks(&self) -> Vec<TieBreak> {
        let between = |(above, below): (&Row, &Row)| {
            let is_tie = !self.is_knockout() && above.points == below.points && below.status != Status::Removed;
            let is_direct = above.opponents_points == below.opponents_points;
            (is_tie && above.place <= 3 && above.place < below.place).then_some(if is_direct {
                TieBreak::DirectResults
            } else {
                TieBreak::OpponentsPoints
            })
        };
        self.table().iter().tuple_windows().filter_map(between).unique().collect()
    }

    /// Everyone's row, by seed.
    pub(super) fn rows(&self) -> Vec<Row> {
        let (points, entrants) = (Points::default(), self.players.iter().zip(&self.state.statuses).enumerate());
        let empty = |(seed, (&player, &status))| Row {
            seed: Seed(seed),
            player,
            status,
            place: 0,
            points,
            opponents_points: points,
            byes: 0,
            matches: Vec::new(),
            last_played: None,
        };
        let mut rows = entrants.map(empty).collect_vec();
        for (number, round) in (1..).zip(self.rounds()) {
            round.byes.iter().for_each(|seed| rows[seed.0].byes += 1);
            for (pairing, side) in round.pairings.iter().cartesian_product(Side::BOTH) {
                let (Some(result), row) = (pairing.result, &mut rows[pairing.seeds[side].0]) else { continue };
                row.matches.push((pairing.seeds[!side], side, result));
                if !result.is_forfeit_by(side) {
                    row.last_played = Some((number, result.survivor() == Some(side)));
                }
            }
        }
        let earned = |row: &Row| {
            let matches = row.matches.iter().map(|&(_, side, result)| result.points(side));
            matches.chain(std::iter::repeat_n(Points::WIN, row.byes)).sum()
        };
        let points: Vec<Points> = rows.iter().map(earned).collect();
        for row in &mut rows {
            row.points = points[row.seed.0];
            let opponents = row.matches.iter().map(|(opponent, ..)| points[opponent.0]);
            row.opponents_points = opponents.chain(std::iter::repeat_n(row.points, row.byes)).sum();
        }
        rows
    }
}
