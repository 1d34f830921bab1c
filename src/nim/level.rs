//! The levels of the computer opponent, whose play is in `family::opponent`.

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Takes a win that is one move away, and otherwise finds a winning move a quarter of the time.
    Easy,
    /// Sees a win five plies ahead, and otherwise finds a winning move 60% of the time.
    #[default]
    Medium,
    /// Never misses a win.
    Hard,
}

impl Level {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}
