//! A set of vertices that fits in a few words.

use core::hash::{Hash, Hasher};
use core::ops::{BitAnd, BitOr, BitXor, Sub};

const WORD: usize = u64::BITS as usize;

/// A set of the numbers below 64 × `W`. `&`, `|`, `^` and `-` are those of sets. It does not check that
/// a number is in range. [`VertexSet`](super::VertexSet) does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct BitSet<const W: usize>([u64; W]);

impl<const W: usize> BitSet<W> {
    pub const CAPACITY: usize = W * WORD;
    pub const EMPTY: Self = Self([0; W]);

    #[inline]
    pub fn of(member: usize) -> Self {
        Self(core::array::from_fn(|at| u64::from(member / WORD % W == at) << (member % WORD)))
    }

    #[inline]
    pub fn below(bound: usize) -> Self {
        Self(core::array::from_fn(|at| {
            let count = bound.saturating_sub(at * WORD);
            if count < WORD { (1 << count) - 1 } else { u64::MAX }
        }))
    }

    #[inline]
    pub fn first_word(self) -> u64 {
        self.0[0]
    }

    #[inline]
    pub fn of_word(word: u64) -> Self {
        BitSet([word]).resized()
    }

    /// The same set in another number of words, which must be enough.
    #[inline]
    pub fn resized<const V: usize>(self) -> BitSet<V> {
        BitSet(core::array::from_fn(|at| self.0.get(at).copied().unwrap_or(0)))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn contains(self, member: usize) -> bool {
        self.0[member / WORD % W] >> (member % WORD) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, member: usize) {
        *self = *self | Self::of(member);
    }

    #[inline]
    pub fn remove(&mut self, member: usize) {
        *self = *self - Self::of(member);
    }

    /// Takes out the least member.
    #[inline]
    pub fn pop(&mut self) -> Option<usize> {
        let (at, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let least = at * WORD + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(least)
    }

    #[inline]
    pub fn first(mut self) -> Option<usize> {
        self.pop()
    }

    #[inline]
    pub fn has_at_most_one(mut self) -> bool {
        self.pop();
        self.is_empty()
    }

    /// The members in ascending order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        core::iter::from_fn(move || self.pop())
    }

    /// The members that `start`, one of them, reaches through members. `around` gives neighbors.
    #[inline]
    pub fn reached_from(self, start: usize, around: impl Fn(usize) -> Self) -> Self {
        let mut front = Self::of(start);
        let mut unreached = self - front;
        while let Some(vertex) = front.pop().filter(|_| !unreached.is_empty()) {
            let reached = around(vertex) & unreached;
            (front, unreached) = (front | reached, unreached - reached);
        }
        self - unreached
    }

    /// The connected parts of the set. `around` gives neighbors.
    #[inline]
    pub fn components(mut self, around: impl Fn(usize) -> Self) -> impl Iterator<Item = Self> {
        core::iter::from_fn(move || {
            let component = self.reached_from(self.first()?, &around);
            self = self - component;
            Some(component)
        })
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(core::array::from_fn(|at| combine(self.0[at], other.0[at])))
    }
}

impl BitSet<1> {
    /// The set without `gone`, and with each greater member one less.
    #[inline]
    pub fn renumbered_without(self, gone: usize) -> Self {
        let below = Self::below(gone);
        self & below | (Self([self.0[0] >> 1]) - below)
    }
}

impl<const W: usize> Default for BitSet<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const W: usize> FromIterator<usize> for BitSet<W> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        members.into_iter().map(Self::of).fold(Self::EMPTY, BitOr::bitor)
    }
}

/// An array would also hash its length.
impl<const W: usize> Hash for BitSet<W> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.iter().for_each(|&word| state.write_u64(word));
    }
}

impl<const W: usize> BitAnd for BitSet<W> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |ours, theirs| ours & theirs)
    }
}

impl<const W: usize> BitOr for BitSet<W> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |ours, theirs| ours | theirs)
    }
}

impl<const W: usize> BitXor for BitSet<W> {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        self.zip(other, |ours, theirs| ours ^ theirs)
    }
}

impl<const W: usize> Sub for BitSet<W> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |ours, theirs| ours & !theirs)
    }
}
