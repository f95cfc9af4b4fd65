//! What minimax knows of a position.

use super::memo::MemoValue;

/// The least and the most that a position can be worth to its mover: -1, 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub lower: i8,
    pub upper: i8,
}

impl Bounds {
    pub const OPEN: Self = Self { lower: -1, upper: 1 };

    /// The same bounds for the other player, unless it is the same player.
    #[inline]
    pub fn handed_over(self, same_mover: bool) -> Self {
        if same_mover {
            return self;
        }
        Self { lower: -self.upper, upper: -self.lower }
    }
}

impl MemoValue for Bounds {
    fn merge(&mut self, other: Self) {
        *self = Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) };
    }
}
