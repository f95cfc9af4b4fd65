//! The value of an impartial game.

use core::fmt;
use core::iter::Sum;
use core::ops::{Add, AddAssign};

/// The size of the heap of Nim that a position acts like. The mover loses exactly if it is 0.
///
/// `+` adds without carry, so each nimber is its own negative. It displays as `0`, `*`, `*2` and so
/// on, and serializes as its number.
///
/// ```
/// use graph_games::impartial::Nimber;
///
/// let heaps = [3, 5, 7].map(Nimber::new);
/// assert_eq!(heaps.into_iter().sum::<Nimber>().get(), 1);
/// assert_eq!(heaps[0] + heaps[0], Nimber::ZERO);
/// assert_eq!([0, 1, 7].map(|size| Nimber::new(size).to_string()), ["0", "*", "*7"]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
#[doc(alias = "grundy_number", alias = "nim_value")]
pub struct Nimber(u32);

impl Nimber {
    /// The value of a position that the mover loses.
    pub const ZERO: Self = Self(0);

    /// The value of a heap of this size.
    #[inline]
    pub const fn new(size: u32) -> Self {
        Self(size)
    }

    /// The size of the heap.
    #[inline]
    pub const fn get(self) -> u32 {
        self.0
    }
}

impl Add for Nimber {
    type Output = Self;

    #[expect(clippy::suspicious_arithmetic_impl, reason = "nimbers add without carry")]
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl AddAssign for Nimber {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Nimber {
    fn sum<Nimbers: Iterator<Item = Self>>(nimbers: Nimbers) -> Self {
        nimbers.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => f.pad_integral(true, "", "0"),
            1 => f.pad_integral(true, "", "*"),
            size => f.pad_integral(true, "", &alloc::format!("*{size}")),
        }
    }
}
