//! Sets of small numbers, one bit each, in a slice of words.

use alloc::vec::Vec;

const WORD: u32 = u64::BITS;

/// The words of a set of the numbers below `bound`.
#[inline]
pub(crate) fn words_for(bound: usize) -> usize {
    bound.div_ceil(WORD as usize)
}

#[inline]
pub(crate) fn contains(set: &[u64], member: u32) -> bool {
    set[(member / WORD) as usize] >> (member % WORD) & 1 == 1
}

#[inline]
pub(crate) fn insert(set: &mut [u64], member: u32) {
    set[(member / WORD) as usize] |= 1 << (member % WORD);
}

/// Inserts the member or not, without a branch.
#[inline]
pub(crate) fn insert_if(set: &mut [u64], member: u32, is_member: bool) {
    set[(member / WORD) as usize] |= u64::from(is_member) << (member % WORD);
}

/// The least number that is not a member.
#[inline]
pub(crate) fn first_missing(set: &[u64]) -> u32 {
    let full = set.iter().take_while(|&&word| word == u64::MAX).count();
    full as u32 * WORD + set.get(full).map_or(0, |word| word.trailing_ones())
}

/// The least number that is not among `numbers`. `scratch` is only there to be used again.
#[inline]
pub(crate) fn mex(numbers: impl ExactSizeIterator<Item = u32>, scratch: &mut Vec<u64>) -> u32 {
    // With d numbers the answer is at most d, so greater ones do not matter.
    let count = numbers.len();
    scratch.clear();
    scratch.resize(words_for(count), 0);
    numbers.filter(|&it| (it as usize) < count).for_each(|it| insert(scratch, it));
    first_missing(scratch)
}

#[inline]
pub(crate) fn remove(set: &mut [u64], member: u32) {
    set[(member / WORD) as usize] &= !(1 << (member % WORD));
}

/// The members in ascending order. The iterator knows its length, so that it is collected with
/// one allocation.
#[inline]
pub(crate) fn members(set: &[u64]) -> impl ExactSizeIterator<Item = u32> {
    let count = set.iter().map(|word| word.count_ones()).sum();
    let (mut place, mut word) = (0, set.first().copied().unwrap_or(0));
    (0..count).map(move |_: u32| {
        while word == 0 {
            place += 1;
            word = set[place as usize];
        }
        let lowest = word.trailing_zeros();
        word &= word - 1;
        place * WORD + lowest
    })
}
