//! What the search asks of a part, and what it knows of one.

use super::Nimber;
use crate::search::MemoValue;

/// Each question about a part lists its moves again. For a guess of this or more, it is cheaper to
/// ask for the nimber itself.
const GUESSES: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NimberQuestion {
    /// What is the nimber?
    Which,
    /// Is the nimber this one? One option with the same nimber is enough to say no.
    Whether(Nimber),
}

impl NimberQuestion {
    /// A question whose answer tells whether the nimber is `guess`.
    #[inline]
    pub fn about(guess: Nimber) -> Self {
        if guess.get() < GUESSES { Self::Whether(guess) } else { Self::Which }
    }
}

/// A nimber, or a bit for each small one that is ruled out. One word keeps the memo small.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct KnownNimber(u32);

impl KnownNimber {
    pub const NOTHING: Self = Self(0);
    /// No nimber has this bit, since it would take as many parts in memory.
    const EXACT: u32 = 1 << 31;

    #[inline]
    pub fn exactly(nimber: Nimber) -> Self {
        Self(Self::EXACT | nimber.get())
    }

    #[inline]
    pub fn none_of(nimbers: u64) -> Self {
        Self(nimbers as u32 & !Self::EXACT)
    }

    #[inline]
    pub fn ruled_out(self) -> u64 {
        if self.0 < Self::EXACT { self.0.into() } else { 0 }
    }

    #[inline]
    pub fn answers(self, question: NimberQuestion) -> bool {
        match question {
            NimberQuestion::Which => self.0 >= Self::EXACT,
            NimberQuestion::Whether(guess) => self.0 & (Self::EXACT | 1 << guess.get()) != 0,
        }
    }

    #[inline]
    pub fn nimber(self) -> Option<Nimber> {
        self.0.checked_sub(Self::EXACT).map(Nimber::new)
    }

    /// Whether it says anything that `other` does not.
    #[inline]
    pub fn adds_to(self, other: Self) -> bool {
        other.nimber().is_none() && self.0 & !other.0 != 0
    }
}

impl MemoValue for KnownNimber {
    #[inline]
    fn merge(&mut self, other: Self) {
        self.0 =
            if (self.0 | other.0) < Self::EXACT { self.0 | other.0 } else { self.0.max(other.0) };
    }
}
