//! A cache for results that are cheap to find again, and are asked for soon or never.

use alloc::vec;
use alloc::vec::Vec;
use core::hash::Hash;

use super::hash_of;

/// Each key has one slot, which it takes over from the last key that had it. The slots grow with
/// the work, so that a small search costs little.
#[derive(Clone)]
pub(crate) struct Cache<Key, Value> {
    /// A power of two of them.
    slots: Vec<Option<(Key, Value)>>,
    most_slots: usize,
    insertions: usize,
}

impl<Key: Clone + Eq + Hash, Value: Clone> Cache<Key, Value> {
    pub const BYTES_PER_SLOT: usize = size_of::<Option<(Key, Value)>>();

    /// It has one slot at least.
    pub fn new(most_slots: usize) -> Self {
        Self { slots: vec![None], most_slots, insertions: 0 }
    }

    #[inline]
    pub fn get(&self, key: &Key) -> Option<&Value> {
        let (known, value) = self.slots[self.slot(key)].as_ref()?;
        (known == key).then_some(value)
    }

    #[inline]
    pub fn insert(&mut self, key: Key, value: Value) {
        self.insertions = self.insertions.saturating_add(1);
        if self.insertions > self.slots.len() / 2 && self.slots.len() <= self.most_slots / 2 {
            // With one more bit of its hash, a key belongs in one of the two copies of its slot.
            self.slots.extend_from_within(..);
        }
        let slot = self.slot(&key);
        self.slots[slot] = Some((key, value));
    }

    #[inline]
    fn slot(&self, key: &Key) -> usize {
        hash_of(key) as usize & (self.slots.len() - 1)
    }
}
