//! The neighbors of a whole set of vertices, looked up a byte at a time.

use alloc::sync::Arc;

use super::BitSet;

/// For each eight vertices of a graph of up to 64, the neighbors of each subset of them.
#[derive(Clone)]
pub(super) struct ByteTables(Arc<[[u64; 256]; 8]>);

impl ByteTables {
    pub fn new<const W: usize>(neighbors: &[BitSet<W>]) -> Self {
        let mut tables = [[0; 256]; 8];
        for (table, eight) in tables.iter_mut().zip(neighbors.chunks(8)) {
            for byte in 1..1_usize << eight.len() {
                let least = eight[byte.trailing_zeros() as usize];
                table[byte] = table[byte & (byte - 1)] | least.first_word();
            }
        }
        Self(tables.into())
    }

    #[inline]
    pub fn around_all(&self, vertices: u64) -> u64 {
        let bytes = self.0.iter().zip(vertices.to_le_bytes());
        bytes.fold(0, |all, (table, byte)| all | table[usize::from(byte)])
    }

    /// What these vertices reach `within` a set. It grows by whole layers, with no branch for a
    /// vertex. Whatever reaches all of the `goal` must reach the whole set.
    #[inline]
    pub fn reached_from(&self, mut reached: u64, within: u64, goal: u64) -> u64 {
        loop {
            let grown = reached | self.around_all(reached) & within;
            let is_all = goal & !grown == 0;
            if (grown == reached) | is_all {
                return if is_all { within } else { grown };
            }
            reached = grown;
        }
    }
}
