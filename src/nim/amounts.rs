//! Subtraction sets, each with its table of pile values.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::{InvalidPosition, MAX_AMOUNTS, MAX_STONES};

/// The only amounts that a move may take, such as 1, 3 and 4. Cheap to clone.
#[derive(Clone)]
pub struct AmountSet {
    amounts: Arc<[u16]>,
    /// The Grundy value of every pile size up to [`MAX_STONES`].
    values: Arc<[u8]>,
}

/// From `from` stones upward, the values repeat every `length`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub from: usize,
    pub length: usize,
}

impl AmountSet {
    /// Builds the set. Order and repeats do not matter.
    ///
    /// # Errors
    /// If an amount is zero or too large, or there are none or too many.
    pub fn new(amounts: impl IntoIterator<Item = u16>) -> Result<Self, InvalidPosition> {
        let mut amounts: Vec<u16> = amounts.into_iter().collect();
        amounts.sort_unstable();
        amounts.dedup();
        if !(1..=MAX_AMOUNTS).contains(&amounts.len()) {
            return Err(InvalidPosition::SetSize);
        }
        if amounts.iter().any(|n| !(1..=MAX_STONES).contains(n)) {
            return Err(InvalidPosition::Amount);
        }
        let mut values: Vec<u8> = Vec::new();
        for stones in 0..=MAX_STONES {
            let reached = amounts
                .iter()
                .filter_map(|&amount| stones.checked_sub(amount))
                .fold(0_u16, |seen, left| seen | 1 << values[usize::from(left)]);
            values.push((0..16).find(|value| reached & 1 << value == 0).unwrap_or(0));
        }
        Ok(Self { amounts: amounts.into(), values: values.into() })
    }

    /// The amounts, smallest first.
    #[must_use]
    pub fn amounts(&self) -> &[u16] {
        &self.amounts
    }

    pub(super) fn value(&self, stones: u16) -> u16 {
        self.values[usize::from(stones)].into()
    }

    /// The shortest period that the table proves. A value depends only on the last `largest` values, so a
    /// repeat that lasts that long lasts for ever.
    pub(crate) fn period(&self) -> Option<Period> {
        let largest = usize::from(*self.amounts.last()?);
        (1..self.values.len()).find_map(|length| {
            let pairs = self.values.iter().zip(&self.values[length..]);
            let run = pairs.rev().take_while(|(a, b)| a == b).count();
            (run >= largest).then(|| Period { from: self.values.len() - length - run, length })
        })
    }
}

impl PartialEq for AmountSet {
    fn eq(&self, other: &Self) -> bool {
        self.amounts == other.amounts
    }
}

impl Eq for AmountSet {}

impl Hash for AmountSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.amounts.hash(state);
    }
}

impl std::fmt::Debug for AmountSet {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_set().entries(self.amounts()).finish()
    }
}
