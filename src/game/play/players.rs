//! Who sits at a game.

use std::ops::{Index, IndexMut, Not};

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::game::UserId;
use crate::nim::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person(UserId),
    Bot(Level),
    /// Someone who has asked to be erased.
    Forgotten,
}

impl Player {
    pub fn person(self) -> Option<UserId> {
        match self {
            Self::Person(user) => Some(user),
            Self::Bot(_) | Self::Forgotten => None,
        }
    }
}

/// One of a game's two sides. `A` asked for the game, or in a tournament is the higher seed. The bot is always `B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    A,
    B,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::A, Self::B];

    pub fn toss(rng: &mut impl Rng) -> Self {
        if rng.random() { Self::A } else { Self::B }
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair<T>(pub [T; 2]);

impl<T> Pair<T> {
    pub fn from_fn(value: impl FnMut(Side) -> T) -> Self {
        Self(Side::BOTH.map(value))
    }
}

impl Pair<Player> {
    pub fn side_of(self, user: UserId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self[side] == Player::Person(user))
    }

    pub fn people(self) -> impl Iterator<Item = UserId> {
        self.0.into_iter().filter_map(Player::person)
    }
}

impl<T> Index<Side> for Pair<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for Pair<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
