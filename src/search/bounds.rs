//! What alpha-beta knows of a position.

use core::ops::{Add, Neg};

use super::memo::MemoValue;

/// What a position is worth to one player. To the other it is worth the negative.
pub(super) trait Value:
    Copy + Ord + From<i8> + Add<Output = Self> + Neg<Output = Self>
{
    /// No position is worth more.
    const BEST: Self;
}

impl Value for i8 {
    const BEST: Self = 1;
}

impl Value for i64 {
    /// This leaves room to add the points of a move.
    const BEST: Self = i64::MAX / 2;
}

/// The least and the most that a position can be worth to its mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds<V> {
    pub lower: V,
    pub upper: V,
}

impl<V: Value> Bounds<V> {
    /// The bounds that every value keeps.
    pub fn open() -> Self {
        Self { lower: -V::BEST, upper: V::BEST }
    }

    /// The null window, which asks only whether a value reaches `least`.
    pub fn just_below(least: V) -> Self {
        Self { lower: least + V::from(-1), upper: least }
    }

    /// The same bounds for the other player, unless it is the same player.
    #[inline]
    pub fn handed_over(self, same_mover: bool) -> Self {
        if same_mover {
            return self;
        }
        Self { lower: -self.upper, upper: -self.lower }
    }

    #[inline]
    pub fn plus(self, points: V) -> Self {
        Self { lower: self.lower + points, upper: self.upper + points }
    }
}

impl<V: Value> MemoValue for Bounds<V> {
    fn merge(&mut self, other: Self) {
        *self = Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) };
    }
}
