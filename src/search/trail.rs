//! Notices when the line of play comes back to a position that it is still on.

use alloc::vec::Vec;

use super::SearchError;

/// A hash table for a stack. Each bucket is a chain of depths, the deepest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trail {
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
        self.link(hash);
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
        size_of_val(&*self.heads) + size_of_val(&*self.steps)
    }

    #[inline]
    fn head(&mut self, hash: u64) -> &mut Option<usize> {
        let bucket = hash as usize & (self.heads.len() - 1);
        &mut self.heads[bucket]
    }

    #[inline]
    fn link(&mut self, hash: u64) {
        let depth = self.steps.len();
        let shallower = self.head(hash).replace(depth);
        self.steps.push(Step { hash, shallower });
    }

    #[cold]
    fn grow(&mut self) {
        self.heads = alloc::vec![None; (2 * self.heads.len()).max(128)];
        core::mem::take(&mut self.steps).into_iter().for_each(|step| self.link(step.hash));
    }
}
