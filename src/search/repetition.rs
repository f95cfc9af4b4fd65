//! Notices when the line of play comes back to a position that it is still on.

use alloc::vec::Vec;

use super::{SearchError, capacity_bytes, push_tight};

/// A hash table for a stack. Each bucket is a chain of depths, the deepest first.
#[derive(Clone, Debug, Default)]
pub(super) struct RepetitionTable {
    heads: Vec<Option<usize>>,
    entries: Vec<LineEntry>,
}

#[derive(Clone, Copy, Debug)]
struct LineEntry {
    hash: u64,
    /// The next depth in its bucket.
    shallower: Option<usize>,
}

impl RepetitionTable {
    /// Goes one step deeper, unless `is_at` finds the new position at an earlier depth.
    #[inline]
    pub fn push(&mut self, hash: u64, is_at: impl Fn(usize) -> bool) -> Result<(), SearchError> {
        let ply = self.entries.len();
        if ply == self.heads.len() {
            self.grow();
        }
        let mut earlier = *self.head(hash);
        while let Some(depth) = earlier {
            if self.entries[depth].hash == hash && is_at(depth) {
                return Err(SearchError::repetition(ply));
            }
            earlier = self.entries[depth].shallower;
        }
        let shallower = self.head(hash).replace(ply);
        push_tight(&mut self.entries, LineEntry { hash, shallower });
        Ok(())
    }

    #[inline]
    pub fn pop(&mut self) {
        if let Some(entry) = self.entries.pop() {
            *self.head(entry.hash) = entry.shallower;
        }
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.heads) + capacity_bytes(&self.entries)
    }

    #[inline]
    fn head(&mut self, hash: u64) -> &mut Option<usize> {
        let bucket = hash as usize & (self.heads.len() - 1);
        &mut self.heads[bucket]
    }

    #[cold]
    fn grow(&mut self) {
        let buckets = (2 * self.heads.len()).max(128);
        self.heads.clear();
        self.heads.resize(buckets, None);
        for depth in 0..self.entries.len() {
            self.entries[depth].shallower = self.head(self.entries[depth].hash).replace(depth);
        }
    }
}
