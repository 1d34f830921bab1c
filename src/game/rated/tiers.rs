//! How a player moves between the tiers in which matches are dealt.

use serde::{Deserialize, Serialize};

use crate::game::deal::{Tier, Variant, Variants};
use crate::game::{Pair, Side};

/// Where one person stands in one server.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TierRecord {
    pub tier: Tier,
    /// Whether they threw a win away in their last match, and have not fallen for it.
    pub has_slipped: bool,
    /// The games that they have been dealt.
    pub known: Variants,
}

/// What a match that was dealt by tier keeps. Stored as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealt {
    pub tier: Tier,
    pub variant: Variant,
    /// Whether either player has never been dealt this game.
    pub is_new: bool,
    /// Each side's tier before the match, and after it.
    pub before: Pair<Tier>,
    pub after: Pair<Tier>,
    /// Whether each side has won a game by play, and whether it has thrown a win away.
    pub(super) has_won: Pair<bool>,
    pub(super) has_thrown: Pair<bool>,
}

impl Dealt {
    /// A match is dealt at the lower of its players' tiers.
    pub(super) fn new(records: &Pair<TierRecord>, rng: &mut impl rand::Rng) -> Self {
        let before = Pair::from_fn(|side| records[side].tier);
        let tier = before[Side::A].min(before[Side::B]);
        let variant = tier.variant(rng);
        let is_new = records.0.iter().any(|record| !record.known.contains(&variant));
        Self { tier, variant, is_new, before, after: before, has_won: Pair::default(), has_thrown: Pair::default() }
    }

    /// Moves a side's record on past the finished match.
    pub fn count(&mut self, side: Side, record: &mut TierRecord) {
        record.known.insert(self.variant);
        let is_second_slip = self.has_thrown[side] && record.has_slipped;
        if is_second_slip {
            record.tier = record.tier.below();
        } else if self.has_won[side] && !self.has_thrown[side] && self.tier == record.tier {
            record.tier = record.tier.above();
        }
        record.has_slipped = self.has_thrown[side] && !is_second_slip;
        self.after[side] = record.tier;
    }
}
