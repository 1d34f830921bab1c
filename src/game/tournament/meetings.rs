//! Which players may still meet, and how many more rounds that leaves. Six players who are paired carelessly can be
//! stuck after three rounds, though five are possible.

use itertools::Itertools;
use mwmatching::Matching;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

/// One round, with everyone in it. Players are numbered from zero, and the lower of a pair comes first.
pub type Pairs = Vec<[usize; 2]>;

/// How many schedules are drawn before some rounds are taken to be impossible. Where they are possible, a draw
/// usually succeeds.
const DRAWS: u64 = 64;
/// Above the cost of any pair.
const CEILING: i32 = 1 << 23;

/// An even number of players, and the pairs of them that are allowed.
#[derive(Clone)]
pub struct Meetings {
    players: usize,
    allowed: Pairs,
}

impl Meetings {
    pub fn new(players: usize, may_meet: impl Fn(usize, usize) -> bool) -> Self {
        let pairs = (0..players).tuple_combinations().filter(|&(one, other)| may_meet(one, other));
        Self { players, allowed: pairs.map(Into::into).collect() }
    }

    pub fn without(&self, pairs: &[[usize; 2]]) -> Self {
        Self { allowed: self.allowed.iter().copied().filter(|pair| !pairs.contains(pair)).collect(), ..*self }
    }

    /// The round whose pairs cost least in all. A pair with no cost is not allowed in it.
    pub fn cheapest(&self, mut cost: impl FnMut([usize; 2]) -> Option<i32>) -> Option<Pairs> {
        let weighted = |&[one, other]: &[usize; 2]| Some((one, other, CEILING - cost([one, other])?));
        let edges = Some(self.allowed.iter().filter_map(weighted).collect_vec()).filter(|edges| !edges.is_empty())?;
        let mates = Matching::new(edges).max_cardinality().solve().into_iter().enumerate();
        let pairs: Pairs = mates.filter(|&(one, other)| one < other && other < self.players).map(Into::into).collect();
        (2 * pairs.len() == self.players).then_some(pairs)
    }

    /// Whether so many more rounds can be paired.
    pub fn allows(&self, rounds: usize) -> bool {
        self.is_roomy(rounds) || self.plan(rounds).is_some()
    }

    /// The first of so many rounds that can all be paired.
    ///
    /// Each round of a schedule is drawn with a seed that depends only on how many are left. So once a schedule has
    /// been found, the rest of it is sure to be found again after its first round.
    pub fn plan(&self, rounds: usize) -> Option<Pairs> {
        (0..DRAWS).filter(|_| self.fewest_opponents() >= rounds).find_map(|draw| self.draw(rounds, draw))
    }

    fn draw(&self, rounds: usize, draw: u64) -> Option<Pairs> {
        let mut rng = ChaCha8Rng::seed_from_u64(rounds as u64 * DRAWS + draw);
        let first = self.cheapest(|_| Some(rng.random_range(0..1000)))?;
        let (rest, later) = (self.without(&first), rounds.saturating_sub(1));
        (rest.is_roomy(later) || rest.draw(later, draw).is_some()).then_some(first)
    }

    /// Whether so many rounds can be paired however that is done. By Dirac's theorem, a round is possible for as long
    /// as everyone may still meet half of the players.
    fn is_roomy(&self, rounds: usize) -> bool {
        rounds == 0 || self.fewest_opponents() + 1 >= self.players / 2 + rounds
    }

    fn fewest_opponents(&self) -> usize {
        let mut opponents = vec![0; self.players];
        self.allowed.iter().flatten().for_each(|&player| opponents[player] += 1);
        opponents.into_iter().min().unwrap_or(0)
    }
}
