//! Notices when the line of play comes back to a position that it is still on.

use alloc::vec::Vec;

use super::{SearchError, capacity_bytes, push_tight};

/// A hash table for a stack. Each bucket is a chain of depths, the deepest first.
#[derive(Clone, Debug, Default)]
pub(super) struct Trail {
    heads: Vec<Option<usize>>,
    steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    hash: u64,
    /// The next depth in its bucket.
    shallower: Option<usize>,
}

impl Trail {
    /// Goes one step deeper, unless `is_at` finds the new position at an earlier depth.
    #[inline]
    pub fn push(&mut self, hash: u64, is_at: impl Fn(usize) -> bool) -> Result<(), SearchError> {
        let ply = self.steps.len();
        if ply == self.heads.len() {
            self.grow();
        }
        let mut earlier = *self.head(hash);
        while let Some(depth) = earlier {
            if self.steps[depth].hash == hash && is_at(depth) {
                return Err(SearchError::Repetition { ply });
            }
            earlier = self.steps[depth].shallower;
        }
        let shallower = self.head(hash).replace(ply);
        push_tight(&mut self.steps, Step { hash, shallower });
        Ok(())
    }

    #[inline]
    pub fn pop(&mut self) {
        if let Some(step) = self.steps.pop() {
            *self.head(step.hash) = step.shallower;
        }
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.heads) + capacity_bytes(&self.steps)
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
        for depth in 0..self.steps.len() {
            self.steps[depth].shallower = self.head(self.steps[depth].hash).replace(depth);
        }
    }
}
