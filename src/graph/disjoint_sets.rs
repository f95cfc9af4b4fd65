//! Union-find in one array.

use alloc::vec;
use alloc::vec::Vec;

/// Disjoint sets of the numbers below a bound.
///
/// petgraph's `UnionFind` keeps ranks in a second array, which costs the loops over a million
/// vertices a second cache miss, and it does not know the sets' sizes.
#[derive(Clone, Debug)]
pub(crate) struct DisjointSets {
    /// A member's parent or, for a leader, minus the size of its set.
    links: Vec<i32>,
}

impl DisjointSets {
    /// Each number in a set of its own.
    pub fn new(bound: usize) -> Self {
        Self { links: vec![-1; bound] }
    }

    /// The member that stands for the set.
    #[inline]
    pub fn leader(&mut self, mut member: u32) -> u32 {
        while let Ok(parent) = u32::try_from(self.links[member as usize]) {
            let Ok(grandparent) = u32::try_from(self.links[parent as usize]) else {
                return parent;
            };
            self.links[member as usize] = grandparent as i32;
            member = grandparent;
        }
        member
    }

    /// As [`leader`](Self::leader), in O(log n) without shortening the way.
    pub fn find(&self, mut member: u32) -> u32 {
        while let Ok(parent) = u32::try_from(self.links[member as usize]) {
            member = parent;
        }
        member
    }

    /// Whether the two are in one set.
    #[inline]
    pub fn are_joined(&mut self, [a, b]: [u32; 2]) -> bool {
        self.leader(a) == self.leader(b)
    }

    /// The size of the member's set.
    pub fn size(&mut self, member: u32) -> usize {
        let leader = self.leader(member);
        self.links[leader as usize].unsigned_abs() as usize
    }

    /// Merges two sets. Returns false if they were one already.
    #[inline]
    pub fn join(&mut self, [a, b]: [u32; 2]) -> bool {
        let (mut larger, mut smaller) = (self.leader(a) as usize, self.leader(b) as usize);
        if larger == smaller {
            return false;
        }
        if self.links[larger] > self.links[smaller] {
            core::mem::swap(&mut larger, &mut smaller);
        }
        self.links[larger] += self.links[smaller];
        self.links[smaller] = larger as i32;
        true
    }

    /// The leader of every number.
    pub fn leaders(&mut self) -> Vec<u32> {
        (0..self.links.len() as u32).map(|member| self.leader(member)).collect()
    }
}
