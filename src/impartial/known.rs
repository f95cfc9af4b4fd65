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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum KnownNimber {
    Exactly(Nimber),
    /// A bit for each small nimber that is ruled out.
    NoneOf(u32),
}

impl KnownNimber {
    pub const NOTHING: Self = Self::NoneOf(0);

    #[inline]
    pub fn answers(self, question: NimberQuestion) -> bool {
        match (self, question) {
            (Self::Exactly(_), _) => true,
            (Self::NoneOf(_), NimberQuestion::Which) => false,
            (Self::NoneOf(ruled_out), NimberQuestion::Whether(guess)) => {
                ruled_out >> guess.get() & 1 == 1
            }
        }
    }

    #[inline]
    pub fn nimber(self) -> Option<Nimber> {
        match self {
            Self::Exactly(nimber) => Some(nimber),
            Self::NoneOf(_) => None,
        }
    }
}

impl MemoValue for KnownNimber {
    #[inline]
    fn merge(&mut self, other: Self) {
        *self = match (*self, other) {
            (Self::NoneOf(ours), Self::NoneOf(theirs)) => Self::NoneOf(ours | theirs),
            (Self::Exactly(_), _) => *self,
            (_, Self::Exactly(_)) => other,
        };
    }
}
